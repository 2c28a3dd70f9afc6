"""A backend's Prometheus metrics."""
