"""Which Redis server holds a hash tag, and how to open a connection to it."""

import asyncio
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError

from toolbridge.ledger.address import Address

# Seconds that Redis may take to answer before it counts as down.
TIMEOUT = 5.0
REDIS_FAILURES = (RedisError, RedisClusterException, OSError)

_MAX_CONNECTIONS = 256


def client_options(address: Address) -> dict[str, Any]:
    """redis-py options under which no command is sent twice and no cancellation is swallowed."""
    return {
        **address.options,
        "protocol": 2,
        "retry": Retry(NoBackoff(), 0),
        "socket_timeout": None,
        "socket_connect_timeout": 2.0,
    }


class Topology:
    """A single server, or the master that Sentinel names."""

    is_cluster = False

    def __init__(self, address: Address, client: Any) -> None:
        self.address = address
        # Redis or RedisCluster, which share their commands but not a type.
        self.client = client

    def node_for(self, tag: str) -> str:
        return "primary"

    def new_connection(self, node: str) -> AbstractConnection:
        connection: AbstractConnection = self.client.connection_pool.make_connection()
        return connection

    async def refresh(self) -> None:
        """Learn of a failover or of moved slots. A new connection asks Sentinel by itself."""

    async def close(self) -> None:
        await self.client.aclose()


class _SentinelTopology(Topology):
    def __init__(self, address: Address, master_name: str) -> None:
        asking = {**(address.sentinel_options or {}), "retry": Retry(NoBackoff(), 0)}
        self._sentinel = Sentinel(
            address.hosts,
            sentinel_kwargs={**asking, "socket_timeout": 1.0, "socket_connect_timeout": 1.0},
        )
        options = client_options(address)
        client = self._sentinel.master_for(master_name, max_connections=2**16, **options)
        super().__init__(address, client)

    async def close(self) -> None:
        await super().close()
        for sentinel in self._sentinel.sentinels:
            await sentinel.aclose()


class _ClusterTopology(Topology):
    is_cluster = True

    def __init__(self, address: Address) -> None:
        nodes = [ClusterNode(host, port) for host, port in address.hosts]
        options = {name: value for name, value in client_options(address).items() if name != "db"}
        super().__init__(address, RedisCluster(startup_nodes=nodes, **options))
        self._nodes: dict[str, ClusterNode] = {}
        self._refreshing = asyncio.Lock()

    def node_for(self, tag: str) -> str:
        node: ClusterNode = self.client.get_node_from_key(f"{{{tag}}}")
        self._nodes[node.name] = node
        return node.name

    def new_connection(self, node: str) -> AbstractConnection:
        known = self._nodes[node]
        return known.connection_class(**known.connection_kwargs)

    async def refresh(self) -> None:
        already_under_way = self._refreshing.locked()
        async with self._refreshing:
            if not already_under_way:
                await self.client.nodes_manager.initialize()


def _single(address: Address, host: tuple[str, int] | None) -> Topology:
    where: dict[str, Any] = {"host": host[0], "port": host[1]} if host else {}
    # Redis() picks the connection class for the options; its own pool would raise when full.
    template = Redis(**where, **client_options(address)).connection_pool
    pool = BlockingConnectionPool(
        max_connections=_MAX_CONNECTIONS,
        connection_class=template.connection_class,
        **template.connection_kwargs,
    )
    return Topology(address, Redis.from_pool(pool))


async def discover(address: Address) -> Topology:
    """Connect, and find out whether the server is part of a Cluster."""
    if address.master_name:
        return _SentinelTopology(address, address.master_name)
    if len(address.hosts) <= 1:
        single = _single(address, address.hosts[0] if address.hosts else None)
        try:
            info = await single.client.info("cluster")
        except BaseException:
            await single.close()
            raise
        if not info.get("cluster_enabled"):
            return single
        await single.close()
    cluster = _ClusterTopology(address)
    await cluster.client.initialize()
    return cluster
