"""Steps: the states of a conversation's calls, logged for members and remembered for agents."""

import asyncio
from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from toolbridge.core.conversations.messages import cancel_calls
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import records
from toolbridge.ledger.conversations.records import StepsItem
from toolbridge.ledger.feed.changes import Change
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import unless_refused
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode

# Each state repeats the call's arguments, so the log leaves out large ones.
_MAX_LOGGED_ARGUMENTS = 16 * KIB
_MAX_REMEMBERED_OUTPUT = 256 * KIB
_CALLS_AT_ONCE = 32  # results can be megabytes each
_STATES_AT_ONCE = 8


async def log_steps(hub: Hub, changes: list[Change]) -> None:
    """Log the relay's changes as steps. Calls that name no existing conversation are left out.

    So are those that meet a fault, which is logged where it happens and must not hold up the relay.
    """
    steps = [
        each for each in changes if each.head.conversation_id and each.event == each.status.state
    ]
    if not steps:
        return
    existing = await records.existing(hub.store, {str(each.head.conversation_id) for each in steps})

    by_call: dict[str, list[Call]] = {}
    for change in steps:
        if change.head.conversation_id in existing:
            by_call.setdefault(change.head.id, []).append(change.call)
    calls = list(by_call.values())
    for start in range(0, len(calls), _CALLS_AT_ONCE):
        some = calls[start : start + _CALLS_AT_ONCE]
        await asyncio.gather(*(_log_changes(hub, states) for states in some))


async def _log_changes(hub: Hub, states: list[Call]) -> None:
    """Changes carry no payloads, so those come from the call as it now stands."""
    with unless_refused("internal"):
        if call := await hub.calls.get_if_kept(
            states[0].id, without_output=not states[-1].is_final
        ):
            states = [replace(state, raw_arguments=call.raw_arguments) for state in states]
            last = states[-1]
            last.raw_input_files = call.raw_input_files
            if last.is_final:
                last.raw_output, last.raw_files = call.raw_output, call.raw_files
        for start in range(0, len(states), _STATES_AT_ONCE):
            await log_states(hub, states[start : start + _STATES_AT_ONCE])


async def log_states(hub: Hub, states: Sequence[Call]) -> None:
    """Log states of one call, and cancel the call if its turn has been stopped meanwhile."""
    call = states[-1]
    assert call.conversation_id
    item = StepsItem(
        conversation_id=call.conversation_id,
        call_id=call.id,
        user_id=call.user_id,
        revisions=[state.revision for state in states],
        created_at=call.created_at.timestamp(),
        reply_id=call.message_id,
        holds_turn=call.mode == "blocking" and not call.is_final,
        follows_up=bool(call.follow_up) and call.is_final and call.state != "cancelled",
    )
    for_members = [encode(_as_logged(state)) for state in states]
    if await records.log_steps(
        hub.store, item, encode(await as_remembered(hub, call)), for_members
    ):
        await cancel_calls(hub, [call.id])


def _as_logged(call: Call) -> Call:
    is_brief = len(call.raw_arguments or b"") <= _MAX_LOGGED_ARGUMENTS
    arguments = call.raw_arguments if is_brief else UNSET
    return replace(as_withheld(call), raw_arguments=arguments, attachments=())


def as_withheld(call: Call) -> Call:
    """The call without what the other members of its conversation may not see."""
    return replace(
        call, raw_output=UNSET, raw_input_files=UNSET, raw_files=UNSET, raw_metadata=UNSET
    )


async def as_remembered(hub: Hub, call: Call) -> Call:
    """The call as a history keeps it: without attachments, metadata or a very large output."""
    call = await hub.chunks.as_shown_to_models(call)  # a history outlasts the chunks
    is_brief = len(call.raw_output or b"") <= _MAX_REMEMBERED_OUTPUT
    output = call.raw_output if is_brief else UNSET
    return replace(call, raw_output=output, attachments=(), raw_metadata=UNSET)
