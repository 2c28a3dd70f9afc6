"""How toolbridge behaves at its usual size and at ten times that."""

import asyncio
import contextlib
import statistics
import time

import psutil

from tests.benchmark.contenders import toolbridge_paths as paths
from tests.benchmark.idle_devices import ALL_CONNECTED, hold_sockets
from tests.benchmark.load import check
from tests.benchmark.stage import Stage
from toolbridge import Bridge

_IDLE_SECONDS = 20  # one round of WebSocket pings


def _p50_ms(caller):
    return statistics.median(caller.measure(1, 1)["p50_ms"] for _ in range(3))


def _redis_bytes(stage):
    return stage.redis.client.info("memory")["used_memory"]


def _idle_cpu(stage, devices, seconds):
    before = stage.cpu_seconds()
    time.sleep(seconds)
    after = stage.cpu_seconds()
    return {
        f"idle {role}, % of a core, {devices}": (after[role] - before[role]) * 100 / seconds
        for role in ("backend", "redis")
    }


def idle_devices():
    with Stage() as stage:
        backend = stage.backend()
        paths.add_devices(stage, backend, devices=1)
        caller = stage.caller(paths.connect, url=stage.redis.url, users=1)
        figures = _idle_cpu(stage, "1 device", _IDLE_SECONDS / 4)
        memory = psutil.Process(backend.popen.pid).memory_info
        empty = memory().rss
        crowds = [stage.party("1,000", hold_sockets, url=backend.url, first=0, count=1000)]
        figures["p50 ms, 1,000 idle devices"] = _p50_ms(caller)
        stored = _redis_bytes(stage)
        crowds.append(stage.party("9,000", hold_sockets, url=backend.url, first=1000, count=9000))
        figures["backend KiB per device, 10,000"] = (memory().rss - empty) / 1024 / 10_000
        figures["Redis bytes per device"] = (_redis_bytes(stage) - stored) / 9000
        figures["p50 ms, 10,000 idle devices"] = _p50_ms(caller)
        figures |= _idle_cpu(stage, "10,000 devices", _IDLE_SECONDS)

        backend.stop()
        restarted_at = time.monotonic()
        backend.start()
        for crowd in crowds:
            crowd.wait_until(lambda crowd=crowd: crowd.output.count(ALL_CONNECTED) > 1)
        figures["seconds until 10,000 devices are back"] = time.monotonic() - restarted_at
    return figures


async def _leave_open(url, first, last):
    async with Bridge(url) as bridge:

        async def lane(start):
            for number in range(start, last, 64):
                user = f"away-{number // 10}"
                await bridge.submit("later", user_id=user, install_id="phone", timeout=3600)

        await asyncio.gather(*map(lane, range(first, first + 64)))


def open_calls():
    with Stage() as stage:
        stage.backend()
        paths.add_redis_worker(stage)
        caller, figures = stage.caller(paths.connect, url=stage.redis.url, users=1), {}
        for first, last in ((0, 10_000), (10_000, 100_000)):
            asyncio.run(_leave_open(stage.redis.url, first, last))
            figures[f"p50 ms, {last:,} open calls"] = _p50_ms(caller)
    return figures


@contextlib.asynccontextmanager
async def connect_for_results(url, size):
    async with Bridge(url) as bridge:

        async def echo(lane, text):
            call = await bridge.call("fill", {"size": size}, user_id="user-0", install_id="device")
            check(call.output, "x" * size)
            return text

        yield echo


def large_results():
    figures = {}
    for name, size in (("100 KiB", 100 * 1024), ("1 MiB", 1024 * 1024)):
        with Stage() as stage:
            stage.backend()
            paths.add_redis_worker(stage)
            caller = stage.caller(connect_for_results, url=stage.redis.url, size=size)
            figures[f"p50 ms, {name} result"] = caller.measure(1, 1.5)["p50_ms"]
    return figures


def stored_bytes():
    with Stage() as stage:
        caller = paths.redis_to_redis(stage)
        caller.measure(64, 4)  # fills the feed, which is bounded
        before = stage.redis.client.info()
        caller.measure(64, 2)
        after = stage.redis.client.info()
    calls = (after["db0"]["keys"] - before["db0"]["keys"]) / 2  # the call, and its used key
    return {"Redis bytes per kept call": (after["used_memory"] - before["used_memory"]) / calls}


def more_workers():
    with Stage() as stage:
        stage.backend()
        caller = stage.caller(paths.connect, url=stage.redis.url, users=1, tool="nap")
        figures, started = {}, 0
        for workers in (1, 2, 4, 8):
            for number in range(started, workers):
                paths.add_redis_worker(stage, f"worker-{number}", concurrency=4)
            started = workers
            rate = caller.measure(2 * 4 * workers, 4)["per_second"]
            figures[f"calls/s of a 50 ms tool, {workers} x 4 slots"] = rate
    return figures


STUDIES = (idle_devices, open_calls, large_results, stored_bytes, more_workers)
