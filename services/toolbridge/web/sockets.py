"""A WebSocket that can be sent to without waiting, and that drops a peer who stalls."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from time import monotonic, time
from typing import NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

from toolbridge.protocol.frames import CLOSE_TOKEN_EXPIRED
from toolbridge.protocol.payloads import encode
from toolbridge.web.socket_flow import FlowProtocol, Listener
from toolbridge.web.socket_protocol import SCOPE_KEY

HELLO_SECONDS = 10.0
# A sleeping laptop stops reading. Past any of these we hang up, and it catches up later.
_STALL_SECONDS = 20.0
_MAX_UNSENT_FRAMES = 8192
_MAX_BACKED_UP_BYTES = 32 * 1024 * 1024
_SLOW_SECONDS = 0.1


class _Close(NamedTuple):
    code: int
    reason: str


class Socket:
    """A server-side WebSocket, made by `accept`. Frames are anything that msgspec encodes."""

    __slots__ = (
        "_backed_up_bytes",
        "_closing",
        "_expiry",
        "_protocol",
        "_scope",
        "_sending_since",
        "_unsent",
        "_watch",
        "_websocket",
        "_writer",
    )

    def __init__(self, websocket: WebSocket, scope: asyncio.Timeout) -> None:
        self._websocket = websocket
        self._protocol: FlowProtocol = websocket.scope["state"].pop(SCOPE_KEY)
        self._protocol.forget_handshake()
        self._scope = scope
        self._unsent: list[bytes | _Close] = []
        self._sending_since = 0.0
        self._backed_up_bytes = 0
        self._writer: asyncio.Task[None] | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._watch: asyncio.TimerHandle | None = None
        self._closing = False

    async def receive(self, take_now: Callable[[str], bool] | None = None) -> str | bytes | None:
        """The next message, or None once the socket has closed.

        While this waits, `take_now` is offered each message first, and says whether it took it.
        """
        self._protocol.take_now = take_now
        try:
            message = await self._websocket.receive()
        finally:
            self._protocol.take_now = None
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
        data = encode(frame)
        if self._writer is None and self._protocol.send_now(data):
            return
        self._queue(data)
        # A burst, such as every open call after `welcome`, does not count against a reader.
        waited = monotonic() - self._sending_since
        self._backed_up_bytes += len(data) if waited > _SLOW_SECONDS else 0
        if self._backed_up_bytes > _MAX_BACKED_UP_BYTES or len(self._unsent) > _MAX_UNSENT_FRAMES:
            self._drop()

    def report_to(self, listener: Listener) -> None:
        self._protocol.listener = listener

    def is_behind(self) -> bool:
        """Whether a reply would wait for more than a moment behind what was sent."""
        return self._writer is not None or self._protocol.is_behind()

    async def has_room(self) -> None:
        while self._writer:
            await asyncio.wait([self._writer])
        if self._protocol.is_behind():
            await self._protocol.catch_up()

    def close(self, code: int, reason: str = "") -> None:
        """Close after what has been sent so far."""
        if not self._closing:
            self._closing = True
            self._queue(_Close(code, reason))

    def _queue(self, message: bytes | _Close) -> None:
        self._unsent.append(message)
        if self._writer is None:  # an idle socket has no task but its reader
            self._sending_since, self._backed_up_bytes = monotonic(), 0
            self._writer = asyncio.create_task(self._write())
            if self._watch is None:
                self._watch_for_stall()

    def _watch_for_stall(self) -> None:
        """One timer that is left to run out, because one for each frame would cost more."""
        left = self._sending_since + _STALL_SECONDS - monotonic()
        self._watch = None
        if self._writer and left <= 0:
            self._drop()
        elif self._writer:
            self._watch = asyncio.get_running_loop().call_later(left, self._watch_for_stall)

    def close_when_token_expires(self, expires_at: float) -> None:
        self._expiry = asyncio.get_running_loop().call_later(
            min(expires_at - time(), 1e9), self.close, CLOSE_TOKEN_EXPIRED, "Token expired"
        )

    def _drop(self) -> None:
        self._closing = True
        self._unsent.clear()
        with contextlib.suppress(RuntimeError):  # the handler has already left
            self._scope.reschedule(0)

    async def _write(self) -> None:
        try:
            while self._unsent:
                messages, self._unsent = self._unsent, []
                for message in messages:
                    if isinstance(message, _Close):
                        await self._websocket.close(message.code, message.reason)
                    else:
                        await self._protocol.writable.wait()
                        if not self._protocol.is_open():
                            raise WebSocketDisconnect
                        self._protocol.write(message)
                    self._sending_since = monotonic()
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
                for pending in (socket._writer, socket._expiry, socket._watch):
                    if pending:
                        pending.cancel()
