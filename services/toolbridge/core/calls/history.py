"""Looking back: pages of calls, and one call's timeline."""

import asyncio

from toolbridge.core.calls.service import Calls
from toolbridge.ledger.calls import agent_side
from toolbridge.protocol.calls import Call, CallPage, TimelineEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import MIB
from toolbridge.protocol.states import State

_MAX_PAGE = 500
_MAX_PAGE_BYTES = 16 * MIB
_READ_AT_ONCE = 8  # results can be megabytes each


async def list_calls(
    calls: Calls,
    *,
    user_id: str | None = None,
    state: State | None = None,
    tool: str | None = None,
    cursor: str | None = None,
    limit: int = 50,
) -> CallPage:
    """Calls, newest first. A page that is short of `limit` may still have a cursor."""
    if not 0 < limit <= _MAX_PAGE:
        raise Refused("bad_request", f"`limit` must be from 1 to {_MAX_PAGE}")
    if cursor and not (cursor.isdecimal() and len(cursor) < 20):
        raise Refused("bad_request", "`cursor` is not one that a page gave")
    calls.current.limits.check_ids(user_id=user_id, tool=tool)

    before = int(cursor) if cursor else None
    while True:
        found, before = await agent_side.find(
            calls.store, user_id=user_id, state=state, tool=tool, before=before, limit=limit
        )
        if found or before is None:
            break

    listed: list[Call] = []
    size = 0
    for start in range(0, len(found), _READ_AT_ONCE):
        if size > _MAX_PAGE_BYTES:
            before = found[start - 1][0]
            break
        reads = (calls.get_if_kept(id) for _, id in found[start : start + _READ_AT_ONCE])
        for call in await asyncio.gather(*reads):
            if call and state in (None, call.state):
                listed.append(call)
                size += len(call.raw_output or b"") + sum(len(a.data) for a in call.attachments)
    return CallPage(listed, str(before) if before else None)


async def timeline_of(calls: Calls, call_id: str) -> list[TimelineEntry]:
    noted = await agent_side.notes(calls.store, call_id)
    call = noted.call
    entries = [TimelineEntry(at=call.created_at, event="created"), *noted.notes]
    if call.started_at:
        claimed = TimelineEntry(at=call.started_at, event="claimed", install_id=call.install_id)
        entries.append(claimed)
    if call.finished_at:
        code, message = (call.error.code, call.error.message) if call.error else (None, None)
        ended = TimelineEntry(at=call.finished_at, event=call.state, code=code, message=message)
        entries.append(ended)
    return sorted(entries, key=lambda entry: entry.at)
