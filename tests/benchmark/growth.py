"""How toolbridge behaves at its usual size and at ten times that."""

import asyncio
import statistics
import time

from tests.benchmark.contenders import toolbridge_paths as paths
from tests.benchmark.idle_devices import ALL_CONNECTED, hold_sockets
from tests.benchmark.stage import Stage
from toolbridge import Bridge

_IDLE_SECONDS = 20  # one round of WebSocket pings


def _p50s_in_turn(callers):
    """The sizes are measured in turn, because the host's speed drifts."""
    rounds = [[caller.measure(1, 0.5)["p50_ms"] for caller in callers.values()] for _ in range(9)]
    medians = map(statistics.median, zip(*rounds, strict=True))
    return {f"p50 ms, {name}": p50 for name, p50 in zip(callers, medians, strict=True)}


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
        backend, caller = stage.backend(), paths.redis_to_sockets(stage)
        figures = _idle_cpu(stage, f"{paths.DEVICES} devices", _IDLE_SECONDS / 4)
        crowd = stage.party("crowd", hold_sockets, url=backend.url, count=10_000)
        with Stage() as usual:
            its_caller = paths.redis_to_sockets(usual)
            usual.party("crowd", hold_sockets, url=usual.backend().url, count=1000)
            figures |= _p50s_in_turn(
                {"1,000 idle devices": its_caller, "10,000 idle devices": caller}
            )
        figures |= _idle_cpu(stage, "10,000 devices", _IDLE_SECONDS)

        backend.stop()
        restarted_at = time.monotonic()
        backend.start()
        crowd.wait_until(lambda: crowd.output.count(ALL_CONNECTED) > 1)
        figures["seconds until 10,000 devices are back"] = time.monotonic() - restarted_at
    return figures


async def _leave_open(url, count):
    async with Bridge(url) as bridge:

        async def slot(start):
            for number in range(start, count, 64):
                user = f"away-{number // 10}"
                await bridge.submit("later", user_id=user, install_id="phone", timeout=3600)

        await asyncio.gather(*map(slot, range(64)))


def open_calls():
    with Stage() as usual, Stage() as larger:
        callers = {}
        for stage, count in ((usual, 10_000), (larger, 100_000)):
            callers[f"{count:,} open calls"] = paths.redis_to_redis(stage)
            asyncio.run(_leave_open(stage.redis.url, count))
        return _p50s_in_turn(callers)


def large_results():
    figures = {}
    for name, size in (("100 KiB", 100 * 1024), ("1 MiB", 1024 * 1024)):
        with Stage() as stage:
            stage.backend()
            paths.add_redis_worker(stage)
            caller = stage.caller(paths.connect_for_results, url=stage.redis.url, size=size)
            figures[f"p50 ms, {name} result"] = caller.measure(1, 1.5)["p50_ms"]
    return figures


def more_workers():
    with Stage() as stage:
        stage.backend()
        caller = stage.caller(paths.connect, url=stage.redis.url, users=1, tool="nap")
        figures, started = {}, 0
        for workers in (1, 2, 4, 8):
            for number in range(started, workers):
                paths.add_redis_worker(stage, f"worker-{number}", concurrency=4)
            started = workers
            runs = [caller.measure(2 * 4 * workers, 2) for _ in range(5)]
            rate = statistics.median(run["per_second"] for run in runs)
            figures[f"calls/s of a 50 ms tool, {workers} x 4 slots"] = rate
    return figures


STUDIES = (idle_devices, open_calls, large_results, more_workers)
