"""Decides which of the servers' tools a worker offers, within the deployment's limit."""

from collections import Counter
from collections.abc import Awaitable, Iterable
from itertools import chain, zip_longest
from typing import NoReturn, Self

from msgspec import Raw

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import BackendFrame, DeviceFrame, Reply, Welcome
from toolbridge.protocol.globs import matches_any
from toolbridge.protocol.limits import Limits
from toolbridge.runtime.log import log
from toolbridge.worker.links.link import Link, Receiver
from toolbridge.worker.mcp.listing import Listing
from toolbridge.worker.mcp.server import Server
from toolbridge.worker.mcp.tools import McpTool, spelt_for_a_name
from toolbridge.worker.worker import Worker


class Offers:
    """The servers' tools on a worker. As a context manager, it withdraws them on exit."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._usable: dict[Server, list[McpTool]] = {}
        self._offered: dict[str, McpTool] = {}
        self._warnings: set[tuple[str, str, str]] = set()
        running = worker._lifecycle
        self._limit = (running.connection.limits if running else Limits()).max_tools_per_install

    def __enter__(self) -> Self:
        self._worker._link_wrappers.append(self._wrap)
        return self

    def __exit__(self, *_: object) -> None:
        self._worker._link_wrappers.remove(self._wrap)
        self._usable.clear()
        self._offer({})

    def reserve_places(self, servers: Iterable[Server]) -> None:
        """Fix the servers' order, so that a contested name goes to the first in the file."""
        self._usable = {server: [] for server in servers}

    def update(self, server: Server, listing: Listing) -> None:
        config, tools, skipped = server.config, [], dict(listing.skipped)
        # A name that had to be respelt yields to a tool that really has it.
        for listed in sorted(listing.tools, key=lambda t: spelt_for_a_name(t.name) != t.name):
            try:
                if not matches_any(listed.name, config.disabled_tools):
                    tools.append(McpTool(server, listed))
            except ValueError as error:
                skipped[listed.name[:128]] = str(error)
        for name, cause in skipped.items():
            if not matches_any(name, config.disabled_tools):
                log.warning("MCP tool skipped", server=config.name, tool=name, cause=cause)
        for glob in (*config.allow, *config.disabled_tools) if tools else ():
            if not any(matches_any(name, [glob]) for name in _names_in(listing)):
                log.warning("MCP server has no such tool", server=config.name, pattern=glob)
        self._usable[server] = tools
        self._choose()

    def fit_to(self, limit: int) -> None:
        if limit != self._limit:
            self._limit = limit
            self._choose()

    def withdraw_until_welcomed(self) -> bool:
        """Withdraw the tools until `welcome` gives the limit. Returns whether there were any."""
        had_any, self._limit = bool(self._offered), 0
        self._offer({})
        return had_any

    def _choose(self) -> None:
        own = {
            name
            for name, tool in self._worker._functions.items()
            if self._offered.get(name) != tool
        }
        taken, warnings = set(own), set()
        queues: list[list[tuple[str, McpTool]]] = []
        for server, tools in self._usable.items():
            queues.append([])
            for tool in tools:
                if (name := tool.tool.name) in taken:
                    warnings.add((server.config.name, name, "another tool has this name"))
                else:
                    queues[-1].append((server.config.name, tool))
                taken.add(name)
        # The servers take turns, so that one with too many tools leaves the others their share.
        in_turn = [each for each in chain(*zip_longest(*queues)) if each]
        room = max(self._limit - len(own), 0)
        for name, count in Counter(name for name, _ in in_turn[room:] if self._limit).items():
            cause = f"an install may have {self._limit} tools. Choose with `disabledTools`"
            warnings.add((name, f"the last {count}", cause))
        for name, which, cause in sorted(warnings - self._warnings):
            log.warning("MCP tool skipped", server=name, tool=which, cause=cause)
        self._warnings = warnings
        chosen = {tool for _, tool in in_turn[:room]}
        self._offer({tool.tool.name: tool for _, tool in chain(*queues) if tool in chosen})

    def _offer(self, tools: dict[str, McpTool]) -> None:
        if tools != self._offered:
            self._worker._exchange_tools(self._offered, tools)
            self._offered = tools

    def _wrap(self, link: Link) -> Link:
        return _LimitLearningLink(link, self)


def _names_in(listing: Listing) -> list[str]:
    return [*(tool.name for tool in listing.tools), *listing.skipped]


class _LimitLearningLink:
    """A backend states its limit in `welcome`, but refuses a `hello` that is over it."""

    def __init__(self, link: Link, offers: Offers) -> None:
        self._link, self._offers = link, offers
        self.carries_grants, self.is_one_stream = link.carries_grants, link.is_one_stream
        self.files = link.files

    async def serve(self, tools: list[Raw], receive: Receiver) -> NoReturn:
        def note_limit(frame: BackendFrame) -> None:
            receive(frame)
            if isinstance(frame, Welcome):
                self._offers.fit_to(frame.limits.max_tools_per_install)

        try:
            await self._link.serve(tools, note_limit)
        except Refused as refusal:
            if refusal.code == "too_large" and self._offers.withdraw_until_welcomed():
                raise Refused("unavailable", refusal.message) from None
            raise

    def request(self, frame: DeviceFrame) -> Awaitable[Reply]:
        return self._link.request(frame)
