"""Ends overdue calls, requeues lapsed ones, and tidies up.

Every backend does so, with no leader.
"""

import asyncio
import contextlib

from toolbridge.core.hub import Hub
from toolbridge.ledger.calls import periodic
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.supervisor import report_progress

_SWEEP_SECONDS = 0.25
_TIDY_SECONDS = 2.0


async def sweep_forever(hub: Hub) -> None:
    """One cheap check finds the shards with calls due. Each is then swept at its own pace."""
    last_checked, busy = dict.fromkeys(SHARDS, 0.0), set[str]()

    async def sweep(shard: str) -> None:
        with contextlib.suppress(Refused):
            while await periodic.sweep(hub.store, shard, last_checked[shard]):
                pass
        busy.remove(shard)

    async with asyncio.TaskGroup() as sweeps:
        while True:
            report_progress()
            checks = [periodic.check_due(hub.store, *each) for each in last_checked.items()]
            seen = await asyncio.gather(*checks, return_exceptions=True)
            for shard, check in zip(SHARDS, seen, strict=True):
                if isinstance(check, BaseException):
                    last_checked[shard] = 0.0  # devices were cut off too, and are given time
                    continue
                last_checked[shard] = check.at
                if check.is_due and shard not in busy:
                    busy.add(shard)
                    sweeps.create_task(sweep(shard))
            await asyncio.sleep(_SWEEP_SECONDS)


async def tidy_forever(hub: Hub) -> None:
    async def tidy(shard: str) -> None:
        with contextlib.suppress(Refused):
            while await periodic.tidy(hub.store, shard):
                pass

    while True:
        report_progress()
        await asyncio.sleep(_TIDY_SECONDS)
        await asyncio.gather(*map(tidy, SHARDS))
