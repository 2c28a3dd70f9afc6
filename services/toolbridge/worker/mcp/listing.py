"""Reads a server's list of tools, so that one malformed tool does not spoil the rest."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

import pydantic
from mcp.types import ListToolsResult, Tool
from mcp_types.methods import validate_server_result

# A list that goes on past either of these is cut there.
MAX_LISTED_TOOLS = 2000
_MAX_PAGES = 500


@dataclass
class Listing:
    tools: list[Tool] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # the cause, by the tool's name


class Lister:
    """Lists a server's tools. Its `screen` method must be installed as the client's middleware."""

    def __init__(self) -> None:
        self._skipped: dict[str, str] = {}

    async def read(self, page_at: Callable[[str | None], Awaitable[ListToolsResult]]) -> Listing:
        listing, cursor = Listing(), None
        cursors: set[str | None] = set()
        self._skipped = listing.skipped
        while True:
            page = await page_at(cursor)
            listing.tools += page.tools
            cursors.add(cursor)
            cursor = page.next_cursor
            is_long = len(listing.tools) > MAX_LISTED_TOOLS or len(cursors) == _MAX_PAGES
            if is_long or (cursor and cursor in cursors):
                del listing.tools[MAX_LISTED_TOOLS:]
                listing.skipped["*"] = "the rest of the list was not read: it is long or endless"
                break
            if not cursor:
                break
        return listing

    async def screen(self, message: Any, call_next: Any) -> dict[str, Any]:
        """Remove a page's malformed tools, since one would make the library refuse the page."""
        page: dict[str, Any] = await call_next(message)
        if message.method != "tools/list" or not isinstance(page.get("tools"), list):
            return page
        tools = []
        for given in page["tools"][: MAX_LISTED_TOOLS + 1]:
            fields = given if isinstance(given, dict) else {}
            try:
                tool = _essentials_of(fields)
                alone = {**page, "tools": [tool]}
                validate_server_result("tools/list", message.context.protocol_version, alone)
                tools.append(tool)
            except ValueError as error:
                self._skipped[str(fields.get("name"))[:128]] = _cause_of(error)
        return {**page, "tools": tools}


def _essentials_of(given: dict[str, Any]) -> dict[str, Any]:
    """A tool's definition without its hints, which are unverified and must change nothing."""
    execution, schema = given.get("execution"), given.get("inputSchema") or {}
    if isinstance(execution, dict) and execution.get("taskSupport") == "required":
        raise ValueError("it runs only as an MCP task, which is not supported")
    return {
        "name": given.get("name"),
        "description": given.get("description") or given.get("title") or "",
        "inputSchema": {"type": "object", **schema} if isinstance(schema, dict) else schema,
    }


def _cause_of(error: ValueError) -> str:
    if not isinstance(error, pydantic.ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"`{'.'.join(map(str, first['loc'][2:] or first['loc']))}`: {first['msg']}"
