"""When a server counts as up: it is a primary, and its bytes keep coming."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from contextvars import ContextVar
from typing import Any

from redis import exceptions
from redis.asyncio.connection import AbstractConnection, DefaultParser

# Seconds that Redis may be silent before it counts as down.
TIMEOUT = 5.0

_limit: ContextVar[asyncio.Timeout | None] = ContextVar("limit", default=None)


class ListeningParser(DefaultParser):  # type: ignore[misc,valid-type]
    """Renews the limit of `while_heard` with each piece of a reply."""

    async def read_from_socket(self) -> Any:
        has_read = await super().read_from_socket()
        if (limit := _limit.get()) and not limit.expired():
            soonest = asyncio.get_running_loop().time() + TIMEOUT
            if soonest > (limit.when() or 0) + TIMEOUT / 10:  # most replies move no timer
                with contextlib.suppress(RuntimeError):  # this task has outlived the block
                    limit.reschedule(soonest)
        return has_read


@contextlib.asynccontextmanager
async def while_heard(blocking_for: float = 0) -> AsyncIterator[None]:
    """Times out on silence alone, so a large reply may take as long as a slow link needs."""
    async with asyncio.timeout(TIMEOUT + blocking_for) as limit:
        token = _limit.set(limit)
        try:
            yield
        finally:
            _limit.reset(token)


class NotPrimary(exceptions.ConnectionError):
    def __init__(self) -> None:
        super().__init__("the server is a replica, as it is for a moment during a failover")


def is_replica(hello: object) -> bool:
    """Whether HELLO's reply is a replica's. Any node of a Cluster will do: it names the others."""
    said = dict(zip(hello[::2], hello[1::2], strict=True)) if isinstance(hello, list) else {}
    return said.get(b"role") == b"replica" and said.get(b"mode") != b"cluster"


async def leads_to_replica(connection: AbstractConnection) -> bool:
    await connection.send_command("HELLO")
    try:
        return is_replica(await connection.read_response())
    except exceptions.ResponseError:  # a proxy or an ACL may not pass HELLO
        return False


async def greet_primary(connection: AbstractConnection) -> None:
    """A connection to a replica is refused, or it would stay there when the address moves."""
    await connection.on_connect()
    if await leads_to_replica(connection):
        raise NotPrimary
