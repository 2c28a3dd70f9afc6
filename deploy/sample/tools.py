"""The tools of the `worker` service. Every replica serves the same install."""

import asyncio
from datetime import datetime

from toolbridge import Worker

worker = Worker()

MAX_PAGES = 100


@worker.tool
async def render_report(pages: int) -> dict[str, int]:
    """Lay out a report. It only takes the time, so that the workers have something to do."""
    if pages > MAX_PAGES:
        raise ValueError(f"A report has at most {MAX_PAGES} pages.")
    await asyncio.sleep(0.02 * pages)
    return {"pages": pages}


@worker.tool(idempotent=True)
def get_time() -> str:
    """The time and time zone where the device is."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
