"""A device driven frame by frame, with plain dicts, over a WebSocket, plain HTTP or Redis."""

import asyncio
import contextlib
import itertools
import json
import uuid

import aiohttp
from websockets.asyncio.client import connect

from tests.support.processes import PATIENCE
from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import open_hub
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.frames import DEVICE_FRAMES
from toolbridge.protocol.payloads import encode


def as_text(frame):
    return frame if isinstance(frame, str | bytes) else json.dumps(frame)


def declarations(tools):
    return [{"name": tool} if isinstance(tool, str) else tool for tool in tools]


def hello_with(tools, **fields):
    declared = {} if tools is None else {"tools": declarations(tools)}
    return {"type": "hello", "protocol": 1, **declared, **fields}


class RawDevice:
    """What every transport's test device can do. Subclasses fill `inbox` and give `send`."""

    def __init__(self):
        self.inbox = []
        self._arrived = asyncio.Event()
        self._refs = itertools.count(1)

    def take(self, frame):
        self.inbox.append(frame)
        self._arrived.set()

    async def frame(self, wanted):
        """Removes and returns the first frame for which `wanted` is true, waiting if need be."""
        async with asyncio.timeout(PATIENCE):
            while True:
                self._arrived.clear()
                for frame in self.inbox:
                    if wanted(frame):
                        self.inbox.remove(frame)
                        return frame
                await self._arrived.wait()

    async def call(self, call_id=None, state=None):
        """The call in the next `call` frame with this id and state."""

        def wanted(frame):
            call = frame["call"] if frame["type"] == "call" else None
            return call and call_id in (None, call["id"]) and state in (None, call["state"])

        return (await self.frame(wanted))["call"]

    async def ask(self, type, **fields):
        """Sends a frame and returns its reply."""
        ref = next(self._refs)
        await self.send({"type": type, "ref": ref, **fields})
        return await self.frame(lambda frame: frame.get("ref") == ref)

    async def welcomed(self):
        self.welcome = await self.frame(lambda frame: True)
        assert self.welcome["type"] == "welcome", self.welcome

    async def claim(self, call_id):
        """Claims a call, which must succeed, and returns the claim's id."""
        claim_id = uuid.uuid4().hex
        reply = await self.ask("claim", call_id=call_id, claim_id=claim_id)
        assert reply["type"] == "ok", reply
        return claim_id

    async def answer(self, call_id, **result):
        """Claims a call and sends its result. Returns the reply to the result."""
        return await self.ask(
            "result", call_id=call_id, claim_id=await self.claim(call_id), **result
        )


class SocketDevice(RawDevice):
    def __init__(self, socket):
        super().__init__()
        self.socket = socket

    async def send(self, frame):
        await self.socket.send(as_text(frame))

    async def read(self):
        with contextlib.suppress(Exception):
            async for message in self.socket:
                self.take(json.loads(message))

    async def close_code(self):
        async with asyncio.timeout(PATIENCE):
            await self.socket.wait_closed()
        return self.socket.close_code


@contextlib.asynccontextmanager
async def open_socket(url, **options):
    """A socket to any path of a backend, with nothing said yet."""
    async with connect(
        url.replace("http", "ws", 1), max_size=None, proxy=None, **options
    ) as socket:
        device = SocketDevice(socket)
        reading = asyncio.create_task(device.read())
        try:
            yield device
        finally:
            reading.cancel()


@contextlib.asynccontextmanager
async def socket_device(backend, user_id, install_id, tools=None, **fields):
    """A device that has been welcomed. `tools` holds declarations, or just names."""
    token = await backend.token(user_id, install_id)
    async with device_with_token(backend, token, tools, **fields) as device:
        yield device


@contextlib.asynccontextmanager
async def device_with_token(backend, token, tools=None, **fields):
    async with open_socket(f"{backend.url}/v1/device") as device:
        await device.send(hello_with(tools, token=token, **fields))
        await device.welcomed()
        yield device


class HttpDevice(RawDevice):
    """Posts each frame, and turns what its long polls bring into `call` frames."""

    def __init__(self, http):
        super().__init__()
        self.http = http
        self.cursor = ""

    async def send(self, frame):
        async with self.http.post("/v1/device", data=as_text(frame)) as response:
            reply = await response.json()
        assert (response.status == 200) == (reply["type"] != "refused"), (response.status, reply)
        self.take(reply)

    async def poll(self, wait):
        """Returns whether the device may poll again."""
        query = {"wait": wait, "after": self.cursor}
        async with self.http.get("/v1/device/calls", params=query) as response:
            page = await response.json()
        if response.status == 401:
            self.take({"type": "refused", **page["error"]})
        elif response.status != 429:
            self.cursor = page["cursor"]
            for call in page["calls"]:
                self.take({"type": "call", "call": call})
        return response.status != 401

    async def keep_polling(self):
        while await self.poll(30):
            pass


@contextlib.asynccontextmanager
async def http_device(backend, user_id, install_id, tools=None):
    """As `socket_device`, over plain HTTP."""
    headers = {"authorization": f"Bearer {await backend.token(user_id, install_id)}"}
    async with aiohttp.ClientSession(backend.url, headers=headers) as http:
        device = HttpDevice(http)
        await device.send(hello_with(tools))
        await device.welcomed()
        await device.poll(0)
        polling = asyncio.create_task(device.keep_polling())
        try:
            yield device
        finally:
            polling.cancel()
            await asyncio.gather(polling, return_exceptions=True)


class RedisDevice(RawDevice):
    """A session of its own at the ledger, as a worker on a Redis URL has."""

    def __init__(self, session):
        super().__init__()
        self.session = session

    async def send(self, frame):
        reply = await self.session.handle(DEVICE_FRAMES.decode(as_text(frame)))
        self.take(json.loads(encode(reply)))


class _RedisOutlet:
    def __init__(self, device):
        self.device = device

    def send(self, frame):
        self.device.take(json.loads(encode(frame)))

    def revoked(self, refusal):
        self.device.take({"type": "refused", "code": refusal.code, "message": refusal.message})


@contextlib.asynccontextmanager
async def redis_device(backend, user_id, install_id, tools=None):
    """As `socket_device`, straight on the backend's Redis."""
    async with open_hub(backend.redis_url) as hub:
        device = RedisDevice(DeviceSession(hub, Device(user_id=user_id, install_id=install_id)))
        hello = DEVICE_FRAMES.decode(as_text(hello_with(tools)))
        await device.session.open(_RedisOutlet(device), hello.tools)
        await device.welcomed()
        yield device


DEVICES = {"websocket": socket_device, "http": http_device, "redis": redis_device}
