"""A dedicated connection to Redis, whose replies go straight from the socket to a callback.

redis-py opens it, with the URL's TLS, credentials and Sentinel lookup. Its streams are then left
out, because they cost two task switches for each round trip.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterable
from time import monotonic
from typing import Any

import hiredis
from redis.asyncio.connection import BaseParser  # type: ignore[attr-defined]

from toolbridge.ledger.redis.topology import TIMEOUT, Topology

# Gets each reply; an error is passed as redis-py's exception. If it raises, the pipe fails.
OnReply = Callable[[Any], None]


class Pipe(asyncio.Protocol):
    """`failure` is set once the connection is of no more use."""

    def __init__(self, transport: asyncio.Transport, on_reply: OnReply) -> None:
        self.heard_at = monotonic()
        self.failure: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        self._transport = transport
        self._on_reply = on_reply
        self._replies = hiredis.Reader(replyError=BaseParser.parse_error)
        transport.set_protocol(self)

    def send(self, commands: Iterable[tuple[Any, ...]]) -> None:
        if self._transport.is_closing():  # with TLS, a server that hangs can draw that out
            self.connection_lost(None)
        else:
            self._transport.write(b"".join(map(hiredis.pack_command, commands)))

    def data_received(self, data: bytes) -> None:
        self.heard_at = monotonic()
        try:
            self._replies.feed(data)
            while (reply := self._replies.gets()) is not False:
                self._on_reply(reply)
        except Exception as error:
            self.fail(error)

    def connection_lost(self, error: Exception | None) -> None:
        self.fail(error or ConnectionError("the connection was closed"))

    def fail(self, error: Exception) -> None:
        if not self.failure.done():
            self.failure.set_result(error)
            self._transport.abort()

    async def check_for(self, seconds: float) -> None:
        """Wait this long, but raise the failure as soon as there is one."""
        await asyncio.wait([self.failure], timeout=seconds)
        if self.failure.done():
            raise self.failure.result()


@contextlib.asynccontextmanager
async def open_pipe(topology: Topology, node: str, on_reply: OnReply) -> AsyncIterator[Pipe]:
    connection: Any = topology.new_connection(node)
    try:
        async with asyncio.timeout(TIMEOUT):
            await connection.connect()
        pipe = Pipe(connection._writer.transport, on_reply)
        try:
            yield pipe
        finally:
            pipe.connection_lost(None)
    finally:
        await connection.disconnect(nowait=True)
