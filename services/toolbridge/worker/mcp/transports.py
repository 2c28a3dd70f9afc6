"""The ways to reach a server: a process of ours, streamable HTTP, and the older HTTP with SSE."""

import contextlib
import logging
import os
import sys
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import anyio
import httpx2
from mcp import StdioServerParameters, stdio_client
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client

from toolbridge.protocol.limits import MIB
from toolbridge.runtime.log import log
from toolbridge.worker.mcp.config import Address, Command

Streams = tuple[Any, Any]  # the library does not export their types
Transport = AbstractAsyncContextManager[Streams]
# Is given what may explain a failure: a line of a process's stderr, or an HTTP status.
OnClue = Callable[[str], None]

_GUARD = Path(__file__).with_name("guard.py")
_MAX_EVENT_BYTES = 256 * MIB
_MAX_LINE_BYTES = 500
_LOOPBACK = ("localhost", "127.0.0.1", "::1")

# The library logs these each time, mostly with a traceback. We say it once, and name the server.
_SAID_BY_US = ("Failed to parse JSONRPC", "Error in sse_reader", "Session termination")
for _module in ("stdio", "sse", "streamable_http"):
    logging.getLogger(f"mcp.client.{_module}").addFilter(
        lambda record: not str(record.msg).startswith(_SAID_BY_US)
    )


@contextlib.asynccontextmanager
async def process(name: str, command: Command, on_clue: OnClue) -> AsyncIterator[Streams]:
    """The library passes on only a few harmless variables, such as PATH and HOME."""
    line = command.line
    if sys.platform != "win32":  # there the library's job object does the guard's work
        line = [sys.executable, "-IS", str(_GUARD), str(os.getpid()), *line]
    parameters = StdioServerParameters(
        command=line[0], args=line[1:], env=command.env, cwd=command.cwd
    )
    reading, writing = os.pipe()
    reader = threading.Thread(target=_read_stderr, args=(name, reading, on_clue), daemon=True)
    reader.start()
    try:
        with open(writing, "w") as stderr:
            async with stdio_client(parameters, stderr) as streams:
                yield streams
    finally:
        with anyio.CancelScope(shield=True):  # its last words say why it ended
            await anyio.to_thread.run_sync(reader.join, 0.5)


def _read_stderr(name: str, descriptor: int, on_clue: OnClue) -> None:
    with open(descriptor, "rb") as pipe:
        while data := pipe.readline(_MAX_LINE_BYTES):
            if line := data.decode(errors="replace").strip():
                log.debug("MCP server says", server=name, line=line)
                on_clue(line)


@contextlib.asynccontextmanager
async def streamable_http(address: Address, on_clue: OnClue) -> AsyncIterator[Streams]:
    async with (
        _http_client(address, on_clue) as client,
        streamable_http_client(
            address.url, http_client=client, max_sse_event_size=_MAX_EVENT_BYTES
        ) as streams,
    ):
        yield streams


def http_with_sse(address: Address, on_clue: OnClue) -> Transport:
    def new_client(*_: Any, **__: Any) -> httpx2.AsyncClient:
        return _http_client(address, on_clue)

    return sse_client(
        address.url, httpx_client_factory=new_client, max_sse_event_size=_MAX_EVENT_BYTES
    )


def _http_client(address: Address, on_clue: OnClue) -> httpx2.AsyncClient:
    async def note_status(response: httpx2.Response) -> None:
        if response.status_code in (401, 403):
            on_clue(f"It answers HTTP {response.status_code}. Give it credentials in `headers`.")
        elif response.is_error and response.request.method == "POST":
            on_clue(f"It answers HTTP {response.status_code}.")

    return httpx2.AsyncClient(
        headers=address.headers,
        timeout=httpx2.Timeout(30, read=None),  # a call has its own deadline
        event_hooks={"response": [note_status]},
        trust_env=urlsplit(address.url).hostname not in _LOOPBACK,  # no proxy can reach those
    )


@contextlib.asynccontextmanager
async def watched(
    name: str, transport: Transport, on_closed: Callable[[], None]
) -> AsyncIterator[Streams]:
    """The library tells only requests that a connection has closed, and there may be none."""
    async with transport as (incoming, outgoing), anyio.create_task_group() as tasks:
        passing, passed = anyio.create_memory_object_stream[Any]()

        async def pass_on() -> None:
            has_warned = False
            with passing, contextlib.suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
                async for message in incoming:
                    if not isinstance(message, Exception):
                        await passing.send(message)
                    elif isinstance(message, ValueError) and not has_warned:
                        log.warning("MCP server sends what is not MCP; ignoring that", server=name)
                        has_warned = True
                on_closed()

        with passing, passed:
            tasks.start_soon(pass_on)
            try:
                yield passed, outgoing
            finally:
                tasks.cancel_scope.cancel()
