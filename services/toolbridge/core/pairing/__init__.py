"""Pairing a device by a short code, and renewing its token from then on."""
