"""Stopping background tasks for certain."""

import asyncio
from typing import Any


async def stop_tasks(*tasks: asyncio.Task[Any]) -> None:
    """Cancel tasks, again if need be, and wait until they have ended.

    A TaskGroup whose child fails as it is cancelled raises only the failure, so a loop that
    reconnects after failures can miss a cancellation.
    """
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=1)
