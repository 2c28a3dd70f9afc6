"""Reading the audit trail in tests."""

import asyncio

from tests.support.processes import PATIENCE


async def records_when(count, bridge, **filters):
    """Oldest first, once there are that many. The writer gives no signal."""
    async with asyncio.timeout(PATIENCE):
        while len(records := (await bridge.audit(limit=1000, **filters)).records) < count:
            await asyncio.sleep(0.05)
    return records[::-1]
