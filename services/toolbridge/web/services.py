"""What every route of one backend can reach."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from toolbridge.backend.service import Backend
from toolbridge.core.hub import Hub
from toolbridge.web.access import Access


@dataclass(frozen=True)
class Site:
    hub: Hub
    backend: Backend
    access: Access


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
