"""MCP at /mcp: any MCP client lists and calls one user's device tools."""

from importlib import import_module

from starlette.routing import BaseRoute, Route

from toolbridge.dialects.mcp.callers import endpoints
from toolbridge.runtime.installation import needs_extra
from toolbridge.web.services import Services


def check() -> None:
    with needs_extra("mcp"):
        import_module(f"{__name__}.transport")


def mount(services: Services) -> list[BaseRoute]:
    # Imported here so that the token route can be documented without the MCP package.
    with needs_extra("mcp"):
        from toolbridge.dialects.mcp.transport import McpEndpoint

    endpoint = McpEndpoint(services)
    services.backend.background["mcp"] = endpoint.run
    return [Route("/mcp", endpoint), *endpoints.routes]
