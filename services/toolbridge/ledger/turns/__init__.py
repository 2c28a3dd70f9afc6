"""Stored turns, and the queue from which agents take them."""
