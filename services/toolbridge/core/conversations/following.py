"""Reading a conversation's log: one page, all that it has now, or each entry as it comes."""

import asyncio
import contextlib
import math
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from functools import partial
from time import monotonic

from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import records
from toolbridge.ledger.conversations.records import channel_of_conversation
from toolbridge.protocol.conversations import Entry, EntryPage
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.tasks import wait_for

_PAGE = 256
_MAX_SEQ = 2**53  # Lua counts exactly up to here
# A wake-up can be lost unnoticed, so a request looks again this often, and a follower that often.
REREAD_SECONDS = 5.0
FOLLOWER_REREAD_SECONDS = 30.0
_SHUTDOWN_CHECK_SECONDS = 1.0


async def wait_for_wakeup(
    hub: Hub, wakeup: asyncio.Event, seconds: float, at_most: float = REREAD_SECONDS
) -> None:
    """Wait for a wake-up, but no longer than until the process shuts down or it is time to look."""
    give_up_at = monotonic() + min(seconds, at_most)
    while not hub.waiters.released and (left := give_up_at - monotonic()) > 0:
        if await wait_for(wakeup, min(left, _SHUTDOWN_CHECK_SECONDS)):
            break
    wakeup.clear()


async def wait_as_follower(hub: Hub, wakeup: asyncio.Event, seconds: float = math.inf) -> None:
    """As `wait_for_wakeup`, for a reader that waits long and so looks less often."""
    await wait_for_wakeup(hub, wakeup, seconds, FOLLOWER_REREAD_SECONDS)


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
            await wait_as_follower(hub, wakeup, give_up_at - monotonic())


async def _read(hub: Hub, conversation_id: str, after: int, reader: str | None) -> EntryPage:
    page = await records.read_log(
        hub.store, conversation_id, after=min(after, _MAX_SEQ), limit=_PAGE, reader=reader
    )
    return page or EntryPage([], 0)


async def pages_after(
    read: Callable[..., Awaitable[EntryPage]], after: int
) -> AsyncIterator[EntryPage]:
    """The pages that `read(after=...)` gives, up to the log's end. Only the last can be empty."""
    while True:
        yield (page := await read(after=after))
        if (after := end_of(page)) == page.last:
            return


async def entries_after(hub: Hub, conversation_id: str, after: int) -> AsyncIterator[Entry]:
    """The entries numbered above `after`, up to the log's end."""
    async for page in pages_after(partial(read_entries, hub, conversation_id), after):
        for entry in page.entries:
            yield entry


def end_of(page: EntryPage) -> int:
    """The `after` with which to read on from a page."""
    return page.entries[-1].seq if page.entries else page.last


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
                await wait_as_follower(hub, wakeup, RETRY_SECONDS if is_outage else math.inf)
                continue
            for entry in page.entries:
                yield entry
            if (after := end_of(page)) == page.last:
                await wait_as_follower(hub, wakeup)
