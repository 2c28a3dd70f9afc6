"""The policy that is stored in Redis, as this process last read it."""

from collections.abc import Callable

import msgspec

from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.policy.policy import (
    POLICY_CHANNEL,
    Policy,
    is_older,
    read_policy,
    restore_policy,
    store_policy,
)
from toolbridge.ledger.redis.servers import primaries
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.tasks import wait_for

_REREAD_SECONDS = 30.0


class CurrentPolicy:
    """The cached policy.

    If Redis loses the policy, a backend restores the newest one that it saw.
    """

    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._store = store
        self._newest: bytes | None = None  # only a backend keeps it
        self._stored: bytes | None = None
        self._redis_bytes: int | None = None
        self._apply(Policy())

    def _apply(self, policy: Policy) -> None:
        self.policy = policy
        self.toolbox = Toolbox(policy)
        self._apply_limits()

    def _apply_limits(self) -> None:
        self.limits = self.policy.limits.fitted_to(self._redis_bytes)
        self._store.batcher.configure(
            self.limits, self.policy.wait_for_replicas, self.toolbox.digest
        )

    async def replace(self, own: Policy, started_at: float) -> None:
        self._newest = await store_policy(self._store, own, started_at)

    async def refresh(self) -> None:
        stored = await read_policy(self._store)
        if self._newest:
            if not stored or (stored != self._newest and is_older(stored, self._newest)):
                await restore_policy(self._store, stored := self._newest)
            self._newest = stored
        if stored and stored != self._stored:
            self._stored = stored
            self._apply(msgspec.json.decode(stored, type=Policy))
            self._on_change()
        if self.policy.limits.max_device_bytes_per_user is None:
            await self._read_maxmemory()

    async def _read_maxmemory(self) -> None:
        """Read the smallest `maxmemory` of the primaries.

        If one is silent, the last reading stands.
        """
        with unless_refused("unavailable"):
            sizes = [server.max_bytes for server in await primaries(self._store)]
            self._redis_bytes = min(filter(None, sizes), default=None)
            self._apply_limits()

    async def follow(self) -> None:
        with self._store.subscriber.wakeups(POLICY_CHANNEL) as changed:
            pause = _REREAD_SECONDS
            while True:
                await wait_for(changed, pause)
                changed.clear()
                try:
                    await self.refresh()
                    pause = _REREAD_SECONDS
                except Refused:
                    pause = RETRY_SECONDS
