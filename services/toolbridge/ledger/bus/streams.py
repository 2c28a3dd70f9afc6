"""Scripts for the bus's streams: events in, outcomes and dead letters out.

A stream's scripts run under its whole name as their hash tag, which is the stream's own slot.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from datetime import UTC, datetime
from typing import Any, NamedTuple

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


class StreamEntry(NamedTuple):
    """`fields` is empty if the entry was deleted while it was pending."""

    id: bytes
    fields: dict[bytes, bytes]


class StreamStatus(Struct):
    """`lag` counts the entries not yet handled; `is_read` says that some backend is reading."""

    stream: str
    exists: bool
    is_read: bool
    lag: int = 0
    oldest_age: float = 0


class Pending(Struct):
    """The entries that were read but not acknowledged."""

    count: int
    oldest: str | None = None


_CHECK_IN: Script[Pending] = Script(__package__, "check_in", Pending)
_ACKNOWLEDGE: Script[int] = Script(__package__, "acknowledge", int)
_ADD_ENTRY: Script[str] = Script(__package__, "add_entry", str, replicated=True)
_TRIM: Script[int] = Script(__package__, "trim_stream", int)
_STATUS: Script[StreamStatus] = Script(__package__, "stream_status", StreamStatus)
_DEAD_LETTER: Script[bool] = Script(__package__, "dead_letter", bool, replicated=True)
_DROP_DEAD_LETTER: Script[None] = Script(__package__, "drop_dead_letter", None)


def check_in(store: Store, stream: str) -> Awaitable[Pending]:
    """Show that the stream is being read. Makes its group if that is missing."""
    return store.run(_CHECK_IN, stream, {"stream": stream})


async def read_group(store: Store, *, block: int | None = None, **options: Any) -> list[Any]:
    """XREADGROUP with redis-py's arguments and reply, but never waiting on a dead connection."""
    async with store.commands(blocking_for=(block or 0) / 1000) as redis:
        streams: list[Any] = await redis.xreadgroup(block=block, **options)
    return streams


async def read_pending(store: Store, stream: str, count: int) -> list[StreamEntry]:
    """The oldest entries that were read but never acknowledged."""
    streams = await read_group(
        store, groupname=GROUP, consumername=CONSUMER, streams={stream: 0}, count=count
    )
    return [StreamEntry(id, fields or {}) for _, entries in streams for id, fields in entries]


def acknowledge(store: Store, stream: str, ids: list[str]) -> Awaitable[int]:
    return store.run(_ACKNOWLEDGE, stream, {"stream": stream, "ids": ids})


async def add_event(store: Store, stream: str, event: str, *, even_if_full: bool) -> str:
    if even_if_full:
        return await store.run(_ADD_ENTRY, stream, {"stream": stream, "fields": ("event", event)})
    async with store.commands() as redis:
        entry_id: bytes = await redis.xadd(stream, {"event": event})
    return entry_id.decode()


def add_outcome(store: Store, key: str, call: Call) -> Awaitable[str]:
    item = {"stream": OUTCOMES_STREAM, "fields": ("key", key, "call", encode(call).decode())}
    return store.run(_ADD_ENTRY, OUTCOMES_STREAM, item)


def trim_events(store: Store, stream: str) -> Awaitable[int]:
    return store.run(_TRIM, stream, {"stream": stream, "keep": 0, "is_ours": True})


def trim_outcomes(store: Store, keep: float) -> Awaitable[int]:
    return store.run(_TRIM, OUTCOMES_STREAM, {"stream": OUTCOMES_STREAM, "keep": keep})


def trim_dead_letters(store: Store) -> Awaitable[int]:
    item = {"stream": DEAD_LETTERS_STREAM, "keep": _DEAD_LETTER_RETENTION}
    return store.run(_TRIM, DEAD_LETTERS_STREAM, item)


def status_of(store: Store, stream: str) -> Awaitable[StreamStatus]:
    return store.run(_STATUS, stream, {"stream": stream})


def add_dead_letter(
    store: Store, entry: str, refusal: Refused, event: str, *, key: str | None, replayable: bool
) -> Awaitable[bool]:
    """`entry` names the refused entry among all streams. Returns whether the letter is new."""
    fields = ["code", refusal.code, "message", clip(refusal.message), "event", event]
    fields += ["replayable", str(int(replayable)), *(("key", key) if key else ())]
    item = {
        "stream": DEAD_LETTERS_STREAM,
        "entry": entry,
        "fields": fields,
        "keep": _DEAD_LETTER_RETENTION,
    }
    return store.run(_DEAD_LETTER, DEAD_LETTERS_STREAM, item)


async def read_dead_letters(store: Store, newest: str, oldest: str, count: int) -> list[DeadLetter]:
    """The bounds are XREVRANGE's."""
    async with store.commands() as redis:
        entries = await redis.xrevrange(DEAD_LETTERS_STREAM, newest, oldest, count)
    return [
        DeadLetter(
            id=entry_id.decode(),
            at=datetime.fromtimestamp(int(entry_id.partition(b"-")[0]) / 1000, UTC),
            code=fields[b"code"].decode(),
            message=fields[b"message"].decode(),
            event=fields[b"event"].decode(),
            key=fields.get(b"key", b"").decode() or None,
            replayable=fields[b"replayable"] == b"1",
        )
        for entry_id, fields in entries
    ]


def drop_dead_letter(store: Store, letter_id: str) -> Awaitable[None]:
    item = {"stream": DEAD_LETTERS_STREAM, "id": letter_id}
    return store.run(_DROP_DEAD_LETTER, DEAD_LETTERS_STREAM, item)


async def event_streams(store: Store, count: int) -> list[StreamStatus]:
    return await asyncio.gather(*(status_of(store, event_stream(n)) for n in range(count)))


_ENTRIES_AT_ONCE = 100


async def entries_of(store: Store, stream: str) -> AsyncIterator[tuple[str, dict[bytes, bytes]]]:
    """A stream's ids and fields, from its present end back to its start."""
    newest = "+"
    while True:
        async with store.commands() as redis:
            entries = await redis.xrevrange(stream, newest, "-", _ENTRIES_AT_ONCE)
        if not entries:
            return
        for entry_id, fields in entries:
            yield entry_id.decode(), fields
        newest = f"({entries[-1][0].decode()}"


async def drop_entry(store: Store, stream: str, entry_id: str) -> None:
    async with store.commands() as redis:
        await redis.xdel(stream, entry_id)
