"""A worker process for tests. Its tools note each start in a file, and wait for another."""

import asyncio
import json
import logging
import os
import signal
import sys
import time
from pathlib import Path

from toolbridge.worker import TerminalPrompter, ToolContext, Worker

logging.basicConfig(level=logging.INFO)
folder, options = Path(sys.argv[1]), json.loads(sys.argv[2])
worker = Worker(on_consent=TerminalPrompter())


def work(key: str, context: ToolContext):
    with (folder / "starts").open("a") as starts:
        starts.write(f"{key} {os.getpid()}\n")
    while not (folder / f"release-{key}").exists():
        time.sleep(0.01)
    return {"pid": os.getpid(), "attempt": context.call.attempt}


worker.tool(work, name="once")
worker.tool(work, name="again", idempotent=True, lease=50)
worker.tool(work, name="brief_lease", idempotent=True, lease=3)
worker.tool(lambda text="": "read", name="private", consent="Read your notes?")


async def main():
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, worker.stop)
    await worker.run(**options)


asyncio.run(main())
