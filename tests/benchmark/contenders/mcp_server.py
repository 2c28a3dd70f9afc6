"""The MCP SDK's low-level server, stateless, with JSON replies.

It is measured twice: with the SDK's own client, and with requests written by hand on aiohttp.
"""

import contextlib

import aiohttp
import msgspec
import uvicorn
from mcp import Client
from mcp.server.lowlevel import Server
from mcp.types import CallToolResult, ListToolsResult, TextContent, Tool

from tests.benchmark.party import say_ready
from tests.support.processes import free_port

_VERSION = "2026-07-28"


async def serve(port):
    async def call_tool(context, params):
        return CallToolResult(content=[TextContent(type="text", text=params.arguments["text"])])

    async def list_tools(context, params):
        return ListToolsResult(tools=[Tool(name="echo", input_schema={"type": "object"})])

    server = Server("echo", on_call_tool=call_tool, on_list_tools=list_tools)
    app = server.streamable_http_app(stateless_http=True, json_response=True)
    config = uvicorn.Config(app, port=port, access_log=False, log_level="warning")
    listener = config.bind_socket()
    listener.listen()
    say_ready()
    await uvicorn.Server(config).serve([listener])


@contextlib.asynccontextmanager
async def connect(port):
    async with Client(f"http://127.0.0.1:{port}/mcp") as client:
        await client.list_tools()  # or each call would ask for the tool's output schema

        async def echo(slot, text):
            return (await client.call_tool("echo", {"text": text})).content[0].text

        yield echo


@contextlib.asynccontextmanager
async def connect_by_hand(port):
    headers = {
        "accept": "application/json, text/event-stream",
        "content-type": "application/json",
        "mcp-protocol-version": _VERSION,
        "mcp-method": "tools/call",
        "mcp-name": "echo",
    }
    meta = {
        "io.modelcontextprotocol/protocolVersion": _VERSION,
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", headers=headers) as session:

        async def echo(slot, text):
            params = {"name": "echo", "arguments": {"text": text}, "_meta": meta}
            request = {"jsonrpc": "2.0", "id": slot, "method": "tools/call", "params": params}
            async with session.post("/mcp", data=msgspec.json.encode(request)) as response:
                return msgspec.json.decode(await response.read())["result"]["content"][0]["text"]

        yield echo


def set_up(stage, connect=connect):
    port = free_port()
    stage.party("worker", serve, port=port)
    return stage.caller(connect, port=port)


def set_up_by_hand(stage):
    return set_up(stage, connect_by_hand)
