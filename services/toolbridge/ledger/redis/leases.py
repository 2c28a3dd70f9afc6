"""Named leases, for work that one process at a time should do."""

from collections.abc import Awaitable

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store

_HOLD: Script[bool] = Script(__package__, "hold", bool)


def hold(
    store: Store, tag: str, name: str, holder: str, seconds: float, channels: str | None = None
) -> Awaitable[bool]:
    """Take or renew a lease, or give it up with 0 seconds. Returns whether it is held.

    If each holder subscribes to `channels` and its own name, one that has died need not be waited
    out. A node of a Cluster knows only its own subscribers, so there it must.
    """
    item = {"name": name, "holder": holder, "seconds": seconds}
    if channels and not store.topology.is_cluster:
        item["channels"] = channels
    return store.run(_HOLD, tag, item)
