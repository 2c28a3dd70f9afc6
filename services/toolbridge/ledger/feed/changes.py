"""The record of changes: outboxes that scripts write to, and the one feed that they drain into."""

import asyncio
from collections.abc import Awaitable
from typing import NamedTuple

import msgspec

from toolbridge.ledger.redis.batching import SHARED_TAG
from toolbridge.ledger.redis.script import Item, Script, prefix_of
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refusal
from toolbridge.protocol.payloads import encode

FEED_CHANNEL = "toolbridge:feed"
FEED_EVENTS_KEPT = 50_000
FEED_TAG = "feed"


class Change(msgspec.Struct):
    """A call as a change left it, without its arguments or output.

    `event` is the new state, `progress` or `late_result`.
    """

    event: str
    call: Call
    offline: bool = False  # it waits, and no install that could take it is online
    outcome_key: str | None = None  # it has ended, and a producer on the bus made it


class OutboxEntry(NamedTuple):
    id: str
    changes: list[Change]
    json: bytes


class FeedChange(msgspec.Struct):
    """A `Change`, or the refusal of an event on the bus."""

    event: str
    call: Call | None = None
    error: Refusal | None = None


class FeedPage(msgspec.Struct):
    """`entries` pairs each list of changes with the number of its last one."""

    epoch: str
    last: int
    entries: list[tuple[int, list[FeedChange]]]


class _FeedEntry(Item):
    count: int
    outbox_id: str | None = None


class _Append(Item):
    entries: list[_FeedEntry]
    keep: int
    outbox: str | None = None


_APPEND_FEED: Script[int] = Script(__package__, "append_feed", int)
_READ_FEED: Script[FeedPage] = Script(__package__, "read_feed", FeedPage)
_decode_changes = msgspec.json.Decoder(list[Change], strict=False).decode


def outboxes(store: Store) -> list[str]:
    tags = SHARDS if store.topology.is_cluster else (SHARED_TAG,)
    return [prefix_of(tag) + "changes" for tag in tags]


async def read_outbox(
    store: Store, outbox: str, after: str, count: int, wait: float
) -> list[OutboxEntry]:
    """The oldest entries after an id. They stay until they are dropped."""
    async with store.commands(blocking_for=wait) as redis:
        streams = await redis.xread({outbox: after}, count=count, block=int(wait * 1000))
    return [
        OutboxEntry(entry_id.decode(), _decode_changes(fields[b"changes"]), fields[b"changes"])
        for _, entries in streams
        for entry_id, fields in entries
    ]


async def drop_from_outbox(store: Store, outbox: str, up_to: str) -> None:
    time, _, sequence = up_to.partition("-")
    async with store.commands() as redis:
        await redis.xtrim(outbox, minid=f"{time}-{int(sequence) + 1}", approximate=False)


def append_to_feed(store: Store, outbox: str, entries: list[OutboxEntry]) -> Awaitable[int]:
    """Returns how many of the entries, counted from the last, were new to the feed."""
    appended = [_FeedEntry(count=len(entry.changes), outbox_id=entry.id) for entry in entries]
    item = _Append(entries=appended, keep=FEED_EVENTS_KEPT, outbox=outbox)
    return store.run(_APPEND_FEED, FEED_TAG, item, *(entry.json for entry in entries))


def append_refusal_to_feed(store: Store, refusal: Refusal) -> Awaitable[int]:
    entry, json = _FeedEntry(count=1), encode([FeedChange("refused", error=refusal)])
    return store.run(_APPEND_FEED, FEED_TAG, _Append(entries=[entry], keep=FEED_EVENTS_KEPT), json)


def read_feed(store: Store, after: int | None) -> Awaitable[FeedPage]:
    """With no `after`, only the feed's position."""
    return store.run(_READ_FEED, FEED_TAG, {"after": after})


_OUTBOX_AGE: Script[float] = Script(__package__, "outbox_age", float)


async def relay_delay(store: Store) -> float:
    """Seconds that the oldest change of a call has waited to reach the feed."""
    ages = (
        store.run(
            _OUTBOX_AGE, outbox[outbox.index("{") + 1 : outbox.index("}")], {"outbox": outbox}
        )
        for outbox in outboxes(store)
    )
    return max(await asyncio.gather(*ages))
