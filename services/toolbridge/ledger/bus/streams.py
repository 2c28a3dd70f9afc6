"""Scripts for the bus's streams: events in, outcomes and dead letters out.

A stream's scripts run under its whole name as their hash tag, which is the stream's own slot.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import (
    DEAD_LETTERS_STREAM,
    OUTCOMES_STREAM,
    DeadLetter,
    event_stream,
)
from toolbridge.protocol.limits import DAY, clip
from toolbridge.protocol.payloads import encode

GROUP = "toolbridge"
# A stream has one reader at a time, so all backends read under one name. Whoever takes over
# finds the last reader's pending entries as its own, and no dead consumer is left behind.
CONSUMER = "backend"

_DEAD_LETTER_RETENTION = 7 * DAY
_ENTRIES_AT_ONCE = 256

# An entry's id and its fields.
Entry = tuple[str, dict[bytes, bytes]]


class StreamStatus(Struct):
    """`lag` counts the entries not yet handled; `is_read` says that some backend is reading."""

    stream: str
    exists: bool
    is_read: bool
    lag: int = 0
    oldest_age: float = 0


class _Progress(Struct):
    """An empty stream has no `last_delivered`."""

    exists: bool
    is_read: bool
    now: float
    lag: int = 0
    oldest_pending: str | None = None
    last_delivered: str | None = None


class _Trimmed(Struct):
    length: int
    is_done: bool


def as_entries(reply: list[Any]) -> list[Entry]:
    """Convert Redis's reply, in which an entry that was deleted while pending has no fields."""
    return [
        (entry_id.decode(), dict(zip(fields[::2], fields[1::2], strict=True)) if fields else {})
        for entry_id, fields in reply
    ]


_ACKNOWLEDGE: Script[int] = Script(__package__, "acknowledge", int)
_ADD_ENTRY: Script[str] = Script(__package__, "add_entry", str, replicated=True)
_ADD_EVENT = Script(__package__, "add_event", read=bytes.decode, replicated=True, adds_data=True)
_ADD_EVENT_IF_FULL = Script(__package__, "add_event", read=bytes.decode, replicated=True)
_READ_BACKWARDS = Script(__package__, "read_backwards", read=as_entries, is_bulk=True)
_TRIM: Script[_Trimmed] = Script(__package__, "trim_stream", _Trimmed)
_STATUS: Script[_Progress] = Script(__package__, "stream_status", _Progress)
_FILE: Script[bool] = Script(__package__, "dead_letter", bool, replicated=True, adds_data=True)
_FILE_IF_FULL: Script[bool] = Script(__package__, "dead_letter", bool, replicated=True)
_TRIM_DEAD_LETTERS: Script[bool] = Script(__package__, "trim_dead_letters", bool)
_DROP_DEAD_LETTER: Script[None] = Script(__package__, "drop_dead_letter", None)


def acknowledge(store: Store, stream: str, ids: list[str]) -> Awaitable[int]:
    return store.run(_ACKNOWLEDGE, stream, (stream, ids))


def add_event(
    store: Store, stream: str, event: bytes, *, even_if_full: bool, letter_id: str | None = None
) -> Awaitable[str]:
    """Add an event, and return its entry's id. A dead letter's event is added only once."""
    script = _ADD_EVENT_IF_FULL if even_if_full else _ADD_EVENT
    return store.run(script, stream, (stream, letter_id, _DEAD_LETTER_RETENTION), event)


def add_outcome(store: Store, key: str, call: Call) -> Awaitable[str]:
    item = {"stream": OUTCOMES_STREAM, "fields": ("key", key, "call", encode(call).decode())}
    return store.run(_ADD_ENTRY, OUTCOMES_STREAM, item)


async def trim_events(store: Store, stream: str) -> int:
    """Drop the handled events. Returns how many entries are left."""
    return await _trim(store, stream, 0, is_ours=True)


async def trim_outcomes(store: Store, keep: float) -> None:
    await _trim(store, OUTCOMES_STREAM, keep, is_ours=False)


async def _trim(store: Store, stream: str, keep: float, *, is_ours: bool) -> int:
    while True:
        trimmed = await store.run(_TRIM, stream, (stream, keep, is_ours))
        if trimmed.is_done:
            return trimmed.length


async def trim_dead_letters(store: Store) -> None:
    item = DEAD_LETTERS_STREAM, _DEAD_LETTER_RETENTION
    while not await store.run(_TRIM_DEAD_LETTERS, DEAD_LETTERS_STREAM, item):
        pass


async def status_of(store: Store, stream: str) -> StreamStatus:
    progress = await store.run(_STATUS, stream, stream)
    status = StreamStatus(stream, progress.exists, progress.is_read)
    oldest = progress.oldest_pending
    if progress.last_delivered and not oldest:
        # An unread entry's id comes only with the entry, which may be too large for a script.
        async with store.commands() as redis:
            unread = await redis.xrange(stream, f"({progress.last_delivered}", "+", 1)
        oldest = unread[0][0].decode() if unread else None
    if oldest:
        status.lag = max(1, progress.lag)
        status.oldest_age = max(0, progress.now - _time_of(oldest))
    return status


async def event_streams(store: Store, count: int) -> list[StreamStatus]:
    return await asyncio.gather(*(status_of(store, event_stream(n)) for n in range(count)))


def _time_of(entry_id: str) -> float:
    return int(entry_id.partition("-")[0]) / 1000


def add_dead_letter(
    store: Store, entry: str, refusal: Refused, event: str, *, key: str | None, replayable: bool
) -> Awaitable[bool]:
    """`entry` names the refused entry among all streams. Returns whether the letter is new.

    A full Redis takes only `internal` letters, because the relay cannot go on without filing them.
    """
    fields = ["code", refusal.code, "message", clip(refusal.message)]
    fields += ["replayable", str(int(replayable)), *(("key", key) if key else ())]
    script = _FILE_IF_FULL if refusal.code == "internal" else _FILE
    item = DEAD_LETTERS_STREAM, entry, fields, _DEAD_LETTER_RETENTION
    return store.run(script, DEAD_LETTERS_STREAM, item, event.encode())


async def dead_letters(
    store: Store, newest: str, oldest: str, most: int
) -> AsyncIterator[DeadLetter]:
    """Read dead letters, newest first. The bounds are XREVRANGE's."""
    async for entry_id, fields in entries_of(store, DEAD_LETTERS_STREAM, newest, oldest, most):
        yield DeadLetter(
            id=entry_id,
            at=datetime.fromtimestamp(_time_of(entry_id), UTC),
            code=fields[b"code"].decode(),  # type: ignore[arg-type]
            message=fields[b"message"].decode(),
            event=fields[b"event"].decode(),
            key=fields.get(b"key", b"").decode() or None,
            replayable=fields[b"replayable"] == b"1",
        )


def drop_dead_letter(store: Store, letter_id: str) -> Awaitable[None]:
    return store.run(_DROP_DEAD_LETTER, DEAD_LETTERS_STREAM, (DEAD_LETTERS_STREAM, letter_id))


async def entries_of(
    store: Store, stream: str, newest: str = "+", oldest: str = "-", most: int | None = None
) -> AsyncIterator[Entry]:
    """A stream's entries, newest first, read in pages that are bounded in bytes."""
    while most is None or most > 0:
        count = min(most or _ENTRIES_AT_ONCE, _ENTRIES_AT_ONCE)
        entries = await store.run(_READ_BACKWARDS, stream, (stream, newest, oldest, count))
        if not entries:
            return
        for entry in entries:
            yield entry
        newest, most = f"({entries[-1][0]}", most and most - len(entries)


async def drop_entry(store: Store, stream: str, entry_id: str) -> None:
    async with store.commands() as redis:
        await redis.xdel(stream, entry_id)
