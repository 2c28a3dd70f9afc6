"""One 1 GiB file from a worker to an agent, against a plain aiohttp upload and download."""

import asyncio
import contextlib
import filecmp
import os
import re
import statistics
import tempfile
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import aiohttp
from aiohttp import web

from tests.benchmark.party import API_KEY, say_ready
from tests.benchmark.stage import Stage
from tests.benchmark.tables import print_table, times
from tests.support.processes import free_port
from toolbridge import Bridge, File, Worker

MIB = 2**20
_SIZES = {"small": MIB // 16, "large": 1024 * MIB}


async def send_files(url, folder):
    worker = Worker()
    worker.tool(lambda name: File(Path(folder, name)), name="send", timeout=600)
    async with Bridge(url, api_key=API_KEY) as bridge:
        token = await bridge.token("mia", "laptop")
    async with worker.running(url, token=token, state_dir=Path(folder, "state")):
        say_ready()
        await asyncio.Future()


@contextlib.asynccontextmanager
async def as_agent(url, folder):
    async def move(name):
        call = await bridge.call("send", {"name": name}, user_id="mia")
        uploaded_at = time.perf_counter()
        await bridge.download(call.files[0], Path(folder, "copy"))
        return uploaded_at

    async with Bridge(url, api_key=API_KEY) as bridge:
        yield _timed(move)


async def serve_plainly(port, folder):
    """No digest, no resuming, and `sendfile` on the way out."""

    async def put(request):
        with Path(folder, "stored").open("wb") as file:
            async for piece in request.content.iter_any():
                file.write(piece)
        return web.Response()

    async def get(request):
        return web.FileResponse(Path(folder, "stored"))

    app = web.Application()
    app.add_routes([web.put("/", put), web.get("/", get)])
    runner = web.AppRunner(app, read_bufsize=MIB)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    say_ready()
    await asyncio.Future()


@contextlib.asynccontextmanager
async def as_plain_client(url, folder):
    async def move(name):
        with Path(folder, name).open("rb") as file:
            (await http.put(url, data=file)).raise_for_status()
        uploaded_at = time.perf_counter()
        async with http.get(url) as response:
            with Path(folder, "copy").open("wb") as file:
                async for piece in response.content.iter_any():
                    file.write(piece)
        return uploaded_at

    async with aiohttp.ClientSession(read_bufsize=MIB) as http:
        yield _timed(move)


def _timed(move):
    async def closed_loop(name):
        began = time.perf_counter()
        uploaded_at = await move(name)
        return {"up": uploaded_at - began, "down": time.perf_counter() - uploaded_at}

    return SimpleNamespace(closed_loop=closed_loop)


def _through_toolbridge(stage):
    url = stage.backend(file_store=(stage.folder / "store").as_uri()).url
    stage.party("worker", send_files, url=url, folder=str(stage.folder))
    return stage.caller(as_agent, url=url, folder=str(stage.folder))


def _plainly(stage):
    port = free_port()
    stage.party("server", serve_plainly, port=port, folder=str(stage.folder))
    return stage.caller(as_plain_client, url=f"http://127.0.0.1:{port}", folder=str(stage.folder))


def _resident(pid, field):
    return 1024 * int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


@contextlib.contextmanager
def _watching_redis(stage, samples):
    def watch():
        while not done.wait(0.1):
            samples.append(stage.redis.client.info("memory")["used_memory"])

    done, watcher = threading.Event(), threading.Thread(target=watch)
    samples.append(stage.redis.client.info("memory")["used_memory"])
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _measure(set_up, sources):
    with Stage() as stage:
        for name in _SIZES:
            os.link(sources / name, stage.folder / name)
        caller, used = set_up(stage), []
        caller.run(name="small")
        os.sync()  # or this run would wait for the last one's writes
        before = {role: _resident(pid, "VmRSS") for role, pid in stage.pids.items()}
        with _watching_redis(stage, used):
            run = caller.run(name="large")
        growth = {role: _resident(pid, "VmHWM") - before[role] for role, pid in stage.pids.items()}
        assert filecmp.cmp(sources / "large", stage.folder / "copy", shallow=False)
    return {**run, "both": run["up"] + run["down"], **growth, "redis": max(used) - used[0]}


def large_file(options):
    with tempfile.TemporaryDirectory() as folder:
        for name, size in _SIZES.items():
            with Path(folder, name).open("wb") as file:
                file.writelines(os.urandom(MIB // 16) for _ in range(16 * size // MIB))
        set_ups = (_through_toolbridge, _plainly)
        rounds = [[_measure(each, Path(folder)) for each in set_ups] for _ in range(options.rounds)]

    def speeds(step):
        ours, plain = (
            statistics.median(1024 / run[step] for run in runs)
            for runs in zip(*rounds, strict=True)
        )
        ratios = [its[step] / own[step] for own, its in rounds]
        spread = f"{times(statistics.median(ratios))} ({min(ratios):.2f} to {max(ratios):.2f})"
        return [f"{ours:.0f}", f"{plain:.0f}", spread]

    steps = {"Upload": "up", "Download": "down", "One after the other": "both"}
    rows = [[name, *speeds(step)] for name, step in steps.items()]
    print_table("A file of 1 GiB", ["MiB/s", "toolbridge", "Plain aiohttp", "Ratio"], rows)
    roles = {"Worker": "worker", "Backend": "backend", "Agent": "caller", "Redis": "redis"}
    rows = [
        [name, f"{max(own[role] for own, _ in rounds) / MIB:.2f}"] for name, role in roles.items()
    ]
    print_table("Memory meanwhile", ["Largest growth", "MiB"], rows)
