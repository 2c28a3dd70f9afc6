"""Handles a stream's entries: each conversation's in order, and everything else at once.

An entry that must wait goes to the backlog, where it keeps only its own queue waiting.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from toolbridge.backend.bus import actions, counters
from toolbridge.backend.bus.backlog import Backlog, QueueKey
from toolbridge.backend.bus.dead_letters import file_dead_letter
from toolbridge.backend.bus.deliveries import Delivery, read_delivery
from toolbridge.core.hub import Hub
from toolbridge.ledger.bus.reading import read_again
from toolbridge.ledger.bus.streams import Entry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import EVERY_INSTALL, ClientToolResult, Invocation, MessageNew
from toolbridge.protocol.limits import MIB
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import stop_tasks

RETRY_SECONDS = 0.25
# Past either of these, nothing more is read until some entries are done.
_MAX_ENTRIES_IN_HAND = 1024
_MAX_BYTES_IN_HAND = 16 * MIB
# A queue's entries past this go to the backlog, so that a long queue leaves room for others.
_MAX_QUEUE_LENGTH = 64

# The kinds of queue: a conversation's events, a user's `*` invocations, one entry to try again.
_CONVERSATION, _BROADCASTS, _RETRY = "conversation", "broadcasts", "retry"


class Dispatcher:
    """`on_done` gets the id of each entry that is handled, skipped or filed as a dead letter."""

    def __init__(self, hub: Hub, stream: str, on_done: Callable[[str], None]) -> None:
        self._hub = hub
        self._stream = stream
        self._on_done = on_done
        self._create_task = asyncio.get_running_loop().create_task
        self._tasks: dict[str | QueueKey, asyncio.Task[None]] = {}  # by entry id, or by queue
        self._queues: dict[QueueKey, deque[Delivery]] = {}
        self._backlog = Backlog()
        # The queue of each message that is not posted yet, by its sender and id.
        self._unposted: dict[tuple[str, str], QueueKey] = {}
        self._entries_in_hand = self._bytes_in_hand = 0
        self._has_room = asyncio.Event()
        self._put_off = 0  # entries sent to the backlog by a temporary error, in this round
        self._is_held_up = False

    async def wait_for_room(self) -> None:
        while (
            self._entries_in_hand >= _MAX_ENTRIES_IN_HAND
            or self._bytes_in_hand >= _MAX_BYTES_IN_HAND
        ):
            self._has_room.clear()
            await self._has_room.wait()

    def add(self, entries: Sequence[Entry]) -> None:
        """Accept entries, which must come in the stream's order."""
        for entry in entries:
            delivery = self._take_in_hand(entry)
            event, key = delivery.event, None
            if isinstance(event, Invocation):
                if actions.needs_conversation(event):
                    key = self._conversation_of(event)
            elif isinstance(event, MessageNew):
                key = _CONVERSATION, event.cid
                self._unposted[event.message.user.id, event.message.id] = key
            if key:
                self._enqueue(key, delivery)
            else:
                self._start(delivery)

    async def work_off_backlog(self) -> None:
        """Handle the backlog's entries, until cancelled."""
        while True:
            turns = await self._backlog.next_turns(_MAX_QUEUE_LENGTH)
            await self.wait_for_room()
            ids = [entry_id for its_ids in turns.values() for entry_id in its_ids]
            entries = iter(await read_again(self._hub.store, self._stream, ids))
            self._put_off = 0
            for key, its_ids in turns.items():
                self._backlog.remove_first(key, its_ids)
                self._start_queue(key, *map(self._take_in_hand, islice(entries, len(its_ids))))
            await asyncio.wait([self._tasks[key] for key in turns], timeout=RETRY_SECONDS)
            if self._put_off >= len(ids):
                await asyncio.sleep(RETRY_SECONDS)
            elif self._is_held_up and not self._backlog:
                self._is_held_up = False
                log.info("bus_resumed", stream=self._stream)

    async def close(self) -> None:
        """Stop. Entries that are cut off stay pending, and the next reader handles them again."""
        while running := [task for task in self._tasks.values() if not task.done()]:
            await stop_tasks(*running)

    def _conversation_of(self, event: Invocation) -> QueueKey | None:
        if event.cid:
            return _CONVERSATION, event.cid
        # Without a `cid`, `reply_to` may name a message of any conversation.
        return self._unposted.get((event.target_user_id or "", event.reply_to or ""))

    def _start(self, delivery: Delivery) -> None:
        """Start an entry that need not wait for its conversation, or no longer has to."""
        event = delivery.event
        if isinstance(event, Invocation) and event.target_client_id == EVERY_INSTALL:
            # Each can make a thousand calls, so a user's go one at a time.
            user_id = delivery.target.user_id if delivery.target else event.target_user_id
            self._enqueue((_BROADCASTS, user_id or ""), delivery)
        else:
            self._tasks[delivery.id] = self._create_task(self._handle_alone(delivery))

    def _enqueue(self, key: QueueKey, delivery: Delivery) -> None:
        queue = self._queues.get(key)
        if key in self._backlog or (queue and len(queue) >= _MAX_QUEUE_LENGTH):
            self._backlog.add_last(key, delivery)
            self._let_go(delivery)
        elif queue is None:
            self._start_queue(key, delivery)
        else:
            queue.append(delivery)

    def _start_queue(self, key: QueueKey, *deliveries: Delivery) -> None:
        self._queues[key] = deque(deliveries)
        self._tasks[key] = self._create_task(self._handle_in_order(key))

    async def _handle_alone(self, delivery: Delivery) -> None:
        if not await self._handle(delivery):
            key = _RETRY, delivery.id
            self._put_back(key, [delivery])
            self._backlog.offer(key)
        del self._tasks[delivery.id]

    async def _handle_in_order(self, key: QueueKey) -> None:
        """Handle a queue's entries.

        Stops at a temporary error, so that none overtakes the failed one.
        """
        queue = self._queues[key]
        failed: list[Delivery] = []
        while queue and not failed:
            invocations = []
            while key[0] == _CONVERSATION and queue and isinstance(queue[0].event, Invocation):
                invocations.append(queue.popleft())
            if invocations:
                routed = await asyncio.gather(*map(self._route, invocations))
                failed = [each for each, ok in zip(invocations, routed, strict=True) if not ok]
            elif not await self._handle(delivery := queue.popleft()):
                failed = [delivery]
        if failed:
            self._put_back(key, [*failed, *queue])
        del self._queues[key], self._tasks[key]
        self._backlog.offer(key)

    async def _route(self, delivery: Delivery) -> bool:
        """Only the route keeps a conversation's later events waiting, not the call."""
        assert isinstance(delivery.event, Invocation)
        try:
            delivery.target = await actions.find_target(self._hub, delivery, delivery.event)
        except Exception as error:
            return await self._refuse(delivery, error)
        self._start(delivery)
        return True

    async def _handle(self, delivery: Delivery) -> bool:
        """Handle an entry. Returns whether it is finished: acted on, or filed as a dead letter."""
        event, outcome = delivery.event, "handled"
        try:
            if isinstance(event, Invocation):
                await actions.take_invocation(self._hub, delivery, event)
            elif isinstance(event, ClientToolResult):
                await actions.take_result(self._hub, event)
            elif isinstance(event, MessageNew):
                await actions.take_message(self._hub, event)
            elif isinstance(event, Refused):
                raise event
            else:
                outcome = "skipped"
        except Exception as error:
            return await self._refuse(delivery, error)
        self._finish(delivery, outcome)
        return True

    async def _refuse(self, delivery: Delivery, error: Exception) -> bool:
        """File the entry as a dead letter, unless the error is temporary.

        Returns whether it was.
        """
        refusal = as_refusal(error, "bus_event_failed")
        if refusal.code != "unavailable":
            try:
                await file_dead_letter(self._hub, delivery, refusal)
            except Exception as failure:
                refusal = as_refusal(failure, "bus_dead_letter_failed")
            else:
                self._finish(delivery, "refused")
                return True
        counters.count_event(delivery.event, "retried")
        if not self._is_held_up:
            self._is_held_up = True
            log.warning("bus_held_up", stream=self._stream, cause=refusal.message)
        return False

    def _finish(self, delivery: Delivery, outcome: str) -> None:
        event = delivery.event
        if isinstance(event, MessageNew):
            sent = event.message.user.id, event.message.id
            if self._unposted.get(sent) == (_CONVERSATION, event.cid):
                del self._unposted[sent]
        counters.count_event(event, outcome)
        self._let_go(delivery)
        self._on_done(delivery.id)

    def _put_back(self, key: QueueKey, deliveries: list[Delivery]) -> None:
        self._backlog.add_first(key, deliveries)
        self._put_off += len(deliveries)
        for delivery in deliveries:
            self._let_go(delivery)

    def _take_in_hand(self, entry: Entry) -> Delivery:
        delivery = read_delivery(self._stream, entry, self._hub.limits)
        self._entries_in_hand += 1
        self._bytes_in_hand += delivery.size
        return delivery

    def _let_go(self, delivery: Delivery) -> None:
        self._entries_in_hand -= 1
        self._bytes_in_hand -= delivery.size
        self._has_room.set()
