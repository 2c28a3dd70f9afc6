"""The counts behind the console's charts."""

import asyncio
import contextlib

import pytest

from tests.support.backend import Backend
from tests.support.devices import socket_device
from tests.support.processes import PATIENCE
from tests.support.topologies import Cluster


async def activity_when(backend, ended):
    async with asyncio.timeout(PATIENCE):
        while True:
            _, activity = await backend.request("GET", "/v1/activity")
            if activity["total"]["ended"] == ended:
                return activity
            await asyncio.sleep(0.1)


async def complete_and_cancel(backend, user):
    async with backend.bridge() as bridge, socket_device(backend, user, "a", ["ring"]) as phone:
        await bridge.cancel((await bridge.submit("ring", user_id=user)).id)
        call = await bridge.submit("ring", user_id=user)
        await phone.answer(call.id)
        [call] = (await bridge.calls(user_id=user, since=call.created_at, state="completed")).calls
    return max((call.finished_at - call.created_at).total_seconds(), 0.001)


async def test_each_call_counts_once_on_a_cluster_as_another_backend_takes_over(tmp_path):
    with Cluster(tmp_path) as cluster, contextlib.ExitStack() as stack:
        first = stack.enter_context(Backend(tmp_path, cluster.url))
        took = [await complete_and_cancel(first, user) for user in ("mia", "noah")]
        second = stack.enter_context(Backend(tmp_path, cluster.url))
        await activity_when(second, {"completed": 2, "cancelled": 2})
        first.stop()
        took.append(await complete_and_cancel(second, "olga"))
        activity = await activity_when(second, {"completed": 3, "cancelled": 3})

        key = "toolbridge:{feed}:activity:"
        redis = cluster.primary_of(key).client
        lifetimes = [redis.ttl(each) for each in redis.keys(f"{key}*")]

    assert lifetimes
    assert all(0 < seconds <= 310 for seconds in lifetimes)
    latencies = [activity["total"][name] for name in ("median", "p95")]
    assert latencies == pytest.approx(sorted(took)[1:], rel=0.025, abs=0.0001)
    assert sum(step["ended"].get("completed", 0) for step in activity["steps"]) == 3
    assert len(activity["steps"]) < 60, "the time before the first backend started is left out"
