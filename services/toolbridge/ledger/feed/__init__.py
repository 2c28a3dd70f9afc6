"""The changes of calls, on their way to the feed and in it."""
