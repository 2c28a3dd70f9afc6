"""Ends overdue calls, requeues lapsed ones, and tidies up. Every backend does so, unled."""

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
    last_swept = dict.fromkeys(SHARDS, 0.0)

    async def sweep(shard: str) -> None:
        more = True
        while more:
            try:
                swept = await periodic.sweep(hub.store, shard, last_swept[shard])
            except Refused:
                last_swept[shard] = 0.0  # devices were cut off too, and are given time
                return
            last_swept[shard], more = swept.at, swept.more

    while True:
        report_progress()
        await asyncio.gather(*map(sweep, SHARDS))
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
