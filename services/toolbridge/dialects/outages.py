"""Outlasting an outage of Redis for clients that never send anything twice."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TypeVar

from toolbridge.core.hub import Hub
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.retries import RETRY_SECONDS

T = TypeVar("T")


async def through_outage(
    hub: Hub, attempt: Callable[[], Awaitable[T]], seconds: float = math.inf
) -> T:
    """Repeat `attempt` while it is `unavailable`, for `seconds` or until the process shuts down."""
    give_up_at = monotonic() + seconds
    while True:
        try:
            return await attempt()
        except Refused as refusal:
            if refusal.code != "unavailable" or hub.waiters.released or monotonic() > give_up_at:
                raise
        await asyncio.sleep(RETRY_SECONDS)
