"""toolbridge as shipped: a backend, validation, metrics, the feed and the journal are all on.

The release's processes run this file too, so it uses only what both versions make public.
"""

import asyncio
import collections
import contextlib
import itertools

import aiohttp
import msgspec

from tests.benchmark.contenders.floor import pipelined, raw_connection
from tests.benchmark.load import check
from tests.benchmark.party import API_KEY, say_ready
from toolbridge import Bridge, Worker

DEVICES = 64


def _worker():
    worker = Worker()

    @worker.tool()
    async def echo(text: str) -> str:
        """Returns its text."""
        return text

    worker.tool(echo, name="look", idempotent=True)

    @worker.tool()
    async def nap(text: str) -> str:
        """Returns its text after 50 ms."""
        await asyncio.sleep(0.05)
        return text

    @worker.tool()
    async def fill(size: int) -> str:
        """Returns this many characters."""
        return "x" * size

    return worker


async def _serve(workers):
    """One process stands in for many devices, each with its own user, connection and journal."""
    async with contextlib.AsyncExitStack() as stack:
        await asyncio.gather(*map(stack.enter_async_context, workers))
        say_ready()
        await asyncio.Event().wait()


async def serve_on_redis(url, state_dir, concurrency=64, users=1):
    options = {"state_dir": state_dir, "install_id": "device", "concurrency": concurrency}
    await _serve(_worker().running(url, user_id=f"user-{n}", **options) for n in range(users))


async def serve_on_sockets(url, state_dir, devices=DEVICES):
    async with Bridge(url, api_key=API_KEY) as bridge:
        tokens = await asyncio.gather(
            *(bridge.token(f"user-{n}", "device") for n in range(devices))
        )
    await _serve(_worker().running(url, token=token, state_dir=state_dir) for token in tokens)


async def serve_bare_sockets(url):
    """Devices that only claim and answer. Real ones spend their own CPU, not the backend's."""

    async def send(socket, **frame):
        await socket.send_frame(msgspec.json.encode(frame), aiohttp.WSMsgType.TEXT)

    async def answer(socket):
        claimed = None
        async for message in socket:
            match msgspec.json.decode(message.data):
                case {"type": "call", "call": {"state": "queued"} as call}:
                    claimed = call
                    await send(socket, type="claim", call_id=claimed["id"], claim_id="claim")
                case {"type": "ok", "lease_ms": int()}:
                    result = {"claim_id": "claim", "output": claimed["arguments"]["text"]}
                    await send(socket, type="result", call_id=claimed["id"], **result)

    tools = _worker().tools
    async with Bridge(url, api_key=API_KEY) as bridge, aiohttp.ClientSession() as session:
        sockets = [await session.ws_connect(f"{url}/v1/device") for _ in range(DEVICES)]
        for number, socket in enumerate(sockets):
            token = await bridge.token(f"user-{number}", "device")
            await send(socket, type="hello", protocol=1, token=token, tools=tools)
            await socket.receive()
        say_ready()
        await asyncio.gather(*map(answer, sockets))


@contextlib.asynccontextmanager
async def connect(url, users, tool="echo"):
    # Users take turns, because one slot alone would pass a device's limit on frames a second.
    idle = collections.deque(f"user-{number % users}" for number in range(DEVICES))
    async with Bridge(url, api_key=API_KEY) as bridge:

        async def echo(slot, text):
            user = idle.popleft()
            call = await bridge.call(tool, {"text": text}, user_id=user, install_id="device")
            idle.append(user)
            return call.error or call.output

        yield echo


@contextlib.asynccontextmanager
async def connect_for_results(url, size):
    async with Bridge(url) as bridge:

        async def echo(slot, text):
            call = await bridge.call("fill", {"size": size}, user_id="user-0", install_id="device")
            check(call.output, "x" * size)
            return text

        yield echo


class _Ending(msgspec.Struct):
    output: str


@contextlib.asynccontextmanager
async def connect_to_bus(url):
    """A producer with no SDK: XADD an invocation, then read its outcome."""
    writer, reader = await raw_connection(url), await raw_connection(url)
    waiting, numbers, decode = {}, itertools.count(), msgspec.json.Decoder(_Ending).decode

    async def read():
        last = 0
        while True:
            await reader.send_command("XREAD", "BLOCK", 0, "STREAMS", "toolbridge:outcomes", last)
            [(_, entries)] = await reader.read_response()
            for _, fields in entries:
                outcome = dict(zip(fields[::2], fields[1::2], strict=True))
                if future := waiting.pop(outcome[b"key"].decode(), None):
                    future.set_result(decode(outcome[b"call"]).output)
            last = entries[-1][0]

    async def echo(slot, text):
        key = str(next(numbers))
        invocation = {
            "type": "custom_client_tool_invocation",
            "id": key,
            "cid": f"messaging:room-{slot}",
            "message_id": f"reply-{key}",
            "tool": {"name": "echo"},
            "args": {"text": text},
            "target_user_id": "user-0",
            "target_client_id": "device",
        }
        waiting[key] = asyncio.get_running_loop().create_future()
        send(("XADD", "toolbridge:events:0", "*", "event", msgspec.json.encode(invocation)))
        return await waiting[key]

    reading = asyncio.create_task(read())
    async with pipelined(writer) as send:
        yield echo
    reading.cancel()


def add_redis_worker(stage, role="worker", **options):
    journal = str(stage.folder / role)  # its own, as on a machine of its own
    stage.party(role, serve_on_redis, url=stage.redis.url, state_dir=journal, **options)


def add_devices(stage, backend):
    stage.party("worker", serve_on_sockets, url=backend.url, state_dir=str(stage.folder))


def redis_to_redis(stage):
    stage.backend()
    add_redis_worker(stage)
    return stage.caller(connect, url=stage.redis.url, users=1)


def redis_to_many_on_redis(stage):
    stage.backend()
    add_redis_worker(stage, users=DEVICES)
    return stage.caller(connect, url=stage.redis.url, users=DEVICES)


def bus_to_redis(stage):
    stage.backend()
    add_redis_worker(stage)
    return stage.caller(connect_to_bus, url=stage.redis.url)


def redis_to_sockets(stage):
    add_devices(stage, stage.backend())
    return stage.caller(connect, url=stage.redis.url, users=DEVICES)


def http_to_sockets(stage):
    backend = stage.backend()
    add_devices(stage, backend)
    return stage.caller(connect, url=backend.url, users=DEVICES)


def redis_to_bare_sockets(stage):
    stage.party("worker", serve_bare_sockets, url=stage.backend().url)
    return stage.caller(connect, url=stage.redis.url, users=DEVICES)
