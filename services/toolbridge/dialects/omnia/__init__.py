"""Omnia's WebSocket protocol for chat and client tools. docs/omnia.md describes it."""

from starlette.routing import BaseRoute, WebSocketRoute

from toolbridge.dialects.omnia.connection import OmniaEndpoint
from toolbridge.dialects.omnia.settings import read_settings
from toolbridge.dialects.omnia.timers import Timers
from toolbridge.web.services import Services

_PATHS = ("/ws", "/api/agents/{namespace}/{name}/ws")


def check() -> None:
    read_settings()


def mount(services: Services) -> list[BaseRoute]:
    endpoint = OmniaEndpoint(services, Timers(services.hub, read_settings()))
    return [WebSocketRoute(path, endpoint.serve) for path in _PATHS]
