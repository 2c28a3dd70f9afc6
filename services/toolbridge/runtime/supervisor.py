"""Keeps background tasks running, and tells when one is dead or stalled."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from time import monotonic
from typing import Any

from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import backoff
from toolbridge.runtime.tasks import first_of, stop_tasks

Work = Callable[[], Coroutine[Any, Any, None]]

# Well above the longest that one pass of a loop waits for Redis.
STALL_SECONDS = 30.0
# A restarted task counts as dead until it has run this long, so one that fails in a loop stays so.
RECOVERY_SECONDS = 3.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0


class _Health:
    """The health of one supervised task and of the asyncio tasks that it started."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.failures = 0  # since it last recovered
        self.reported_at: dict[asyncio.Task[Any], float] = {}


_supervised: ContextVar[_Health | None] = ContextVar("supervised", default=None)


def report_progress() -> None:
    """Call this on each pass of a loop, also on a pass that found no work or met an outage.

    From its first call, the calling asyncio task counts as stalled whenever it lets
    `STALL_SECONDS` go by without another, until it ends. Each asyncio task is watched on its own,
    so a busy loop does not hide a stuck sibling, and work that ends with its lease is not stalled.
    Outside a supervised task this does nothing.
    """
    health, task = _supervised.get(), asyncio.current_task()
    if health is None or task is None:
        return
    if task not in health.reported_at:
        task.add_done_callback(health.reported_at.pop)
    health.reported_at[task] = monotonic()


class Supervisor:
    """The background tasks of one process."""

    def __init__(
        self, stall_seconds: float = STALL_SECONDS, recovery_seconds: float = RECOVERY_SECONDS
    ) -> None:
        self._stall_seconds = stall_seconds
        self._recovery_seconds = recovery_seconds
        self._running: list[_Health] = []

    async def run(self, name: str, work: Work) -> None:
        """Run `work` until it returns or this is cancelled. Each time it raises, start it again."""
        health = _Health(name)
        self._running.append(health)
        try:
            while error := await self._run_once(health, work):
                code = as_refusal(error, f"{name}_failed").code
                log.warning("task_restarting", task=name, code=code)
                health.failures += 1
                await asyncio.sleep(backoff(health.failures - 1, _FIRST_PAUSE, _LONGEST_PAUSE))
        finally:
            self._running.remove(health)

    async def _run_once(self, health: _Health, work: Work) -> BaseException | None:
        """What `work` raised. It gets a task of its own, so that it cannot swallow our cancel."""

        async def supervised() -> None:
            _supervised.set(health)
            await work()

        task = asyncio.create_task(supervised(), name=health.name)
        try:
            if not await first_of(task, timeout=self._recovery_seconds):
                health.failures = 0
                await first_of(task)
        finally:
            await stop_tasks(task)
        try:
            return task.exception()
        except asyncio.CancelledError as error:  # it awaited something that was cancelled
            return error

    def problems(self) -> dict[str, str | None]:
        """What is wrong with each task, by name; None for a healthy one."""
        return {health.name: self._problem_of(health) for health in self._running}

    def _problem_of(self, health: _Health) -> str | None:
        if health.failures:
            return f"The task `{health.name}` failed and is being restarted. The log says why."
        now = monotonic()
        silence = now - min(health.reported_at.values(), default=now)
        if silence > self._stall_seconds:
            return f"The task `{health.name}` has made no progress for {silence:.0f} s."
        return None
