"""Scripts for turns: take one, keep it, write its reply, end it, stop it."""

import asyncio
from collections.abc import Awaitable, Sequence

from msgspec import Struct

from toolbridge.ledger.conversations.records import Sender
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import MAX_MESSAGE_BYTES
from toolbridge.protocol.turns import EndTurn, HistoryItem, TakenTurn, TurnClaim

TURNS_CHANNEL = "toolbridge:turns"


def channel_of_turn(reply_id: str) -> str:
    return f"toolbridge:turn:{reply_id}"


class _End(Item):
    claim: TurnClaim
    status: str
    gone: Sequence[str]
    error: str | None = None


class _Stop(Item):
    conversation_id: str
    user_id: str | None = None
    reply_id: str | None = None


class StoppedTurn(Struct):
    reply_id: str | None
    calls: list[str]


class AnchoredItem(HistoryItem):
    """`anchor` is the number of the message that the item is, or answers."""

    anchor: int = 0


class StoredHistory(Struct):
    """`user_id` sent the turn's message. The items are newest first."""

    user_id: str
    items: list[AnchoredItem]


_NEXT: Script[float | None] = Script(__package__, "next_turn", float | None)
_TAKE: Script[list[TakenTurn]] = Script(__package__, "take_turns", list[TakenTurn], replicated=True)
_CONTINUE: Script[Sender] = Script(__package__, "continue_turn", Sender)
_END: Script[list[str]] = Script(__package__, "end_turn", list[str], replicated=True)
_STOP: Script[StoppedTurn] = Script(__package__, "stop_turn", StoppedTurn, replicated=True)
_HISTORY: Script[StoredHistory] = Script(__package__, "read_history", StoredHistory)


def seconds_until_due(store: Store, shard: str) -> Awaitable[float | None]:
    return store.run(_NEXT, shard, {})


def take(
    store: Store, shard: str, claim_id: str, limit: int, lease: float
) -> Awaitable[list[TakenTurn]]:
    return store.run(_TAKE, shard, {"claim_id": claim_id, "limit": limit, "lease": lease})


def renew(store: Store, claim: TurnClaim) -> Awaitable[Sender]:
    return store.run(_CONTINUE, shard_of(claim.conversation_id), {"claim": claim})


def write(store: Store, claim: TurnClaim, part: int, text: str) -> Awaitable[Sender]:
    item = {"claim": claim, "part": part, "text": text, "max_bytes": MAX_MESSAGE_BYTES}
    return store.run(_CONTINUE, shard_of(claim.conversation_id), item)


def end(store: Store, ending: EndTurn, gone: Sequence[str]) -> Awaitable[list[str]]:
    """Returns the blocking calls that keep the turn from ending. `gone` ones no longer do."""
    item = _End(claim=ending.claim, status=ending.status, error=ending.error, gone=gone)
    return store.run(_END, shard_of(ending.claim.conversation_id), item)


def stop(
    store: Store, conversation_id: str, user_id: str | None, reply_id: str | None
) -> Awaitable[StoppedTurn]:
    item = _Stop(conversation_id=conversation_id, user_id=user_id, reply_id=reply_id)
    return store.run(_STOP, shard_of(conversation_id), item)


def read_history(store: Store, claim: TurnClaim) -> Awaitable[StoredHistory]:
    return store.run(_HISTORY, shard_of(claim.conversation_id), claim)


async def turn_delay(store: Store) -> float:
    """Seconds that the oldest turn has waited for an agent."""
    due_in = await asyncio.gather(*(seconds_until_due(store, shard) for shard in SHARDS))
    return max((-seconds for seconds in due_in if seconds and seconds < 0), default=0)
