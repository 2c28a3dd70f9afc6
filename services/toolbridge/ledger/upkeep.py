"""Doors for a backend's chores: deadlines, tidying, counting, leases and the clock."""

from collections.abc import Awaitable

from msgspec import Struct

from toolbridge.ledger.script import Script
from toolbridge.ledger.shards import shard_of
from toolbridge.ledger.store import Store


class Swept(Struct):
    at: float
    more: bool


class Census(Struct):
    """Only the sum of the state counts over all shards has a meaning."""

    online_installs: int
    oldest_open_age: float = 0
    awaiting_consent: int = 0
    queued: int = 0
    running: int = 0


_SWEEP: Script[Swept] = Script("sweep", Swept)
_TIDY: Script[bool] = Script("tidy", bool)
_CENSUS: Script[Census] = Script("census", Census)
_HOLD: Script[bool] = Script("hold", bool)
_CLOCK: Script[float] = Script("clock", float)


def sweep(store: Store, shard: str, last_swept: float) -> Awaitable[Swept]:
    """`last_swept` is the `at` of this sweeper's last success, or 0."""
    return store.run(_SWEEP, shard, {"last_swept": last_swept})


def tidy(store: Store, shard: str) -> Awaitable[bool]:
    """Returns whether there is more to do."""
    return store.run(_TIDY, shard, {})


def census(store: Store, shard: str) -> Awaitable[Census]:
    return store.run(_CENSUS, shard, {})


def hold(store: Store, tag: str, name: str, holder: str, seconds: float) -> Awaitable[bool]:
    """Take or renew a lease, or give it up with 0 seconds. Returns whether it is held."""
    return store.run(_HOLD, tag, {"name": name, "holder": holder, "seconds": seconds})


def clock(store: Store, user_id: str) -> Awaitable[float]:
    """The time on the server that holds the user, which is what revocations are dated by."""
    return store.run(_CLOCK, shard_of(user_id), {})
