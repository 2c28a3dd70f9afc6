"""What each release stored, in a folder for each format, and the command that records it."""
