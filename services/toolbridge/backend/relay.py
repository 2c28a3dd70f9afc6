"""Carries each change of a call from the ledger's outboxes to the feed and to whoever reacts."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from toolbridge.core.hub import Hub
from toolbridge.core.lease import while_leased
from toolbridge.core.log import log
from toolbridge.ledger import changes
from toolbridge.ledger.changes import Change
from toolbridge.protocol.errors import Refused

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
                if not await self._pass_on(outbox):
                    await asyncio.sleep(_GATHER_SECONDS)
            except Exception as error:
                if not isinstance(error, Refused):
                    log.exception("relay_failed")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _pass_on(self, outbox: str) -> bool:
        """Returns whether the next pass should follow at once."""
        store = self._hub.store
        count = self._entries_at_once.pop(outbox, _FIRST_ENTRIES)
        entries = await changes.read_outbox(store, outbox, count=count, wait=2)
        if not entries:
            return True
        all_changes = [change for entry in entries for change in entry.changes]
        for react in self._reactions:
            await react(all_changes)
        new_entries = await changes.append_to_feed(store, outbox, entries)
        new = [
            change for entry in entries[len(entries) - new_entries :] for change in entry.changes
        ]
        for observe in self._observers:
            observe(new)
        await changes.drop_from_outbox(store, outbox, entries[-1].id)
        if len(entries) == count:
            self._entries_at_once[outbox] = 1 + _CHANGES_AT_ONCE * count // len(all_changes)
        return len(entries) == count or any(
            change.outcome_key or change.call.conversation_id for change in all_changes
        )
