"""Calls for a device that has no socket and asks for them instead."""

import asyncio
from time import monotonic

from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import Hub
from toolbridge.ledger.installs import registry
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import CallPage
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import BackendFrame
from toolbridge.runtime.tasks import wait_for

# A phone can fall asleep without closing its request, and counts as online until that ends.
MAX_POLL_SECONDS = 50.0
_SHUTDOWN_CHECK_SECONDS = 1.0


class _ChangeSignal(asyncio.Event):
    def send(self, frame: BackendFrame) -> None:
        self.set()

    def revoked(self, refusal: Refused) -> None:
        self.set()


async def poll_calls(hub: Hub, device: Device, *, after: str | None, wait: float) -> CallPage:
    """The open calls, or with `after` what changed since. Waits while there are none."""
    if after and not (after.isdecimal() and len(after) <= 16):
        raise Refused("bad_request", "`after` is not a cursor that this route gave")
    session = DeviceSession(hub, device)

    async def read() -> CallPage:
        updates = await registry.connect(hub.store, device, after=int(after) if after else None)
        return CallPage(updates.calls, updates.cursor)

    page = await read()
    if page.calls or not wait:
        return page
    give_up_at, signal = monotonic() + min(wait, MAX_POLL_SECONDS), _ChangeSignal()
    await session.open(signal)
    try:
        while True:
            left = give_up_at - monotonic()
            is_over = left <= 0 or hub.waiters.released
            if is_over or await wait_for(signal, min(left, _SHUTDOWN_CHECK_SECONDS)):
                signal.clear()
                page = await read()
                if page.calls or is_over:
                    return page
    finally:
        session.close()
