"""Stored calls, and the scripts that change them."""
