"""What every route of one backend can reach."""

from dataclasses import dataclass, field
from functools import cached_property

from starlette.requests import HTTPConnection

from toolbridge.backend.service import Backend
from toolbridge.core.files.service import Files
from toolbridge.core.hub import Hub
from toolbridge.protocol.errors import Refused
from toolbridge.web.access import Access
from toolbridge.web.keyring import Keyring
from toolbridge.web.pacing import Pacer


@dataclass(frozen=True)
class Services:
    hub: Hub
    backend: Backend
    access: Access
    pacer: Pacer = field(default_factory=Pacer)

    @cached_property
    def keyring(self) -> Keyring:
        return Keyring(self.hub.store)

    @property
    def files(self) -> Files:
        if self.backend.files is None:
            raise Refused("not_configured", "This backend keeps no files. Give it --file-store.")
        return self.backend.files


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
