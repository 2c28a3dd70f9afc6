"""Redis's time, which dates tokens and revocations."""

from collections.abc import Awaitable

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store

_CLOCK: Script[float] = Script(__package__, "clock", float)


def clock(store: Store, user_id: str) -> Awaitable[float]:
    """The time on the server that holds the user, which is what revocations are dated by."""
    return store.run(_CLOCK, shard_of(user_id), {})
