"""Racing tasks and cancelling them."""

import asyncio
from collections.abc import Iterable
from typing import Any


async def first_of(
    *futures: asyncio.Future[Any], timeout: float | None = None
) -> set[asyncio.Future[Any]]:
    """Wait until one is done, and return those that are. The others go on."""
    done, _ = await asyncio.wait(futures, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
    return done


async def cancel_tasks(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """Cancel tasks once, and let them clean up in peace, which `stop_tasks` does not."""
    tasks = list(tasks)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
