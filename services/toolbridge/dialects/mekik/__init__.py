"""mekik/1 on the WebSocket /mekik. docs/mekik.md describes it."""

from starlette.routing import BaseRoute, WebSocketRoute

from toolbridge.dialects.mekik.connection import mekik_socket
from toolbridge.web.services import Services


def mount(services: Services) -> list[BaseRoute]:
    return [WebSocketRoute("/mekik", mekik_socket)]
