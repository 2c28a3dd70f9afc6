"""A worker's record of its claims and results on disk."""
