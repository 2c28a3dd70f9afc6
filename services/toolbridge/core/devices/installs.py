"""What an operator can ask about a user's installs, tools and grants, and take away."""

from collections.abc import Iterable

from toolbridge.core.hub import Hub
from toolbridge.core.tools.listing import Owner, tools_of
from toolbridge.core.tools.toolbox import matching_tags
from toolbridge.ledger.calls import of_install
from toolbridge.ledger.installs import grants
from toolbridge.ledger.installs.declarations import read_installs
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.tools import Grant, Install, Tool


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


async def list_installs(hub: Hub, user_id: str) -> list[Install]:
    hub.limits.check_ids(user_id=user_id)
    installs = [
        Install(
            user_id=user_id,
            install_id=install.install_id,
            name=install.name,
            online=install.online,
            last_seen=install.last_seen,
            tools=sorted(hub.toolbox.names_of(install)),
        )
        async for install in read_installs(hub.store, user_id)
    ]
    return sorted(installs, key=lambda install: install.install_id)


async def revoke_install(hub: Hub, user_id: str, install_id: str) -> int:
    """Returns how many open calls were cancelled."""
    hub.limits.check_ids(user_id=user_id, install_id=install_id)
    return await of_install.revoke(hub.store, Device(user_id=user_id, install_id=install_id))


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
    """Returns the grants that were withdrawn."""
    hub.limits.check_ids(user_id=user_id, install_id=install_id, tool=tool)
    return await grants.withdraw_grants(hub.store, user_id, install_id, tool, asker=asker)
