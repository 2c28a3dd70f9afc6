"""How toolbridge behaves at its usual size and at ten times that."""

import asyncio
import contextlib
import statistics
import time

from tests.benchmark.contenders import toolbridge_paths as paths
from tests.benchmark.idle_devices import ALL_CONNECTED, hold_sockets
from tests.benchmark.stage import Stage
from tests.benchmark.tables import median, print_table, times
from toolbridge import Bridge

_IDLE_SECONDS = 20  # one round of WebSocket pings


def _print_growth(title, callers):
    """The two sizes are measured in turn, because the host's speed drifts."""
    for caller in callers.values():
        caller.run(in_flight=1, seconds=0.3)
    rounds = [[each.run(in_flight=1, seconds=0.3) for each in callers.values()] for _ in range(9)]
    usual, larger = (median(runs, "p50_ms") for runs in zip(*rounds, strict=True))
    row = ["p50 ms, one in flight", f"{usual:.2f}", f"{larger:.2f}", times(larger / usual)]
    print_table(title, ["", *callers, "Ratio"], [row])


def _idle_shares(stage, devices, seconds):
    before = stage.cpu_seconds()
    time.sleep(seconds)
    after = stage.cpu_seconds()
    shares = [(after[role] - before[role]) / seconds for role in ("backend", "redis")]
    return [
        f"Share of a core for the backend and for Redis, with {devices:,} idle devices",
        " and ".join(f"{share:.1%}" for share in shares),
    ]


def idle_devices(options):
    with Stage() as stage:
        backend, caller = stage.backend(), paths.redis_to_sockets(stage)
        rows = [_idle_shares(stage, paths.DEVICES, _IDLE_SECONDS / 4)]
        crowd = stage.party("crowd", hold_sockets, url=backend.url, count=10_000)
        with Stage() as usual:
            its_caller = paths.redis_to_sockets(usual)
            usual.party("crowd", hold_sockets, url=usual.backend().url, count=1000)
            _print_growth("Growth: idle devices", {"1,000": its_caller, "10,000": caller})
        rows.append(_idle_shares(stage, 10_000, _IDLE_SECONDS))

        backend.stop()
        restarted_at = time.monotonic()
        backend.start()
        crowd.wait_until(lambda: crowd.output.count(ALL_CONNECTED) > 1)
        seconds = time.monotonic() - restarted_at
    rows.append(["From a backend's restart until 10,000 devices are back", f"{seconds:.1f} s"])
    print_table("Idle devices", ["", ""], rows)


async def _leave_open(url, count):
    async with Bridge(url) as bridge:

        async def slot(start):
            for number in range(start, count, 64):
                user = f"away-{number // 10}"
                await bridge.submit("later", user_id=user, install_id="phone", timeout=3600)

        await asyncio.gather(*map(slot, range(64)))


def open_calls(options):
    with Stage() as usual, Stage() as larger:
        callers = {}
        for stage, count in ((usual, 10_000), (larger, 100_000)):
            callers[f"{count:,}"] = paths.redis_to_redis(stage)
            asyncio.run(_leave_open(stage.redis.url, count))
        _print_growth("Growth: open calls for offline installs", callers)


async def _listing_ms(urls):
    """The median for the first page of 50, at each size in turn."""
    async with contextlib.AsyncExitStack() as stack:
        bridges = [await stack.enter_async_context(Bridge(url)) for url in urls.values()]
        for bridge, count in zip(bridges, urls, strict=True):
            for start in range(0, count, 50):
                ids = (f"chat-{number}" for number in range(start, start + 50))
                await asyncio.gather(*(bridge.send_message(id, "Hi", user_id="mia") for id in ids))
        await asyncio.sleep(5)  # until the backend has been through them
        samples = {bridge: [] for bridge in bridges}
        for bridge in bridges * 500:
            began = time.perf_counter()
            assert len((await bridge.conversations("mia")).conversations) == 50
            samples[bridge].append(1000 * (time.perf_counter() - began))
        return list(map(statistics.median, samples.values()))


def listed_conversations(options):
    with Stage() as usual, Stage() as larger:
        usual.backend(), larger.backend()
        few, many = asyncio.run(_listing_ms({100: usual.redis.url, 10_000: larger.redis.url}))
    row = ["p50 ms for a page of 50", f"{few:.2f}", f"{many:.2f}", times(many / few)]
    print_table("Growth: one user's conversations", ["", "100", "10,000", "Ratio"], [row])


def large_results(options):
    with Stage() as stage:
        stage.backend()
        paths.add_redis_worker(stage)
        callers = {
            name: stage.caller(paths.connect_for_results, url=stage.redis.url, size=size)
            for name, size in (("100 KiB", 100 * 1024), ("1 MiB", 1024 * 1024))
        }
        _print_growth("Growth: the size of the result", callers)


def more_workers(options):
    rates = {}
    with Stage() as stage:
        stage.backend()
        caller = stage.caller(paths.connect, url=stage.redis.url, users=1, tool="nap")
        for workers in (1, 2, 4, 8):
            for number in range(max(rates, default=0), workers):
                paths.add_redis_worker(stage, f"worker-{number}", concurrency=4)
            rates[workers] = statistics.median(
                caller.run(in_flight=2 * 4 * workers, seconds=2)["per_second"]
                for _ in range(options.rounds)
            )
    rows = [
        ["Calls a second", *(f"{rate:,.0f}" for rate in rates.values())],
        ["Share of linear", *(f"{rate / count / rates[1]:.2f}" for count, rate in rates.items())],
    ]
    heads = ["Workers of concurrency 4, a 50 ms tool", *map(str, rates)]
    print_table("Growth: more workers", heads, rows)
