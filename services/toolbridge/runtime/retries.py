"""Trying again while Redis, a backend or another service is away."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from toolbridge.protocol.errors import Refused
from toolbridge.runtime.log import log

T = TypeVar("T")

RETRY_SECONDS = 0.5


def backoff(failures: int, first: float, longest: float, *, least_share: float = 0.5) -> float:
    """A pause that doubles with each failure. Random, so that many do not all return at once."""
    return min(longest, first * 2.0 ** min(failures, 16)) * random.uniform(least_share, 1)


async def once_available(
    attempt: Callable[[], Awaitable[T]], event: str, report: Callable[[str], None] | None = None
) -> T:
    """Waits out an outage of any length. Each new cause is logged as `event`.

    A mistake, such as a wrong password, is no outage, and is raised.
    """
    cause = None
    while True:
        try:
            return await attempt()
        except Refused as refusal:
            if refusal.code != "unavailable":
                raise
            if refusal.message != cause:
                log.warning(event, cause=(cause := refusal.message))
            if report:
                report(cause)
        await asyncio.sleep(RETRY_SECONDS)
