"""Keeps a leased reader on every event stream, trims the bus's streams, and reports its health."""

import asyncio
import itertools
from collections.abc import AsyncIterator

from toolbridge.backend.bus.reader import StreamReader
from toolbridge.core.hub import Hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.ledger.bus import streams
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import event_stream
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.supervisor import report_progress

# Outcomes and dead letters are kept for hours or days, so an idle bus looks at them seldom.
_TRIM_SECONDS = 5.0


async def consume_bus(hub: Hub) -> None:
    names: list[str] = []
    async with asyncio.TaskGroup() as tasks:
        while True:
            report_progress()
            # A short retention is kept to within a fifth.
            pause = min(_TRIM_SECONDS, max(RETRY_SECONDS, hub.limits.call_retention / 5))
            try:
                async for stream in _streams_after(hub, len(names)):
                    names.append(stream)
                    reader = StreamReader(hub, stream)
                    tasks.create_task(while_leased(hub, stream, "reader", reader.run))
                await streams.trim_outcomes(hub.store, hub.limits.call_retention)
                await streams.trim_dead_letters(hub.store)
            except Refused:
                pause = RETRY_SECONDS
            await asyncio.sleep(pause)


async def _streams_after(hub: Hub, known: int) -> AsyncIterator[str]:
    """The further event streams.

    Existing ones past `--event-streams` count too, so that lowering it strands no event.
    """
    for number in itertools.count(known):
        stream = event_stream(number)
        if (
            number >= hub.policy.event_streams
            and not (await streams.status_of(hub.store, stream)).exists
        ):
            return
        yield stream


async def problem_with_bus(hub: Hub) -> str | None:
    """A readiness check: some backend, not necessarily this one, is reading each stream."""
    names = map(event_stream, range(hub.policy.event_streams))
    statuses = await asyncio.gather(*(streams.status_of(hub.store, stream) for stream in names))
    unread = [status.stream for status in statuses if not (status.exists and status.is_read)]
    return f"No backend is reading {', '.join(unread)}." if unread else None
