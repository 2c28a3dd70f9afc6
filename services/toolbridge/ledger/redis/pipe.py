"""A dedicated connection to Redis, whose replies go straight from the socket to a callback.

It is opened with redis-py's settings but without its streams, which cost two task switches for
each round trip.
"""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from time import monotonic
from typing import Any, cast

import hiredis
from redis.asyncio.connection import (
    AbstractConnection,
    Connection,
    DefaultParser,
    SSLConnection,
    UnixDomainSocketConnection,
)

from toolbridge.ledger.redis.liveness import TIMEOUT, NotPrimary, is_replica
from toolbridge.ledger.redis.topology import Topology

# Gets each reply; an error is passed as redis-py's exception. If it raises, the pipe fails.
OnReply = Callable[[Any], None]


class Pipe(asyncio.Protocol):
    """A connection to Redis. `failure` is set once it is no longer usable."""

    def __init__(self) -> None:
        self.heard_at = monotonic()
        self.failure: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        self.on_reply: OnReply = lambda _: None
        self._transport: asyncio.Transport | None = None
        self._replies = hiredis.Reader(replyError=DefaultParser.parse_error)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def send(self, commands: Iterable[tuple[Any, ...]], *, are_large: bool = False) -> None:
        if not self._transport or self._transport.is_closing():
            self.connection_lost(None)
        elif are_large:  # hiredis copies each argument three times, which holds up the loop
            self._transport.writelines([each for parts in commands for each in _pieces_of(parts)])
        else:
            self._transport.write(b"".join(map(hiredis.pack_command, commands)))

    def data_received(self, data: bytes) -> None:
        self.heard_at = monotonic()
        try:
            self._replies.feed(data)
            while (reply := self._replies.gets()) is not False:
                self.on_reply(reply)
        except Exception as error:
            self.fail(error)

    def connection_lost(self, error: Exception | None) -> None:
        self.fail(error or ConnectionError("the connection was closed"))

    def fail(self, error: Exception) -> None:
        if not self.failure.done():
            self.failure.set_result(error)
            if self._transport:
                self._transport.abort()

    async def disconnect(self, nowait: bool = True) -> None:
        self.connection_lost(None)

    async def check_for(self, seconds: float) -> None:
        """Wait this long, but raise the failure as soon as there is one."""
        await asyncio.wait([self.failure], timeout=seconds)
        if self.failure.done():
            raise self.failure.result()


def _pieces_of(command: tuple[Any, ...]) -> Iterator[bytes]:
    yield b"*%d\r\n" % len(command)
    for part in command:
        data = part if isinstance(part, bytes) else str(part).encode()
        yield from (b"$%d\r\n" % len(data), data, b"\r\n")


@contextlib.asynccontextmanager
async def open_pipe(topology: Topology, node: str, on_reply: OnReply) -> AsyncIterator[Pipe]:
    pipe = Pipe()
    try:
        async with asyncio.timeout(TIMEOUT):
            settings = await topology.settings_for(node)
            await _connect(pipe, settings)
            topology.track(pipe, node)
            await _greet(pipe, settings)
        pipe.on_reply = on_reply
        yield pipe
    finally:
        await pipe.disconnect()


async def _connect(pipe: Pipe, settings: AbstractConnection) -> None:
    loop = asyncio.get_running_loop()
    if isinstance(settings, UnixDomainSocketConnection):
        await loop.create_unix_connection(lambda: pipe, settings.path)
        return
    assert isinstance(settings, Connection)
    tls = settings.ssl_context.get() if isinstance(settings, SSLConnection) else None
    async with asyncio.timeout(settings.socket_connect_timeout):
        transport, _ = await loop.create_connection(
            lambda: pipe, settings.host, settings.port, ssl=tls
        )
    # Firewalls and load balancers forget a connection that is idle for minutes.
    options: Any = settings.socket_keepalive_options
    opened = transport.get_extra_info("socket")
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for option, value in options.items():
        opened.setsockopt(socket.IPPROTO_TCP, option, value)


async def _greet(pipe: Pipe, settings: AbstractConnection) -> None:
    commands: list[tuple[Any, ...]] = []
    if settings.username or settings.password:
        user = [settings.username] if settings.username else []
        commands.append(("AUTH", *user, settings.password or ""))
    if settings.db:
        commands.append(("SELECT", settings.db))
    if settings.client_name:
        commands.append(("CLIENT", "SETNAME", settings.client_name))

    replies = asyncio.Queue[Any]()
    pipe.on_reply = replies.put_nowait
    pipe.failure.add_done_callback(lambda failure: replies.put_nowait(failure.result()))
    pipe.send([*commands, ("HELLO",)])
    for _ in commands:
        if isinstance(reply := await replies.get(), Exception):
            raise reply
    if is_replica(await replies.get()):
        raise NotPrimary
    if pipe.failure.done():
        raise pipe.failure.result()
