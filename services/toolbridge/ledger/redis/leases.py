"""Named leases, for work that one process at a time should do."""

from collections.abc import Awaitable

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store

_HOLD: Script[bool] = Script(__package__, "hold", bool)


def hold(store: Store, tag: str, name: str, holder: str, seconds: float) -> Awaitable[bool]:
    """Take or renew a lease, or give it up with 0 seconds. Returns whether it is held."""
    return store.run(_HOLD, tag, {"name": name, "holder": holder, "seconds": seconds})
