"""Offer the tools of a computer's MCP servers through a `Worker`. Needs the [mcp] extra."""

from toolbridge.runtime.installation import needs_extra

with needs_extra("mcp"):
    from toolbridge.worker.mcp.serving import serving_mcp

__all__ = ["serving_mcp"]
