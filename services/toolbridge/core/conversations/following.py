"""Reading conversations: a page of one log, one log as it grows, and which logs have grown."""

import asyncio
import contextlib
import math
from collections.abc import AsyncGenerator, Awaitable, Callable
from time import monotonic
from typing import TypeVar

from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import records
from toolbridge.ledger.conversations.records import (
    ANY_CONVERSATION_CHANNEL,
    Listing,
    channel_of_conversation,
)
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.protocol.conversations import Entry, EntryPage
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.tasks import wait_for

T = TypeVar("T")

_PAGE = 256
_MAX_SEQ = 2**53  # Lua counts exactly up to here
# A wake-up can be lost unnoticed, so a request looks again this often, and a follower that often.
_REREAD_SECONDS = 5.0
_FOLLOWER_REREAD_SECONDS = 30.0
_SHUTDOWN_CHECK_SECONDS = 1.0

_GATHER_SECONDS = 0.02  # growth piles up meanwhile, and is handled together


async def wait_for_wakeup(
    hub: Hub, wakeup: asyncio.Event, seconds: float, at_most: float = _REREAD_SECONDS
) -> None:
    """Wait for a wake-up, but no longer than until the process shuts down or it is time to look."""
    give_up_at = monotonic() + min(seconds, at_most)
    while not hub.waiters.released and (left := give_up_at - monotonic()) > 0:
        if await wait_for(wakeup, min(left, _SHUTDOWN_CHECK_SECONDS)):
            break
    wakeup.clear()


async def _rest(hub: Hub, wakeup: asyncio.Event, seconds: float = math.inf) -> None:
    await wait_for_wakeup(hub, wakeup, seconds, _FOLLOWER_REREAD_SECONDS)


async def read_entries(
    hub: Hub, conversation_id: str, *, after: int = 0, reader: str | None = None, wait: float = 0
) -> EntryPage:
    """The next entries numbered above `after`. Waits up to `wait` while there are none.

    A `reader` must be a member. A conversation that does not exist yet reads as empty.
    """
    hub.limits.check_ids(conversation_id=conversation_id)
    if after < 0:
        raise Refused("bad_request", "`after` must not be negative")
    give_up_at = monotonic() + wait
    page = await _read(hub, conversation_id, after, reader)
    if page.entries or not wait:
        return page
    with hub.store.subscriber.wakeups(channel_of_conversation(conversation_id)) as wakeup:
        while True:
            page = await _read(hub, conversation_id, after, reader)
            if page.entries or hub.waiters.released or monotonic() >= give_up_at:
                return page
            await _rest(hub, wakeup, give_up_at - monotonic())


async def _read(hub: Hub, conversation_id: str, after: int, reader: str | None) -> EntryPage:
    page = await records.read_log(
        hub.store, conversation_id, after=min(after, _MAX_SEQ), limit=_PAGE, reader=reader
    )
    return page or EntryPage([], 0)


async def follow_entries(
    hub: Hub,
    conversation_id: str,
    *,
    after: int = 0,
    reader: str | None = None,
    reading: asyncio.Semaphore | None = None,
) -> AsyncGenerator[Entry, None]:
    """Every entry above `after`, once and in order, through outages and until shutdown.

    A `reader` gets nothing for as long as they are not a member. `reading` bounds how many pages
    a group of followers asks for at once.
    """
    hub.limits.check_ids(conversation_id=conversation_id)
    with hub.store.subscriber.wakeups(channel_of_conversation(conversation_id)) as wakeup:
        while not hub.waiters.released:
            try:
                async with reading or contextlib.nullcontext():
                    page = await _read(hub, conversation_id, after, reader)
            except Refused as refusal:
                is_outage = refusal.code == "unavailable"
                await _rest(hub, wakeup, RETRY_SECONDS if is_outage else math.inf)
                continue
            for entry in page.entries:
                yield entry
            after = page.entries[-1].seq if page.entries else page.last
            if after == page.last:
                await _rest(hub, wakeup)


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
            retry_at[shard] = monotonic() + (RETRY_SECONDS if is_outage else _REREAD_SECONDS)
            return []
        if found is not None:
            to_list.add(shard)
        return found or []

    with hub.store.subscriber.listen(channel, on_growth):
        while not hub.waiters.released:
            if monotonic() >= list_all_at:
                to_list.update(SHARDS)
                list_all_at = monotonic() + _FOLLOWER_REREAD_SECONDS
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
                await _rest(hub, wakeup, min([list_all_at, *retry_at.values()]) - monotonic())
