"""uvicorn's WebSocket protocol, with a way past its parser and ASGI for text messages in one frame.

Through ASGI each message costs a queue or a task. Whatever cannot be done at once still goes there.
"""

from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

from toolbridge.protocol.limits import ENVELOPE_BYTES
from toolbridge.runtime.websocket_frames import (
    FINAL,
    MASKED,
    MOST_HEADER_BYTES,
    TEXT,
    Splitter,
    apply_mask,
)

SCOPE_KEY = "toolbridge.protocol"
_WHOLE_TEXT = FINAL | TEXT


class SocketProtocol(WebSocketsSansIOProtocol):
    """`max_bytes` gives the limit on a message, which may change while a socket is open."""

    __slots__ = ("_max_bytes", "_splitter", "take_now")

    def __init__(self, max_bytes: Callable[[], int], **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        # Is offered each message that would be next in the queue, and says whether it took it.
        self.take_now: Callable[[str], bool] | None = None
        self._max_bytes = max_bytes
        self._splitter: Splitter | None = None  # from the handshake on

    def is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["state"][SCOPE_KEY], self._splitter = self, Splitter()

    def forget_handshake(self) -> None:
        """Drop the handshake's headers, a tenth of an idle socket's memory.

        The scope has a copy.
        """
        self.request.headers.clear()
        self.response.headers.clear()

    def read(self, data: bytes) -> bool:
        """Take bytes from the peer. Returns whether a message has begun that is not yet whole."""
        if not self._splitter:
            super().data_received(data)
            return False
        earlier, whole = self._splitter.awaited, self._splitter.split(data)
        for frame, start in whole:
            if not self._is_taken_now(frame, start) and not self.transport.is_closing():
                self.conn.max_message_size = self._max_bytes()
                super().data_received(frame)
        awaited = self._splitter.awaited
        if awaited and awaited > self._max_bytes() + MOST_HEADER_BYTES:
            self._refuse_large_frame()
        elif awaited and (whole or awaited != earlier):
            self.frame_begun(awaited)
        return bool(awaited or self.frames)

    def frame_begun(self, size: int) -> None:
        """Called once for a frame that takes more than one read."""

    def _is_taken_now(self, frame: bytes, start: int) -> bool:
        if frame[0] != _WHOLE_TEXT or frame[1] < MASKED:
            return False
        if len(frame) > ENVELOPE_BYTES and len(frame) - start > self._max_bytes():
            return False
        if not self.take_now or self.frames or self.queue.qsize() or self.conn.state is not OPEN:
            return False
        try:
            text = str(apply_mask(frame[start:], frame[start - 4 : start]), "utf-8")
        except UnicodeDecodeError:
            return False  # uvicorn closes the socket for it
        return self.take_now(text)

    def _refuse_large_frame(self) -> None:
        if self.is_open():
            self.conn.fail(1009, f"The limit on a frame is {self._max_bytes()} bytes.")
            self.handle_parser_exception()
        else:
            self.transport.abort()
