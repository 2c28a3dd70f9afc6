"""Scripts for a backend's periodic tasks: expiring calls, tidying indexes and counting."""

from collections.abc import Awaitable

from msgspec import Struct

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store


class Check(Struct):
    at: float
    is_due: bool


class Census(Struct):
    """A shard's counts. Those by state mean something only when summed over all shards."""

    online_installs: int
    oldest_open_age: float = 0
    awaiting_consent: int = 0
    queued: int = 0
    running: int = 0


_CHECK_DUE: Script[Check] = Script(__package__, "check_due", Check)
_SWEEP: Script[bool] = Script(__package__, "sweep", bool)
_TIDY: Script[bool] = Script(__package__, "tidy", bool)
_CENSUS: Script[Census] = Script(__package__, "census", Census)


def check_due(store: Store, shard: str, last_checked: float) -> Awaitable[Check]:
    """Whether a shard needs a sweep. `last_checked` is the `at` of the previous answer, or 0."""
    return store.run(_CHECK_DUE, shard, last_checked)


def sweep(store: Store, shard: str, last_checked: float) -> Awaitable[bool]:
    """Expire overdue calls and requeue lapsed ones. Returns whether there is more to do."""
    return store.run(_SWEEP, shard, last_checked)


def tidy(store: Store, shard: str) -> Awaitable[bool]:
    """Drop dead connections and stale index entries. Returns whether there is more to do."""
    return store.run(_TIDY, shard, {})


def census(store: Store, shard: str) -> Awaitable[Census]:
    return store.run(_CENSUS, shard, {})
