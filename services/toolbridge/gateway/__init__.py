"""HTTP routes, the device socket and authentication."""
