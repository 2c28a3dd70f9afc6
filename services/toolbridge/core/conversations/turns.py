"""What an agent process can do with turns. The HTTP API and a Bridge on Redis both end up here."""

import asyncio
import math
import os
from collections.abc import Awaitable, Callable
from time import monotonic

from toolbridge.core.conversations.following import wait_for_wakeup
from toolbridge.core.conversations.messages import cancel_calls
from toolbridge.core.conversations.steps import as_remembered, as_withheld, log_states
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations.records import channel_of_conversation
from toolbridge.ledger.turns import turns
from toolbridge.ledger.turns.turns import channel_of_turn
from toolbridge.protocol.calls import Call, CallRequest
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.limits import clip
from toolbridge.protocol.turns import (
    EndTurn,
    History,
    HistoryItem,
    HoldTurn,
    OnTurn,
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
    hub: Hub, request: TakeTurns, has_left: Callable[[], Awaitable[bool]] | None = None
) -> TakenTurns:
    """Claim turns that need an agent, the longest waiting first. Waits while there are none.

    A turn claimed for an agent that `has_left` would lie idle for a whole lease.
    """
    give_up_at, due = monotonic() + request.wait, hub.due_turns
    with due.wakeups() as wakeup:
        # A wake-up can be lost, or still on its way. What is known must be as fresh as the request
        # is impatient, so one that does not wait finds every turn that was queued before it.
        await due.look(unless_within=request.wait)
        while not (has_left and await has_left()):
            taken = await due.take(os.urandom(12).hex(), request.limit, request.lease)
            left, due_in = give_up_at - monotonic(), due.seconds_until_due()
            if taken or hub.waiters.released or left <= 0 < due_in:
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


async def call_in_turn(hub: Hub, request: TurnCall) -> Call:
    """Make a call on the sending install, or find the one that an earlier attempt made."""
    claim = request.claim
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
            mode=request.mode,
            timeout=request.timeout,
            input_files=request.input_files,
        )
    )
    if created:  # ahead of the relay, so that a stop from now on finds the call
        await log_states(hub, [call])
    return call


async def read_history(hub: Hub, request: OnTurn) -> History:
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
        return HistoryItem(item.message, call)

    stored.items.reverse()  # the sort keeps this order among the items of one anchor
    in_order = sorted(stored.items, key=lambda item: item.anchor)
    return History(await asyncio.gather(*map(as_shown, in_order)))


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
