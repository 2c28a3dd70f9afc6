"""Racing tasks, stopping them for certain, and running one beside a block."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Coroutine, Iterable
from functools import partial
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")

# Starts the tasks that every call needs. `create_task` spends a third of its time on a name.
start_task = partial(asyncio.Task, name="toolbridge")


async def stop_tasks(*tasks: asyncio.Task[Any]) -> None:
    """Cancel tasks, again if need be, and wait until they have ended.

    A TaskGroup whose child fails as it is cancelled raises only the failure, so a loop that
    reconnects after failures can miss a cancellation.
    """
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=1)


async def first_of(
    *futures: asyncio.Future[Any], timeout: float | None = None
) -> set[asyncio.Future[Any]]:
    """Wait until one is done, and return those that are. The others go on."""
    done, _ = await asyncio.wait(futures, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
    return done


async def gather_all(work: Iterable[Awaitable[None]]) -> None:
    """As `asyncio.gather`, but nothing is still running when the first failure is raised."""
    for failure in await asyncio.gather(*work, return_exceptions=True):
        if failure:
            raise failure


async def cancel_tasks(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """Cancel tasks once, and let them finish cleaning up, which `stop_tasks` does not."""
    tasks = list(tasks)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@contextlib.asynccontextmanager
async def alongside(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run `work` for the length of the block. If it fails, so does the block."""
    async with asyncio.TaskGroup() as tasks:
        task = tasks.create_task(work)
        yield
        await stop_tasks(task)


async def wait_for(event: asyncio.Event, seconds: float) -> bool:
    """Wait for an event, and tell whether it was set in time."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


async def paced(items: Iterable[T], stint: float = 0.001) -> AsyncIterator[T]:
    """For a long loop of CPU work: after each `stint` seconds, other tasks get as long."""
    resumed_at = monotonic()
    for item in items:
        if (worked := monotonic() - resumed_at) > stint:
            await asyncio.sleep(min(worked, 10 * stint))
            resumed_at = monotonic()
        yield item
