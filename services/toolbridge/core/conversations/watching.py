"""Watching every shard for work, such as the conversations whose logs have grown."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from time import monotonic
from typing import TypeVar

from toolbridge.core.conversations.following import (
    FOLLOWER_REREAD_SECONDS,
    REREAD_SECONDS,
    wait_as_follower,
)
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import records
from toolbridge.ledger.conversations.records import ANY_CONVERSATION_CHANNEL, Listing
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.retries import RETRY_SECONDS

T = TypeVar("T")

_GATHER_SECONDS = 0.02  # growth piles up meanwhile, and is handled together


def grown_conversations(hub: Hub, watcher: str) -> AsyncGenerator[list[str], None]:
    """Lists of the conversations whose logs may have grown, each growth at least once.

    Redis keeps the place of each `watcher` name, and moves it past a list only when the next one
    is asked for, so a process that dies misses nothing. Run one of a name at a time.
    """
    cursors: dict[str, str | None] = {}

    async def list_in(shard: str) -> list[str] | None:
        listing = Listing(watcher=watcher, after=cursors.get(shard))
        listed = await records.list_written(hub.store, shard, listing)
        cursors[shard] = listed.cursor
        return listed.ids if listed.cursor else None  # the next listing moves the place

    return findings_in_shards(hub, ANY_CONVERSATION_CHANNEL, list_in, _GATHER_SECONDS)


async def findings_in_shards(
    hub: Hub, channel: str, look: Callable[[str], Awaitable[list[T] | None]], pause: float
) -> AsyncGenerator[list[T], None]:
    """Yield what `look` finds in each shard that `channel` names, until it gives None."""
    to_list, wakeup, list_all_at = set[str](), asyncio.Event(), 0.0
    retry_at: dict[str, float] = {}  # shards whose listing failed

    def on_growth(message: bytes | None) -> None:
        shard = (message or b"").decode(errors="replace")
        to_list.update([shard] if shard in SHARDS else SHARDS)
        wakeup.set()

    async def look_in(shard: str) -> list[T]:
        try:
            found = await look(shard)
        except Refused as refusal:
            is_outage = refusal.code == "unavailable"
            retry_at[shard] = monotonic() + (RETRY_SECONDS if is_outage else REREAD_SECONDS)
            return []
        if found is not None:
            to_list.add(shard)
        return found or []

    with hub.store.subscriber.listen(channel, on_growth):
        while not hub.waiters.released:
            if monotonic() >= list_all_at:
                to_list.update(SHARDS)
                list_all_at = monotonic() + FOLLOWER_REREAD_SECONDS
            for shard in [shard for shard, at in retry_at.items() if at <= monotonic()]:
                del retry_at[shard]
                to_list.add(shard)
            shards = to_list - retry_at.keys()
            to_list.clear()
            wakeup.clear()
            by_shard = await asyncio.gather(*map(look_in, shards))
            if findings := [each for found in by_shard for each in found]:
                yield findings
                await asyncio.sleep(pause)
            else:
                look_at = min([list_all_at, *retry_at.values()])
                await wait_as_follower(hub, wakeup, look_at - monotonic())
