"""Trying again while Redis, a backend or another service is away."""

import asyncio
import math
import random
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from toolbridge.protocol.errors import Refused

if TYPE_CHECKING:
    from toolbridge.core.hub import Hub

T = TypeVar("T")

RETRY_SECONDS = 0.5


def backoff(failures: int, first: float, longest: float, *, least_share: float = 0.5) -> float:
    """A pause that doubles with each failure. Random, so that many do not all return at once."""
    return min(longest, first * 2.0 ** min(failures, 16)) * random.uniform(least_share, 1)


async def through_outage(
    hub: "Hub", attempt: Callable[[], Awaitable[T]], seconds: float = math.inf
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
