"""A backend's background work, and whether it is healthy."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from toolbridge.backend.logs import CallLog
from toolbridge.backend.metrics import Metrics
from toolbridge.backend.relay import Observer, Reaction, Relay
from toolbridge.backend.sweeper import sweep_forever, tidy_forever
from toolbridge.core.diagnosis import warn_about_redis
from toolbridge.core.hub import Hub

Chore = Callable[[], Coroutine[Any, Any, None]]
# Returns what is wrong, or None.
Check = Callable[[], Awaitable[str | None]]


class Backend:
    """Dialects and options add to the lists before `run` starts."""

    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.reactions: list[Reaction] = []
        self.metrics = Metrics(hub)
        self.observers: list[Observer] = [self.metrics.observe, CallLog().observe]
        self.checks: list[Check] = []
        self.chores: list[Chore] = [
            lambda: warn_about_redis(hub),
            lambda: sweep_forever(hub),
            lambda: tidy_forever(hub),
            Relay(hub, self.reactions, self.observers).run,
        ]

    async def run(self) -> None:
        """Runs until cancelled. A chore that raises ends the backend, to be restarted whole."""
        async with asyncio.TaskGroup() as tasks:
            for chore in self.chores:
                tasks.create_task(chore())
