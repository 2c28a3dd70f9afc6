"""The link of a trusted worker, which runs its own device session on the ledger."""

import asyncio
from collections.abc import Awaitable
from typing import TYPE_CHECKING, NoReturn

from msgspec import Raw

from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import open_hub
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.clock import clock
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import DeviceFrame, Reply
from toolbridge.worker.links.link import Receiver

if TYPE_CHECKING:
    from toolbridge.runtime.transfers import FileClient


class _Outlet:
    def __init__(self, receive: Receiver) -> None:
        self.send = receive
        self.revocations: asyncio.Queue[Refused] = asyncio.Queue()

    def revoked(self, refusal: Refused) -> None:
        self.revocations.put_nowait(refusal)


class RedisLink:
    """Once open it stays open: the session rides out an outage and catches up by itself."""

    carries_grants = is_one_stream = False
    files: "FileClient | None" = None
    _session: DeviceSession

    def __init__(self, url: str, user_id: str, install_id: str, page_id: str | None) -> None:
        self._url = url
        self._user_id = user_id
        self._install_id = install_id
        self._page_id = page_id

    async def serve(self, tools: list[Raw], receive: Receiver) -> NoReturn:
        async with open_hub(self._url) as hub:
            # Starting counts as signing in, so only a later revocation stops this worker.
            now = await clock(hub.store, self._user_id)
            device = Device(user_id=self._user_id, install_id=self._install_id, issued_at=now)
            self._session, outlet = DeviceSession(hub, device), _Outlet(receive)
            await self._session.open(outlet, tools, page_id=self._page_id)
            try:
                raise await outlet.revocations.get()
            finally:
                self._session.close()

    def request(self, frame: DeviceFrame) -> Awaitable[Reply]:
        return self._session.handle(frame)
