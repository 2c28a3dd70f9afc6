"""A device driven frame by frame, with plain dicts, over a real WebSocket."""

import asyncio
import contextlib
import itertools
import json
import uuid

from websockets.asyncio.client import connect

from tests.support.processes import PATIENCE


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
        await self.socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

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
async def socket_device(backend, user_id, install_id, tools=None):
    """A device that has been welcomed. `tools` holds declarations, or just names."""
    hello = {"type": "hello", "protocol": 1, "token": await backend.token(user_id, install_id)}
    if tools is not None:
        hello["tools"] = [{"name": tool} if isinstance(tool, str) else tool for tool in tools]
    async with open_socket(f"{backend.url}/v1/device") as device:
        await device.send(hello)
        device.welcome = await device.frame(lambda frame: True)
        assert device.welcome["type"] == "welcome", device.welcome
        yield device
