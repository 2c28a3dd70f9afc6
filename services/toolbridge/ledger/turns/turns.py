"""Scripts for turns: take one, keep it, write its reply, end it, stop it."""

import asyncio
from collections.abc import Awaitable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from toolbridge.ledger.conversations.reading import record_reader
from toolbridge.ledger.conversations.records import Sender
from toolbridge.ledger.redis.script import Item, Script, prefix_of
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import DEFAULT_AGENT, MAX_MESSAGE_BYTES, MessageEntry, Posted
from toolbridge.protocol.limits import MIB
from toolbridge.protocol.turns import (
    EmitPart,
    EndTurn,
    HistoryItem,
    TakenTurn,
    TakeTurns,
    TurnClaim,
)

_MAX_HISTORY_ITEMS = 500
_MAX_HISTORY_BYTES = 4 * MIB


def queues_of(agent: str, level: int) -> tuple[str, ...]:
    """An agent's queues, named as in _turns.lua.

    Follow-ups have their own, because the first release's agents would take one for a message.
    """
    messages = "turns" if agent == DEFAULT_AGENT else f"turns:{agent}"
    return (messages, f"follow-ups:{agent}") if level >= 2 else (messages,)


def channel_of_queue(queue: str) -> str:
    """Each message on it names a shard in which a turn needs an agent."""
    return f"toolbridge:{queue}"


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
    stop_id: str | None = None


class _Regenerate(Item):
    conversation_id: str
    id: str
    reply_id: str
    user_id: str | None = None


class StoppedTurn(Struct):
    reply_id: str | None
    calls: list[str]


class AnchoredItem(HistoryItem):
    """`anchor` is the number of the message that the item is, or answers.

    An item with `data` has only that, and the `reply_id` that it belongs to.
    """

    anchor: int = 0
    reply_id: str | None = None


class StoredHistory(Struct):
    """`user_id` sent the turn's message. The items are newest first."""

    user_id: str
    items: list[AnchoredItem]


class _ReadHistory(Item):
    claim: TurnClaim
    before: str | None = None


class Share(NamedTuple):
    """The turns taken from a shard, and the seconds until it is due again."""

    turns: list[TakenTurn]
    next_in: float | None


class _Claimed(Struct):
    claim: TurnClaim
    attempt: int
    page_id: str | None = None


class _MessageItem(Struct):
    message: MessageEntry


_TURN_READERS = list(map(record_reader, (_Claimed, _MessageItem, Raw, HistoryItem)))
_read_item = record_reader(AnchoredItem)


def _read_share(answer: list[bytes]) -> Share:
    """A turn whose message is unreadable is left to lapse, which fails it in the end."""
    taken = []
    for at in range(1, len(answer), len(_TURN_READERS)):
        read = [reader(stored) for reader, stored in zip(_TURN_READERS, answer[at:], strict=False)]
        if all(read):
            claimed, said, context, trigger = read
            taken.append(
                TakenTurn(
                    claimed.claim,
                    said.message,
                    claimed.attempt,
                    context,
                    claimed.page_id,
                    trigger.call,
                )
            )
    return Share(taken, msgspec.json.decode(answer[0]))


_NEXT: Script[list[float | None]] = Script(__package__, "next_turns", list[float | None])
_TAKE = Script(__package__, "take_turns", read=_read_share, replicated=True)
_RENEW: Script[Sender] = Script(__package__, "continue_turn", Sender)
_WRITE: Script[Sender] = Script(__package__, "continue_turn", Sender, adds_data=True)
_END: Script[list[str]] = Script(__package__, "end_turn", list[str], replicated=True)
_STOP: Script[StoppedTurn] = Script(__package__, "stop_turn", StoppedTurn, replicated=True)
_REGENERATE: Script[Posted] = Script(__package__, "regenerate", Posted, replicated=True)
_DELAYS: Script[dict[str, float]] = Script(__package__, "read_delays", dict[str, float])
_HISTORY: Script[list[Any]] = Script(__package__, "read_history", read=list)


async def seconds_until_due(store: Store, queues: Sequence[str]) -> dict[str, float]:
    """The seconds until each shard with turns is due. Negative if a turn needs an agent already."""
    # Only on Cluster must a script keep to one shard.
    groups = [(shard,) for shard in SHARDS] if store.topology.is_cluster else [SHARDS]
    answers = await asyncio.gather(
        *(store.run(_NEXT, group[0], (list(map(prefix_of, group)), queues)) for group in groups)
    )
    by_shard = zip(SHARDS, (seconds for answer in answers for seconds in answer), strict=True)
    return {shard: seconds for shard, seconds in by_shard if seconds is not None}


def take(
    store: Store, shard: str, queues: Sequence[str], claim_id: str, limit: int, request: TakeTurns
) -> Awaitable[Share]:
    terms = {"claim_id": claim_id, "lease": request.lease, "agent": request.agent}
    return store.run(_TAKE, shard, {"queues": queues, "limit": limit, **terms})


def renew(store: Store, claim: TurnClaim) -> Awaitable[Sender]:
    return store.run(_RENEW, shard_of(claim.conversation_id), {"claim": claim})


def write(store: Store, claim: TurnClaim, part: int, text: str) -> Awaitable[Sender]:
    item = {"claim": claim, "part": part, "text": text, "max_bytes": MAX_MESSAGE_BYTES}
    return store.run(_WRITE, shard_of(claim.conversation_id), item)


def emit(store: Store, part: EmitPart, data: bytes) -> Awaitable[Sender]:
    item = {"claim": part.claim, "part": part.part, "emitted": {"id": part.id, "type": part.type}}
    return store.run(_WRITE, shard_of(part.claim.conversation_id), item, data)


def remember(store: Store, claim: TurnClaim, data: bytes) -> Awaitable[Sender]:
    item = {"claim": claim, "remembers": True}
    return store.run(_WRITE, shard_of(claim.conversation_id), item, data)


def regenerate(
    store: Store, conversation_id: str, key: str, reply_id: str, user_id: str | None
) -> Awaitable[Posted]:
    item = _Regenerate(conversation_id=conversation_id, id=key, reply_id=reply_id, user_id=user_id)
    return store.run(_REGENERATE, shard_of(conversation_id), item)


def end(store: Store, ending: EndTurn, gone: Sequence[str]) -> Awaitable[list[str]]:
    """End a turn.

    Returns the blocking calls that keep it from ending, other than those in `gone`.
    """
    item = _End(claim=ending.claim, status=ending.status, error=ending.error, gone=gone)
    return store.run(_END, shard_of(ending.claim.conversation_id), item)


def stop(
    store: Store,
    conversation_id: str,
    user_id: str | None,
    reply_id: str | None,
    stop_id: str | None,
) -> Awaitable[StoppedTurn]:
    item = _Stop(
        conversation_id=conversation_id, user_id=user_id, reply_id=reply_id, stop_id=stop_id
    )
    return store.run(_STOP, shard_of(conversation_id), item)


async def read_history(store: Store, claim: TurnClaim) -> StoredHistory:
    """The newest items, within the limits of a history. Unreadable ones are left out."""
    request, size = _ReadHistory(claim=claim), 0
    found: dict[bytes, None] = {}  # an item that moves between two pages can be on both
    while True:
        user_id, before, *page = await store.run(_HISTORY, shard_of(claim.conversation_id), request)
        for stored in page:
            found[stored], size = None, size + len(stored)
            if len(found) == _MAX_HISTORY_ITEMS or size > _MAX_HISTORY_BYTES:
                before = b""
                break
        if not before:
            return StoredHistory(user_id.decode(), list(filter(None, map(_read_item, found))))
        request.before = before.decode()


async def turn_delays(store: Store) -> dict[str, float]:
    """For each agent, the seconds that its oldest turn has waited for it."""
    delays: dict[str, float] = {}
    for of_shard in await asyncio.gather(*(store.run(_DELAYS, shard, ()) for shard in SHARDS)):
        for queue, seconds in of_shard.items():
            agent = queue.partition(":")[2] or DEFAULT_AGENT
            delays[agent] = max(seconds, delays.get(agent, 0))
    return delays
