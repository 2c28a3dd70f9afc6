"""Scripts for the requests of devices that want to be paired."""

from collections.abc import Awaitable
from typing import Literal

from msgspec import Struct

from toolbridge.ledger.redis.digests import digest_of
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.pairing import Pairing


class NewRequest(Item):
    user_code: str
    client_id: str
    address: str
    name: str | None = None


class Decision(Item):
    """`approved_at` is by the clock that dates the user's revocations."""

    state: Literal["approved", "denied"]
    caller: str
    denied_by: str | None = None
    user_id: str | None = None
    install_id: str | None = None
    approved_at: str | None = None  # as text, because Lua would round it


class Polled(Struct):
    """`pause` is the seconds since the poll before."""

    pairing: Pairing
    has_expired: bool
    pause: float | None = None
    approved_at: float | None = None


_START: Script[bool] = Script(__package__, "start", bool)
_DECIDE: Script[Pairing | None] = Script(__package__, "decide", Pairing | None, replicated=True)
_POLL: Script[Polled | None] = Script(__package__, "poll", Polled | None)
_COUNT: Script[bool] = Script(__package__, "count", bool)


def start(store: Store, request: NewRequest, device_code: str, lifetime: float) -> Awaitable[bool]:
    item = request, digest_of(device_code), lifetime
    return store.run(_START, shard_of(request.user_code), item)


def decide(store: Store, user_code: str, decision: Decision | None) -> Awaitable[Pairing | None]:
    return store.run(_DECIDE, shard_of(user_code), (user_code, decision))


def poll(store: Store, user_code: str, device_code: str) -> Awaitable[Polled | None]:
    return store.run(_POLL, shard_of(user_code), (user_code, digest_of(device_code)))


def count(store: Store, name: str, change: int, most: int) -> Awaitable[bool]:
    """Whether the change kept this minute's count of `name` within `most`."""
    return store.run(_COUNT, shard_of(name), (digest_of(name), change, most))
