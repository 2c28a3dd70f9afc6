"""The rules for making a call, waiting for it and accepting its result."""
