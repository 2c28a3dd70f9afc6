"""Spreads out one user's bursts of requests, so that they do not delay other users.

A call passes through the loop about eight times. If each pass had a whole burst in it, the call
would wait for the burst eight times over.
"""

import asyncio
from collections import deque

from toolbridge.protocol.limits import KIB, MIB

LARGE_BYTES = 32 * KIB
# At this rate, checking and storing one user's large payloads take about half of a core.
_BYTES_PER_SECOND = 32 * MIB


# A sender's small requests never wait behind their large ones, which would cost calls their leases.
_Line = tuple[str, bool]


class Pacer:
    def __init__(self) -> None:
        self._waiting: dict[_Line, deque[tuple[asyncio.Future[None], int]]] = {}

    def turn(self, sender: str, size: int = 0) -> asyncio.Future[None]:
        """Done when a request of this size may start: at once, unless the sender just had one."""
        loop, line = asyncio.get_running_loop(), (sender, size > LARGE_BYTES)
        turn: asyncio.Future[None] = loop.create_future()
        is_free = line not in self._waiting
        self._waiting.setdefault(line, deque()).append((turn, size))
        if is_free:
            self._let_next_in(line)
        return turn

    def _let_next_in(self, line: _Line) -> None:
        """A small request is followed in the loop's next pass, and a large one after a pause."""
        while self._waiting[line]:
            turn, size = self._waiting[line].popleft()
            if not turn.cancelled():
                turn.set_result(None)
                pause = size / _BYTES_PER_SECOND if size > LARGE_BYTES else 0
                turn.get_loop().call_later(pause, self._let_next_in, line)
                return
        del self._waiting[line]
