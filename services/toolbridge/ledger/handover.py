"""The door that picks one of an install's connections for a call that was claimed for them all."""

from collections.abc import Awaitable

from toolbridge.ledger.devices import Device
from toolbridge.ledger.script import Script
from toolbridge.ledger.shards import shard_of
from toolbridge.ledger.store import Store

_HAND_OVER: Script[bool] = Script("hand_over", bool, replicated=True)


def hand_over(store: Store, device: Device, call_id: str, *, inherits: bool) -> Awaitable[bool]:
    """Whether the call is this connection's. With `inherits`, also if its first one has gone."""
    item = {"device": device, "call_id": call_id, "inherits": inherits}
    return store.run(_HAND_OVER, shard_of(device.user_id), item)
