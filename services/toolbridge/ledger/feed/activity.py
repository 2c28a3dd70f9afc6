"""Counts of ended calls. Each step of time has a hash, with a field for each backend."""

from collections.abc import Awaitable
from typing import Any, NamedTuple

import msgspec

from toolbridge.ledger.feed.events import FEED_TAG
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.activity import STEP_SECONDS, STEPS

KEPT_SECONDS = (STEPS + 2) * STEP_SECONDS


class Counts(msgspec.Struct, array_like=True):
    """Calls by their final state, and completed ones by the class of their latency."""

    states: dict[str, int] = {}
    latencies: dict[int, int] = {}


class StoredCounts(NamedTuple):
    """`steps` has the counts of each backend, by the second at which the step starts."""

    now: float
    counted_from: float
    steps: dict[int, list[Counts]]


class _Save(Item):
    process: str
    starts: list[int]
    kept_seconds: int


_decode = msgspec.msgpack.Decoder(Counts).decode


def _read(answer: list[Any]) -> StoredCounts:
    now, counted_from, *steps = answer
    counts = {start: [_decode(packed) for packed in fields] for start, fields in steps}
    return StoredCounts(int(now) / 1000, int(counted_from) / 1000, counts)


_SAVE = Script(__package__, "save_activity", read=int)
_READ = Script(__package__, "read_activity", read=_read)


def save_counts(store: Store, process: str, steps: dict[int, Counts]) -> Awaitable[int]:
    """Replaces what this process saved for these steps, so it is safe to repeat."""
    item = _Save(process=process, starts=list(steps), kept_seconds=KEPT_SECONDS)
    return store.run(_SAVE, FEED_TAG, item, *map(msgspec.msgpack.encode, steps.values()))


def read_counts(store: Store) -> Awaitable[StoredCounts]:
    return store.run(_READ, FEED_TAG, (STEP_SECONDS, STEPS))
