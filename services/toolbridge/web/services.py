"""What every route of one backend can reach."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from toolbridge.backend.service import Backend
from toolbridge.core.hub import Hub
from toolbridge.web.access import Access


@dataclass(frozen=True)
class Services:
    hub: Hub
    backend: Backend
    access: Access


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
