"""The worker whose journal is recorded. Its tools end only when told to, by a file."""

import asyncio
from pathlib import Path

from toolbridge import ToolContext, Worker

worker = Worker()


async def work(until: str, context: ToolContext):
    context.progress("Started")
    while not Path(until).exists():
        await asyncio.sleep(0.01)
    return "made before the crash"


worker.tool(work, name="once")
worker.tool(work, name="again", idempotent=True)
