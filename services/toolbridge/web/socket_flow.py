"""uvicorn's WebSocket protocol, made to tell a slow link from a dead one.

Buffers on the way take megabytes at once, so only the receiving end knows how far a transfer is.
What arrives shows that the peer lives. What is sent is followed by pings, which carry the count of
bytes so far: every client answers them, and so says how much it has got.
"""

import asyncio
import math
from time import monotonic
from typing import Protocol

from websockets.frames import Frame

from toolbridge.protocol.limits import KIB, SMALL_FRAME_BYTES
from toolbridge.runtime.websocket_frames import TEXT, header_of
from toolbridge.web.pacing import LARGE_BYTES
from toolbridge.web.socket_protocol import SocketProtocol

QUIET_SECONDS = 20.0  # a socket is pinged after this long, and dropped after twice as long
_PIECE_BYTES = 64 * KIB  # between two pings
# A peer is behind when it has yet to get this much, beyond what it got in the last moment.
_WINDOW_BYTES = 128 * KIB
_MOMENT_SECONDS = 0.25
_REPORT_SECONDS = 0.5


class Listener(Protocol):
    def link_is_busy(self, uploading_for: float) -> None:
        """Small frames wait behind large ones, whose bytes move. Called again while that lasts."""

    def turn_to_read(self, size: int) -> asyncio.Future[None]:
        """A large frame has begun. It is read at full speed once this is done."""


class FlowProtocol(SocketProtocol):
    __slots__ = (
        "_acknowledged",
        "_acknowledged_at",
        "_caught_up",
        "_heard_at",
        "_pinged",
        "_recent",
        "_reported_at",
        "_sent",
        "_turn",
        "_uploading_since",
        "_watch",
        "listener",
    )

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.listener: Listener | None = None
        self._sent = self._pinged = self._acknowledged = 0  # counts of bytes
        self._recent = 0.0  # the bytes acknowledged lately, as of `_acknowledged_at`
        self._heard_at = self._acknowledged_at = self._reported_at = monotonic()
        self._uploading_since = 0.0
        self._turn: asyncio.Future[None] | None = None
        self._caught_up: asyncio.Event | None = None
        self._watch = self.loop.call_later(QUIET_SECONDS, self._check_for_life)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        self.listener = None
        if self._turn:
            self._turn.cancel()
        self._acknowledge(self._sent)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._heard_at = now = monotonic()
        if not self.read(data):
            self._uploading_since = 0.0
            return
        if self._turn and not self._turn.done():
            # Some is still read now and then, so that both ends see the link move.
            self.transport.pause_reading()
            self.loop.call_later(_REPORT_SECONDS, self._read_on)
        if not self._uploading_since:
            self._uploading_since = now
        elif now - max(self._uploading_since, self._reported_at) >= _REPORT_SECONDS:
            if self.is_open():  # the peer's own pings wait behind its upload
                self.conn.send_pong(b"")
                self.transport.writelines(self.conn.data_to_send())
            self._report(now - self._uploading_since)

    def frame_begun(self, size: int) -> None:
        if size > LARGE_BYTES and self.listener and (not self._turn or self._turn.done()):
            self._turn = self.listener.turn_to_read(size)
            self._turn.add_done_callback(self._read_on)

    def _read_on(self, _: object = None) -> None:
        if not (self.read_paused or self.transport.is_closing()):
            self.transport.resume_reading()

    def handle_pong(self, event: Frame) -> None:
        count = int.from_bytes(event.data)
        if self._acknowledged < count <= self._pinged:
            self._acknowledge(count)
            if count < self._pinged and self._heard_at - self._reported_at >= _REPORT_SECONDS:
                self._report(0.0)

    def send_now(self, text: bytes) -> bool:
        """Send a text message, unless the socket is closing or its peer is behind."""
        if not self.is_open() or self.transport.get_write_buffer_size():
            return False
        self.write(text)
        return True

    def write(self, text: bytes) -> None:
        """Send a text message on an open socket. A small one costs no ping."""
        conn, size = self.conn, len(text)
        if size <= SMALL_FRAME_BYTES:
            self._sent += size
            return self.transport.write(header_of(TEXT, size) + text)
        for at in range(0, size, _PIECE_BYTES):
            piece = text[at : at + _PIECE_BYTES]
            send = conn.send_continuation if at else conn.send_text
            send(piece, at + _PIECE_BYTES >= size)
            self._sent += len(piece)
            if self._sent - self._pinged >= _PIECE_BYTES:
                self._add_ping()
        return self.transport.writelines(conn.data_to_send())

    def is_behind(self) -> bool:
        return self._sent - self._acknowledged > _WINDOW_BYTES + self._got_lately()

    async def catch_up(self) -> None:
        """Returns when the peer has got all that was sent so far, or has gone."""
        began, sent = monotonic(), self._sent
        if self._pinged < sent:
            self._ping()
        while self._acknowledged < sent:
            self._caught_up = self._caught_up or asyncio.Event()
            await self._caught_up.wait()
        if (took := monotonic() - began) > _MOMENT_SECONDS:
            # The peer now acts on what it got. Its frames are answered before the link is taken.
            await asyncio.sleep(min(took / 20, _MOMENT_SECONDS))

    def _got_lately(self) -> float:
        return self._recent * math.exp((self._acknowledged_at - monotonic()) / _MOMENT_SECONDS)

    def _acknowledge(self, count: int) -> None:
        # More than two pieces are small frames, which may have arrived long ago.
        self._recent = self._got_lately() + min(count - self._acknowledged, 2 * _PIECE_BYTES)
        self._acknowledged, self._acknowledged_at = count, monotonic()
        if self._caught_up:
            self._caught_up.set()
            self._caught_up = None

    def _report(self, uploading_for: float) -> None:
        self._reported_at = self._heard_at
        if self.listener:
            self.listener.link_is_busy(uploading_for)

    def _add_ping(self) -> None:
        self._pinged = self._sent
        self.conn.send_ping(self._sent.to_bytes(8))

    def _ping(self) -> None:
        if self.is_open():
            self._add_ping()
            self.transport.writelines(self.conn.data_to_send())

    def _check_for_life(self) -> None:
        quiet = monotonic() - self._heard_at + 0.01  # timers may ring a little early
        if quiet >= 2 * QUIET_SECONDS:
            self.transport.abort()
            return
        if quiet >= QUIET_SECONDS:
            self._ping()
        self._watch = self.loop.call_later(
            QUIET_SECONDS - quiet % QUIET_SECONDS + 0.01, self._check_for_life
        )
