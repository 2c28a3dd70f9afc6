"""The feed: one numbered stream of every call's changes, and of the bus's refusals."""

from collections.abc import Awaitable
from typing import Any, NamedTuple

import msgspec

from toolbridge.ledger.calls.record import Head, Status, pack
from toolbridge.ledger.feed.changes import BLANK, OutboxEntry
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refusal
from toolbridge.protocol.limits import MIB

FEED_CHANNEL = "toolbridge:feed"
FEED_EVENTS_KEPT = 50_000
FEED_BYTES_KEPT = 32 * MIB
FEED_TAG = "feed"


class FeedChange(msgspec.Struct, array_like=True, gc=False):
    """A `Change`, the refusal of an event on the bus, or a blank."""

    event: str
    head: Head | None = None
    status: Status | None = None
    offline: bool = False
    error: Refusal | None = None


class FeedPage(NamedTuple):
    """`entries` pairs each list of changes with the number of its last one."""

    epoch: str
    last: int
    entries: list[tuple[int, list[FeedChange]]]


class _Append(Item):
    counts: list[int]
    most_events: int
    most_bytes: int
    outbox: str | None = None
    outbox_ids: list[str] | None = None


_read_changes = msgspec.msgpack.Decoder(list[FeedChange]).decode


def _read_page(answer: list[Any]) -> FeedPage:
    epoch, last, *entries = answer
    read = []
    for number, packed in entries:
        try:
            read.append((number, _read_changes(packed)))
        except ValueError:  # a reader that finds numbers missing is told so
            read.append((number, [FeedChange(*BLANK)]))
    return FeedPage(epoch.decode(), last, read)


_APPEND_FEED = Script(__package__, "append_feed", read=int)
_READ_FEED = Script(__package__, "read_feed", read=_read_page)


def _appending(counts: list[int]) -> _Append:
    return _Append(counts=counts, most_events=FEED_EVENTS_KEPT, most_bytes=FEED_BYTES_KEPT)


def append_to_feed(store: Store, outbox: str, entries: list[OutboxEntry]) -> Awaitable[int]:
    """Returns how many of the entries, counted from the last, were new to the feed."""
    item = _appending([entry.events for entry in entries])
    item.outbox, item.outbox_ids = outbox, [entry.id for entry in entries]
    return store.run(_APPEND_FEED, FEED_TAG, item, *(entry.packed for entry in entries))


def append_refusal_to_feed(store: Store, refusal: Refusal) -> Awaitable[int]:
    packed = pack([FeedChange("refused", error=refusal)])
    return store.run(_APPEND_FEED, FEED_TAG, _appending([1]), packed)


def read_feed(store: Store, after: int | None) -> Awaitable[FeedPage]:
    """Read a page of the feed. Without `after`, only the feed's position."""
    return store.run(_READ_FEED, FEED_TAG, (after,))
