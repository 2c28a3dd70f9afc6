"""Scripts for a device's side of a call: claim, progress, result and consent."""

from collections.abc import Awaitable
from typing import Any, NamedTuple

from toolbridge.ledger.calls.record import Status, read_status, read_stored
from toolbridge.ledger.installs.declarations import StoredConsent
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call, CallError
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.states import State


class ClaimOptions(Item):
    replaces: str | None = None
    is_early: bool = False  # made for a device that has not heard of the call yet
    # For dialects, which claim on a client's behalf:
    holds: bool = False  # the lease lasts until the deadline
    asks_person: bool = False  # the client asks for consent itself
    dialect_statuses: dict[State, str] | None = None  # what `dialect_status` shows in each state
    # The answer to a `ToolChanged`:
    checked: str | None = None  # its `basis`
    catalog_consent: StoredConsent | None = None  # what the catalog asks now
    misfit: str | None = None  # why the call cannot run under the tool as it is now
    misfit_everywhere: bool = False  # on any install


class GrantArguments(Item):
    """What a grant keeps of its call's arguments, if it is for those alone."""

    digest: str
    preview: str


class EarlyClaim(NamedTuple):
    lease_ms: int
    status: Status


class ToolChanged(NamedTuple):
    """Nothing was claimed. `definition` is the device's: empty if it was rejected."""

    basis: str
    definition: bytes | None
    call: Call


def _read_claim(answer: Any) -> int | EarlyClaim | ToolChanged:
    if isinstance(answer, int):
        return answer
    if len(answer) == 2:
        return EarlyClaim(answer[0], read_status(answer[1]))
    return ToolChanged(answer[0].decode(), answer[1], read_stored(answer[2], without_output=True))


def _read_settled(answer: int | bytes) -> bool | bytes:
    return answer if isinstance(answer, bytes) else bool(answer)


_CLAIM = Script(__package__, "claim", read=_read_claim, replicated=True)
_PROGRESS = Script(__package__, "progress", read=int)
_SETTLE = Script(__package__, "settle", read=_read_settled, replicated=True)
_DECIDE = Script(__package__, "decide", read=bool, replicated=True)
_HAND_OVER: Script[bool] = Script(__package__, "hand_over", bool, replicated=True)


def claim(
    store: Store, device: Device, call_id: str, claim_id: str, options: ClaimOptions | None
) -> Awaitable[int | EarlyClaim | ToolChanged]:
    """Claim a call.

    Returns the lease in milliseconds, unless the claim is early or the tool has changed.
    """
    return store.run(_CLAIM, shard_of(device.user_id), (device, options), call_id, claim_id)


def progress(
    store: Store,
    device: Device,
    call_id: str,
    claim_id: str,
    message: str | None,
    fraction: float | None,
) -> Awaitable[int]:
    """Store progress and renew the lease, which is returned in milliseconds."""
    item = device, call_id, claim_id, message, fraction
    return store.run(_PROGRESS, shard_of(device.user_id), item)


def settle(
    store: Store,
    device: Device,
    call_id: str,
    claim_id: str,
    ending: bytes | CallError,
    *,
    size: int,
    summary: str | None,
    is_checked: bool,
    chunks_sent: int | None = None,
) -> Awaitable[bool | bytes]:
    """End a running call.

    `ending` is a packed `Result`, or an error. Returns whether it is a repeat. Or it returns the
    tool's output schema and stores nothing: check the output, and settle again.
    """
    result, failure = (ending, None) if isinstance(ending, bytes) else (b"", ending)
    item = device, size - len(result), summary, failure, is_checked, chunks_sent
    return store.run(_SETTLE, shard_of(device.user_id), item, call_id, claim_id, result)


def decide(
    store: Store,
    device: Device,
    call_id: str,
    decision: Decision,
    reason: str | None,
    arguments: GrantArguments | None,
) -> Awaitable[bool]:
    """Store a consent decision.

    Returns whether the call had been decided already. `allow_always` needs `arguments`.
    """
    item = device, call_id, decision, reason, arguments
    return store.run(_DECIDE, shard_of(device.user_id), item)


def hand_over(store: Store, device: Device, call_id: str, *, inherits: bool) -> Awaitable[bool]:
    """Whether the call is this connection's. With `inherits`, also if its first one has gone."""
    return store.run(_HAND_OVER, shard_of(device.user_id), (device, call_id, inherits))
