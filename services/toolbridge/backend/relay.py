"""Carries each change of a call from the ledger's outboxes to the feed and to whoever reacts."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic

from toolbridge.core.hub import Hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.ledger.feed import changes
from toolbridge.ledger.feed.changes import Change, OutboxEntry
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.log import log

# Gets every change at least once, in order per call. If it raises, the changes come again.
Reaction = Callable[[list[Change]], Awaitable[None]]
# Gets every change once across all backends, unless one dies at that moment. For counts and logs.
Observer = Callable[[list[Change]], None]

# A pass costs a dozen round trips whatever its size, and an entry holds one change or hundreds.
# So the number of entries to read follows from the last pass, or a slow Redis would outrun it.
_CHANGES_AT_ONCE = 4096
_FIRST_ENTRIES = 256
# While no person or producer is waiting on the changes, they pile up this long between passes.
_GATHER_SECONDS = 0.05
_RETRY_SECONDS = 0.5


class Relay:
    def __init__(
        self, hub: Hub, reactions: Sequence[Reaction], observers: Sequence[Observer]
    ) -> None:
        self._hub = hub
        self._reactions = reactions
        self._observers = observers
        self._entries_at_once: dict[str, int] = {}

    async def run(self) -> None:
        await while_leased(self._hub, "feed", "relay", self._drain_all)

    async def _drain_all(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for outbox in changes.outboxes(self._hub.store):
                tasks.create_task(self._drain(outbox))

    async def _drain(self, outbox: str) -> None:
        while True:
            try:
                reacted_to, is_urgent = await self._react_for_a_while(outbox)
                if reacted_to:
                    await self._retire(outbox, reacted_to)
                    await asyncio.sleep(0 if is_urgent else _GATHER_SECONDS)
            except Exception as error:
                if not isinstance(error, Refused):
                    log.exception("relay_failed")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _react_for_a_while(self, outbox: str) -> tuple[list[OutboxEntry], bool]:
        """Returns the entries reacted to, and whether the next ones must not wait."""
        reacted_to: list[OutboxEntry] = []
        retire_at = 0.0
        while True:
            count = self._entries_at_once.pop(outbox, _FIRST_ENTRIES)
            after, wait = (reacted_to[-1].id, _GATHER_SECONDS) if reacted_to else ("0", 2)
            entries = await changes.read_outbox(self._hub.store, outbox, after, count, wait)
            if not entries:
                return reacted_to, True
            retire_at = retire_at or monotonic() + _GATHER_SECONDS
            read = [change for entry in entries for change in entry.changes]
            for react in self._reactions:
                await react(read)
            reacted_to += entries
            if len(entries) == count:
                self._entries_at_once[outbox] = 1 + _CHANGES_AT_ONCE * count // len(read)
                return reacted_to, True
            is_awaited = any(change.outcome_key or change.call.conversation_id for change in read)
            if not is_awaited or monotonic() >= retire_at:
                return reacted_to, is_awaited

    async def _retire(self, outbox: str, entries: list[OutboxEntry]) -> None:
        """Move entries from the outbox to the feed. Nobody waits on that, so it is done in bulk."""
        store = self._hub.store
        added = await changes.append_to_feed(store, outbox, entries)
        new = [change for entry in entries[len(entries) - added :] for change in entry.changes]
        for observe in self._observers:
            observe(new)
        await changes.drop_from_outbox(store, outbox, entries[-1].id)
