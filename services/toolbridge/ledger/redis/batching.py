"""Batches the requests for each script, so that those made together go as one Redis command.

Each Redis server gets two connections. Small items share the first. Large ones, and those that a
script had no budget left for, take turns on the second, where they keep no small item waiting. A
batch is sent again only when Redis says that it did not run.
"""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from functools import cache
from time import monotonic
from typing import Any, TypeVar

import msgspec

from toolbridge.ledger.redis.batch import Batch, QueuedItem, fault_in
from toolbridge.ledger.redis.connection import ScriptConnection
from toolbridge.ledger.redis.liveness import TIMEOUT
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.shards import SHARED_TAG
from toolbridge.ledger.redis.topology import REDIS_FAILURES, Topology
from toolbridge.protocol.limits import KIB, Limits
from toolbridge.runtime.tasks import stop_tasks

T = TypeVar("T")

# Small enough that the sender, Redis and the receiver each work on a different batch at once.
MAX_BATCH = 32
_MAX_BATCH_BYTES = 256 * KIB
_MAX_SMALL_ITEM_BYTES = 32 * KIB
_REDIRECT_PAUSE = 0.05

_pack = msgspec.msgpack.Encoder().encode


class Batcher:
    """Runs scripts. `failures` counts the batches that Redis did not answer."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.configure(Limits(), 0, None)
        self.failures = 0
        self._filling: dict[tuple[Script[Any], str, bool], Batch] = {}
        self._connections: dict[tuple[str, bool], ScriptConnection] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.get_running_loop()
        self._closed = False

    def configure(self, limits: Limits, replicas: int, catalog: str | None) -> None:
        """Scripts see the catalog's digest as one more of their `limits`."""
        values = {**msgspec.structs.asdict(limits), "catalog": catalog}

        @cache
        def packed_limits(script: Script[Any]) -> bytes:
            return _pack({name: values[name] for name in script.limit_names})

        self.packed_limits: Callable[[Script[Any]], bytes] = packed_limits
        self.replicas = replicas

    def run(
        self, script: Script[T], tag: str, item: object, *payloads: bytes | str
    ) -> asyncio.Future[T]:
        """The script's handler gets `item`, or the members of a tuple as up to 13 arguments."""
        future: asyncio.Future[T] = self._loop.create_future()
        try:
            packed = _pack(
                (prefix_of(tag), len(payloads)) + (item if type(item) is tuple else (item,))
            )
        except Exception as error:
            future.set_exception(fault_in(script, error))
            return future
        parts = (packed,) + payloads  # noqa: RUF005 (unpacking builds a list first)
        size = sum(map(len, parts))
        self.add(script, (future, tag, size, parts), script.is_bulk or size > _MAX_SMALL_ITEM_BYTES)
        return future

    def add(self, script: Script[Any], item: QueuedItem, is_bulk: bool) -> None:
        key = script, item[1] if is_bulk or self.topology.is_cluster else SHARED_TAG, is_bulk
        batch = self._filling.get(key)
        if batch is None or not batch.is_open or (size := batch.size + item[2]) > _MAX_BATCH_BYTES:
            self._filling[key] = batch = Batch(*key, [item], item[2])
            return self.enqueue(batch)
        batch.size, items = size, batch.items
        items.append(item)
        if len(items) == MAX_BATCH:
            batch.is_open = False
            for connection in self._connections.values():
                connection.hurry()
        return None

    def enqueue(self, batch: Batch) -> None:
        if self._closed:
            return self.fail(batch, "the connection is closed")
        try:
            key = self.topology.node_for(batch.tag), batch.is_bulk
        except REDIS_FAILURES as error:
            return self.redirect(batch, error)
        if key not in self._connections:
            self._connections[key] = ScriptConnection(self, *key)
            self._spawn(self._connections[key].serve())
        return self._connections[key].add(batch)

    def seal(self, batch: Batch) -> None:
        batch.is_open = False
        key = batch.script, batch.tag, batch.is_bulk
        if self._filling.get(key) is batch:
            del self._filling[key]

    def fail(self, batch: Batch, cause: object) -> None:
        self.seal(batch)
        self.failures += 1
        batch.refuse("unavailable", f"Redis at {self.topology.address} is unavailable: {cause}")

    def redirect(self, batch: Batch, cause: Exception) -> None:
        """Send a batch again once its slot has settled, if that is soon."""

        async def resend() -> None:
            try:
                await asyncio.sleep(_REDIRECT_PAUSE)
                await self.refresh()
            finally:
                self.enqueue(batch)

        self.seal(batch)
        if monotonic() - batch.created_at > TIMEOUT / 2:
            self.fail(batch, cause)
        else:
            self._spawn(resend())

    async def refresh(self) -> None:
        with contextlib.suppress(*REDIS_FAILURES):
            async with asyncio.timeout(TIMEOUT):
                await self.topology.refresh()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._closed = True
        await stop_tasks(*self._tasks)
        for connection in self._connections.values():
            connection.fail_all("the connection is closed")
