"""Scripts for installs: their connections, declarations, grants and revocation."""

from collections.abc import Awaitable
from datetime import datetime

from msgspec import Struct

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.tools import Consent, Grant, Tool

# A process that sends no heartbeat for this many seconds loses its connections.
PROCESS_LIFETIME = 15.0


class Declaration(Struct, omit_defaults=True):
    """What a device said of one tool. `tool` is absent when only its name could be taken."""

    name: str
    consent: Consent | None = None
    tool: Tool | None = None


class DeclaredTool(Item):
    """A `Declaration`, and its `StoredConsent` if it has one, each as JSON."""

    definition: str
    consent: str | None = None


class DeclaredSet(Item):
    digest: str
    tools: dict[str, DeclaredTool]


class _Connect(Item):
    device: Device
    process_lifetime: float
    declared: DeclaredSet | None = None
    known: dict[str, int] | None = None
    after: int | None = None


class Updates(Struct):
    """`gone` are calls that the device knew and that are no longer its concern."""

    calls: list[Call]
    gone: list[str]
    is_new: bool
    cursor: str


class InstallRecord(Struct):
    """`declared` is None for an install that has never declared."""

    install_id: str
    online: bool
    last_seen: datetime
    declared_at: float
    declared: list[Declaration] | None


class UserRecord(Struct):
    version: str
    installs: list[InstallRecord]


class _Heartbeat(Item):
    process: str
    process_lifetime: float
    expected: int


class _Selection(Item):
    user_id: str
    install_id: str | None = None
    tool: str | None = None
    withdraw: bool = False
    device: Device | None = None


_CONNECT: Script[Updates] = Script(__package__, "connect", Updates)
_DISCONNECT: Script[None] = Script(__package__, "disconnect", None)
_HEARTBEAT: Script[list[str] | None] = Script(__package__, "heartbeat", list[str] | None)
_REVOKE: Script[int] = Script(__package__, "revoke", int, replicated=True)
_INSTALLS: Script[UserRecord] = Script(__package__, "installs", UserRecord)
_GRANTS: Script[list[Grant]] = Script(__package__, "grants", list[Grant], replicated=True)


def connect(
    store: Store,
    device: Device,
    *,
    declared: DeclaredSet | None = None,
    known: dict[str, int] | None = None,
    after: int | None = None,
) -> Awaitable[Updates]:
    """Register a connection, or note a poll, and read the calls that it does not know yet.

    A connection says what it knows as revisions by call id; a poll gives its last cursor.
    """
    item = _Connect(
        device=device,
        process_lifetime=PROCESS_LIFETIME,
        declared=declared,
        known=known,
        after=after,
    )
    return store.run(_CONNECT, shard_of(device.user_id), item)


def disconnect(store: Store, shard: str, connection: str) -> Awaitable[None]:
    return store.run(_DISCONNECT, shard, {"connection": connection})


def heartbeat(store: Store, shard: str, process: str, expected: int) -> Awaitable[list[str] | None]:
    """Returns the registered connections if they are not as many as expected."""
    item = _Heartbeat(process=process, process_lifetime=PROCESS_LIFETIME, expected=expected)
    return store.run(_HEARTBEAT, shard, item)


def revoke(store: Store, device: Device) -> Awaitable[int]:
    """Returns how many calls were cancelled."""
    return store.run(_REVOKE, shard_of(device.user_id), {"device": device})


def read(store: Store, user_id: str, install_id: str | None = None) -> Awaitable[UserRecord]:
    item = _Selection(user_id=user_id, install_id=install_id)
    return store.run(_INSTALLS, shard_of(user_id), item)


def grants(store: Store, user_id: str, *, asker: Device | None = None) -> Awaitable[list[Grant]]:
    return store.run(_GRANTS, shard_of(user_id), _Selection(user_id=user_id, device=asker))


def withdraw_grants(
    store: Store,
    user_id: str,
    install_id: str | None,
    tool: str | None,
    *,
    asker: Device | None = None,
) -> Awaitable[list[Grant]]:
    item = _Selection(
        user_id=user_id, install_id=install_id, tool=tool, withdraw=True, device=asker
    )
    return store.run(_GRANTS, shard_of(user_id), item)


_CHECK_DEVICE: Script[None] = Script(__package__, "check_device", None)


def check_device(store: Store, device: Device) -> Awaitable[None]:
    """Refuses a device whose token has been revoked."""
    return store.run(_CHECK_DEVICE, shard_of(device.user_id), device)
