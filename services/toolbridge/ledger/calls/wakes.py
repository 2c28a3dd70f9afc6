"""Scripts for the wake queue: waiting calls whose install may have to be woken."""

from collections.abc import Awaitable
from typing import Any

from msgspec import Struct

from toolbridge.ledger.calls.record import Head, call_from, read_head, read_status
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call


class DueWake(Struct):
    """A call, without its arguments, and the offline installs that could take it."""

    call: Call
    install_ids: list[str]
    attempt: int
    held_until: int


class DueWakes(Struct):
    wakes: list[DueWake]
    more: bool


class _Settle(Item):
    call_id: str
    held_until: int
    retry_in: float | None = None


def _read_due(answer: list[Any]) -> DueWakes:
    wakes = [
        DueWake(call_from(read_head(head), read_status(status)), [*map(bytes.decode, ids)], *rest)
        for head, status, ids, *rest in answer[1:]
    ]
    return DueWakes(wakes, bool(answer[0]))


_WATCH: Script[None] = Script(__package__, "watch_wake", None)
_TAKE = Script(__package__, "take_wakes", read=_read_due)
_SETTLE: Script[None] = Script(__package__, "settle_wake", None)


def watch(store: Store, call: Head, delay: float) -> Awaitable[None]:
    return store.run(_WATCH, shard_of(call.user_id), {"call_id": call.id, "delay": delay})


def take(
    store: Store, shard: str, *, most: int, hold: float, recheck: float
) -> Awaitable[DueWakes]:
    """Take the wakes that are due.

    A due call whose install is online is looked at again after `recheck` seconds.
    """
    return store.run(_TAKE, shard, {"most": most, "hold": hold, "recheck": recheck})


def settle(store: Store, wake: DueWake, *, retry_in: float | None) -> Awaitable[None]:
    item = _Settle(call_id=wake.call.id, held_until=wake.held_until, retry_in=retry_in)
    return store.run(_SETTLE, shard_of(wake.call.user_id), item)
