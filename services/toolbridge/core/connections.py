"""The sessions open in this process, kept in step with the ledger's record of them."""

import asyncio
import contextlib
import itertools
from collections.abc import Coroutine, Iterable
from typing import Any, Protocol

from toolbridge.ledger.calls.notices import ForInstall, ForUser, Revoked, ToolsChanged
from toolbridge.ledger.calls.record import call_from
from toolbridge.ledger.installs import registry
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.supervisor import report_progress
from toolbridge.runtime.tasks import stop_tasks, wait_for

_HEARTBEAT_SECONDS = registry.PROCESS_LIFETIME / 5
# Notices can be lost unnoticed, so every session reads the ledger once in this many heartbeats.
_BEATS_PER_ROUND = 16
# A call for a whole fleet is passed to this many sessions in each loop tick.
_SESSIONS_PER_TICK = 16


class CatchesUp(Protocol):
    def catch_up(self) -> None: ...


class Session(CatchesUp, Protocol):
    device: Device

    def hear(self, call: Call) -> None: ...
    def hear_of_offer(self, call: Call, *, in_catalog: bool) -> None: ...
    def revoked(self) -> None: ...
    def close(self) -> None: ...


class _User:
    __slots__ = ("installs", "turn")

    def __init__(self) -> None:
        self.installs: dict[str, list[Session]] = {}
        self.turn: asyncio.Lock | None = None


class Sessions:
    def __init__(self, store: Store, process: str) -> None:
        self._store = store
        self._process = process
        self._numbers = itertools.count(1)
        self._by_connection: dict[str, Session] = {}
        self._by_shard: dict[str, set[str]] = {}
        self._by_user: dict[str, _User] = {}
        # By user and call: its newest state, and the sessions that have yet to hear of it.
        self._offers: dict[str, dict[str, tuple[Call, bool, list[Session]]]] = {}
        self._behind: set[str] = set()  # shards whose sessions must read the ledger
        self._has_fallen_behind = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._by_connection)

    def new_connection(self) -> str:
        """A connection's id tells scripts what process to notify."""
        return f"{self._process}.{next(self._numbers)}"

    def add(self, connection: str, session: Session) -> None:
        user_id, install_id = session.device.user_id, session.device.install_id
        self._by_connection[connection] = session
        self._by_shard.setdefault(shard_of(user_id), set()).add(connection)
        self._by_user.setdefault(user_id, _User()).installs.setdefault(install_id, []).append(
            session
        )

    def remove(self, connection: str) -> None:
        if not (session := self._by_connection.pop(connection, None)):
            return
        user_id, install_id = session.device.user_id, session.device.install_id
        installs = self._by_user[user_id].installs
        installs[install_id] = [other for other in installs[install_id] if other is not session]
        if not installs[install_id]:
            del installs[install_id]
        if not installs:
            del self._by_user[user_id]
        self._by_shard[shard_of(user_id)].discard(connection)
        self.spawn(self._disconnect(shard_of(user_id), [connection]))

    def turn_of(self, user_id: str) -> asyncio.Lock:
        """The lock that makes a user's sessions read their calls one page at a time."""
        user = self._by_user.get(user_id) or _User()
        user.turn = user.turn or asyncio.Lock()
        return user.turn

    def route(self, notice: ForInstall | Revoked | ToolsChanged) -> None:
        if not isinstance(notice, ForInstall):
            if session := self._by_connection.get(notice.connection):
                session.revoked() if isinstance(notice, Revoked) else session.catch_up()
        elif user := self._by_user.get(notice.head.user_id):
            call = call_from(notice.head, notice.status, notice.arguments)
            if isinstance(notice, ForUser):
                self._offer(user, call, notice)
            else:
                page_id = notice.head.rules.page_id
                for session in user.installs.get(call.install_id or "", ()):
                    device = session.device
                    if device.connection != notice.except_for and page_id in (None, device.page_id):
                        session.hear(call)

    def _offer(self, user: _User, call: Call, notice: ForUser) -> None:
        sessions = list(itertools.chain(*user.installs.values()))
        with contextlib.suppress(KeyError, ValueError):
            sessions.remove(self._by_connection[notice.except_for or ""])
        is_idle, in_catalog = not self._offers, notice.head.rules.schema is None
        self._offers.setdefault(call.user_id, {})[call.id] = call, in_catalog, sessions
        if is_idle:
            self._pass_on_offers()

    def _pass_on_offers(self) -> None:
        """Users take turns. A call that changes before a session has heard is passed on once."""
        try:
            for user_id, offers in list(self._offers.items()):
                call, in_catalog, sessions = next(iter(offers.values()))
                some, sessions[-_SESSIONS_PER_TICK:] = sessions[-_SESSIONS_PER_TICK:], []
                if not sessions:
                    del offers[call.id]
                if not offers:
                    del self._offers[user_id]
                for session in some:
                    session.hear_of_offer(call, in_catalog=in_catalog)
        finally:
            if self._offers:
                asyncio.get_running_loop().call_soon(self._pass_on_offers)

    def fall_behind(self) -> None:
        """Notices may have been missed: have every session read the ledger."""
        self._behind.update(self._by_shard)
        self._has_fallen_behind.set()

    async def keep_in_step(self) -> None:
        for beat in itertools.count():
            report_progress()
            if not await wait_for(self._has_fallen_behind, _HEARTBEAT_SECONDS):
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
        except Refused:
            self._behind.add(shard)
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._has_fallen_behind.set)
            return
        lost = connections - set(stored) if stored is not None else ()
        for connection in connections if is_behind else lost:
            self._by_connection[connection].catch_up()
        if stored is not None:
            self.spawn(self._disconnect(shard, set(stored) - connections))
        elif not connections:
            del self._by_shard[shard]

    async def _disconnect(self, shard: str, connections: Iterable[str]) -> None:
        # One that fails here is found by the next heartbeat.
        drops = [registry.disconnect(self._store, shard, name) for name in connections]
        await asyncio.gather(*drops, return_exceptions=True)

    def spawn(
        self, work: Coroutine[Any, Any, None], owner: CatchesUp | None = None
    ) -> asyncio.Task[None]:
        """Run work in the background. If it meets an outage, its `owner` catches up later."""

        def ended(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            error = None if task.cancelled() else task.exception()
            if error and as_refusal(error, "session_failed").code == "unavailable" and owner:
                task.get_loop().call_later(RETRY_SECONDS, owner.catch_up)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(ended)
        return task

    async def close(self) -> None:
        """Remove this process's connections from the ledger, if Redis answers soon."""
        for session in list(self._by_connection.values()):
            session.close()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=2)
        await stop_tasks(*self._tasks)
