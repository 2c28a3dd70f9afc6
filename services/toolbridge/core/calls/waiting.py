"""Requests in this process that wait for a call to change or end."""

import asyncio

from toolbridge.protocol.calls import Call


class Waiter:
    """Holds the newest word on a call from the moment it is made, so that none is missed."""

    __slots__ = ("_future", "_latest", "_woken")

    def __init__(self) -> None:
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
            timer = loop.call_later(seconds, self.wake)
            try:
                await self._future
            finally:
                timer.cancel()
        latest, self._latest, self._woken = self._latest, None, False
        return latest


class Waiters:
    def __init__(self) -> None:
        self._by_call: dict[str, list[Waiter]] = {}
        self.released = False

    def add(self, call_id: str) -> Waiter:
        waiter = Waiter()
        self._by_call.setdefault(call_id, []).append(waiter)
        return waiter

    def remove(self, call_id: str, waiter: Waiter) -> None:
        waiters = self._by_call[call_id]
        waiters.remove(waiter)
        if not waiters:
            del self._by_call[call_id]

    def wake(self, call_id: str, latest: Call | None) -> None:
        for waiter in self._by_call.get(call_id, ()):
            waiter.wake(latest)

    def wake_all(self) -> None:
        for call_id in self._by_call:
            self.wake(call_id, None)

    def release(self) -> None:
        """Have every wait return now, with its call as it stands. For shutting down."""
        self.released = True
        self.wake_all()
