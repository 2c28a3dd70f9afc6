"""A device's session, and what can be asked about installs."""
