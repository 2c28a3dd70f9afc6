"""Requests in this process that wait for a call to change or end."""

import asyncio
import itertools
from time import monotonic

from toolbridge.protocol.calls import Call

# Notices can be lost, so a waiting request also reads the ledger this often.
_REREAD_SECONDS = 5.0
_TICK_SECONDS = 0.1


class Waiter:
    """Holds the latest notice about a call.

    It listens from its creation, so that none is missed.
    """

    __slots__ = ("_asleep", "_future", "_latest", "_woken")

    def __init__(self, asleep: dict["Waiter", float]) -> None:
        self._asleep = asleep
        self._future: asyncio.Future[None] | None = None
        self._latest: Call | None = None
        self._woken = False

    def wake(self, latest: Call | None = None) -> None:
        self._latest, self._woken = latest, True
        if self._future and not self._future.done():
            self._future.set_result(None)

    async def next(self, seconds: float) -> Call | None:
        """The call, if a notice brings it in time. None means that the ledger must be read."""
        if not self._woken:
            loop = asyncio.get_running_loop()
            self._future = loop.create_future()
            self._asleep[self] = monotonic()
            # A longer wait needs no timer of its own, because it is woken to reread.
            timer = loop.call_later(seconds, self.wake) if seconds < 2 * _REREAD_SECONDS else None
            try:
                await self._future
            finally:
                del self._asleep[self]
                if timer:
                    timer.cancel()
        latest, self._latest, self._woken = self._latest, None, False
        return latest


class Waiters:
    def __init__(self) -> None:
        self._by_call: dict[str, list[Waiter]] = {}
        self._asleep: dict[Waiter, float] = {}  # since when; the longest first
        self._is_ticking = False
        self.released = False

    def add(self, call_id: str) -> Waiter:
        waiter = Waiter(self._asleep)
        self._by_call.setdefault(call_id, []).append(waiter)
        if not self._is_ticking:
            self._tick()
        return waiter

    def remove(self, call_id: str, waiter: Waiter) -> None:
        waiters = self._by_call[call_id]
        waiters.remove(waiter)
        if not waiters:
            del self._by_call[call_id]

    def of(self, call_id: str) -> list[Waiter]:
        return self._by_call.get(call_id) or []

    def wake_all(self) -> None:
        for waiter in itertools.chain(*self._by_call.values()):
            waiter.wake()

    def release(self) -> None:
        """Have every wait return now, with its call as it stands. For shutting down."""
        self.released = True
        self.wake_all()

    def _tick(self) -> None:
        overdue = monotonic() - _REREAD_SECONDS
        for waiter, _ in itertools.takewhile(lambda each: each[1] < overdue, self._asleep.items()):
            waiter.wake()
        self._is_ticking = bool(self._by_call)
        if self._is_ticking:
            asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)
