"""What a tool may look like, and which tools an install has."""
