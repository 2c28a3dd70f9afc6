"""The tools of one install, or the union over all of a user's installs."""

import asyncio

from msgspec.structs import replace

from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.installs.declarations import asks, read_declaration, read_installs
from toolbridge.ledger.redis.batching import MAX_BATCH
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.tool_names import may_be_alias, real_name
from toolbridge.protocol.tools import Tool

_INSTALLS_NAMED_IN_ERRORS = 16
# A device can declare again while its tools are being read.
_ATTEMPTS = 3


async def some_tool_names(
    store: Store, toolbox: Toolbox, user_id: str, install_id: str | None
) -> list[str]:
    """For an error's message, so a fleet is not read to its end."""
    names, count = set[str](), 0
    async for install in read_installs(store, user_id, install_id):
        names.update(toolbox.names_of(install))
        if (count := count + 1) == _INSTALLS_NAMED_IN_ERRORS:
            break
    return sorted(names if count else toolbox.catalog)


async def name_behind(
    store: Store, toolbox: Toolbox, user_id: str, install_id: str | None, alias: str
) -> str | None:
    """The tool that `alias` stands for, if any."""
    if not may_be_alias(alias):
        return None
    return real_name(alias, (await _entries_of(store, toolbox, user_id, install_id))[0])


async def tools_of(
    store: Store, toolbox: Toolbox, user_id: str, install_id: str | None
) -> list[Tool]:
    """By name. The newest definition wins, but no install's consent is lost."""
    for _ in range(_ATTEMPTS):
        newest, asking = await _entries_of(store, toolbox, user_id, install_id)
        names, tools = sorted(newest), list[Tool | None]()
        for start in range(0, len(names), MAX_BATCH):
            tools += await asyncio.gather(
                *(
                    _read_tool(store, toolbox, user_id, name, newest[name], asking.get(name))
                    for name in names[start : start + MAX_BATCH]
                )
            )
        if all(tools):
            break
    return list(filter(None, tools))


async def _entries_of(
    store: Store, toolbox: Toolbox, user_id: str, install_id: str | None
) -> tuple[dict[str, str], dict[str, str]]:
    """Each tool's newest entry, and the newest one that asks for consent."""
    newest: dict[str, tuple[int, str]] = {}
    asking: dict[str, tuple[int, str]] = {}
    has_installs = False
    async for install in read_installs(store, user_id, install_id):
        has_installs = True
        for name in toolbox.names_of(install):
            dated = install.declared or 0, install.entries.get(name, "")
            newest[name] = max(dated, newest.get(name, dated))
            if asks(dated[1]):
                asking[name] = max(dated, asking.get(name, dated))
    if not has_installs:
        return dict.fromkeys(toolbox.catalog, ""), {}
    return {n: entry for n, (_, entry) in newest.items()}, {n: e for n, (_, e) in asking.items()}


async def _read_tool(
    store: Store, toolbox: Toolbox, user_id: str, name: str, entry: str, asking: str | None
) -> Tool | None:
    if name in toolbox.catalog:
        tool: Tool | None = toolbox.catalog[name].tool
    else:
        declared = await read_declaration(store, user_id, name, entry)
        tool = declared.tool if declared else None
    if not tool or tool.consent or not asking:
        return tool
    declared = await read_declaration(store, user_id, name, asking)
    return replace(tool, consent=declared.consent) if declared else None
