"""The ASGI application: every route of a backend."""

from collections.abc import Iterable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, WebSocketRoute
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from toolbridge.dialects import mount_dialect
from toolbridge.gateway import (
    audit,
    call_batches,
    calls,
    console,
    conversations,
    device_http,
    events,
    feed,
    files,
    health,
    installs,
    keys,
    oauth,
    pairings,
    turns,
    uploads,
    users,
)
from toolbridge.gateway.device_socket import device_socket
from toolbridge.protocol.errors import Refusal
from toolbridge.web.answers import error_response
from toolbridge.web.cutoffs import CutoffMiddleware
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

_MODULES = (
    calls,
    call_batches,
    conversations,
    turns,
    events,
    device_http,
    installs,
    pairings,
    oauth,
    keys,
    audit,
    users,
    feed,
    files,
    uploads,
    health,
)
ENDPOINTS = Endpoints(endpoint for module in _MODULES for endpoint in module.endpoints)


def create_app(services: Services, dialects: Iterable[str] = ()) -> Starlette:
    routes: list[BaseRoute] = [
        *ENDPOINTS.routes,
        WebSocketRoute("/v1/device", device_socket),
        *console.routes,
    ]
    for name in dialects:
        routes += mount_dialect(name, services)
    app = Starlette(routes=routes, exception_handlers={HTTPException: _no_such_route})
    app.state.services = services
    services.backend.background["keys"] = services.keyring.keep_current
    app.add_middleware(CutoffMiddleware, error_response)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=services.access.allowed_origins or ("*",),
        allow_methods=("GET", "POST", "HEAD", "PATCH", "DELETE"),
        allow_headers=("*",),
        expose_headers=("content-disposition", "content-range", "etag", *uploads.HEADERS),
    )
    if proxies := list(services.access.trusted_proxies):
        app.add_middleware(ProxyHeadersMiddleware, proxies)
    return app


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = f"{error.detail}: {request.method} {request.url.path[:200]}"
    return error_response(Refusal("not_found", message), error.status_code)
