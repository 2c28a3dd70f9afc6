"""One process's connections to Redis."""

import asyncio
import contextlib
import re
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from typing import Any, Self

from redis import exceptions

from toolbridge.ledger.redis.address import Address, parse_address
from toolbridge.ledger.redis.batching import Batcher
from toolbridge.ledger.redis.format import AwaitingMigration, read_format
from toolbridge.ledger.redis.liveness import TIMEOUT, NotPrimary, while_heard
from toolbridge.ledger.redis.subscriber import Subscriber
from toolbridge.ledger.redis.topology import REDIS_FAILURES, Topology, discover
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime.supervisor import Supervisor
from toolbridge.runtime.tasks import stop_tasks

_LARGE_READS_AT_ONCE = 2
_NO_DATABASE = re.compile("DB index is out of range|SELECT is not allowed")


class Store:
    """Scripts go through `run`, plain commands through `commands`, wake-ups through `subscriber`.

    Any failure of Redis surfaces as `Refused("unavailable")`.
    """

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.batcher = Batcher(topology)
        self.run = self.batcher.run
        self.subscriber = Subscriber(topology)
        self.supervisor = Supervisor()
        self._large_reads = asyncio.Semaphore(_LARGE_READS_AT_ONCE)
        self._turns_to_read: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._background = [
            asyncio.create_task(self.supervisor.run("subscriber", self.subscriber.run)),
            asyncio.create_task(self.supervisor.run("topology", topology.watch)),
        ]

    @classmethod
    async def open(cls, url: str, *, for_migration: bool = False) -> Self:
        """Connect, and check that this release can read what is stored."""
        address = parse_address(url)
        with _explained(address):
            async with asyncio.timeout(TIMEOUT):
                store = cls(await discover(address))
            try:
                async with asyncio.timeout(TIMEOUT):
                    stored = await read_format(store.topology)
                if stored != "current" and not for_migration:
                    raise AwaitingMigration(store.topology, is_under_way=stored == "migrating")
            except BaseException:
                await store.close()
                raise
        return store

    @contextlib.asynccontextmanager
    async def commands(self, *, blocking_for: float = 0) -> AsyncIterator[Any]:
        """A redis-py client. The block fails once Redis has been silent for too long."""
        try:
            async with while_heard(blocking_for):
                yield self.topology.client
        except REDIS_FAILURES as error:
            self.batcher.failures += 1
            await self.topology.learn_from(error)
            raise _unavailable(self.topology.address, error) from error

    async def read_large(self, tag: str, key: str, field: str) -> bytes | None:
        """A hash's field that may have megabytes."""
        async with self.large_read(tag) as redis:
            stored: bytes | None = await redis.hget(key, field)
        return stored

    @contextlib.asynccontextmanager
    async def large_read(self, tag: str) -> AsyncIterator[Any]:
        """As `commands`, for a reply that may have megabytes. Few run at once; tags take turns."""
        async with self._turns_to_read[tag], self._large_reads, self.commands() as redis:
            yield redis

    async def close(self) -> None:
        await stop_tasks(*self._background)
        await self.batcher.close()
        await self.topology.close()


def _unavailable(address: Address, error: Exception) -> Refused:
    cause = str(error) or "no answer in time"
    return Refused("unavailable", f"Redis at {address} is unavailable: {cause}")


@contextlib.contextmanager
def _explained(address: Address) -> Iterator[None]:
    """Tell a wrong setting, which waiting will not fix, from an outage."""
    try:
        yield
    except REDIS_FAILURES as error:
        cause: BaseException | None = error
        while cause:
            if isinstance(cause, exceptions.AuthenticationError | exceptions.NoPermissionError):
                sentinels = ", and its sentinel_password" if address.master_name else ""
                raise SetupError(
                    f"Redis at {address} refused this user ({cause}). "
                    f"Check the URL's user and password{sentinels}."
                ) from None
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise SetupError(
                    f"Redis at {address} has a certificate that cannot be trusted "
                    f"({cause.verify_message}). Name its authority with ?ssl_ca_certs=FILE."
                ) from None
            if isinstance(cause, exceptions.ResponseError) and _NO_DATABASE.search(str(cause)):
                raise SetupError(
                    f"Redis at {address} has no such database ({cause}). "
                    "Correct the number at the end of the URL, or leave it out."
                ) from None
            cause = cause.__cause__ or cause.__context__
        outage = _unavailable(address, error).message.rstrip(".")
        fix = "Start Redis, or correct its URL"
        if isinstance(error, exceptions.BusyLoadingError):
            fix = "Try again when it has finished"
        elif isinstance(error, NotPrimary):
            fix = "If there is none, give the primary's address"
        raise Refused("unavailable", f"{outage}. {fix}.") from None
