"""A process's Redis connections, cached policy and open device sessions."""

import asyncio
import contextlib
import os
from collections import Counter
from collections.abc import AsyncIterator
from time import monotonic

from toolbridge.core.calls.chunks import Chunks
from toolbridge.core.calls.service import Calls
from toolbridge.core.calls.waiting import Waiters
from toolbridge.core.connections import Sessions
from toolbridge.core.policy import CurrentPolicy
from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.calls.notices import ForWatchers, channel_of, decode_notices
from toolbridge.ledger.calls.record import add_result, call_for_agent
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.liveness import TIMEOUT
from toolbridge.ledger.redis.store import Store
from toolbridge.ledger.turns.due import DueTurnsByAgent
from toolbridge.protocol.errors import RefusalCode, Refused
from toolbridge.protocol.limits import Limits
from toolbridge.runtime.faults import internal_error
from toolbridge.runtime.tasks import stop_tasks, wait_for


class Hub:
    """Backends, and workers and Bridges on a Redis URL, each have one. Get it from `open_hub`."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.supervisor = store.supervisor
        self.process = os.urandom(8).hex()
        self.waiters = Waiters()
        self.sessions = Sessions(store, self.process)
        self.current = CurrentPolicy(store, self.sessions.fall_behind)
        self.calls = Calls(store, self.process, self.current, self.waiters)
        self.chunks = Chunks(store, self.process, self.current, self.waiters)
        self.due_turns = DueTurnsByAgent(store)
        self.refusals: Counter[RefusalCode] = Counter()
        self.is_listening = asyncio.Event()

    @property
    def policy(self) -> Policy:
        return self.current.policy

    @property
    def limits(self) -> Limits:
        return self.current.limits

    @property
    def toolbox(self) -> Toolbox:
        return self.current.toolbox

    def on_notices(self, message: bytes | None) -> None:
        if message is None:
            self.is_listening.set()
            return self._reread()
        try:
            notices = decode_notices(message)
        except ValueError as error:  # one call's record is unreadable, and the others are not
            internal_error(error, "notice_unreadable")
            return self._reread()
        for notice in notices:
            if not isinstance(notice, ForWatchers):
                self.sessions.route(notice)
                continue
            for waiter in self.waiters.of(notice.head.id):
                call = call_for_agent(notice.head, notice.status)
                add_result(call, notice.result)
                waiter.wake(call)
        return None

    def _reread(self) -> None:
        self.waiters.wake_all()
        self.sessions.fall_behind()


@contextlib.asynccontextmanager
async def open_hub(
    url: str, *, policy: Policy | None = None, started_at: float | None = None
) -> AsyncIterator[Hub]:
    """Connect to Redis. A backend passes its `policy`, which then replaces the stored one.

    One that had to wait for Redis says when it started, and yields to a backend that started later.
    """
    async with contextlib.AsyncExitStack() as stack:
        store = await Store.open(url)
        stack.push_async_callback(store.close)
        hub = Hub(store)
        stack.enter_context(store.subscriber.listen(channel_of(hub.process), hub.on_notices))
        if policy:
            await hub.current.replace(policy, started_at or monotonic())
        await hub.current.refresh()
        if not await wait_for(hub.is_listening, TIMEOUT):
            cause = store.subscriber.last_failure
            raise Refused(
                "unavailable", f"Cannot subscribe to Redis's toolbridge:* channels: {cause}"
            )
        stack.push_async_callback(hub.sessions.close)
        for name, work in ("policy", hub.current.follow), ("sessions", hub.sessions.keep_in_step):
            task = asyncio.create_task(hub.supervisor.run(name, work))
            stack.push_async_callback(stop_tasks, task)
        yield hub
