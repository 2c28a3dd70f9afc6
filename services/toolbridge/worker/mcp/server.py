"""Keeps one server running, and sends it calls."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import Any

import pydantic
from mcp.shared.dispatcher import ProgressFnT
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp.types import CallToolResult

from toolbridge.runtime.log import log
from toolbridge.runtime.retries import backoff
from toolbridge.runtime.tasks import wait_for
from toolbridge.worker.mcp import transports
from toolbridge.worker.mcp.config import Command, ServerConfig
from toolbridge.worker.mcp.listing import Listing
from toolbridge.worker.mcp.session import Session

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 30.0
_STEADY_SECONDS = 10.0  # a server that lasted this long starts the pauses afresh
# Until then its tools stay declared, because withdrawing a tool fails the calls that wait for it.
_FAILED_STARTS_TO_WITHDRAW = 3
_CALL_WAITS_SECONDS = 20.0


class ServerError(Exception):
    """A server's failure. The agent sees the message, so it has no stderr and no address."""


class Server:
    """`on_listed` is given the tools whenever they have changed."""

    def __init__(self, config: ServerConfig, on_listed: Callable[["Server", Listing], None]):
        self.config = config
        self.was_tried = asyncio.Event()  # it has listed its tools or failed, at least once
        self._on_listed = on_listed
        self._listing: Listing | None = None
        self._session: Session | None = None
        self._up_since: float | None = None
        self._came_up = asyncio.Event()  # replaced each time that it is set
        self._stopping = asyncio.Event()
        self._clues: deque[str] = deque(maxlen=8)

    async def run(self) -> None:
        """Keep the server running until `stop` is called."""
        failures, failed_starts, last_cause = 0, 0, None
        while not self._stopping.is_set():
            cause = await self._run_once()
            up_since, self._up_since = self._up_since, None
            self.was_tried.set()
            if self._stopping.is_set():
                return
            if up_since is not None:
                failed_starts, last_cause = 0, None
                failures = 0 if monotonic() - up_since > _STEADY_SECONDS else failures
                log.warning("MCP server stopped; restarting", server=self.config.name, cause=cause)
            else:
                failed_starts += 1
                report = log.debug if cause == last_cause else log.warning
                report(
                    "MCP server did not start; trying again", server=self.config.name, cause=cause
                )
                last_cause = cause
            if failed_starts == _FAILED_STARTS_TO_WITHDRAW and self._listing:
                log.warning("MCP server's tools withdrawn", server=self.config.name)
                self._listing = None
                self._on_listed(self, Listing())
            await wait_for(self._stopping, backoff(failures, _FIRST_PAUSE, _LONGEST_PAUSE))
            failures += 1

    def stop(self) -> None:
        self._stopping.set()
        if self._session:
            self._session.end("The worker is stopping.")

    async def call(
        self, tool: str, arguments: dict[str, Any], on_progress: ProgressFnT
    ) -> CallToolResult:
        """Call one of the server's tools.

        A call that the server may have begun is never repeated.
        """
        name, session = self.config.name, await self._ready_session()
        try:
            try:
                return await session.call(tool, arguments, on_progress)
            except SessionNotFoundError:  # so the server did not begin it
                session.end("It has forgotten the session.")
                return await (await self._ready_session()).call(tool, arguments, on_progress)
        except ConnectionClosedError:
            message = "stopped while the tool was running, so it may have had an effect"
            raise ServerError(f"The MCP server {name!r} {message}.") from None
        except pydantic.ValidationError:  # its text quotes the result
            message = "ran the tool, but its result does not follow the protocol"
            raise ServerError(f"The MCP server {name!r} {message}.") from None

    async def _ready_session(self) -> Session:
        give_up_at = monotonic() + _CALL_WAITS_SECONDS
        while not self._session or self._session.cause or self._up_since is None:
            if not await wait_for(self._came_up, give_up_at - monotonic()):
                message = "is not running, so the tool was not started. The device's log says why"
                raise ServerError(f"The MCP server {self.config.name!r} {message}.")
        return self._session

    async def _run_once(self) -> str:
        """Returns why it ended, or why the first of the ways to reach it failed."""
        causes = []
        for session in self._sessions():
            self._clues.clear()
            self._session = session
            await session.run(self._listed)
            causes.append(" ".join(dict.fromkeys([session.cause or "", *self._clues.copy()])))
            if not session.was_refused or self._stopping.is_set():
                break
        return causes[0 if self._up_since is None else -1]

    def _sessions(self) -> Iterator[Session]:
        """The sessions to try in turn, until the server accepts one.

        The older handshake is first, because older servers may crash or stay silent at the newer.
        """
        name, target, on_clue = self.config.name, self.config.target, self._clues.append
        session = partial(Session, name)
        if isinstance(target, Command):
            for mode in ("legacy", "auto"):
                yield session(transports.process(name, target, on_clue), mode)
            return
        for mode in () if target.is_sse else ("legacy", "auto"):
            yield session(transports.streamable_http(target, on_clue), mode)
        yield session(transports.http_with_sse(target, on_clue), "legacy")

    def _listed(self, listing: Listing) -> None:
        name, has_changed = self.config.name, listing != self._listing
        if self._up_since is None:
            log.info("MCP server started", server=name, tools=len(listing.tools))
            self._up_since = monotonic()
            self._came_up.set()
            self._came_up = asyncio.Event()
        elif has_changed:
            log.info("MCP server changed its tools", server=name, tools=len(listing.tools))
        if has_changed:
            self._listing = listing
            self._on_listed(self, listing)
        self.was_tried.set()
