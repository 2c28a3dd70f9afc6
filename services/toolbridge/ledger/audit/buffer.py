"""The buffer in Redis, where audit records wait until the database has them."""

from collections.abc import Awaitable
from typing import Any, NamedTuple

from msgspec import Struct

from toolbridge.ledger.audit.rows import Row, pack_rows
from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store

AUDIT_TAG = "audit"


class Entry(NamedTuple):
    """One entry of the buffer.

    `packed` is a list of `records` rows, and `since` is when they began to wait.
    """

    id: str
    packed: bytes
    records: int
    since: float

    @property
    def for_dropping(self) -> tuple[str, int, int]:
        return self.id, self.records, len(self.packed)


class Page(NamedTuple):
    entries: list[Entry]
    has_more: bool


class Backlog(Struct):
    """What waits for the database, the oldest for `age` seconds, and how many records were lost."""

    records: int
    erasures: int
    age: float
    lost: int
    lost_ago: float | None = None


def _read_page(answer: list[Any]) -> Page:
    entries = [Entry(id.decode(), rows, int(n), float(since)) for id, rows, n, since in answer[1:]]
    return Page(entries, bool(answer[0]))


# The relay drops its own copy once this is acknowledged.
_APPEND: Script[bool] = Script(__package__, "append", bool, replicated=True)
_READ = Script(__package__, "read", read=_read_page, is_bulk=True)
_DROP: Script[None] = Script(__package__, "drop", is_bulk=True)
_REPLACE: Script[None] = Script(__package__, "replace", replicated=True, is_bulk=True)
_STATUS: Script[Backlog] = Script(__package__, "status", Backlog)


def append(store: Store, rows: list[Row], most_bytes: int) -> Awaitable[bool]:
    """Add records to the buffer. Returns False if it is full, in which case they are lost."""
    return store.run(_APPEND, AUDIT_TAG, (len(rows), most_bytes), pack_rows(rows))


def read(store: Store, after: str = "0-0") -> Awaitable[Page]:
    return store.run(_READ, AUDIT_TAG, (after,))


def drop(store: Store, entries: list[Entry], lost: int) -> Awaitable[None]:
    return store.run(_DROP, AUDIT_TAG, ([entry.for_dropping for entry in entries], lost))


def replace(store: Store, entry: Entry, kept: list[Row]) -> Awaitable[None]:
    item = entry.for_dropping, len(kept), entry.since
    return store.run(_REPLACE, AUDIT_TAG, item, pack_rows(kept))


def backlog(store: Store) -> Awaitable[Backlog]:
    return store.run(_STATUS, AUDIT_TAG, ())
