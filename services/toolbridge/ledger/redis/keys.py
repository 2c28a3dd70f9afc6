"""Asks whether many keys exist, with as few items as the topology allows."""

import asyncio
from collections.abc import Iterable

from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.shards import SHARED_TAG, shard_of
from toolbridge.ledger.redis.store import Store

_EXIST: Script[list[int]] = Script(__package__, "exist", read=list)


async def those_with_key(store: Store, kind: str, names: Iterable[str]) -> set[str]:
    """The names for which the key `kind` + name exists in the name's shard."""
    by_tag: dict[str, dict[str, str]] = {}
    for name in names:
        shard = shard_of(name)
        tag = shard if store.topology.is_cluster else SHARED_TAG
        by_tag.setdefault(tag, {})[name] = prefix_of(shard) + kind + name
    answers = await asyncio.gather(
        *(store.run(_EXIST, tag, len(keys), *keys.values()) for tag, keys in by_tag.items())
    )
    return {
        name
        for keys, found in zip(by_tag.values(), answers, strict=True)
        for name, exists in zip(keys, found, strict=True)
        if exists
    }
