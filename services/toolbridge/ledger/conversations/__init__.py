"""Stored conversations: messages, members and the log."""
