"""Pairing requests, the limits on them, and the refresh tokens of paired installs."""
