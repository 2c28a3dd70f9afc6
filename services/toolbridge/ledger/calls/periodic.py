"""Scripts for a backend's periodic tasks: expiring calls, tidying indexes and counting."""

from collections.abc import Awaitable

from msgspec import Struct

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store


class Swept(Struct):
    at: float
    more: bool


class Census(Struct):
    """A shard's counts. Those by state mean something only when summed over all shards."""

    online_installs: int
    oldest_open_age: float = 0
    awaiting_consent: int = 0
    queued: int = 0
    running: int = 0


_SWEEP: Script[Swept] = Script(__package__, "sweep", Swept)
_TIDY: Script[bool] = Script(__package__, "tidy", bool)
_CENSUS: Script[Census] = Script(__package__, "census", Census)


def sweep(
    store: Store, shard: str, last_swept: float, *, only_looks: bool = False
) -> Awaitable[Swept]:
    """Expire a shard's overdue calls and requeue lapsed ones.

    `last_swept` is the `at` of this sweeper's last success, or 0.
    """
    return store.run(_SWEEP, shard, (last_swept, only_looks))


def tidy(store: Store, shard: str) -> Awaitable[bool]:
    """Drop dead connections and stale index entries. Returns whether there is more to do."""
    return store.run(_TIDY, shard, {})


def census(store: Store, shard: str) -> Awaitable[Census]:
    return store.run(_CENSUS, shard, {})
