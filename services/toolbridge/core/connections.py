"""The sessions open in this process, kept in step with the ledger's record of them."""

import asyncio
import contextlib
import itertools
from collections.abc import Coroutine, Iterable
from typing import Any, Protocol

from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.calls.notices import Notice
from toolbridge.ledger.installs import registry
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.tasks import wait_for

_HEARTBEAT_SECONDS = registry.PROCESS_LIFETIME / 5
# Notices can be lost unnoticed, so every session reads the ledger once in this many heartbeats.
_BEATS_PER_ROUND = 16
_RETRY_SECONDS = 0.5


class Session(Protocol):
    def deliver(self, call: Call) -> None: ...
    def revoked(self) -> None: ...
    async def catch_up(self) -> None: ...


class Sessions:
    def __init__(self, store: Store, process: str) -> None:
        self._store = store
        self._process = process
        self._numbers = itertools.count(1)
        self._by_connection: dict[str, Session] = {}
        self._by_shard: dict[str, set[str]] = {}
        self._behind: set[str] = set()  # shards whose sessions must read the ledger
        self._has_fallen_behind = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._by_connection)

    def add(self, session: Session, shard: str) -> str:
        """Returns the session's connection id, which tells scripts what process to notify."""
        connection = f"{self._process}.{next(self._numbers)}"
        self._by_connection[connection] = session
        self._by_shard.setdefault(shard, set()).add(connection)
        return connection

    def remove(self, connection: str, shard: str) -> None:
        if self._by_connection.pop(connection, None):
            self._by_shard[shard].discard(connection)
            self._spawn(self._disconnect(shard, [connection]))

    def route(self, connection: str, notice: Notice) -> None:
        session = self._by_connection.get(connection)
        if session is None:
            return
        if notice.call:
            session.deliver(notice.call)
        elif notice.call_id:
            self._spawn(self._fetch_for(session, notice.call_id))
        elif notice.revoked:
            session.revoked()

    def fall_behind(self) -> None:
        """Notices may have been missed: have every session read the ledger."""
        self._behind.update(self._by_shard)
        self._has_fallen_behind.set()

    async def keep_in_step(self) -> None:
        for beat in itertools.count():
            pause = _RETRY_SECONDS if self._behind else _HEARTBEAT_SECONDS
            if not await wait_for(self._has_fallen_behind, pause):
                due = SHARDS[beat % _BEATS_PER_ROUND :: _BEATS_PER_ROUND]
                self._behind.update(shard for shard in due if shard in self._by_shard)
            self._has_fallen_behind.clear()
            await asyncio.gather(*(self._beat(shard) for shard in list(self._by_shard)))

    async def _beat(self, shard: str) -> None:
        connections = self._by_shard[shard]
        is_behind = shard in self._behind
        self._behind.discard(shard)
        try:
            stored = await registry.heartbeat(self._store, shard, self._process, len(connections))
            if stored is not None:
                await self._disconnect(shard, set(stored) - connections)
            elif not connections:
                del self._by_shard[shard]
            if is_behind or stored is not None:
                await asyncio.gather(*(self._by_connection[c].catch_up() for c in connections))
        except Refused:
            self._behind.add(shard)

    async def _disconnect(self, shard: str, connections: Iterable[str]) -> None:
        # One that fails here is found by the next heartbeat.
        drops = [registry.disconnect(self._store, shard, name) for name in connections]
        await asyncio.gather(*drops, return_exceptions=True)

    async def _fetch_for(self, session: Session, call_id: str) -> None:
        try:
            session.deliver(await agent_side.get(self._store, call_id, without_output=True))
        except Refused:
            self.fall_behind()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        """Take this process's connections off the record, if Redis answers soon."""
        for shard, connections in self._by_shard.items():
            for connection in list(connections):
                self.remove(connection, shard)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(2):
                await asyncio.gather(*self._tasks)
