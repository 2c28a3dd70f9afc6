"""How long calls take to flow again, measured while they are being made."""

import asyncio
import json
import time

from tests.faults.plan import INSTALLS
from tests.faults.records import Asked, Ended
from tests.support.processes import PATIENCE
from toolbridge.protocol.events import event_stream


def _path(agent, install):
    return agent if agent.startswith("bus") else (agent, install)


async def until_flowing(stage, since):
    """Seconds until each agent has had a call completed that it made after `since`.

    One that calls directly must have had one from each install. A producer makes too few for that.
    """
    names = [agent.log.stem for agent in stage.agents]
    waiting = {_path(name, install) for name in names for install in INSTALLS}
    asked, flowing_at = stage.records.by_kind[Asked], since
    while waiting:
        assert time.time() - since < PATIENCE, f"No calls flow for {waiting}. See {stage.folder}."
        await asyncio.sleep(0.1)
        for ended in stage.records.catch_up():
            if isinstance(ended, Ended) and ended.state == "completed":
                path = _path(ended.key.partition("-")[0], ended.install)
                if path in waiting and asked[ended.key][0].at > since:
                    waiting.remove(path)
                    flowing_at = max(flowing_at, ended.at)
    return round(flowing_at - since, 2)


async def after_each_backends_death(stage, backlog):
    """Each in turn, so that the one that reads the bus is among them. It stays dead meanwhile.

    It dies just after `backlog` invocations have been put on the bus, for users who are offline.
    """
    times = []
    event = {"type": "custom_client_tool_invocation", "tool": {"name": "charge"}, "timeout": 20}
    event |= {"args": {"key": "backlog"}, "target_client_id": "phone"}
    for backend in stage.backends:
        await until_flowing(stage, time.time())
        users = (f"offline-{backend.port}-{number % 100}" for number in range(backlog))
        entries = [json.dumps(event | {"target_user_id": user}) for user in users]
        await stage.add_to_stream(event_stream(0), entries)
        stage.held_down.add(backend)
        stage.kill(backend)
        times.append(await until_flowing(stage, time.time()))
        await asyncio.to_thread(backend.start)
        stage.held_down.remove(backend)
    return times


async def after_redis_returns(stage, away_for=3):
    await until_flowing(stage, time.time())
    server = stage.redis.servers[0]
    with stage.outage():
        server.kill()
        await asyncio.sleep(away_for)
        await asyncio.to_thread(server.start)
    return await until_flowing(stage, time.time())
