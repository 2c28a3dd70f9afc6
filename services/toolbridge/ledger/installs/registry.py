"""Scripts for an install's connections: registering them, and keeping them registered."""

from collections.abc import Awaitable

from msgspec import Struct

from toolbridge.ledger.installs.declarations import DeclaredSet, SetItem
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store

# A process that sends no heartbeat for this many seconds loses its connections.
PROCESS_LIFETIME = 15.0


class _Connect(Item):
    device: Device
    process_lifetime: float
    set: SetItem | None = None
    declared: str | None = None


class Connected(Struct):
    """The reply to `connect`. Names are separated by spaces. Times are Redis's, in microseconds."""

    at: int = 0
    is_new: bool = False
    has_open_calls: bool = False
    declared: str | None = None  # when the install last declared
    names: str | None = None  # its tools, unless `declared` is the one that the caller gave
    had: str | None = None  # its tools before this declaration, or `*` for the catalog
    lacks_set: bool = False


class _DeclarePage(Item):
    device: Device
    set: SetItem
    linger: float
    is_first: bool
    is_empty: bool


class _Heartbeat(Item):
    process: str
    process_lifetime: float
    expected: int


_CONNECT: Script[Connected] = Script(__package__, "connect", Connected)
_CONNECT_WITH_SET: Script[Connected] = Script(
    __package__, "connect", Connected, adds_data=True, is_bulk=True
)
_DECLARE_PAGE: Script[bool] = Script(__package__, "declare_page", bool)
_DECLARE_WHOLE_PAGE: Script[bool] = Script(
    __package__, "declare_page", bool, adds_data=True, is_bulk=True
)
_CHECK_IN: Script[Connected] = Script(__package__, "connect", Connected, is_bulk=True)
_DISCONNECT: Script[None] = Script(__package__, "disconnect", None, is_bulk=True)
_HEARTBEAT: Script[list[str] | None] = Script(__package__, "heartbeat", list[str] | None)
_CHECK_DEVICE: Script[None] = Script(__package__, "check_device", None)


async def connect(store: Store, device: Device, tools: DeclaredSet | None = None) -> Connected:
    """Register a connection or note a poll, and declare its tools if there are any.

    A full Redis takes a set that the user has already, so that devices can return to end calls.
    """
    shard = shard_of(device.user_id)
    item = _Connect(device=device, process_lifetime=PROCESS_LIFETIME)
    item.set = SetItem(digest=tools.digest) if tools else None
    connected = await store.run(_CONNECT, shard, item)
    if not (tools and connected.lacks_set):
        return connected
    item.set = tools.as_item()
    return await store.run(_CONNECT_WITH_SET, shard, item, *tools.payloads())


async def declare_page(
    store: Store, device: Device, tools: DeclaredSet, linger: float, *, is_first: bool
) -> None:
    """Declare a registered connection's page tools.

    They stay for `linger` seconds after the page has gone.
    """
    shard, named = shard_of(device.user_id), SetItem(digest=tools.digest)
    item = _DeclarePage(
        device=device, set=named, linger=linger, is_first=is_first, is_empty=not tools.tools
    )
    if await store.run(_DECLARE_PAGE, shard, item):
        item.set = tools.as_item()
        await store.run(_DECLARE_WHOLE_PAGE, shard, item, *tools.payloads())


def check_in(store: Store, device: Device, declared: str | None) -> Awaitable[Connected]:
    """As `connect`, for a connection that should be registered already, and is in no hurry."""
    item = _Connect(device=device, process_lifetime=PROCESS_LIFETIME, declared=declared)
    return store.run(_CHECK_IN, shard_of(device.user_id), item)


def disconnect(store: Store, shard: str, connection: str) -> Awaitable[None]:
    return store.run(_DISCONNECT, shard, connection)


def heartbeat(store: Store, shard: str, process: str, expected: int) -> Awaitable[list[str] | None]:
    """Keep a process's connections registered. Returns them if their number is not as expected."""
    item = _Heartbeat(process=process, process_lifetime=PROCESS_LIFETIME, expected=expected)
    return store.run(_HEARTBEAT, shard, item)


def check_device(store: Store, device: Device) -> Awaitable[None]:
    """Refuses a device whose token has been revoked."""
    return store.run(_CHECK_DEVICE, shard_of(device.user_id), device)
