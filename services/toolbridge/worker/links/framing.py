"""A client's side of a WebSocket.

aiohttp makes the connection, through proxies and TLS. Its own socket class is not used because it
passes each message through a queue and a task, which costs a quarter of what a call costs a worker.
"""

import asyncio
import base64
import contextlib
import hashlib
import os
from collections.abc import AsyncIterator, Callable

import aiohttp
from yarl import URL

from toolbridge.runtime.websocket_frames import (
    BINARY,
    CLOSE,
    CONTINUATION,
    FINAL,
    MASKED,
    PING,
    PONG,
    TEXT,
    Splitter,
    masked_frame,
)

_ACCEPT_SUFFIX = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_CLOSED_NORMALLY, _PROTOCOL_ERROR, _NO_CODE, _CONNECTION_LOST = 1000, 1002, 1005, 1006

# A socket is pinged after two quiet spells and given up after three. That also bounds the wait
# for a reply.
QUIET_SECONDS = 10.0
_CLOSE_SECONDS = 2.0


class Socket(asyncio.Protocol):
    """`closed` gets the close code, or the exception that `on_message` raised."""

    def __init__(self, transport: asyncio.Transport, on_message: Callable[[bytes], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self.closed: asyncio.Future[int] = self._loop.create_future()
        self._transport = transport
        self._on_message = on_message
        self._splitter = Splitter()
        self._fragments: list[bytes] = []
        self._is_closing = False
        self._quiet_spells = 0
        self._unsent = 0
        self._watch = self._loop.call_later(QUIET_SECONDS, self._check_for_life)
        self._http = transport.get_protocol()
        transport.set_protocol(self)

    def send(self, payload: bytes, opcode: int = TEXT) -> None:
        """Send a message without waiting. It is lost if the socket is closing."""
        if not (self._is_closing or self._transport.is_closing()):
            self._transport.write(masked_frame(opcode, payload))

    async def close(self) -> None:
        try:
            if not self.closed.done():
                self._say_goodbye(_CLOSED_NORMALLY)
                await asyncio.wait([self.closed], timeout=_CLOSE_SECONDS)
        finally:
            self._end(_CONNECTION_LOST)
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._quiet_spells = 0
        for frame, start in self._splitter.split(data):
            if self.closed.done():
                break
            if frame[1] < MASKED:
                self._take(frame[0], frame[start:])
            else:  # a server never masks
                self._hang_up(_PROTOCOL_ERROR)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end(_CONNECTION_LOST)
        self._http.connection_lost(exc)  # aiohttp waits for this when its session closes

    def _take(self, first: int, payload: bytes) -> None:
        opcode = first & ~FINAL
        if opcode in ((CONTINUATION,) if self._fragments else (TEXT, BINARY)):
            if not first & FINAL:
                self._fragments.append(payload)
                return
            if self._fragments:
                payload, self._fragments = b"".join([*self._fragments, payload]), []
            try:
                self._on_message(payload)
            except Exception as error:
                self._say_goodbye(_CLOSED_NORMALLY)
                self.closed.set_exception(error)
        elif opcode == PING:
            self.send(payload, PONG)
        elif opcode == CLOSE:
            self._say_goodbye(_CLOSED_NORMALLY)
            self._end(int.from_bytes(payload[:2]) or _NO_CODE)
        elif opcode != PONG:
            self._hang_up(_PROTOCOL_ERROR)

    def _check_for_life(self) -> None:
        # A large result on a slow network is not silence, as long as it moves.
        unsent = self._transport.get_write_buffer_size()
        self._quiet_spells = 0 if unsent < self._unsent else self._quiet_spells + 1
        if self._quiet_spells > 3:
            self._end(_CONNECTION_LOST)
            return
        if self._quiet_spells == 3:
            self.send(b"", PING)
        self._unsent = self._transport.get_write_buffer_size()
        self._watch = self._loop.call_later(QUIET_SECONDS, self._check_for_life)

    def _hang_up(self, code: int) -> None:
        self._say_goodbye(code)
        self._end(code)

    def _say_goodbye(self, code: int) -> None:
        self.send(code.to_bytes(2), CLOSE)
        self._is_closing = True

    def _end(self, code: int) -> None:
        self._watch.cancel()
        self._is_closing = True
        if not self.closed.done():
            self.closed.set_result(code)


@contextlib.asynccontextmanager
async def open_socket(
    client: aiohttp.ClientSession, url: URL, on_message: Callable[[bytes], None]
) -> AsyncIterator[Socket]:
    """Open a WebSocket. The server must wait for the client's first message."""
    key = base64.b64encode(os.urandom(16))
    digest = hashlib.sha1(key + _ACCEPT_SUFFIX, usedforsecurity=False).digest()
    headers = {
        "Upgrade": "websocket",
        "Connection": "Upgrade",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": key.decode(),
    }
    async with client.get(url, headers=headers, read_until_eof=False) as response:
        accepted = response.headers.get("Sec-WebSocket-Accept") == base64.b64encode(digest).decode()
        if response.status != 101 or not accepted:
            raise aiohttp.ClientResponseError(response.request_info, (), status=response.status)
        transport = response.connection.transport if response.connection else None
        if transport is None or transport.is_closing():
            raise aiohttp.ServerDisconnectedError
        socket = Socket(transport, on_message)
        try:
            yield socket
        finally:
            await socket.close()
