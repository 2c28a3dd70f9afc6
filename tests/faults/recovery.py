"""How long calls take to flow again, measured while they are being made."""

import asyncio
import time

from tests.faults.plan import INSTALLS
from tests.faults.records import Asked, Ended
from tests.support.processes import PATIENCE


async def until_flowing(stage, since):
    """Seconds until each install has completed a call that each agent made after `since`."""
    waiting = {(agent.log.stem, install) for agent in stage.agents for install in INSTALLS}
    asked, flowing_at = stage.records.by_kind[Asked], since
    while waiting:
        assert time.time() - since < PATIENCE, f"No calls flow for {waiting}. See {stage.folder}."
        await asyncio.sleep(0.1)
        for ended in stage.records.catch_up():
            if isinstance(ended, Ended) and ended.state == "completed":
                path = (ended.key.partition("-")[0], ended.install)
                if path in waiting and asked[ended.key][0].at > since:
                    waiting.remove(path)
                    flowing_at = max(flowing_at, ended.at)
    return round(flowing_at - since, 2)


async def after_each_backends_death(stage):
    """Each in turn, so that the one that reads the bus is among them. It stays dead meanwhile."""
    times = []
    for backend in stage.backends:
        await until_flowing(stage, time.time())
        stage.held_down.add(backend)
        stage.kill(backend)
        times.append(await until_flowing(stage, time.time()))
        await asyncio.to_thread(backend.start)
        stage.held_down.remove(backend)
    return times


async def after_redis_returns(stage, away_for=3):
    await until_flowing(stage, time.time())
    server = stage.redis.servers[0]
    server.kill()
    await asyncio.sleep(away_for)
    await asyncio.to_thread(server.start)
    return await until_flowing(stage, time.time())
