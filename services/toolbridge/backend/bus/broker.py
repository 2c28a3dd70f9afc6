"""A FastStream batch subscriber on the ledger's own Redis client.

Lending FastStream the client gives one server, Sentinel and Cluster a single code path, with the
ledger's TLS, credentials and failover. It also lets each read be guarded: left to itself, a
subscriber waits forever on a dead connection, pauses 5 s after an error, and stops at NOGROUP.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from faststream import AckPolicy
from faststream.message import StreamMessage
from faststream.redis import RedisBroker, StreamSub
from faststream.redis.configs import ConnectionState

from toolbridge.ledger.bus import streams
from toolbridge.ledger.bus.streams import StreamEntry
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused

BATCH_SIZE = 256
_BLOCK_MS = 500
_RETRY_SECONDS = 0.25

OnEntries = Callable[[list[StreamEntry]], Awaitable[None]]


class _GuardedClient:
    """The three commands that a group's subscriber sends, none of which may fail."""

    def __init__(self, store: Store, on_entries: OnEntries) -> None:
        self._store = store
        self._on_entries = on_entries

    async def ping(self) -> bool:
        return True

    async def xgroup_create(self, **_: object) -> None:
        """FastStream would start the group at `$`. Checking in makes it at 0."""

    async def xreadgroup(self, **options: Any) -> list[Any]:
        try:
            read = await streams.read_group(self._store, **options)
        except Refused:
            read = []
            await asyncio.sleep(_RETRY_SECONDS)
        if not read:
            await self._on_entries([])
        return read


class _LentConnection(ConnectionState[Any]):
    async def connect(self) -> Any:
        self._client, self._connected = self._options["client"], True
        return self._client

    async def disconnect(self) -> None:
        self._connected = False


class _Broker(RedisBroker):
    def __init__(self, client: _GuardedClient) -> None:
        self._lent = _LentConnection({"client": client})
        # With no grace: an entry cut off in the middle is pending, and is handled again.
        options: dict[str, Any] = {"logger": None, "apply_types": False, "graceful_timeout": None}
        super().__init__(**options)

    def _make_connection_state(self, *_: object, **__: object) -> ConnectionState[Any]:
        return self._lent


async def _as_message(batch: dict[str, Any]) -> StreamMessage[Any]:
    """FastStream's own parser would decode each event, and round the numbers in its payload."""
    return StreamMessage(raw_message=batch, body=b"", message_id="-", correlation_id="-")


async def _as_entries(message: StreamMessage[Any]) -> list[StreamEntry]:
    return list(map(StreamEntry, message.raw_message["message_ids"], message.raw_message["data"]))


async def subscribe(store: Store, stream: str, on_entries: OnEntries) -> None:
    """Pass each batch of new entries on, until cancelled. It is empty after an idle or failed read.

    Nothing is acknowledged here.
    """
    broker = _Broker(_GuardedClient(store, on_entries))
    subscription = StreamSub(
        stream,
        group=streams.GROUP,
        consumer=streams.CONSUMER,
        batch=True,
        max_records=BATCH_SIZE,
        polling_interval=_BLOCK_MS,
    )

    @broker.subscriber(
        stream=subscription, ack_policy=AckPolicy.MANUAL, parser=_as_message, decoder=_as_entries
    )
    async def handle(entries: list[StreamEntry]) -> None:
        await on_entries(entries)

    try:
        with contextlib.suppress(TimeoutError):  # if the process was paused; it has started anyway
            await broker.start()
        await asyncio.Event().wait()
    finally:
        await broker.stop()
