"""Steps: the states of a conversation's calls, logged for members and remembered for agents."""

import asyncio

from msgspec import UNSET
from msgspec.structs import replace

from toolbridge.core.conversations.messages import cancel_calls
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import records
from toolbridge.ledger.conversations.records import StepItem
from toolbridge.ledger.feed.changes import Change
from toolbridge.protocol.calls import Call
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode

# Each state repeats the call's arguments, so the log leaves out large ones.
_MAX_LOGGED_ARGUMENTS = 16 * KIB
_MAX_REMEMBERED_OUTPUT = 256 * KIB
_CALLS_AT_ONCE = 32  # results can be megabytes each


async def log_steps(hub: Hub, changes: list[Change]) -> None:
    """A reaction for the relay. Calls that name no existing conversation are left out."""
    by_conversation: dict[str, list[Call]] = {}
    for change in changes:
        if change.call.conversation_id and change.event == change.call.state:
            by_conversation.setdefault(change.call.conversation_id, []).append(change.call)
    logs = await asyncio.gather(*(records.read_log(hub.store, id) for id in by_conversation))

    by_call: dict[str, list[Call]] = {}
    for log, states in zip(logs, by_conversation.values(), strict=True):
        for state in states if log else ():
            by_call.setdefault(state.id, []).append(state)
    calls = list(by_call.values())
    for start in range(0, len(calls), _CALLS_AT_ONCE):
        some = calls[start : start + _CALLS_AT_ONCE]
        await asyncio.gather(*(_log_states(hub, states) for states in some))


async def _log_states(hub: Hub, states: list[Call]) -> None:
    """Changes carry no payloads, so those come from the call as it now stands."""
    call = await hub.calls.get_if_kept(states[0].id, without_output=not states[-1].is_final)
    for state in states:
        if call:
            output = call.raw_output if state.is_final else UNSET
            state = replace(state, raw_arguments=call.raw_arguments, raw_output=output)
        await log_step(hub, state)


async def log_step(hub: Hub, call: Call) -> None:
    """Log one state of a call, and cancel the call if its turn has been stopped meanwhile."""
    assert call.conversation_id
    is_brief = len(call.raw_arguments or b"") <= _MAX_LOGGED_ARGUMENTS
    arguments = call.raw_arguments if is_brief else UNSET
    public = replace(call, raw_arguments=arguments, raw_output=UNSET, attachments=())
    item = StepItem(
        conversation_id=call.conversation_id,
        call_id=call.id,
        user_id=call.user_id,
        revision=call.revision,
        reply_id=call.message_id,
        holds_turn=call.mode == "blocking" and not call.is_final,
        for_members=encode(public).decode(),
        for_agent=encode(as_remembered(call)).decode(),
    )
    if await records.log_step(hub.store, item):
        await cancel_calls(hub, [call.id])


def as_remembered(call: Call) -> Call:
    """The call as a history keeps it: without attachments or a very large output."""
    is_brief = len(call.raw_output or b"") <= _MAX_REMEMBERED_OUTPUT
    return replace(call, raw_output=call.raw_output if is_brief else UNSET, attachments=())
