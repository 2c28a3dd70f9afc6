"""Lists calls, and reads one call's timeline."""

from toolbridge.core.calls.reading import Payloads, read_page, without_payloads
from toolbridge.core.calls.service import Calls
from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.calls.search import find
from toolbridge.protocol.calls import CallPage, CallQuery, TimelineEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.keys import ROOT, Caller

_MAX_PAGE = 500


async def list_calls(
    calls: Calls, query: CallQuery, caller: Caller = ROOT, payloads: Payloads = "all"
) -> CallPage:
    """Calls, newest first. A page that is short of `limit` may still have a cursor."""
    cursor, limit, state = query.cursor, query.limit, query.state
    if not 0 < limit <= _MAX_PAGE:
        raise Refused("bad_request", f"`limit` must be from 1 to {_MAX_PAGE}")
    if cursor and not (cursor.isdecimal() and len(cursor) < 20):
        raise Refused("bad_request", "`cursor` is not one that a page gave")
    calls.current.limits.check_ids(user_id=query.user_id, tool=query.tool, caller=query.caller)

    found, before = await find(calls.store, query, caller)
    read, covered, _ = await read_page(
        calls.store,
        [id for _, id in found],
        without_output=False,
        fills_in=lambda _: payloads == "all",
    )
    if covered < len(found):
        before = found[covered - 1][0]
    listed = [call for call in read if state in (None, call.state) and caller.may_read(call)]
    if payloads == "none":
        listed = [without_payloads(call) for call in listed]
    return CallPage(listed, str(before) if before else None)


async def timeline_of(calls: Calls, call_id: str, caller: Caller = ROOT) -> list[TimelineEntry]:
    call = await calls.peek(call_id, caller)
    notes = await agent_side.notes(calls.store, call_id)
    entries = [TimelineEntry(at=call.created_at, event="created"), *notes]
    if call.started_at:
        claimed = TimelineEntry(at=call.started_at, event="claimed", install_id=call.install_id)
        entries.append(claimed)
    if call.finished_at:
        code, message = (call.error.code, call.error.message) if call.error else (None, None)
        ended = TimelineEntry(at=call.finished_at, event=call.state, code=code, message=message)
        entries.append(ended)
    return sorted(entries, key=lambda entry: entry.at)
