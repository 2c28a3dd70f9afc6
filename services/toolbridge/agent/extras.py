"""A clear error for an adapter whose framework is not installed."""

from toolbridge.runtime.installation import needs_extra

__all__ = ["needs_extra"]
