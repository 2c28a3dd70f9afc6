"""The public surface as facts, one to a line, so that an addition changes no recorded line."""
