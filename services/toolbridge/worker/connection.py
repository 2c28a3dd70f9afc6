"""Keeps a link connected, and repeats a frame until the ledger has answered it."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import NoReturn

from msgspec import Raw

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import DeviceFrame, RefusedFrame, Reply
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import backoff
from toolbridge.worker.links.link import Link, Receiver

_PASSING = ("unavailable", "rate_limited")
_FIRST_PAUSE = 0.1
_LONGEST_RECONNECT_PAUSE = 5.0
_LONGEST_REPEAT_PAUSE = 1.0
_STEADY_SECONDS = 1.0  # a connection that lasted this long starts the pauses afresh


def _pause(failures: int, longest: float) -> float:
    return backoff(failures, _FIRST_PAUSE, longest, least_share=0.25)


class Connection:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.is_open = asyncio.Event()
        self.is_answered = True  # false while the other end is there but Redis is not
        self.reconnects = 0
        self._opened_at: float | None = None

    def opened(self) -> None:
        """The link was welcomed."""
        self.reconnects += self._opened_at is not None
        self._opened_at, self.is_answered = monotonic(), True
        self.is_open.set()

    async def keep_open(self, tools: Callable[[], list[Raw]], receive: Receiver) -> NoReturn:
        """Raises the first refusal that trying again cannot cure."""
        failures, last_cause = 0, ""
        while True:
            try:
                await self._link.serve(tools(), receive)
            except Refused as refusal:
                if refusal.code not in _PASSING:
                    raise
                if self.is_open.is_set() and monotonic() - (self._opened_at or 0) > _STEADY_SECONDS:
                    failures = 0
                if self.is_open.is_set() or refusal.message != last_cause:
                    log.warning("not connected; trying again", cause=refusal.message)
                last_cause = refusal.message
            finally:
                self.is_open.clear()
            await asyncio.sleep(_pause(failures, _LONGEST_RECONNECT_PAUSE))
            failures += 1

    async def ask(self, frame: DeviceFrame) -> Reply:
        """Every frame is safe to repeat, so a lost reply is simply asked for again."""
        failures = 0
        while True:
            while not self.is_open.is_set():
                await self.is_open.wait()
            reply = await self._link.request(frame)
            if not isinstance(reply, RefusedFrame):
                self.is_answered = True
                return reply
            self.is_answered = reply.code != "unavailable"
            # After `unauthorized` the link ends, and the frame waits for a new token, if any.
            if reply.code not in _PASSING and reply.code != "unauthorized":
                return reply
            await asyncio.sleep(_pause(failures, _LONGEST_REPEAT_PAUSE))
            failures += 1
