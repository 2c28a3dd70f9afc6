"""The entries that wait in Redis for their turn. Only their ids and sizes are kept here."""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence

from toolbridge.backend.bus.deliveries import Delivery
from toolbridge.protocol.limits import MIB

# Names a queue of entries that are handled one after the other: its kind, and whose it is.
QueueKey = tuple[str, str]

_ENTRIES_AT_ONCE = 256
_BYTES_AT_ONCE = 4 * MIB


class Backlog:
    """A queue's entries wait here in order. The queues that are `offer`ed take turns."""

    def __init__(self) -> None:
        self._waiting: dict[QueueKey, list[tuple[str, int]]] = {}
        self._turns: deque[QueueKey] = deque()
        self._has_turns = asyncio.Event()

    def __contains__(self, key: QueueKey) -> bool:
        return key in self._waiting

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add_last(self, key: QueueKey, delivery: Delivery) -> None:
        self._waiting.setdefault(key, []).append((delivery.id, delivery.size))

    def add_first(self, key: QueueKey, deliveries: Iterable[Delivery]) -> None:
        self._waiting.setdefault(key, [])[:0] = [(each.id, each.size) for each in deliveries]

    def offer(self, key: QueueKey) -> None:
        """Give the queue a turn, if it has entries here. Nothing else of it may be in hand."""
        if key in self._waiting:
            self._turns.append(key)
            self._has_turns.set()

    async def next_turns(self, most_each: int) -> dict[QueueKey, list[str]]:
        """The first ids of the queues whose turn it is. They stay here until `remove_first`."""
        await self._has_turns.wait()
        chosen: dict[QueueKey, list[str]] = {}
        count = size = 0
        while self._turns and count < _ENTRIES_AT_ONCE and size < _BYTES_AT_ONCE:
            key = self._turns.popleft()
            ids = chosen[key] = []
            for entry_id, its_size in self._waiting[key][:most_each]:
                ids.append(entry_id)
                count, size = count + 1, size + its_size
                if size >= _BYTES_AT_ONCE:
                    break
        if not self._turns:
            self._has_turns.clear()
        return chosen

    def remove_first(self, key: QueueKey, ids: Sequence[str]) -> None:
        del self._waiting[key][: len(ids)]
        if not self._waiting[key]:
            del self._waiting[key]
