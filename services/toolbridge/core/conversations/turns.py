"""What an agent process can do with turns. The HTTP API and a Bridge on Redis both end up here."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from time import monotonic

from msgspec import UNSET
from msgspec.structs import replace

from toolbridge.core.conversations.following import wait_for_wakeup
from toolbridge.core.conversations.messages import cancel_calls
from toolbridge.core.conversations.steps import as_remembered, log_step
from toolbridge.core.hub import Hub
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.ledger.turns import turns
from toolbridge.ledger.turns.turns import TURNS_CHANNEL, channel_of_turn
from toolbridge.protocol.calls import Call, CallRequest
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import clip
from toolbridge.protocol.turns import (
    EndTurn,
    History,
    HistoryItem,
    HoldTurn,
    OnTurn,
    TakenTurn,
    TakenTurns,
    TakeTurns,
    TurnCall,
    WriteText,
)

# How long an ending turn lets the relay log its calls' last steps, before it does so itself.
_RELAY_SECONDS = 1.0
_RELAY_POLL_SECONDS = 0.01


async def take_turns(
    hub: Hub, request: TakeTurns, has_left: Callable[[], Awaitable[bool]] | None = None
) -> TakenTurns:
    """Claim turns that need an agent, the longest waiting first. Waits while there are none.

    A turn claimed for an agent that `has_left` would lie idle for a whole lease.
    """
    give_up_at = monotonic() + request.wait
    with hub.store.subscriber.wakeups(TURNS_CHANNEL) as wakeup:
        while not (has_left and await has_left()):
            waits = await asyncio.gather(*(turns.seconds_until_due(hub.store, s) for s in SHARDS))
            queue = sorted(
                (wait, shard) for wait, shard in zip(waits, SHARDS, strict=True) if wait is not None
            )
            taken = await _take_from(hub, [shard for wait, shard in queue if wait <= 0], request)
            left = give_up_at - monotonic()
            if taken or left <= 0 or hub.waiters.released:
                return TakenTurns(taken)
            await wait_for_wakeup(hub, wakeup, min(left, queue[0][0]) if queue else left)
    return TakenTurns([])


async def _take_from(hub: Hub, shards: list[str], request: TakeTurns) -> list[TakenTurn]:
    """An equal share from each of the first shards, so that none is starved."""
    shards, claim_id = shards[: request.limit], os.urandom(12).hex()
    shares = await asyncio.gather(
        *(
            turns.take(hub.store, shard, claim_id, request.limit // len(shards), request.lease)
            for shard in shards
        )
    )
    return [turn for share in shares for turn in share]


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
        )
    )
    if created:  # ahead of the relay, so that a stop from now on finds the call
        await log_step(hub, call)
    return call


async def read_history(hub: Hub, request: OnTurn) -> History:
    stored = await turns.read_history(hub.store, request.claim)

    async def as_shown(item: HistoryItem) -> HistoryItem:
        call = item.call
        if call and not call.is_final:  # the relay may be a moment behind
            call = as_remembered(await hub.calls.get_if_kept(call.id) or call)
        if call and call.user_id != stored.user_id:
            # Otherwise one member could ask the model for another's output.
            call = replace(call, raw_output=UNSET)
        return HistoryItem(item.message, call)

    stored.items.reverse()  # the sort keeps this order among the items of one anchor
    in_order = sorted(stored.items, key=lambda item: item.anchor)
    return History(await asyncio.gather(*map(as_shown, in_order)))


async def end_turn(hub: Hub, request: EndTurn) -> None:
    """Blocking calls end with their turn, and the log shows that before it shows the turn's end."""
    request.error = request.error and clip(request.error)
    relay_is_late_at = monotonic() + _RELAY_SECONDS
    gone: list[str] = []
    while open_calls := await turns.end(hub.store, request, gone):
        await cancel_calls(hub, open_calls)
        if monotonic() < relay_is_late_at:
            await asyncio.sleep(_RELAY_POLL_SECONDS)
            continue
        for call_id in open_calls:
            if call := await hub.calls.get_if_kept(call_id):
                await log_step(hub, call)
        gone += open_calls
