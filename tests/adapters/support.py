"""A real worker with a tool for each kind of ending, and the official MCP and AG-UI clients."""

import asyncio
import contextlib
import json
from typing import NamedTuple

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.support.backend import API_KEY
from tests.support.processes import PATIENCE
from tests.support.waiting import soon
from toolbridge import Attachment, ToolContext, ToolResult, Worker

PICTURE = b"\x89PNG\r\n\x1a\n\x00\xff"
EXPORTED_TEXT = ['Attachment (application/json):\n{"rows":1}', "Attachment (text/csv):\nTromsø"]
INSTRUCTIONS = "Read it before any long job."


class Phone:
    """`runs` names each tool as it starts. `scan` runs until `finish_scan` is set."""

    def __init__(self):
        self.worker = worker = Worker(on_consent=lambda call: "deny")
        self.runs = []
        self.scanning = asyncio.Queue()
        self.finish_scan = asyncio.Event()

        @worker.tool(instructions=INSTRUCTIONS)
        async def read_battery():
            """How full the battery is."""
            self.runs.append("read_battery")
            return {"level": 80}

        @worker.tool
        async def echo(config: str):
            self.runs.append("echo")
            return config

        @worker.tool(consent="Share your location?", tags=["maps"])
        async def locate():
            self.runs.append("locate")

        @worker.tool
        async def crash():
            raise OSError("The sensor is broken")

        @worker.tool
        async def take_photo():
            files = [Attachment("image/png", PICTURE), Attachment("application/pdf", b"%PDF")]
            return ToolResult("A cat", attachments=files)

        @worker.tool(name="files.export")
        async def export():
            files = [
                Attachment("application/json", b'{"rows":1}'),
                Attachment("text/csv; charset=latin-1", "Tromsø".encode("latin-1")),
                Attachment("Image/PNG; q=1", PICTURE),
            ]
            return ToolResult("", attachments=files)

        @worker.tool(mode="notify")
        async def toast() -> dict[str, int]:
            return {"shown": 1}

        @worker.tool
        async def scan(context: ToolContext):
            self.scanning.put_nowait(context)
            await self.finish_scan.wait()
            return "clean"

    async def scan_started(self):
        return await soon(self.scanning.get())


async def ending_of(bridge, call_id):
    return await bridge.get(call_id, wait=PATIENCE)


@contextlib.asynccontextmanager
async def mcp_client(backend, mode="auto", key=API_KEY, **named):
    headers = {f"toolbridge-{name}": value.encode() for name, value in named.items()}
    headers["authorization"] = f"Bearer {key}"
    async with (
        httpx2.AsyncClient(headers=headers, timeout=PATIENCE, trust_env=False) as http,
        Client(streamable_http_client(f"{backend.url}/mcp", http_client=http), mode=mode) as client,
    ):
        yield client


class Ran(NamedTuple):
    events: list
    messages: list
    error: str | None  # what the client threw, as it does at a breach of the protocol


class OfficialClient:
    def __init__(self, node):
        self._node = node
        self._events = []

    def send(self, **request):
        self._node.stdin.write(json.dumps(request).encode() + b"\n")

    async def _read(self):
        line = json.loads(await soon(self._node.stdout.readline()))
        self._events += [line["event"]] if "event" in line else []
        return line

    async def until(self, type):
        while (await self._read())["event"]["type"] != type:
            pass

    async def ran(self):
        while "event" in (line := await self._read()):
            pass
        events, self._events = self._events, []
        return Ran(events, line["messages"], line["error"])
