"""The outboxes that scripts write each change of a call to, for the relay to read."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import UNSET, Raw

from toolbridge.ledger.audit.rows import Row, read_rows
from toolbridge.ledger.calls.record import Head, Result, Status, call_for_agent, pack
from toolbridge.ledger.keys.records import KEYS_TAG
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.shards import SHARDS, SHARED_TAG
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call

# Stands in the feed for an event that is gone, so that the later ones keep their numbers.
BLANK = ("erased",)


class Payloads(msgspec.Struct, array_like=True, gc=False):
    """The arguments and result of a call that has an outcome. A large one is left out."""

    call_id: str
    arguments: bytes | None
    result: Result | None


class Change(msgspec.Struct, array_like=True, gc=False):
    """A call as a change left it. `event` is the new state, `progress` or `late_result`."""

    event: str
    head: Head
    status: Status
    offline: bool = False  # it waits, and no install that could take it is online
    payloads: Payloads | None = None  # it has ended, and a producer on the bus made it

    @property
    def call(self) -> Call:
        """The call without its payloads. Built anew each time, so check `head` first."""
        return bare_call(self.head, self.status)


def bare_call(head: Head, status: Status) -> Call:
    call = call_for_agent(head, status)
    call.raw_input_files = UNSET
    return call


class OutboxEntry(NamedTuple):
    """`packed` is for the feed, with that many `events`. `unreadable` gives causes.

    An entry with `audit_rows` has nothing else.
    """

    id: str
    changes: list[Change]
    packed: bytes
    events: int
    size: int
    unreadable: list[str]
    audit_rows: Sequence[Row] = ()


_OUTBOX_AGE: Script[float] = Script(__package__, "outbox_age", float)
_read_changes = msgspec.msgpack.Decoder(list[Change]).decode
_read_payloads = msgspec.msgpack.Decoder(list[Payloads]).decode


def outboxes(store: Store) -> dict[str, str]:
    """The outboxes' keys, by hash tag.

    A single server has one outbox: its batches mix all shards.
    """
    tags = (*SHARDS, KEYS_TAG) if store.topology.is_cluster else (SHARED_TAG,)
    return {tag: prefix_of(tag) + "changes" for tag in tags}


async def read_outbox(
    store: Store, outbox: str, after: str, count: int, wait: float
) -> list[OutboxEntry]:
    """The oldest entries after an id. They stay until they are dropped."""
    async with store.commands(blocking_for=wait) as redis:
        streams = await redis.xread({outbox: after}, count=count, block=int(wait * 1000))
    return [_read_entry(id.decode(), fields) for _, entries in streams for id, fields in entries]


def _read_entry(entry_id: str, fields: dict[bytes, bytes]) -> OutboxEntry:
    packed = fields.get(b"changes", b"")
    size = 1 + sum(map(len, fields.values()))
    try:
        if b"audit" in fields:
            return OutboxEntry(entry_id, [], b"", 0, size, [], read_rows(fields[b"audit"]))
        changes = _read_changes(packed)
        entry = OutboxEntry(entry_id, changes, packed, len(changes), size, [])
    except ValueError:
        entry = _salvage(entry_id, packed, size)
    if b"payloads" in fields:
        try:
            by_call = {each.call_id: each for each in _read_payloads(fields[b"payloads"])}
        except ValueError:  # they are then read from their calls
            by_call = {}
        for change in entry.changes:
            change.payloads = by_call.get(change.head.id)
    return entry


def _salvage(entry_id: str, packed: bytes, size: int) -> OutboxEntry:
    """Decode what can be read of an entry, so that one bad change does not lose the others."""
    changes, for_feed, causes = [], list[object](), []
    try:
        parts = msgspec.msgpack.decode(packed, type=list[Raw])
    except ValueError as error:
        parts, causes = [], [str(error)]
    for part in parts:
        try:
            changes.append(msgspec.msgpack.decode(part, type=Change))
            for_feed.append(part)
        except ValueError as error:
            causes.append(str(error))
    for_feed = for_feed or [BLANK]
    return OutboxEntry(entry_id, changes, pack(for_feed), len(for_feed), size, causes)


async def drop_from_outbox(store: Store, outbox: str, up_to: str) -> None:
    time, _, sequence = up_to.partition("-")
    async with store.commands() as redis:
        await redis.xtrim(outbox, minid=f"{time}-{int(sequence) + 1}", approximate=False)


async def relay_delay(store: Store) -> float:
    """Seconds that the oldest change of a call has waited to reach the feed."""
    ages = (store.run(_OUTBOX_AGE, tag, {"outbox": key}) for tag, key in outboxes(store).items())
    return max(await asyncio.gather(*ages))
