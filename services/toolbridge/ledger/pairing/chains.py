"""The script that rotates a paired install's refresh tokens."""

from collections.abc import Awaitable
from typing import Literal

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.digests import digest_of
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store

Outcome = Literal["rotated", "void", "reused"]


class _Rotation(Item):
    device: Device
    chain: str
    token: str
    successor: str
    name: str | None = None


_ROTATE: Script[Outcome] = Script(__package__, "rotate", Outcome, replicated=True)


def rotate(
    store: Store, device: Device, chain: str, token: str, successor: str, name: str | None
) -> Awaitable[Outcome]:
    chain, token, successor = map(digest_of, (chain, token, successor))
    item = _Rotation(device=device, chain=chain, token=token, successor=successor, name=name)
    return store.run(_ROTATE, shard_of(device.user_id), item)
