"""One process's seat at the ledger: its connections, the current policy, and who is listening."""

import asyncio
import contextlib
import os
from collections import Counter
from collections.abc import AsyncIterator

import msgspec

from toolbridge.core.calls import Calls
from toolbridge.core.sessions import Sessions
from toolbridge.core.toolbox import Toolbox
from toolbridge.core.waiting import Waiters
from toolbridge.ledger.notices import channel_of, decode_notices
from toolbridge.ledger.policy import POLICY_CHANNEL, Policy, read_policy, store_policy
from toolbridge.ledger.store import Store
from toolbridge.ledger.subscriber import wait_for
from toolbridge.ledger.tasks import stop_tasks
from toolbridge.ledger.topology import TIMEOUT
from toolbridge.protocol.errors import RefusalCode, Refused

_POLICY_REREAD_SECONDS = 30.0


class Hub:
    """Backends, and workers and Bridges on a Redis URL, each have one. Get it from `open_hub`."""

    def __init__(self, store: Store, own_policy: Policy | None) -> None:
        self.store = store
        self.process = os.urandom(8).hex()
        self.waiters = Waiters()
        self.sessions = Sessions(store, self.process)
        self.calls = Calls(self)
        self.refusals: Counter[RefusalCode] = Counter()
        self.is_listening = asyncio.Event()
        self._own_policy = own_policy
        self._stored_policy: bytes | None = None
        self._apply(Policy())

    def _apply(self, policy: Policy) -> None:
        self.policy = policy
        self.limits = policy.limits
        self.toolbox = Toolbox(policy)
        self.store.batcher.configure(policy.limits, policy.wait_for_replicas)

    async def refresh_policy(self) -> None:
        stored = await read_policy(self.store)
        if stored is None and self._own_policy:  # Redis has lost its data
            await store_policy(self.store, self._own_policy)
        elif stored and stored != self._stored_policy:
            self._stored_policy = stored
            self._apply(msgspec.json.decode(stored, type=Policy))

    async def follow_policy(self) -> None:
        with self.store.subscriber.wakeups(POLICY_CHANNEL) as changed:
            pause = _POLICY_REREAD_SECONDS
            while True:
                await wait_for(changed, pause)
                changed.clear()
                try:
                    await self.refresh_policy()
                    pause = _POLICY_REREAD_SECONDS
                except Refused:
                    pause = 0.5

    def on_notices(self, message: bytes | None) -> None:
        if message is None:
            self.is_listening.set()
            self.waiters.wake_all()
            self.sessions.fall_behind()
            return
        for notice in decode_notices(message):
            if notice.connection:
                self.sessions.route(notice.connection, notice)
            elif notice.call:
                self.waiters.wake(notice.call.id, notice.call)
            elif notice.call_id:
                self.waiters.wake(notice.call_id, None)


@contextlib.asynccontextmanager
async def open_hub(url: str, *, policy: Policy | None = None) -> AsyncIterator[Hub]:
    """Connect to Redis. A backend passes its `policy`, which then replaces the stored one."""
    async with contextlib.AsyncExitStack() as stack:
        store = await Store.open(url)
        stack.push_async_callback(store.close)
        hub = Hub(store, policy)
        stack.enter_context(store.subscriber.listen(channel_of(hub.process), hub.on_notices))
        if policy:
            await store_policy(store, policy)
        await hub.refresh_policy()
        if not await wait_for(hub.is_listening, TIMEOUT):
            cause = store.subscriber.last_failure
            raise Refused(
                "unavailable", f"Cannot subscribe to Redis's toolbridge:* channels: {cause}"
            )
        stack.push_async_callback(hub.sessions.close)
        for chore in (hub.follow_policy(), hub.sessions.keep_in_step()):
            stack.push_async_callback(stop_tasks, asyncio.create_task(chore))
        yield hub
