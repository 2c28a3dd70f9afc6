"""Carries each change of a call from the ledger's outboxes to the feed and the reactions."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from operator import attrgetter
from time import monotonic

from toolbridge.backend.audit.recording import Recorder
from toolbridge.core.hub import Hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.ledger.bus.streams import add_dead_letter
from toolbridge.ledger.feed import changes, events
from toolbridge.ledger.feed.changes import Change, OutboxEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode
from toolbridge.runtime.faults import as_refusal, internal_error
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.supervisor import report_progress
from toolbridge.runtime.tasks import gather_all

# Gets every change at least once, in order per call. After `unavailable` the changes come again.
Reaction = Callable[[list[Change]], Awaitable[None]]
# Gets every change once across all backends, unless one dies at that moment. For counts and logs.
Observer = Callable[[list[Change]], None]

# A pass costs several round trips whatever its size, and an entry has 200 bytes or 70,000.
# So the number of entries to read follows from the last pass, or a slow Redis would outrun it.
_BYTES_AT_ONCE = 512 * KIB
_FEWEST_ENTRIES, _MOST_ENTRIES = 32, 512
# While no person or producer is waiting on the changes, they pile up this long between passes.
_GATHER_SECONDS = 0.05
_IDLE_SECONDS = 2.0
_OUTCOME_KEY, _CONVERSATION = attrgetter("head.outcome_key"), attrgetter("head.conversation_id")


class Relay:
    def __init__(
        self, hub: Hub, reactions: Sequence[Reaction], observers: Sequence[Observer]
    ) -> None:
        self._hub = hub
        self._reactions = reactions
        self._observers = observers
        self._recorder = Recorder(hub)

    async def run(self) -> None:
        await while_leased(self._hub, "feed", "relay", self._drain_all)

    async def _drain_all(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for outbox in changes.outboxes(self._hub.store).values():
                tasks.create_task(self._drain(outbox))

    async def _drain(self, outbox: str) -> None:
        while True:
            try:
                await self._follow(outbox)
            except Refused as refusal:
                if refusal.code != "unavailable":
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def _follow(self, outbox: str) -> None:
        """Reacts to entries as they come, and now and then moves them on to the feed."""
        done: list[OutboxEntry] = []
        count, retire_at = _FEWEST_ENTRIES, 0.0
        while True:
            report_progress()
            after, wait = (done[-1].id, _GATHER_SECONDS) if done else ("0", _IDLE_SECONDS)
            entries = await changes.read_outbox(self._hub.store, outbox, after, count, wait)
            if not done:
                retire_at = monotonic() + _GATHER_SECONDS
            for some in _in_portions(entries):
                await self._react(outbox, some)
            done += entries
            is_urgent = len(entries) == count or any(map(_is_awaited, entries))
            if entries:
                room = _BYTES_AT_ONCE * len(entries) // sum(entry.size for entry in entries)
                count = max(_FEWEST_ENTRIES, min(room, _MOST_ENTRIES))
            if done and (not is_urgent or monotonic() >= retire_at):
                await self._retire(outbox, done)
                done = []
                await asyncio.sleep(_GATHER_SECONDS if entries and not is_urgent else 0)

    async def _react(self, outbox: str, entries: list[OutboxEntry]) -> None:
        for entry in entries:
            for number, cause in enumerate(entry.unreadable):
                log.error("change_unreadable", outbox=outbox, entry=entry.id, cause=cause)
                refusal = Refused("internal", f"A change of a call could not be read: {cause}")
                await self._set_aside(f"{outbox}:{entry.id}:{number}", refusal, None)
        read = [change for entry in entries for change in entry.changes]
        await gather_all(self._react_or_set_aside(react, read) for react in self._reactions)

    async def _react_or_set_aside(self, react: Reaction, read: list[Change]) -> None:
        """Run the reaction, halving the batch to isolate any changes that it fails on."""
        try:
            return await react(read)
        except Exception as error:
            refusal = as_refusal(error, "reaction_failed")
        if refusal.code == "unavailable":
            raise refusal
        if len(read) > 1:
            await self._react_or_set_aside(react, read[: len(read) // 2])
            await self._react_or_set_aside(react, read[len(read) // 2 :])
        elif read:
            name = f"change:{read[0].head.id}:{read[0].status.revision}"
            await self._set_aside(name, Refused("internal", refusal.message), read[0])
        return None

    async def _set_aside(self, name: str, refusal: Refused, change: Change | None) -> None:
        about = {"type": "call_change"}
        if change:
            about |= {"event": change.event, "call_id": change.head.id}
            about["user_id"] = change.head.user_id  # by which erasure finds the letter
        key = change.head.outcome_key if change else None
        event = encode(about).decode()
        await add_dead_letter(self._hub.store, name, refusal, event, key=key, replayable=False)

    async def _retire(self, outbox: str, entries: list[OutboxEntry]) -> None:
        """Move entries to the feed and the audit buffer.

        Nobody waits for this, so it is done in bulk.
        """
        store = self._hub.store
        for some in _in_portions(entries):
            await self._recorder.record(some)
        for some in _in_portions([entry for entry in entries if entry.events]):
            added = await events.append_to_feed(store, outbox, some)
            new = [change for entry in some[len(some) - added :] for change in entry.changes]
            for observe in self._observers:
                try:
                    observe(new)
                except Exception as error:
                    internal_error(error, "observer_failed")
        await changes.drop_from_outbox(store, outbox, entries[-1].id)


def _is_awaited(entry: OutboxEntry) -> bool:
    return any(map(_OUTCOME_KEY, entry.changes)) or any(map(_CONVERSATION, entry.changes))


def _in_portions(entries: list[OutboxEntry]) -> Iterator[list[OutboxEntry]]:
    """Split into portions, each about as large as one script may be given."""
    start = size = 0
    for end, entry in enumerate(entries, 1):
        size += entry.size
        if size > _BYTES_AT_ONCE // 2 or end == len(entries):
            yield entries[start:end]
            start, size = end, 0
