"""When each shard next has a turn for an agent, so that agents ask Redis only where one is due."""

import asyncio
import contextlib
import math
from collections.abc import Iterator
from time import monotonic

from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.ledger.redis.store import Store
from toolbridge.ledger.turns import turns
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.turns import TakenTurn, TakeTurns
from toolbridge.runtime.retries import RETRY_SECONDS

_SHARDS_AT_ONCE = 16  # each may answer with a page of messages
_SECONDS_AFTER_FAULT = 5.0
_IDLE_QUEUES_KEPT = 256


class DueTurns:
    """Tracks when each shard is due, for all takers of the same queues in one process.

    A wake-up names a shard, and a take says when it is next due. What is known here is only a hint,
    which a look at every shard corrects.
    """

    def __init__(self, store: Store, queues: tuple[str, ...]) -> None:
        self._store = store
        self._queues = queues
        self._due_at: dict[str, float] = {}
        self._looked_at = -math.inf
        self._waiting: set[asyncio.Event] = set()
        self._subscriptions = contextlib.ExitStack()
        for channel in map(turns.channel_of_queue, queues):  # also between two takes
            self._subscriptions.enter_context(store.subscriber.listen(channel, self._on_message))

    def close_if_idle(self) -> bool:
        if not self._waiting:
            self._subscriptions.close()
        return not self._waiting

    @contextlib.contextmanager
    def wakeups(self) -> Iterator[asyncio.Event]:
        """An event that is set when a shard becomes due sooner than was known."""
        event = asyncio.Event()
        self._waiting.add(event)
        try:
            yield event
        finally:
            self._waiting.remove(event)

    def seconds_until_due(self) -> float:
        return min(self._due_at.values(), default=math.inf) - monotonic()

    async def look(self, unless_within: float) -> None:
        """Ask about every shard, unless that was done so recently and nothing was missed since."""
        if monotonic() - self._looked_at < unless_within:
            return
        self._looked_at = monotonic()
        try:
            due_in = await turns.seconds_until_due(self._store, self._queues)
        except BaseException as error:
            due_in = dict.fromkeys(SHARDS, 0)  # taking from each then shows which of them fail
            if not isinstance(error, Refused):
                raise
        finally:
            for shard, seconds in due_in.items():
                self._note(shard, seconds)

    async def take(self, claim_id: str, request: TakeTurns) -> list[TakenTurn]:
        """An equal share from each of the shards that are longest due, so that none is starved."""
        now, limit = monotonic(), request.limit
        due = sorted((at, shard) for shard, at in self._due_at.items() if at <= now)
        shards = [shard for _, shard in due[: min(limit, _SHARDS_AT_ONCE)]]
        for shard in shards:
            del self._due_at[shard]  # first, because a wake-up may come before the answer
        takes = [
            turns.take(self._store, shard, self._queues, claim_id, limit // len(shards), request)
            for shard in shards
        ]
        try:
            shares = await asyncio.gather(*takes, return_exceptions=True)
        except asyncio.CancelledError:
            for shard in shards:
                self._note(shard, 0)
            raise

        taken, outage = [], None
        for shard, share in zip(shards, shares, strict=True):
            if isinstance(share, turns.Share):
                taken += share.turns
                self._note(shard, share.next_in)
            elif isinstance(share, Refused) and share.code == "unavailable":
                outage = share
                self._note(shard, RETRY_SECONDS)
            else:
                self._note(shard, _SECONDS_AFTER_FAULT)
        if outage and not taken:
            raise outage
        return taken

    def _on_message(self, message: bytes | None) -> None:
        if message and (shard := message.decode(errors="replace")) in SHARDS:
            self._note(shard, 0)
        else:  # wake-ups may have been missed
            self._looked_at = -math.inf
            self._wake()

    def _note(self, shard: str, seconds: float | None) -> None:
        if seconds is not None and monotonic() + seconds < self._due_at.get(shard, math.inf):
            self._due_at[shard] = monotonic() + seconds
            self._wake()

    def _wake(self) -> None:
        for event in self._waiting:
            event.set()


class DueTurnsByAgent:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[tuple[str, ...], DueTurns] = {}

    def of(self, agent: str, level: int) -> DueTurns:
        queues = turns.queues_of(agent, level)
        if queues not in self._known:
            if len(self._known) >= _IDLE_QUEUES_KEPT:
                self._known = {
                    key: due for key, due in self._known.items() if not due.close_if_idle()
                }
            self._known[queues] = DueTurns(self._store, queues)
        return self._known[queues]
