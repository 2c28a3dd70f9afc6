"""The rules for messages, steps and turns."""
