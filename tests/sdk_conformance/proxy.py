"""Stands between a device and its backend, and notes, holds back or answers their frames."""

import asyncio
import json

import aiohttp
from aiohttp import web

from tests.support.waiting import eventually


class FrameProxy:
    """`answer` is given each frame of the device. A reply from it keeps the frame from arriving."""

    def __init__(self, backend, sdk_from=None):
        self.sent = []  # by the device
        self.received = []  # from the backend
        self.answer = lambda frame: None
        self.held = None  # while it is a list, the backend's frames go there
        self._url, self._sdk_url = backend.url, (sdk_from or backend).url

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/v1/device", self._relay)
        app.router.add_get("/toolbridge.js", self._send_to_the_sdk)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def sent_of(self, kind):
        return [frame for frame in self.sent if frame["type"] == kind]

    def sent_about(self, call):
        return [frame for frame in self.sent if frame.get("call_id") == call.id]

    def kinds_about(self, call):
        return [frame["type"] for frame in self.sent_about(call)]

    def grants_of(self, call):
        return [f for f in self.received if f["type"] == "grant" and f["call"]["id"] == call.id]

    async def reply_to(self, frame):
        def replies():
            return [each for each in self.received if each.get("ref") == frame["ref"]]

        await eventually(replies)
        return replies()[0]

    async def next_ready(self):
        """Waits until the device has sent another `ready`, and it has been answered."""
        count = len(self.sent_of("ready"))
        await eventually(lambda: len(self.sent_of("ready")) > count)
        await self.reply_to(self.sent_of("ready")[count])

    async def pass_on(self, frame):
        await self._device.send_json(frame)

    async def release(self):
        while self.held:
            await self.pass_on(self.held.pop(0))
        self.held = None

    async def _send_to_the_sdk(self, request):
        raise web.HTTPFound(f"{self._sdk_url}/toolbridge.js")

    async def _relay(self, request):
        self._device = device = web.WebSocketResponse()
        await device.prepare(request)
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{self._url}/v1/device") as backend,
        ):
            downwards = asyncio.create_task(self._from_backend(backend, device))
            try:
                async for message in device:
                    self.sent.append(frame := json.loads(message.data))
                    if not (reply := self.answer(frame)):
                        await backend.send_str(message.data)
                        continue
                    await device.send_json({"ref": frame.get("ref"), **reply})
                    if frame["type"] == "hello":
                        await device.close(code=1011)
            finally:
                downwards.cancel()
        return device

    async def _from_backend(self, backend, device):
        async for message in backend:
            self.received.append(frame := json.loads(message.data))
            if self.held is not None:
                self.held.append(frame)
            elif not device.closed:
                await device.send_str(message.data)
        await device.close()


def refusal(code):
    return {"type": "refused", "code": code, "message": "Refused for the test."}


def first(count, kind, reply):
    """An `answer` that gives `reply` to the first frames of a kind."""
    replies = iter([reply] * count)
    return lambda frame: next(replies, None) if frame["type"] == kind else None
