"""The tools of one install and its page, or the union over all of a user's installs."""

import asyncio
from typing import NamedTuple

from msgspec.structs import replace

from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.installs.declarations import asks, read_declaration, read_installs, read_page
from toolbridge.ledger.redis.batching import MAX_BATCH
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.tool_names import may_be_alias, real_name
from toolbridge.protocol.tools import Tool, narrowed

_INSTALLS_NAMED_IN_ERRORS = 16
# A device can declare again while its tools are being read.
_ATTEMPTS = 3


class Owner(NamedTuple):
    """Whose tools. Only a turn names a page."""

    user_id: str
    install_id: str | None
    page_id: str | None = None


class _Entries(NamedTuple):
    """A tool's newest entry, and the newest one that asks for consent."""

    newest: str
    asking: str | None
    is_of_page: bool = False


async def some_tool_names(store: Store, toolbox: Toolbox, owner: Owner) -> list[str]:
    """A few tool names for an error message, found without reading a whole fleet."""
    return sorted(await _entries_of(store, toolbox, owner, _INSTALLS_NAMED_IN_ERRORS))


async def name_behind(store: Store, toolbox: Toolbox, owner: Owner, alias: str) -> str | None:
    """The tool that `alias` stands for, if any."""
    if not may_be_alias(alias):
        return None
    return real_name(alias, await _entries_of(store, toolbox, owner))


async def tools_of(store: Store, toolbox: Toolbox, owner: Owner) -> list[Tool]:
    """The owner's tools, by name. The newest definition wins, but no install's consent is lost."""
    for _ in range(_ATTEMPTS):
        entries, tools = (
            sorted((await _entries_of(store, toolbox, owner)).items()),
            list[Tool | None](),
        )
        for start in range(0, len(entries), MAX_BATCH):
            some = entries[start : start + MAX_BATCH]
            tools += await asyncio.gather(
                *(_read_tool(store, toolbox, owner.user_id, *each) for each in some)
            )
        if all(tools):
            break
    return list(filter(None, tools))


async def _entries_of(
    store: Store, toolbox: Toolbox, owner: Owner, most_installs: int | None = None
) -> dict[str, _Entries]:
    user_id, install_id, page_id = owner
    newest: dict[str, tuple[int, str]] = {}
    asking: dict[str, tuple[int, str]] = {}
    count = 0
    async for install in read_installs(store, user_id, install_id):
        for name in toolbox.names_of(install):
            dated = install.declared or 0, install.entries.get(name, "")
            newest[name] = max(dated, newest.get(name, dated))
            if asks(dated[1]):
                asking[name] = max(dated, asking.get(name, dated))
        if (count := count + 1) == most_installs:
            break
    if not count:
        return dict.fromkeys(toolbox.names_of(None), _Entries("", None))
    entries = {
        name: _Entries(entry, asking[name][1] if name in asking else None)
        for name, (_, entry) in newest.items()
    }
    if install_id and page_id:
        of_page = await read_page(store, user_id, install_id, page_id)
        entries = {name: each for name, each in entries.items() if name not in of_page}
        for name in toolbox.taken(of_page):
            entries[name] = _Entries(entry := of_page[name], entry if asks(entry) else None, True)
    return entries


async def _read_tool(
    store: Store, toolbox: Toolbox, user_id: str, name: str, entries: _Entries
) -> Tool | None:
    if name in toolbox.catalog:
        tool: Tool | None = toolbox.catalog[name].tool
    else:
        declared = await read_declaration(store, user_id, name, entries.newest)
        tool = declared.tool if declared else None
    if tool and entries.is_of_page:
        tool = replace(tool, scope="page")
    if not tool or not entries.asking:
        return tool
    declared = await read_declaration(store, user_id, name, entries.asking)
    if not (declared and declared.consent):
        return None
    return replace(tool, consent=narrowed(tool.consent or declared.consent, declared.consent))
