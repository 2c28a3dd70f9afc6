"""Commands, settings and the embedded Redis."""
