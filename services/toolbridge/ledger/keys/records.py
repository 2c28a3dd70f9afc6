"""Stores, lists and deletes keys."""

from collections.abc import Awaitable

import msgspec

from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.keys import Key
from toolbridge.protocol.payloads import encode

# Every backend holds them all in memory.
MAX_KEYS = 1000
KEYS_TAG = "keys"


class StoredKey(msgspec.Struct):
    """`digest` is the SHA-256 of the whole key. Part of the stored format."""

    key: Key
    digest: str


_CREATE: Script[None] = Script(__package__, "create", replicated=True)
_DELETE: Script[None] = Script(__package__, "delete", replicated=True)
_read_key = msgspec.json.Decoder(StoredKey).decode


def create(store: Store, stored: StoredKey, caller: str) -> Awaitable[None]:
    key = stored.key
    item = key.id, key.expires_at and key.expires_at.timestamp(), MAX_KEYS, caller
    return store.run(_CREATE, KEYS_TAG, item, encode(stored))


def delete(store: Store, key_id: str, caller: str) -> Awaitable[None]:
    return store.run(_DELETE, KEYS_TAG, (key_id, caller))


async def read_version(store: Store) -> bytes | None:
    async with store.commands() as redis:
        version: bytes | None = await redis.get(prefix_of(KEYS_TAG) + "keys-version")
    return version


async def read_all(store: Store) -> list[StoredKey]:
    """Every stored key, which may include some that have lapsed."""
    async with store.commands() as redis:
        return [_read_key(each) for each in await redis.hvals(prefix_of(KEYS_TAG) + "keys")]
