"""Reads and withdraws a user's grants, a page at a time."""

from msgspec import Struct

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.tools import Grant


class _Selection(Item):
    user_id: str
    cursor: str
    install_id: str | None = None
    tool: str | None = None
    withdraw: bool = False
    device: Device | None = None


class _Page(Struct):
    cursor: str
    grants: dict[str, Grant]  # by the field that each is stored in


_GRANTS: Script[_Page] = Script(__package__, "grants", _Page, replicated=True)


async def _walk(store: Store, item: _Selection) -> list[Grant]:
    found: dict[str, Grant] = {}  # a scan can repeat itself
    while True:
        page = await store.run(_GRANTS, shard_of(item.user_id), item)
        found.update(page.grants)
        if page.cursor == "0":
            return sorted(found.values(), key=lambda grant: grant.granted_at)
        item.cursor = page.cursor


async def read_grants(
    store: Store, user_id: str, install_id: str | None, *, asker: Device | None = None
) -> list[Grant]:
    """Read a user's grants. An `asker` is refused if it has been revoked."""
    item = _Selection(user_id=user_id, cursor="0", install_id=install_id, device=asker)
    return await _walk(store, item)


async def withdraw_grants(
    store: Store,
    user_id: str,
    install_id: str | None,
    tool: str | None,
    *,
    asker: Device | None = None,
) -> list[Grant]:
    item = _Selection(
        user_id=user_id, cursor="0", install_id=install_id, tool=tool, withdraw=True, device=asker
    )
    return await _walk(store, item)
