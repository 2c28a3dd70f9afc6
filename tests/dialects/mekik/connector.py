"""A client with the habits of mekik's connector, numbered as in docs/mekik.md."""

import asyncio
import contextlib
import json

from websockets.asyncio.client import connect

from tests.support.devices import RawDevice, declarations
from tests.support.processes import PATIENCE

KNOWN_TYPES = {"welcome", "text", "tool_call", "interrupt", "interrupt_resolved", "genui", "run"}


class Connector(RawDevice):
    """One instance, as in one page load. A started tool runs until the test calls `answer`."""

    def __init__(self, token, tools=None, *, conversation=None, watermark=0, meta=None):
        super().__init__()
        self.token, self.conversation, self.watermark = token, conversation, watermark
        self.tools = None if tools is None else declarations(tools)
        self.meta = meta
        self.frames = []  # everything, in order
        self.started = []  # the interrupt ids whose tools ran
        self.fired = []  # the notifications that fired
        self.strays = []  # what would show up as a chat bubble by mistake
        self.open = {}
        self.socket = None
        self._notified = set()
        self._queue = []

    async def connect(self, backend, query=""):
        url = backend.url.replace("http", "ws", 1) + "/mekik" + query
        self.socket = await connect(url, max_size=None, proxy=None)
        self._reading = asyncio.create_task(self._read(self.socket))
        hello = {"token": self.token, "conversationId": self.conversation, "tools": self.tools}
        hello["meta"] = self.meta
        given = {name: value for name, value in hello.items() if value is not None}
        queued, self._queue = self._queue, []
        for frame in ({"type": "hello", "watermark": self.watermark, **given}, *queued):  # 8
            await self.send(frame)
        self.welcome = (await self.frame(lambda f: f["type"] in ("welcome", "error")))["data"]
        return self

    async def disconnect(self):
        if socket := self.socket:
            self.socket = None
            await socket.close()
            await self._reading

    async def close_code(self):
        async with asyncio.timeout(PATIENCE):
            await self.socket.wait_closed()
        return self.socket.close_code

    async def send(self, frame):
        if self.socket:
            await self.socket.send(frame if isinstance(frame, str) else json.dumps(frame))
        else:
            self._queue.append(frame)

    async def answer(self, interrupt_id, answer):
        self.open.pop(interrupt_id, None)
        await self.send({"type": "resume", "answers": {interrupt_id: answer}})  # 2, 4

    async def type(self, text):
        """Typing and tapping a chip are one thing: a chip sends its label."""
        for interrupt_id, data in self.open.items():
            for action in data.get("actions", ()):
                if action["label"] == text:
                    return await self.answer(interrupt_id, action["value"])
        if len(self.open) == 1:
            return await self.answer(next(iter(self.open)), text)  # 5
        return await self.send({"id": "m1", "type": "text", "data": {"text": text}, "timestamp": 1})

    async def next(self, type, **data):
        """The next frame of a type whose `data` has these fields."""
        return await self.frame(
            lambda f: f["type"] == type and data.items() <= f.get("data", {}).items()
        )

    async def running(self):
        """The id of the next tool that starts."""
        return (await self.frame(lambda f: f["type"] == "(started)"))["id"]

    async def reply(self):
        return (await self.frame(lambda f: f.get("from") == "bot"))["data"]["text"]

    async def catch_up(self):
        """Everything that was written before this has arrived once it returns."""
        await self.send({"type": "text", "data": {"text": "ping"}})
        while await self.reply() != "You said ping":
            pass

    @property
    def numbers(self):
        return [frame["seq"] for frame in self.frames if "seq" in frame]

    async def _read(self, socket):
        with contextlib.suppress(Exception):
            async for message in socket:
                frame = json.loads(message)
                self.frames.append(frame)
                self._route(frame)
                self.take(frame)

    def _route(self, frame):
        self.watermark = max(self.watermark, frame.get("seq", 0))  # 9
        match frame:
            case {"type": "welcome", "data": data}:
                if data["conversationId"] != self.conversation:
                    self.conversation, self.watermark = data["conversationId"], 0
                self._base = data["watermark"]
                for pending in data["pending"]:
                    self._interrupt(pending)
            case {"type": "interrupt"}:
                self._interrupt(frame)
            case {"type": "interrupt_resolved"}:
                self.open.pop(frame["id"], None)
            case {"type": "genui", "chunk": {"name": "client_tool"} as chunk}:
                if (key := (frame["streamId"], chunk["id"])) not in self._notified:  # 6
                    self._notified.add(key)
                    self.fired.append(chunk["payload"])
            case {"type": type} if type not in KNOWN_TYPES | {"error"}:  # 3, 10
                self.strays.append(frame)

    def _interrupt(self, frame):
        self.open[frame["id"]] = frame["data"]
        name = frame["data"].get("tool", {}).get("name")
        is_live = frame.get("seq", float("inf")) > self._base  # 1
        is_known = any(isinstance(t, dict) and t.get("name") == name for t in self.tools or ())  # 3
        if name and is_live and is_known and frame["id"] not in self.started:  # 2
            self.started.append(frame["id"])
            self.take({"type": "(started)", "id": frame["id"]})
