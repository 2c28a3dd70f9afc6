"""One connection to a server, from its handshake until it closes, fails or stops answering."""

import asyncio
import contextlib
import math
from collections.abc import Callable
from typing import Any

import anyio
import httpx2
import pydantic
from mcp import Client, MCPError
from mcp.shared.dispatcher import ProgressFnT
from mcp.shared.exceptions import ConnectionClosedError
from mcp.types import CallToolResult, Implementation, ListToolsResult, ToolListChangedNotification
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from toolbridge.runtime.causes import describe, leaves_of
from toolbridge.runtime.tasks import cancel_tasks, first_of, wait_for
from toolbridge.worker.mcp.listing import Lister, Listing
from toolbridge.worker.mcp.transports import Transport, watched

START_SECONDS = 120.0  # `npx` and `uvx` may have to download the server first
# The list is read this often. That shows a server to be alive, and not all announce a change.
CHECK_SECONDS = 30.0
ANSWER_SECONDS = 30.0
_PAUSE_BETWEEN_LISTS = 0.2
_CLIENT = Implementation(name="toolbridge", version="1")


class Session:
    """`mode` is the library's: how the protocol's version is agreed."""

    _client: Client
    _has_shaken_hands = False

    def __init__(self, name: str, transport: Transport, mode: str) -> None:
        self.cause: str | None = None  # why it ended
        self.was_refused = False  # the server answered the handshake with an error
        self._transport = watched(name, transport, self._closed)
        self._mode = mode
        # The library cleans up after a scope's cancellation, but not after a task's.
        self._scope = anyio.CancelScope()
        self._lister = Lister()
        self._check_wanted = asyncio.Event()
        self._calls: set[asyncio.Future[None]] = set()

    async def run(self, on_listed: Callable[[Listing], None]) -> None:
        """Run the session. Returns once it has ended, along with the server's process."""
        client = Client(
            self._transport,
            mode=self._mode,
            client_info=_CLIENT,
            message_handler=self._hear,
            middleware=[self._lister.screen],
            validate_tool_results=False,
            cache=None,
        )
        self._scope.deadline = anyio.current_time() + START_SECONDS
        try:
            with self._scope:
                async with client as self._client:
                    self._has_shaken_hands = True
                    try:
                        await self._keep_listed(on_listed)
                    except Exception as error:
                        self.end(_cause_of(error))
        except Exception as error:
            self.was_refused = not self.cause and all(map(_is_refusal, leaves_of(error)))
            self.end(_cause_of(error))
        self.end(f"It did not start within {START_SECONDS:g} seconds.")

    def end(self, cause: str) -> None:
        self.cause = self.cause or cause
        self._scope.cancel()

    async def call(
        self, tool: str, arguments: dict[str, Any], on_progress: ProgressFnT
    ) -> CallToolResult:
        """If this is cancelled, the library tells the server."""
        self._calls.add(ended := asyncio.get_running_loop().create_future())
        try:
            return await self._client.call_tool(tool, arguments, progress_callback=on_progress)
        except BaseException:
            self._check_wanted.set()  # it may hang, or have forgotten the session or the tool
            raise
        finally:
            self._calls.remove(ended)
            ended.set_result(None)

    async def _keep_listed(self, on_listed: Callable[[Listing], None]) -> None:
        listing = await self._lister.read(self._page_at)
        self._scope.deadline = math.inf
        async with anyio.create_task_group() as tasks:
            if self._client.protocol_version in MODERN_PROTOCOL_VERSIONS:
                tasks.start_soon(self._subscribe)
            while True:
                on_listed(listing)
                await asyncio.sleep(_PAUSE_BETWEEN_LISTS)
                await wait_for(self._check_wanted, CHECK_SECONDS)
                self._check_wanted.clear()
                listing = await self._lister.read(self._page_in_time)

    async def _page_at(self, cursor: str | None) -> ListToolsResult:
        if self._client.server_capabilities.tools is None:
            return ListToolsResult(tools=[])
        return await self._client.list_tools(cursor=cursor)

    async def _page_in_time(self, cursor: str | None) -> ListToolsResult:
        """A server that does one thing at a time is silent while it works, and that is no fault."""
        ahead = set(self._calls)
        reading = asyncio.create_task(self._page_at(cursor))
        try:
            # A failure waits for them too, since the restart would cut them short.
            while ahead and not (reading.done() and not reading.exception()):
                ahead -= await first_of(*ahead, *([] if reading.done() else [reading]))
            if not await first_of(reading, timeout=ANSWER_SECONDS):
                raise TimeoutError(f"It did not answer for {ANSWER_SECONDS:g} seconds.")
            return reading.result()
        finally:
            await cancel_tasks([reading])

    async def _subscribe(self) -> None:
        """Since 2026 a server announces changes only if asked. If it will not, checks find them."""
        with contextlib.suppress(Exception):
            async with self._client.listen(tools_list_changed=True) as changes:
                self._check_wanted.set()  # for a change before the subscription began
                async for _ in changes:
                    self._check_wanted.set()

    def _closed(self) -> None:
        if self._has_shaken_hands:  # until then, the handshake's own error says more
            self.end("The connection closed.")

    async def _hear(self, message: object) -> None:
        if isinstance(message, ToolListChangedNotification):
            self._check_wanted.set()


def _is_refusal(error: BaseException) -> bool:
    return isinstance(error, MCPError) and not isinstance(error, ConnectionClosedError)


def _cause_of(error: Exception) -> str:
    first = leaves_of(error)[0]
    if isinstance(first, httpx2.HTTPStatusError):  # its text quotes the URL, which may hold a key
        return f"It answers HTTP {first.response.status_code}."
    if isinstance(first, pydantic.ValidationError):
        return f"Its {first.title} does not follow the protocol."
    return describe(error, causes=1)[:500].rstrip(".") + "."
