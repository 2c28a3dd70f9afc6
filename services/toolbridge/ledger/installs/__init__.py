"""Stored installs, with their connections, tools and grants."""
