"""Reads an event stream in order, with one round trip to Redis for each read.

A script cannot wait, and a plain read cannot be limited in bytes. So each read is both, sent
together: XREADGROUP waits for one entry, and then a script takes those behind it.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

import hiredis
import msgspec
from redis.asyncio.connection import AbstractConnection

from toolbridge.ledger.bus.streams import CONSUMER, GROUP, Entry, as_entries
from toolbridge.ledger.redis.batch import Batch
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import MIB

_ENTRIES_AT_ONCE = 256
# Less than half the time for which a read shows that the reader is alive.
_WAIT_SECONDS = 2
# A script would hold Redis for long to pass on an entry of this size.
_LARGE_ENTRY_BYTES = 1 * MIB

_READ: Script[list[Any]] = Script(__package__, "read_events", read=list)


class EventReader:
    """Gives each entry once and in order: first those that are pending, then new ones.

    After a refusal it is of no more use, and a new one starts with what is pending then.
    """

    def __init__(self, store: Store, stream: str, connection: AbstractConnection) -> None:
        self._store = store
        self._stream = stream
        self._connection = connection
        self._last_id = "0-0"
        self._last_was_large = False
        options = "COUNT", 1, "BLOCK", _WAIT_SECONDS * 1000, "STREAMS", stream, ">"
        wait: tuple[Any, ...] = "XREADGROUP", "GROUP", GROUP, CONSUMER, *options
        self._wait_for_entry = hiredis.pack_command(wait)

    async def read_pending(self) -> list[Entry]:
        """Entries that were read before but not acknowledged. Makes the group if it is missing."""
        return await self._read(is_new=False, most=_ENTRIES_AT_ONCE)

    async def read_new(self) -> list[Entry]:
        """Read new entries, once `read_pending` has none left. Empty if none came for a while."""
        return await self._read(is_new=True, most=0 if self._last_was_large else _ENTRIES_AT_ONCE)

    async def _read(self, *, is_new: bool, most: int) -> list[Entry]:
        stream, connection = self._stream, self._connection
        if not connection.is_connected:  # sending would reconnect, without asking Sentinel where
            raise Refused("unavailable", f"The server that holds {stream} was replaced.")
        answer = asyncio.get_running_loop().create_future()
        item = msgspec.msgpack.encode((prefix_of(stream), 0, stream, self._last_id, is_new, most))
        # Every reader begins with pending entries, and so gives Redis the script.
        batch = Batch(_READ, stream, items=[(answer, stream, 0, (item,))], send_source=not is_new)
        script = hiredis.pack_command(batch.command(self._store.batcher.packed_limits(_READ)))

        async with self._store.commands(blocking_for=_WAIT_SECONDS):
            await connection.send_packed_command(
                self._wait_for_entry + script if is_new else script, check_health=False
            )
            waited: Any = is_new and await connection.read_response()
            batch.resolve(await connection.read_response())
        first = waited[0][1] if waited else []
        rest, pending_ids = answer.result()

        if is_new and pending_ids != [entry_id for entry_id, _ in first]:
            # A backend that has lost the lease may go on reading for a moment.
            raise Refused("unavailable", f"Another reader has taken entries of {stream}.")
        entries = as_entries(first + rest)
        if entries:
            self._last_id, fields = entries[-1]
            self._last_was_large = sum(map(len, fields.values())) > _LARGE_ENTRY_BYTES
        return entries


@contextlib.asynccontextmanager
async def open_reader(store: Store, stream: str) -> AsyncIterator[EventReader]:
    async with store.commands():
        connection: Any = store.topology.new_connection(store.topology.node_for(stream))
    try:
        async with store.commands():
            await connection.connect()
        yield EventReader(store, stream, connection)
    finally:
        await connection.disconnect(nowait=True)


async def read_again(store: Store, stream: str, ids: list[str]) -> list[Entry]:
    """Entries whose sizes the caller knows. One that has been deleted has no fields."""
    async with store.commands() as redis, redis.pipeline(transaction=False) as pipeline:
        for entry_id in ids:
            pipeline.xrange(stream, entry_id, entry_id)
        found = await pipeline.execute()
    return [(id, entries[0][1] if entries else {}) for id, entries in zip(ids, found, strict=True)]
