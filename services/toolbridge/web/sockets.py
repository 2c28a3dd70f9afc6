"""A WebSocket that can be sent to without waiting, and that drops a peer who stalls."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

from toolbridge.protocol.frames import CLOSE_TOKEN_EXPIRED
from toolbridge.protocol.payloads import encode

HELLO_SECONDS = 10.0
# A sleeping laptop stops reading. Past either of these we hang up, and it catches up later.
_STALL_SECONDS = 20.0
_MAX_UNSENT_FRAMES = 8192


class _Close(NamedTuple):
    code: int
    reason: str


class Socket:
    """Get one from `accept`. Frames are anything that msgspec encodes."""

    __slots__ = ("_closing", "_expiry", "_scope", "_unsent", "_websocket", "_writer")

    def __init__(self, websocket: WebSocket, scope: asyncio.Timeout) -> None:
        self._websocket = websocket
        self._scope = scope
        self._unsent: list[object] = []
        self._writer: asyncio.Task[None] | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._closing = False

    async def receive(self) -> str | bytes | None:
        """The next message, or None once the socket has closed."""
        message = await self._websocket.receive()
        if message["type"] != "websocket.receive":
            return None
        text: str | None = message.get("text")
        return text if text is not None else bytes(message["bytes"])

    async def receive_first(self) -> str | bytes | None:
        """As `receive`, but closes a socket that says nothing."""
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                return await self.receive()
        except TimeoutError:
            self.close(1008, "No hello in time")
            return None

    def send(self, frame: object) -> None:
        if self._closing:
            return
        self._unsent.append(frame)
        if len(self._unsent) > _MAX_UNSENT_FRAMES:
            self._drop()
        elif self._writer is None:  # an idle socket has no task but its reader
            self._writer = asyncio.create_task(self._write())

    def close(self, code: int, reason: str = "") -> None:
        """Close after what has been sent so far."""
        self.send(_Close(code, reason))
        self._closing = True

    def close_when_token_expires(self, expires_at: float) -> None:
        self._expiry = asyncio.get_running_loop().call_later(
            min(expires_at - time.time(), 1e9), self.close, CLOSE_TOKEN_EXPIRED, "Token expired"
        )

    def _drop(self) -> None:
        self._closing = True
        self._unsent.clear()
        with contextlib.suppress(RuntimeError):  # the handler has already left
            self._scope.reschedule(0)

    async def _write(self) -> None:
        loop, send = asyncio.get_running_loop(), self._websocket.send
        try:
            while self._unsent:
                frames, self._unsent = self._unsent, []
                for frame in frames:
                    stall = loop.call_later(_STALL_SECONDS, self._drop)
                    try:
                        if isinstance(frame, _Close):
                            await self._websocket.close(frame.code, frame.reason)
                        else:
                            await send({"type": "websocket.send", "text": encode(frame).decode()})
                    finally:
                        stall.cancel()
        except (WebSocketDisconnect, RuntimeError):
            self._closing = True
        finally:
            self._writer = None


@contextlib.asynccontextmanager
async def accept(websocket: WebSocket) -> AsyncIterator[Socket]:
    """Accept a socket for the block. The block is cancelled if the peer stops reading."""
    await websocket.accept()
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(None) as scope:
            socket = Socket(websocket, scope)
            try:
                yield socket
                if socket._writer:
                    await socket._writer
            finally:
                socket._closing = True
                for pending in (socket._writer, socket._expiry):
                    if pending:
                        pending.cancel()
