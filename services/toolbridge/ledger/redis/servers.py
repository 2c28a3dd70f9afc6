"""What the Redis servers say about themselves, and how far the backends are behind."""

import asyncio
from typing import Any, NamedTuple

from toolbridge.ledger.redis.address import parse_address
from toolbridge.ledger.redis.liveness import TIMEOUT
from toolbridge.ledger.redis.store import Store
from toolbridge.ledger.redis.topology import REDIS_FAILURES, Topology, discover

# Each process of format 1 subscribes to one of these for as long as it runs.
_OLD_CHANNELS = "toolbridge:process:*"


class Server(NamedTuple):
    """A primary. `max_bytes` is 0 when its memory has no limit."""

    name: str
    version: str
    eviction_policy: str
    append_only: bool
    last_write_failed: bool
    used_bytes: int
    max_bytes: int


async def primaries(store: Store) -> list[Server]:
    async with store.commands():
        return await _ask(store.topology)


async def primaries_at(url: str) -> list[Server]:
    """Describe the primaries at an address, even if too old for a `Store`. Empty on a failure."""
    try:
        async with asyncio.timeout(TIMEOUT):
            topology = await discover(parse_address(url))
            try:
                return await _ask(topology)
            finally:
                await topology.close()
    except REDIS_FAILURES:
        return []


async def count_old_processes(store: Store) -> int:
    """Count the connected processes of the first release, in any database of the server."""
    async with store.commands() as redis:
        if not store.topology.is_cluster:
            return len(await redis.pubsub_channels(_OLD_CHANNELS))
        # A replica may have been a primary when the process subscribed.
        counts = [
            len(await redis.pubsub_channels(_OLD_CHANNELS, target_nodes=node))
            for node in redis.get_nodes()
        ]
    return sum(counts)


async def _ask(topology: Topology) -> list[Server]:
    # INFO alone is used, because hosted Redis often forbids CONFIG.
    redis = topology.client
    if not topology.is_cluster:
        return [_server(str(topology.address), await redis.info())]
    nodes = redis.get_primaries()
    return [_server(node.name, await redis.info(target_nodes=node)) for node in nodes]


def _server(name: str, info: dict[str, Any]) -> Server:
    return Server(
        name=name,
        version=str(info["redis_version"]),
        eviction_policy=info.get("maxmemory_policy", "noeviction"),
        append_only=bool(info.get("aof_enabled")),
        last_write_failed=info.get("aof_last_write_status", "ok") != "ok",
        used_bytes=info["used_memory"],
        max_bytes=info.get("maxmemory", 0),
    )
