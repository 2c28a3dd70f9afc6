"""A backend's background work, and whether it is healthy."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from toolbridge.backend.bus.outcomes import publish_outcomes
from toolbridge.backend.bus.service import consume_bus, problem_with_bus
from toolbridge.backend.logs import CallLog
from toolbridge.backend.metrics.scrape import Metrics
from toolbridge.backend.relay import Observer, Reaction, Relay
from toolbridge.backend.sweeper import sweep_forever, tidy_forever
from toolbridge.core.conversations.steps import log_steps
from toolbridge.core.hub import Hub
from toolbridge.core.operations.diagnosis import warn_about_redis

BackgroundTask = Callable[[], Coroutine[Any, Any, None]]
# Returns what is wrong, or None.
Check = Callable[[], Awaitable[str | None]]


class Backend:
    """Dialects and options add to the lists before `run` starts."""

    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.reactions: list[Reaction] = [partial(publish_outcomes, hub), partial(log_steps, hub)]
        self.metrics = Metrics(hub)
        self.observers: list[Observer] = [self.metrics.observe, CallLog().observe]
        self.checks: list[Check] = [partial(problem_with_bus, hub)]
        self.background: list[BackgroundTask] = [
            lambda: warn_about_redis(hub),
            lambda: consume_bus(hub),
            lambda: sweep_forever(hub),
            lambda: tidy_forever(hub),
            Relay(hub, self.reactions, self.observers).run,
        ]

    async def run(self) -> None:
        """Runs until cancelled. A task that raises ends the backend, to be restarted whole."""
        async with asyncio.TaskGroup() as tasks:
            for work in self.background:
                tasks.create_task(work())
