"""Scripts for a device's side of a call: claim, progress, result and consent."""

from collections.abc import Awaitable

from msgspec import Struct

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import CallError
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.states import State


class _OnCall(Item):
    device: Device
    call_id: str


class ClaimItem(_OnCall, kw_only=True):
    """The last three fields are for dialects, which claim on a client's behalf."""

    claim_id: str
    replaces: str | None = None
    holds: bool = False  # the lease lasts until the deadline
    asks_person: bool = False  # the client asks for consent itself
    dialect_statuses: dict[State, str] | None = None  # what `dialect_status` shows in each state


class ProgressItem(_OnCall, kw_only=True):
    claim_id: str
    message: str | None = None
    fraction: float | None = None


class SettleItem(_OnCall, kw_only=True):
    """`result` holds the JSON members `output` and `attachments`."""

    claim_id: str
    size: int
    result: str | None = None
    error: CallError | None = None
    summary: str | None = None
    checked: bool = False


class DecideItem(_OnCall, kw_only=True):
    decision: Decision
    reason: str | None = None


class Settled(Struct):
    """With an `output_schema` nothing was stored: check the output, then settle again."""

    duplicate: bool = False
    output_schema: str | None = None


_CLAIM: Script[int] = Script(__package__, "claim", int, replicated=True)
_PROGRESS: Script[int] = Script(__package__, "progress", int)
_SETTLE: Script[Settled] = Script(__package__, "settle", Settled, replicated=True)
_DECIDE: Script[bool] = Script(__package__, "decide", bool, replicated=True)


def claim(store: Store, item: ClaimItem) -> Awaitable[int]:
    """Returns the lease in milliseconds."""
    return store.run(_CLAIM, shard_of(item.device.user_id), item)


def progress(store: Store, item: ProgressItem) -> Awaitable[int]:
    """Returns the renewed lease in milliseconds."""
    return store.run(_PROGRESS, shard_of(item.device.user_id), item)


def settle(store: Store, item: SettleItem) -> Awaitable[Settled]:
    return store.run(_SETTLE, shard_of(item.device.user_id), item)


def decide(store: Store, item: DecideItem) -> Awaitable[bool]:
    """Returns whether the call had been decided already."""
    return store.run(_DECIDE, shard_of(item.device.user_id), item)


_HAND_OVER: Script[bool] = Script(__package__, "hand_over", bool, replicated=True)


def hand_over(store: Store, device: Device, call_id: str, *, inherits: bool) -> Awaitable[bool]:
    """Whether the call is this connection's. With `inherits`, also if its first one has gone."""
    item = {"device": device, "call_id": call_id, "inherits": inherits}
    return store.run(_HAND_OVER, shard_of(device.user_id), item)
