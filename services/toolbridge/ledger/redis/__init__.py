"""Connections to Redis, and the loading and batching of scripts."""
