"""Tells producers how their invocations ended."""

import asyncio

from toolbridge.core.hub import Hub
from toolbridge.ledger.bus import streams
from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.feed.changes import Change
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused

_AT_ONCE = 64  # results can be megabytes each


async def publish_outcomes(hub: Hub, changes: list[Change]) -> None:
    """A reaction for the relay."""
    endings = [
        (change.outcome_key, change.call)
        for change in changes
        if change.outcome_key and change.event == change.call.state
    ]
    for start in range(0, len(endings), _AT_ONCE):
        some = endings[start : start + _AT_ONCE]
        reads = (agent_side.get(hub.store, call.id) for _, call in some)
        found = await asyncio.gather(*reads, return_exceptions=True)
        whole = [_whole(call, read) for (_, call), read in zip(some, found, strict=True)]
        await asyncio.gather(
            *(
                streams.add_outcome(hub.store, key, c)
                for (key, _), c in zip(some, whole, strict=True)
            )
        )


def _whole(ended: Call, read: Call | BaseException) -> Call:
    """A change has no output. If the call is gone already, the producer still learns its end."""
    if isinstance(read, Call):
        return read
    if isinstance(read, Refused) and read.code == "unknown_call":
        return ended
    raise read
