"""Handles a batch of entries: each conversation's in order, and everything else at once."""

import asyncio
from collections import Counter
from collections.abc import Awaitable
from itertools import groupby

from toolbridge.backend.bus import actions, counters
from toolbridge.backend.bus.dead_letters import file_dead_letter
from toolbridge.backend.bus.deliveries import Delivery
from toolbridge.core.hub import Hub
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import EVENT_TYPES, ClientToolResult, Invocation, MessageNew
from toolbridge.runtime.log import log


class Batch:
    """After `handle`, `done` holds the ids to acknowledge. The others must be delivered again.

    Those of them in `routed` lack only their call, and need not keep later events waiting.
    """

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._outcomes: Counter[tuple[type, str]] = Counter()
        self._tasks = asyncio.TaskGroup()
        self.done: list[str] = []
        self.routed: set[str] = set()
        self.passing_error: Refused | None = None

    async def handle(self, deliveries: list[Delivery]) -> None:
        by_conversation: dict[str | None, list[Delivery]] = {}
        async with self._tasks:
            for delivery in deliveries:
                event = delivery.event
                if isinstance(event, MessageNew) or (
                    isinstance(event, Invocation) and actions.needs_conversation(event)
                ):
                    by_conversation.setdefault(event.cid, []).append(delivery)
                else:
                    self._start(delivery)
            # Without a `cid`, `reply_to` may name a message of any of the conversations.
            last = by_conversation.pop(None, [])
            if all(await asyncio.gather(*map(self._in_order, by_conversation.values()))):
                await self._in_order(last)
        for (shape, outcome), count in self._outcomes.items():
            counters.EVENTS[EVENT_TYPES.get(shape, counters.OTHER_TYPE), outcome].inc(count)

    def _start(self, delivery: Delivery) -> None:
        hub, event = self._hub, delivery.event
        match event:
            case Invocation(target_user_id=str(user_id), target_client_id=install_id):
                self._start_call(delivery, event, user_id, install_id)
            case ClientToolResult():
                self._tasks.create_task(self._settle(delivery, actions.take_result(hub, event)))
            case Refused():
                self._tasks.create_task(self._fail(delivery, event))
            case _:
                self._finish(delivery, "skipped")

    async def _in_order(self, deliveries: list[Delivery]) -> bool:
        """Stops at a passing error, so that nothing overtakes it. Returns False then."""
        for is_message, run in groupby(deliveries, lambda d: isinstance(d.event, MessageNew)):
            if is_message:
                for delivery in run:
                    assert isinstance(delivery.event, MessageNew)
                    posting = actions.take_message(self._hub, delivery.event)
                    if not await self._settle(delivery, posting):
                        return False
            elif not all(await asyncio.gather(*map(self._route, run))):
                return False
        return True

    async def _route(self, delivery: Delivery) -> bool:
        """Only the route keeps later events waiting, not the call."""
        hub, event = self._hub, delivery.event
        assert isinstance(event, Invocation)
        try:
            target = await actions.find_target(hub, delivery, event)
        except Exception as error:
            return await self._fail(delivery, error)
        self._start_call(delivery, event, target.user_id, target.install_id)
        return True

    def _start_call(
        self, delivery: Delivery, event: Invocation, user_id: str, install_id: str | None
    ) -> None:
        self.routed.add(delivery.id)
        work = actions.take_invocation(self._hub, delivery, event, user_id, install_id)
        self._tasks.create_task(self._settle(delivery, work))

    async def _settle(self, delivery: Delivery, work: Awaitable[None]) -> bool:
        """Returns whether the entry is done with, one way or the other."""
        try:
            await work
        except Exception as error:
            return await self._fail(delivery, error)
        self._finish(delivery, "handled")
        return True

    async def _fail(self, delivery: Delivery, error: Exception) -> bool:
        if not isinstance(error, Refused):  # a fault of ours, which a retry would only repeat
            log.error("bus_event_failed", entry=delivery.name, exc_info=error)
            error = Refused("bad_request", f"Handling the event raised {type(error).__name__}.")
        try:
            if error.code == "unavailable":
                raise error
            await file_dead_letter(self._hub, delivery, error)
        except Refused as passing:
            self.passing_error = passing
            self._outcomes[type(delivery.event), "retried"] += 1
            return False
        self._finish(delivery, "refused")
        return True

    def _finish(self, delivery: Delivery, outcome: str) -> None:
        self.done.append(delivery.id)
        self._outcomes[type(delivery.event), outcome] += 1
