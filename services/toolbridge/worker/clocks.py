"""Measures time in ways that a sleeping machine does not fool and a quick tool does not pay for."""

import asyncio
import math
from collections.abc import Callable
from time import monotonic, time

# The monotonic clock stands still while a machine sleeps. A gap this wide shows that it did.
_SLEPT_SECONDS = 1.0

Moment = tuple[float, float]  # by the monotonic clock, and by the wall clock


def now() -> Moment:
    return monotonic(), time()


def is_within(seconds: float, since: Moment) -> bool:
    """False also if the clocks disagree on how long it has been, since neither is then sure."""
    took, on_the_wall = monotonic() - since[0], time() - since[1]
    return took <= seconds >= on_the_wall and abs(on_the_wall - took) < _SLEPT_SECONDS


class SharedTimer:
    """One timer for many callbacks, most of which are withdrawn long before they are due.

    When it rings, those that are left get timers of their own.
    """

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._waiting: dict[Callable[[], None], float | asyncio.TimerHandle] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = math.inf

    def add(self, callback: Callable[[], None], due: float) -> None:
        """`due` is a time by the monotonic clock."""
        self._waiting[callback] = due
        if due < self._rings_at:
            if self._timer:
                self._timer.cancel()
            self._rings_at, self._timer = due, self.loop.call_later(due - monotonic(), self._ring)

    def remove(self, callback: Callable[[], None]) -> None:
        timer = self._waiting.pop(callback)
        if not isinstance(timer, float):
            timer.cancel()

    def _ring(self) -> None:
        self._timer, self._rings_at = None, math.inf
        for callback, due in self._waiting.items():
            if isinstance(due, float):
                self._waiting[callback] = self.loop.call_later(due - monotonic(), callback)
