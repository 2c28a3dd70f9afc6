"""Reading the feed: every call's life-cycle events in order, and the bus's refusals."""

from collections.abc import AsyncGenerator

from toolbridge.core.hub import Hub
from toolbridge.ledger.feed.changes import bare_call
from toolbridge.ledger.feed.events import FEED_CHANNEL, read_feed
from toolbridge.protocol.feed import FeedEvent
from toolbridge.runtime.tasks import wait_for

_REREAD_SECONDS = 5.0


async def feed_position(hub: Hub) -> str:
    """The id after which only events still to come follow."""
    page = await read_feed(hub.store, None)
    return f"{page.epoch}-{page.last}"


async def follow_feed(hub: Hub, after: str) -> AsyncGenerator[list[FeedEvent], None]:
    """Lists of the events after an id; an empty one now and then while nothing happens.

    If those events are no longer kept, a `reset` comes instead and the feed goes on from now.
    """
    epoch, _, number = after.partition("-")
    seen = int(number) if number.isdecimal() and len(number) < 14 else -1
    with hub.store.subscriber.wakeups(FEED_CHANNEL) as wakeup:
        while not hub.waiters.released:
            wakeup.clear()
            page = await read_feed(hub.store, max(seen, 0))
            numbered = [
                (last - len(changes) + index, change)
                for last, changes in page.entries
                for index, change in enumerate(changes, 1)
                if last - len(changes) + index > seen
            ]
            expected = list(range(seen + 1, seen + 1 + max(len(numbered), seen != page.last)))
            if page.epoch != epoch or [number for number, _ in numbered] != expected:
                epoch, seen = page.epoch, page.last
                yield [FeedEvent(id=f"{epoch}-{seen}", type="reset")]
                continue
            yield [
                FeedEvent(
                    id=f"{epoch}-{number}",
                    type=f"{'call' if change.head else 'bus'}.{change.event}",
                    call=bare_call(change.head, change.status)
                    if change.head and change.status
                    else None,
                    error=change.error,
                )
                for number, change in numbered
                if change.event != "erased"  # an erased user leaves blanks, to keep the numbering
            ]
            seen += len(numbered)
            if seen == page.last:
                await wait_for(wakeup, _REREAD_SECONDS)
