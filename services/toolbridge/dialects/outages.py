"""Retries through an outage of Redis, on behalf of clients that never resend anything."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TypeVar

from toolbridge.core.hub import Hub
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.retries import RETRY_SECONDS, backoff

T = TypeVar("T")


async def through_outage(
    hub: Hub,
    attempt: Callable[[], Awaitable[T]],
    seconds: float = math.inf,
    *,
    fault_seconds: float = 0,
) -> T:
    """Repeat `attempt` while it is `unavailable`, for `seconds` or until the process shuts down.

    While it is `internal`, repeat it only for `fault_seconds`, and less and less often.
    """
    began_at, faults = monotonic(), 0
    patience = {"unavailable": seconds, "internal": fault_seconds}
    while True:
        try:
            return await attempt()
        except Refused as refusal:
            if hub.waiters.released or monotonic() - began_at >= patience.get(refusal.code, 0):
                raise
            faults = faults + 1 if refusal.code == "internal" else 0
        await asyncio.sleep(backoff(faults, RETRY_SECONDS, 8) if faults else RETRY_SECONDS)
