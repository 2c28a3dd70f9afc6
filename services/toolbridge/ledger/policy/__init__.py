"""The deployment's stored policy."""
