"""Work that one process at a time should do."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from typing import Any

from toolbridge.core.hub import Hub
from toolbridge.ledger.calls.notices import channel_of
from toolbridge.ledger.redis.leases import hold
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.tasks import stop_tasks

LEASE_SECONDS = 3.0
_RENEW_SECONDS = 0.5


async def while_leased(
    hub: Hub, tag: str, name: str, work: Callable[[], Coroutine[Any, Any, None]]
) -> None:
    await holding_lease(hub.store, hub.process, tag, name, work, channel_of(""))


async def holding_lease(
    store: Store,
    holder: str,
    tag: str,
    name: str,
    work: Callable[[], Coroutine[Any, Any, None]],
    channels: str | None = None,
) -> None:
    """Run `work` whenever this process holds the lease, and cancel it when that is in doubt.

    A paused process can outlive its lease, so `work` must be safe if two overlap briefly.
    Returns or raises when `work` does.
    """

    async def is_held(seconds: float = LEASE_SECONDS) -> bool:
        with contextlib.suppress(Refused, TimeoutError):
            async with asyncio.timeout(LEASE_SECONDS - _RENEW_SECONDS):
                return await hold(store, tag, name, holder, seconds, channels)
        return False

    try:
        while True:
            if await is_held():
                working = asyncio.create_task(work())
                try:
                    while not working.done() and await is_held():
                        await asyncio.wait([working], timeout=_RENEW_SECONDS)
                    if working.done():
                        return working.result()
                finally:
                    await stop_tasks(working)
            await asyncio.sleep(_RENEW_SECONDS)
    finally:
        await is_held(0)  # so that another process takes over at once
