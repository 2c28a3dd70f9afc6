"""Tells producers how their invocations ended."""

from operator import attrgetter

from toolbridge.core.hub import Hub
from toolbridge.ledger.bus.outcomes import add_outcomes
from toolbridge.ledger.calls.agent_side import get, lacks_payload
from toolbridge.ledger.calls.record import add_result, call_from
from toolbridge.ledger.feed.changes import Change
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import unless_refused
from toolbridge.protocol.payloads import encode

_OUTCOME_KEY = attrgetter("head.outcome_key")


async def publish_outcomes(hub: Hub, changes: list[Change]) -> None:
    """Publish ended calls' outcomes. The relay passes only as many changes as fit in one script."""
    keys, calls, large = [], [], []
    for change in filter(_OUTCOME_KEY, changes):
        key, status, payloads = change.head.outcome_key, change.status, change.payloads
        if key and status.finished_at and change.event == status.state:
            call = call_from(change.head, status, payloads.arguments if payloads else None)
            add_result(call, payloads.result if payloads else None)
            if lacks_payload(call):
                large.append((key, call))
            else:
                keys.append(key)
                calls.append(encode(call))
    if keys:
        await add_outcomes(hub.store, keys, calls)
    for key, call in large:
        await add_outcomes(hub.store, [key], [encode(await _whole(hub, call))])


async def _whole(hub: Hub, ended: Call) -> Call:
    """The call with its payloads. If it is gone already, the producer still learns how it ended."""
    with unless_refused("unknown_call"):
        return await get(hub.store, ended.id)
    return ended
