"""Keeps a link connected, and repeats a frame until the ledger has answered it."""

import asyncio
from collections.abc import Callable
from time import monotonic, time
from typing import NoReturn

from msgspec import Raw

from toolbridge.protocol.errors import Refused, TokenExpired
from toolbridge.protocol.frames import DeviceFrame, Ok, Ping, Reply
from toolbridge.protocol.limits import Limits
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import backoff
from toolbridge.worker import clocks
from toolbridge.worker.links.link import Link, Receiver, no_reply

PASSING = ("unavailable", "rate_limited", "internal")
_FIRST_PAUSE = 0.1
_LONGEST_RECONNECT_PAUSE = 5.0
_LONGEST_REPEAT_PAUSE = 1.0
_LONGEST_PAUSE_AFTER_A_FAULT = 5.0
LONGEST_PAUSE_WHEN_FULL = 30.0  # declarations are large, and room is slow to come back
_UPLOADS_AT_ONCE = 8
_STEADY_SECONDS = 1.0  # a connection that lasted this long starts the pauses afresh


def pause(failures: int, longest: float) -> float:
    return backoff(failures, _FIRST_PAUSE, longest, least_share=0.25)


class Connection:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.carries_grants = link.carries_grants
        self.is_one_stream = link.is_one_stream
        self.files = link.files
        self.uploading = asyncio.Semaphore(_UPLOADS_AT_ONCE)
        self.limits = Limits()
        self.level = 1  # the backend's
        self.open_streams = 0
        self.is_open = asyncio.Event()
        self.is_answered = True  # false while the other end is there but Redis is not
        self.reconnects = 0
        self.hello_sent = clocks.now()  # or a little before
        self._opened_at: float | None = None

    def opened(self, limits: Limits) -> None:
        """Note that the link has received `welcome`."""
        self.limits = limits
        self.reconnects += self._opened_at is not None
        self._opened_at, self.is_answered = monotonic(), True
        self.is_open.set()

    async def keep_open(self, tools: Callable[[], list[Raw]], receive: Receiver) -> NoReturn:
        """Connect, and reconnect after each loss.

        Raises the first refusal that trying again cannot cure.
        """
        failures, last_cause = 0, ""
        while True:
            try:
                self.hello_sent = clocks.now()
                await self._link.serve(tools(), receive)
            except Refused as refusal:
                # A worker that is starting says so at once. One that has calls waits for room.
                is_full = refusal.code == "quota_exceeded" and self._opened_at is not None
                if refusal.code not in PASSING and not is_full:
                    raise
                if self.is_open.is_set() and monotonic() - (self._opened_at or 0) > _STEADY_SECONDS:
                    failures = 0
                if self.is_open.is_set() or refusal.message != last_cause:
                    is_routine = self.is_open.is_set() and isinstance(refusal, TokenExpired)
                    report = log.info if is_routine else log.warning
                    report("not connected; trying again", cause=refusal.message)
                last_cause = refusal.message
            finally:
                self.is_open.clear()
            longest = LONGEST_PAUSE_WHEN_FULL if is_full else _LONGEST_RECONNECT_PAUSE
            await asyncio.sleep(pause(failures, longest))
            failures += 1

    async def ask(self, frame: DeviceFrame, bear_faults_until: float = 0.0) -> Reply:
        """Send a frame until it is answered. Every frame is safe to repeat.

        After `internal` it is repeated only until the given time by the wall clock.
        """
        failures = 0
        while True:
            while not self.is_open.is_set():
                await self.is_open.wait()
            reply = await self._link.request(frame)
            if isinstance(reply, Ok):
                self.is_answered = True
                return reply
            self.is_answered = reply.code != "unavailable"
            if reply.code == "internal":
                if (left := bear_faults_until - time()) <= 0:
                    return reply
                if not failures:
                    log.warning("the backend failed; trying again", cause=reply.message)
                await asyncio.sleep(min(left, pause(failures, _LONGEST_PAUSE_AFTER_A_FAULT)))
            # After `unauthorized` the link ends, and the frame waits for a new token, if any.
            elif reply.code in PASSING or reply.code == "unauthorized":
                await asyncio.sleep(pause(failures, _LONGEST_REPEAT_PAUSE))
            else:
                return reply
            failures += 1

    async def refresh_limits(self) -> None:
        """Ask for the limits, which may have been raised since `welcome`. Needs API level 2."""
        reply = await self.ask(Ping())
        if isinstance(reply, Ok) and reply.limits:
            self.limits = reply.limits

    async def ask_once(self, frame: DeviceFrame) -> Reply:
        """Send a frame without retries, for one that only makes sense on the present connection."""
        return await self._link.request(frame) if self.is_open.is_set() else no_reply()
