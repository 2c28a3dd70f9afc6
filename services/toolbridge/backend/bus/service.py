"""Keeps a leased reader on every event stream, trims the bus's streams, and reports its health."""

import asyncio
import contextlib
import itertools

from toolbridge.backend.bus.reader import StreamReader
from toolbridge.core.hub import Hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.ledger.bus import streams
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import event_stream

_TRIM_SECONDS = 1.0


async def consume_bus(hub: Hub) -> None:
    names: list[str] = []
    async with asyncio.TaskGroup() as tasks:
        while True:
            with contextlib.suppress(Refused):
                for stream in await _streams_after(hub, len(names)):
                    names.append(stream)
                    reader = StreamReader(hub, stream)
                    tasks.create_task(while_leased(hub, stream, "reader", reader.run))
                await asyncio.gather(
                    *(streams.trim_events(hub.store, stream) for stream in names),
                    streams.trim_outcomes(hub.store, hub.limits.call_retention),
                    streams.trim_dead_letters(hub.store),
                )
            await asyncio.sleep(_TRIM_SECONDS)


async def _streams_after(hub: Hub, known: int) -> list[str]:
    """Also those past `--event-streams` that exist, so that lowering it strands no event."""
    found = []
    for number in itertools.count(known):
        stream = event_stream(number)
        if (
            number >= hub.policy.event_streams
            and not (await streams.status_of(hub.store, stream)).exists
        ):
            break
        found.append(stream)
    return found


async def problem_with_bus(hub: Hub) -> str | None:
    """A readiness check: some backend, not necessarily this one, is reading each stream."""
    names = map(event_stream, range(hub.policy.event_streams))
    statuses = await asyncio.gather(*(streams.status_of(hub.store, stream) for stream in names))
    unread = [status.stream for status in statuses if not (status.exists and status.is_read)]
    return f"No backend is reading {', '.join(unread)}." if unread else None
