"""Doors for erasing a user. Each works in short stretches, so that Redis keeps serving."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable
from typing import Literal

from msgspec import Struct

from toolbridge.ledger.changes import FEED_TAG
from toolbridge.ledger.script import Script
from toolbridge.ledger.shards import SHARDS, id_suffix_of, shard_of
from toolbridge.ledger.store import Store

_ENTRIES_AT_ONCE = 100
_BUSY_PAUSE = 0.05


class _Purged(Struct):
    cursor: str
    dropped: int


_ERASE: Script[int] = Script("erase", int, replicated=True)
_PURGE: Script[_Purged] = Script("purge", _Purged, replicated=True)
_ERASE_ROUTES: Script[bool] = Script("erase_routes", bool)
_REDACT_FEED: Script[str] = Script("redact_feed", Literal["more", "done", "busy"])


def erase_installs(store: Store, user_id: str) -> Awaitable[int]:
    """Cancel the user's calls, drop their installs and void their tokens. Returns the installs."""
    return store.run(_ERASE, shard_of(user_id), {"user_id": user_id})


async def purge(store: Store, user_id: str, what: Literal["calls", "revocations"]) -> int:
    """Returns how many were dropped."""
    item = {"what": what, "user_id": user_id, "id_suffix": id_suffix_of(user_id)}
    cursor, dropped = "0", 0
    while True:
        purged = await store.run(_PURGE, shard_of(user_id), {**item, "cursor": cursor})
        cursor, dropped = purged.cursor, dropped + purged.dropped
        if cursor == "0":
            return dropped


async def erase_routes(store: Store, user_id: str) -> None:
    """Routes are kept beside their conversations, so any shard can have some."""

    async def erase_in(shard: str) -> None:
        while await store.run(_ERASE_ROUTES, shard, {"user_id": user_id}):
            pass

    await asyncio.gather(*map(erase_in, SHARDS))


async def redact_feed(store: Store, user_id: str) -> None:
    item = {"user_id": user_id, "holder": os.urandom(8).hex()}
    while (progress := await store.run(_REDACT_FEED, FEED_TAG, item)) != "done":
        if progress == "busy":
            await asyncio.sleep(_BUSY_PAUSE)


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
