"""A backend's audit store: opening it, keeping it written, and searching it."""

import contextlib
from collections.abc import AsyncIterator

from toolbridge.backend.audit.database import Database
from toolbridge.backend.audit.searching import Search
from toolbridge.backend.audit.writer import Writer
from toolbridge.core.hub import Hub
from toolbridge.protocol.audit import AuditPage, AuditQuery
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime.log import log

_SECONDS_AT_START = 3.0


class AuditTrail:
    def __init__(self, url: str, retention: float, buffer_bytes: int) -> None:
        self.database = Database(url)
        self.buffer_bytes = buffer_bytes
        self._retention = retention

    @contextlib.asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """Open the store.

        A wrong setting stops the backend from starting, but an outage does not.
        """
        with contextlib.closing(self.database):
            try:
                await self.database.prepare(_SECONDS_AT_START)
            except Refused as refusal:
                log.warning("audit_paused", cause=refusal.message)
            yield

    async def write_forever(self, hub: Hub) -> None:
        await Writer(hub, self.database, self._retention).run()

    async def search(self, query: AuditQuery) -> AuditPage:
        try:
            return await self.database.read(Search.of(query).read)
        except SetupError as error:
            raise Refused("unavailable", str(error)) from None
