"""mekik/1 on the WebSocket /mekik. docs/mekik.md describes it."""

from starlette.routing import BaseRoute, WebSocketRoute

from toolbridge.dialects.mekik.connection import mekik_socket
from toolbridge.web.services import Site


def mount(site: Site) -> list[BaseRoute]:
    return [WebSocketRoute("/mekik", mekik_socket)]
