"""How fast a tool's chunks reach an agent, while the backend that both use is killed."""

import asyncio
import statistics
import time

import redis.asyncio
import uvloop

from tests.benchmark.party import API_KEY, TOKEN_SECRET, say_ready
from tests.benchmark.stage import Stage
from tests.benchmark.tables import print_table, times
from tests.support.backend import Backend
from tests.support.proxy import Proxy
from toolbridge import Bridge, Worker

_CHUNKS = 100_000
_AIM = 5000
_PEER = "By hand, with no kill: redis-py's `XADD` for each, and `XREAD`"
_CASES = {
    "Async generator, WebSocket": ("build_async", "websocket"),
    "Sync generator, WebSocket": ("build", "websocket"),
    "Async generator, plain HTTP": ("build_async", "http"),
}


def _line(number):
    return f"[{number:06}] compiled src/module_{number % 97:02}.c"


async def serve(url, state_dir, transport):
    worker = Worker()

    @worker.tool(timeout=600)
    def build():
        yield from map(_line, range(_CHUNKS))

    @worker.tool(timeout=600)
    async def build_async():
        for line in build():
            yield line

    async with Bridge(url, api_key=API_KEY) as bridge:
        token = await bridge.token("mia", "laptop")
    async with worker.running(url, token=token, state_dir=state_dir, transport=transport):
        say_ready()
        await asyncio.Event().wait()


async def _through_a_kill(stage, tool, transport):
    first = stage.backend()
    secrets = {"api_key": API_KEY, "token_secret": TOKEN_SECRET}
    second = stage.add("second backend", Backend(stage.folder, stage.redis.url, **secrets))
    async with Proxy(first.port) as balancer, Bridge(balancer.url, api_key=API_KEY) as bridge:
        setup = {"url": balancer.url, "state_dir": str(stage.folder), "transport": transport}
        await asyncio.to_thread(stage.party, "worker", serve, **setup)
        began, read = time.perf_counter(), 0
        call = await bridge.submit(tool, user_id="mia")
        async for chunk in bridge.stream(call.id):
            assert (chunk.attempt, chunk.seq, chunk.data) == (1, read + 1, _line(read)), chunk
            read += 1
            if read == _CHUNKS // 2:
                first.kill()
                balancer.move_to(second.port)
                assert not (await bridge.get(call.id)).is_final, "The kill came too late."
        took = time.perf_counter() - began
        assert (read, (await bridge.get(call.id)).state) == (_CHUNKS, "completed")
    return read / took


async def write_by_hand(url):
    async with redis.asyncio.from_url(url) as client:
        say_ready()
        await client.blpop(["start"])
        for number in range(_CHUNKS):
            await client.xadd("log", {"data": _line(number)})
    await asyncio.Event().wait()


async def _by_hand(stage):
    stage.party("worker", write_by_hand, url=stage.redis.url)
    async with redis.asyncio.from_url(stage.redis.url, decode_responses=True, protocol=2) as client:
        began, read, position = time.perf_counter(), 0, "0"
        await client.lpush("start", 1)
        while read < _CHUNKS:
            ((_, entries),) = await client.xread({"log": position}, count=4000, block=30_000)
            for _, fields in entries:
                assert fields["data"] == _line(read)
                read += 1
            position = entries[-1][0]
    return read / (time.perf_counter() - began)


def streams(options):
    def measure(run, *arguments):
        with Stage() as stage:
            return uvloop.run(run(stage, *arguments))

    rates = {name: [] for name in (*_CASES, _PEER)}
    for _ in range(options.rounds):
        for name, case in _CASES.items():
            rates[name].append(measure(_through_a_kill, *case))
        rates[_PEER].append(measure(_by_hand))
    rows = [
        [
            name,
            f"{statistics.median(runs):,.0f} ({min(runs):,.0f} to {max(runs):,.0f})",
            times(statistics.median(runs) / statistics.median(rates[_PEER])),
        ]
        for name, runs in rates.items()
    ]
    title = f"{_CHUNKS:,} chunks through a backend's kill; the aim is {_AIM:,} a second"
    print_table(title, ["", "chunks/s (range)", "Against by hand"], rows)
