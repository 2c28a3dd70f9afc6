"""A backend's background work, and whether it is healthy."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from toolbridge.backend.activity import ActivityCounter
from toolbridge.backend.bus.outcomes import publish_outcomes
from toolbridge.backend.bus.service import consume_bus, problem_with_bus
from toolbridge.backend.file_sweeper import sweep_files_forever
from toolbridge.backend.logs import CallLog
from toolbridge.backend.metrics.scrape import Metrics
from toolbridge.backend.relay import Observer, Reaction, Relay
from toolbridge.backend.sweeper import sweep_forever, tidy_forever
from toolbridge.core.conversations.lists import keep_lists_current
from toolbridge.core.conversations.steps import log_steps
from toolbridge.core.files.service import Files
from toolbridge.core.files.store import FileStore
from toolbridge.core.hub import Hub
from toolbridge.core.operations.diagnosis import warn_about_redis
from toolbridge.core.operations.lease import while_leased
from toolbridge.runtime.supervisor import Work

if TYPE_CHECKING:
    from toolbridge.backend.audit.trail import AuditTrail

# Returns what is wrong, or None.
Check = Callable[[], Awaitable[str | None]]


class Backend:
    """Dialects and options add their own work and checks before `run` starts."""

    def __init__(
        self, hub: Hub, file_store: FileStore | None = None, audit: "AuditTrail | None" = None
    ) -> None:
        self.hub = hub
        self.audit = audit
        self.files = Files(hub.store, hub.current, file_store) if file_store else None
        self.reactions: list[Reaction] = [partial(publish_outcomes, hub), partial(log_steps, hub)]
        self.metrics = Metrics(hub, self.files)
        activity = ActivityCounter(hub)
        self.observers: list[Observer] = [self.metrics.observe, activity.observe, CallLog().observe]
        self.checks: list[Check] = [partial(problem_with_bus, hub)]
        # By the name that each has in the log, the metrics and `/readyz`.
        self.background: dict[str, Work] = {
            "redis_warnings": partial(warn_about_redis, hub),
            "bus": partial(consume_bus, hub),
            "sweeper": partial(sweep_forever, hub),
            "tidier": partial(tidy_forever, hub),
            "relay": Relay(hub, self.reactions, self.observers).run,
            "activity": activity.save_forever,
            "conversation_lists": partial(
                while_leased, hub, "feed", "lists", partial(keep_lists_current, hub)
            ),
        }
        if self.files:
            self.background["file_sweeper"] = partial(sweep_files_forever, self.files)
        if audit:
            self.background["audit"] = partial(audit.write_forever, hub)

    async def run(self) -> None:
        """Runs until cancelled. A task that raises is started again, and the others go on."""
        async with asyncio.TaskGroup() as tasks:
            for name, work in self.background.items():
                tasks.create_task(self.hub.supervisor.run(name, work))
