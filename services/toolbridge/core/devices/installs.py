"""Lists a user's installs, tools and grants, revokes installs and withdraws grants."""

from collections.abc import Iterable

from toolbridge.core.hub import Hub
from toolbridge.core.tools.listing import Owner, tools_of
from toolbridge.core.tools.toolbox import matching_tags
from toolbridge.ledger.calls import of_install
from toolbridge.ledger.installs import grants
from toolbridge.ledger.installs.declarations import (
    INSTALLS_AT_ONCE,
    InstallRecord,
    read_installs,
    read_some_installs,
)
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.api import INSTALLS_PER_PAGE, InstallList
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.tools import ROOT_NAME, Grant, Install, Tool

_MAX_PAGE = 500
# A page ends early once its installs have this many tools between them.
_TOOLS_PER_PAGE = 8192


async def list_tools(
    hub: Hub, user_id: str | None = None, install_id: str | None = None, tags: Iterable[str] = ()
) -> list[Tool]:
    """The tools of an install, of all of a user's installs, or with neither, the catalog."""
    hub.limits.check_ids(user_id=user_id, install_id=install_id)
    if user_id:
        tools = await tools_of(hub.store, hub.toolbox, Owner(user_id, install_id))
    elif install_id:
        raise Refused("bad_request", "`install_id` needs `user_id`")
    else:
        tools = [offer.tool for _, offer in sorted(hub.toolbox.catalog.items())]
    return matching_tags(tools, tags)


async def list_installs(hub: Hub, user_id: str, install_id: str | None = None) -> list[Install]:
    hub.limits.check_ids(user_id=user_id, install_id=install_id)
    records = read_installs(hub.store, user_id, install_id)
    return [_as_listed(hub, user_id, record) async for record in records]


async def page_of_installs(
    hub: Hub, user_id: str, cursor: str | None = None, limit: int = INSTALLS_PER_PAGE
) -> InstallList:
    """A page of installs, in the order of their ids. A short page may still have a cursor."""
    hub.limits.check_ids(user_id=user_id, cursor=cursor)
    if not 0 < limit <= _MAX_PAGE:
        raise Refused("bad_request", f"`limit` must be from 1 to {_MAX_PAGE}")
    page = InstallList([], cursor, hub.limits.max_open_calls_per_user)
    tools = 0
    for left in range(limit, 0, -INSTALLS_AT_ONCE):
        records, page.cursor = await read_some_installs(hub.store, user_id, page.cursor or "", left)
        page.installs += [_as_listed(hub, user_id, record) for record in records]
        tools += sum(len(record.entries) for record in records)
        if not page.cursor or tools >= _TOOLS_PER_PAGE:
            break
    return page


def _as_listed(hub: Hub, user_id: str, install: InstallRecord) -> Install:
    return Install(
        user_id=user_id,
        install_id=install.install_id,
        name=install.name,
        online=install.online,
        last_seen=install.last_seen,
        tools=sorted(hub.toolbox.names_of(install)),
    )


async def revoke_install(hub: Hub, user_id: str, install_id: str, caller: str = ROOT_NAME) -> int:
    """Revoke an install. Returns how many open calls were cancelled."""
    hub.limits.check_ids(user_id=user_id, install_id=install_id)
    device = Device(user_id=user_id, install_id=install_id)
    return await of_install.revoke(hub.store, device, "revoked", caller)


async def list_grants(
    hub: Hub, user_id: str, install_id: str | None = None, *, asker: Device | None = None
) -> list[Grant]:
    hub.limits.check_ids(user_id=user_id, install_id=install_id)
    return await grants.read_grants(hub.store, user_id, install_id, asker=asker)


async def withdraw_grants(
    hub: Hub,
    user_id: str,
    install_id: str | None = None,
    tool: str | None = None,
    *,
    asker: Device | None = None,
) -> list[Grant]:
    """Withdraw the matching grants, and return them."""
    hub.limits.check_ids(user_id=user_id, install_id=install_id, tool=tool)
    return await grants.withdraw_grants(hub.store, user_id, install_id, tool, asker=asker)
