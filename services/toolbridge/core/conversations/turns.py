"""What an agent process can do with turns. The HTTP API and a Bridge on Redis both end up here."""

import asyncio
import math
import os
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from time import monotonic

from msgspec import UNSET
from msgspec.structs import replace

from toolbridge.core.calls.admission import TurnTerms
from toolbridge.core.conversations.checks import checked_json, checked_part
from toolbridge.core.conversations.following import wait_for_wakeup
from toolbridge.core.conversations.messages import cancel_calls
from toolbridge.core.conversations.steps import as_remembered, as_withheld, log_states
from toolbridge.core.hub import Hub
from toolbridge.core.tools.listing import Owner, tools_of
from toolbridge.ledger.conversations.records import channel_of_conversation
from toolbridge.ledger.turns import turns
from toolbridge.ledger.turns.turns import AnchoredItem, channel_of_turn
from toolbridge.protocol.api import ToolList
from toolbridge.protocol.calls import Call, CallRequest
from toolbridge.protocol.conversations import MessageEntry
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.frames import API_LEVEL
from toolbridge.protocol.keys import ROOT, Caller
from toolbridge.protocol.limits import clip
from toolbridge.protocol.turns import (
    MAX_REMEMBERED_BYTES,
    EmitPart,
    EndTurn,
    History,
    HistoryItem,
    HoldTurn,
    OnTurn,
    Remember,
    TakenTurns,
    TakeTurns,
    TurnCall,
    WriteText,
)
from toolbridge.runtime.tasks import wait_for

# How long an ending turn lets the relay log its calls' last steps, before it does so itself.
_RELAY_SECONDS = 1.0
_CALLS_AT_ONCE = 32  # results can be megabytes each


async def take_turns(
    hub: Hub,
    request: TakeTurns,
    has_left: Callable[[], Awaitable[bool]] | None = None,
    level: int = API_LEVEL,
    caller: Caller = ROOT,
) -> TakenTurns:
    """Claim turns that need an agent, the longest waiting first. Waits while there are none.

    A turn claimed for an agent that `has_left` would lie idle for a whole lease.
    """
    hub.limits.check_ids(agent=request.agent)
    give_up_at, due = monotonic() + request.wait, hub.due_turns.of(request.agent, level)
    with due.wakeups() as wakeup:
        # A wake-up can be lost, or still on its way. What is known must be as fresh as the request
        # is impatient, so one that does not wait finds every turn that was queued before it.
        await due.look(unless_within=request.wait)
        while not (has_left and await has_left()):
            taken = await due.take(os.urandom(12).hex(), request)
            left, due_in = give_up_at - monotonic(), due.seconds_until_due()
            if taken or hub.waiters.released or left <= 0 < due_in:
                for turn in taken:
                    if turn.trigger and not caller.covers_tool(turn.trigger.tool):
                        turn.trigger = replace(as_withheld(turn.trigger), raw_arguments=UNSET)
                return TakenTurns(taken)
            await wait_for_wakeup(hub, wakeup, min(left, due_in))
            await due.look(unless_within=math.inf)
    return TakenTurns([])


async def hold_turn(hub: Hub, request: HoldTurn) -> None:
    give_up_at = monotonic() + request.wait
    hub.limits.check_ids(reply_id=request.claim.reply_id)
    with hub.store.subscriber.wakeups(channel_of_turn(request.claim.reply_id)) as wakeup:
        # No renewal follows the wait: by then the agent that asked may be dead.
        while True:
            await turns.renew(hub.store, request.claim)
            await wait_for_wakeup(hub, wakeup, give_up_at - monotonic())
            if monotonic() >= give_up_at or hub.waiters.released:
                return


async def write_text(hub: Hub, request: WriteText) -> None:
    if request.text:
        await turns.write(hub.store, request.claim, request.part, request.text)


async def emit_part(hub: Hub, request: EmitPart) -> None:
    await turns.emit(
        hub.store, request, checked_part(hub.limits, request.id, request.type, request.data)
    )


async def remember(hub: Hub, request: Remember) -> None:
    data = checked_json(hub.limits, "data", request.data, MAX_REMEMBERED_BYTES)
    await turns.remember(hub.store, request.claim, data)


async def list_tools(hub: Hub, request: OnTurn, caller: Caller = ROOT) -> ToolList:
    sender = await turns.renew(hub.store, request.claim)
    owner = Owner(sender.user_id, sender.install_id, sender.page_id)
    tools = await tools_of(hub.store, hub.toolbox, owner) if owner.install_id else []
    return ToolList([tool for tool in tools if caller.covers_tool(tool.name)])


async def call_in_turn(hub: Hub, request: TurnCall, caller: Caller = ROOT) -> Call:
    """Make a call on the sending install, or find the one that an earlier attempt made."""
    claim, mode = request.claim, request.mode or ("async" if request.follow_up else None)
    if request.follow_up and mode != "async":
        raise Refused("bad_request", f"`follow_up` is for an `async` call, not a `{mode}` one.")
    sender = await turns.renew(hub.store, claim)
    if sender.install_id is None:
        raise Refused("no_target", "The message does not say which install sent it.")
    call, created = await hub.calls.submit(
        CallRequest(
            user_id=sender.user_id,
            install_id=sender.install_id,
            conversation_id=claim.conversation_id,
            message_id=claim.reply_id,
            tool=request.tool,
            arguments=request.arguments,
            idempotency_key=request.idempotency_key,
            mode=mode,
            timeout=request.timeout,
            input_files=request.input_files,
            metadata=request.metadata,
        ),
        caller=caller,
        turn=TurnTerms(sender.page_id, request.follow_up),
    )
    if created:  # ahead of the relay, so that a stop from now on finds the call
        await log_states(hub, [call])
    return call


async def read_history(hub: Hub, request: OnTurn, caller: Caller = ROOT) -> History:
    stored = await turns.read_history(hub.store, request.claim)
    reading = asyncio.Semaphore(_CALLS_AT_ONCE)

    async def as_shown(item: HistoryItem) -> HistoryItem:
        call = item.call
        if call and not call.is_final:  # the relay may be a moment behind
            async with reading:
                with unless_refused("internal"):
                    call = await as_remembered(hub, await hub.calls.get_if_kept(call.id) or call)
        if call and call.user_id != stored.user_id:
            # Otherwise one member could ask the model for another's output.
            call = as_withheld(call)
        return HistoryItem(item.message, call, item.data)

    stored.items.reverse()  # the sort keeps this order among the items of one anchor
    in_order = sorted(_with_data_on_replies(stored.items), key=lambda item: item.anchor)
    covered = (item for item in in_order if not item.call or caller.covers_tool(item.call.tool))
    return History(await asyncio.gather(*map(as_shown, covered)))


def _with_data_on_replies(items: list[AnchoredItem]) -> list[AnchoredItem]:
    """A reply without text has no message in the log, so here it gets an empty one."""
    remembered = {item.reply_id: item for item in items if item.reply_id}
    items = [item for item in items if not item.reply_id]
    for item in items:
        if item.message and item.message.role == "assistant":
            item.data = kept.data if (kept := remembered.pop(item.message.id, None)) else UNSET
    for reply_id, item in remembered.items():
        item.message = MessageEntry(
            seq=item.anchor, at=datetime.now(UTC), id=reply_id, role="assistant", text=""
        )
    return [*items, *remembered.values()]


async def end_turn(hub: Hub, request: EndTurn) -> None:
    """Blocking calls end with their turn, and the log shows that before it shows the turn's end."""
    request.error = request.error and clip(request.error)
    relay_is_late_at = monotonic() + _RELAY_SECONDS
    cancelled, gone = set[str](), list[str]()
    channel = channel_of_conversation(request.claim.conversation_id)
    with hub.store.subscriber.wakeups(channel) as wakeup:
        while open_calls := await turns.end(hub.store, request, gone):
            await cancel_calls(hub, set(open_calls) - cancelled)
            cancelled.update(open_calls)
            await wait_for(wakeup, relay_is_late_at - monotonic())
            wakeup.clear()
            if monotonic() >= relay_is_late_at:
                await _log_as_they_stand(hub, open_calls)
                gone += open_calls


async def _log_as_they_stand(hub: Hub, call_ids: list[str]) -> None:
    for call_id in call_ids:
        with unless_refused("internal"):
            if call := await hub.calls.get_if_kept(call_id):
                await log_states(hub, [call])
