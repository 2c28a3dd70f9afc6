"""Which Redis server holds a hash tag, and how to open a connection to it."""

import asyncio
import contextlib
from typing import Any, Protocol, cast
from weakref import WeakKeyDictionary

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError
from redis.backoff import NoBackoff

from toolbridge.ledger.redis.address import Address
from toolbridge.ledger.redis.liveness import (
    TIMEOUT,
    ListeningParser,
    greet_primary,
    leads_to_replica,
)
from toolbridge.protocol.errors import SetupError

REDIS_FAILURES = (exceptions.RedisError, exceptions.RedisClusterException, OSError)

_MAX_CONNECTIONS = 256
# The Sentinel and Cluster pools raise when they are full, instead of waiting.
_NO_LIMIT = 2**16
# Any Sentinel or node can say where the data is, so a silent one is soon passed over.
_ASKING_SECONDS = 1.0
_SENTINEL_POLL_SECONDS = 0.25
_POLL_SECONDS = 1.0


def client_options(address: Address) -> dict[str, Any]:
    return _safe(address.options)


def _safe(options: dict[str, Any]) -> dict[str, Any]:
    """redis-py options under which no command is sent twice and no cancellation is swallowed."""
    return {
        **options,
        "protocol": 2,
        "retry": Retry(NoBackoff(), 0),
        "socket_timeout": None,
        "socket_connect_timeout": 2.0,
    }


class Dedicated(Protocol):
    async def disconnect(self, nowait: bool = ...) -> None: ...


class Topology:
    """`failovers` counts the changes of primary that this process has seen."""

    is_cluster = False

    def __init__(self, address: Address, client: Any) -> None:
        self.address = address
        # Redis or RedisCluster, which share their commands but not a type.
        self.client = client
        self.failovers = 0
        self._dedicated: WeakKeyDictionary[Dedicated, str] = WeakKeyDictionary()

    def node_for(self, tag: str) -> str:
        return "primary"

    def new_connection(self, node: str) -> AbstractConnection:
        """A connection outside the pool."""
        connection = self._make_connection(node)
        self.track(connection, node)
        return connection

    def track(self, connection: Dedicated, node: str) -> None:
        """Has a connection closed if its server stops being a primary."""
        self._dedicated[connection] = node

    async def settings_for(self, node: str) -> AbstractConnection:
        """A connection that is not open, and says where the node is now and how to sign in."""
        return self._make_connection(node)

    def _make_connection(self, node: str) -> AbstractConnection:
        connection: AbstractConnection = self.client.connection_pool.make_connection()
        return connection

    async def _leave(self, node: str) -> None:
        """Disconnect from a former primary.

        It may hang, or acknowledge writes that it is about to lose.
        """
        self.failovers += 1
        for connection, its_node in list(self._dedicated.items()):
            if its_node == node:
                await connection.disconnect(nowait=True)

    async def refresh(self) -> None:
        """Learn of a failover or of moved slots, after a server has failed or redirected."""

    async def learn_from(self, failure: Exception) -> None:
        """Called with each failure of a connection or a command."""

    async def watch(self) -> None:
        """Learn of the failovers that no server tells of. Runs until cancelled."""

    async def close(self) -> None:
        await self.client.aclose()


class _OneAddress(Topology):
    """A single server, or a managed Redis whose address is moved to each new primary.

    Open connections do not move with it, so they are closed when their server is demoted or gone.
    """

    async def learn_from(self, failure: Exception) -> None:
        if is_demoted := isinstance(failure, exceptions.ReadOnlyError):
            await self._leave("primary")
        # After silence, each idle connection in the pool could cost a caller another timeout.
        if is_demoted or isinstance(failure, TimeoutError):
            with contextlib.suppress(*REDIS_FAILURES):
                await self.client.connection_pool.disconnect(inuse_connections=is_demoted)

    async def watch(self) -> None:
        """A process that only reads or listens would not meet READONLY."""
        connection = self.new_connection("primary")
        try:
            while True:
                await asyncio.sleep(_POLL_SECONDS)
                try:
                    async with asyncio.timeout(TIMEOUT):
                        if await leads_to_replica(connection):
                            raise exceptions.ReadOnlyError("demoted")
                except REDIS_FAILURES as failure:
                    await self.learn_from(failure)
        finally:
            await connection.disconnect(nowait=True)


class _Sentinels(Sentinel):
    """redis-py's own lookup needs socket timeouts, and hides why it has failed."""

    async def discover_master(self, service_name: str) -> tuple[str, int]:
        failure: Exception | None = None
        for sentinel in list(self.sentinels):
            try:
                async with asyncio.timeout(_ASKING_SECONDS):
                    master = await sentinel.execute_command(  # type: ignore[no-untyped-call]
                        "SENTINEL", "GET-MASTER-ADDR-BY-NAME", service_name
                    )
            except REDIS_FAILURES as error:
                failure = error
                continue
            if master:
                self.sentinels.sort(key=lambda other: other is not sentinel)
                return master[0].decode(), int(master[1])
        if failure:
            raise MasterNotFoundError(f"no Sentinel answers. {failure}") from failure
        raise MasterNotFoundError(f"Sentinel knows no master named {service_name!r}")


class _SentinelTopology(Topology):
    def __init__(self, address: Address, master_name: str) -> None:
        self._sentinels = _Sentinels(
            address.hosts, sentinel_kwargs=_safe(address.sentinel_options or {})
        )
        options = {**client_options(address), "parser_class": ListeningParser}
        client = self._sentinels.master_for(master_name, max_connections=_NO_LIMIT, **options)
        super().__init__(address, client)

    async def settings_for(self, node: str) -> AbstractConnection:
        settings: Any = self._make_connection(node)
        settings.host, settings.port = await self.client.connection_pool.get_master_address()
        return cast(AbstractConnection, settings)

    async def watch(self) -> None:
        pool = self.client.connection_pool
        master = pool.master_address
        while True:
            with contextlib.suppress(*REDIS_FAILURES):
                named = await pool.get_master_address()
                if master and named != master:
                    await self._leave("primary")
                    await pool.disconnect()
                master = named
            await asyncio.sleep(_SENTINEL_POLL_SECONDS)

    async def close(self) -> None:
        await super().close()
        await self._sentinels.aclose()


class _ClusterTopology(Topology):
    is_cluster = True

    def __init__(self, address: Address) -> None:
        options = client_options(address)
        if options.pop("db", 0):
            raise SetupError(f"Redis at {address} is a Cluster, which has only database 0.")
        nodes = [ClusterNode(host, port) for host, port in address.hosts]
        super().__init__(
            address, RedisCluster(startup_nodes=nodes, max_connections=_NO_LIMIT, **options)
        )
        self.client.get_connection_kwargs()["parser_class"] = ListeningParser
        self._nodes: dict[str, ClusterNode] = {}
        self._primaries: set[str] = set()
        self._refreshing = asyncio.Lock()

    def node_for(self, tag: str) -> str:
        node: ClusterNode = self.client.get_node_from_key(f"{{{tag}}}")
        self._nodes[node.name] = node
        return node.name

    def _make_connection(self, node: str) -> AbstractConnection:
        known = self._nodes[node]
        return known.connection_class(**known.connection_kwargs)

    async def refresh(self) -> None:
        already_under_way = self._refreshing.locked()
        async with self._refreshing:
            if already_under_way:
                return
            # Nodes are asked in random order, so another try gets past one that hangs.
            # The URL's hosts come last: they may be all that is left once every node has moved.
            for _ in range(3):
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_ASKING_SECONDS):
                        await self.client.nodes_manager.initialize(self.address.hosts)
                    break
            await self._leave_deposed()

    async def watch(self) -> None:
        # redis-py also reads the slots by itself, when one of its own commands has failed.
        while True:
            await self._leave_deposed()
            await asyncio.sleep(_POLL_SECONDS)

    async def _leave_deposed(self) -> None:
        known, self._primaries = self._primaries, {n.name for n in self.client.get_primaries()}
        for node in known - self._primaries:
            await self._leave(node)


def _single(address: Address, host: tuple[str, int] | None) -> Topology:
    where: dict[str, Any] = {"host": host[0], "port": host[1]} if host else {}
    # Redis() picks the connection class for the options; its own pool would raise when full.
    template = Redis(**where, **client_options(address)).connection_pool
    hooks: dict[str, Any] = {"parser_class": ListeningParser, "redis_connect_func": greet_primary}
    pool = BlockingConnectionPool(
        max_connections=_MAX_CONNECTIONS,
        connection_class=template.connection_class,
        **template.connection_kwargs | hooks,
    )
    return _OneAddress(address, Redis.from_pool(pool))


async def discover(address: Address) -> Topology:
    """Connect, and find out whether the server is part of a Cluster."""
    if address.master_name:
        return _SentinelTopology(address, address.master_name)
    if len(address.hosts) <= 1:
        single = _single(address, address.hosts[0] if address.hosts else None)
        try:
            info = await single.client.info()
        except BaseException:
            await single.close()
            raise
        mode = info.get("redis_mode") or info.get("server_mode")  # the second is Valkey's
        if mode not in ("cluster", "sentinel"):
            return single
        await single.close()
        if mode == "sentinel":
            raise SetupError(f"{address} is a Sentinel. Use redis+sentinel://{address}/MASTER.")
    cluster = _ClusterTopology(address)
    await cluster.client.initialize()
    return cluster
