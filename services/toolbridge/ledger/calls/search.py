"""Finds calls for a listing, by walking the shards' indexes a page at a time."""

import asyncio
from collections.abc import Awaitable
from time import monotonic

from msgspec import Struct

from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import SHARDS, id_suffix_of, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.keys import ROOT, Caller
from toolbridge.protocol.states import OPEN_STATES, State

_PAGE = 128
# A search for something rare gives up after this long, and says where to go on from.
_SEARCH_SECONDS = 2.0


class _Find(Item):
    indexes: tuple[str, ...]
    page: int
    before: str | None = None
    id_suffix: str | None = None
    user_id: str | None = None
    state: State | None = None
    tool: str | None = None
    caller: str | None = None
    with_names: bool = False


class _Hit(Struct, array_like=True):
    position: int
    call_id: str
    user_id: str = ""
    tool: str = ""


class _Found(Struct):
    found: list[_Hit]
    stopped_at: int  # 0 at the end


_FIND: Script[_Found] = Script(__package__, "find", _Found, is_bulk=True)


async def find(
    store: Store,
    *,
    user_id: str | None,
    state: State | None,
    tool: str | None,
    caller: Caller,
    before: int | None,
    limit: int,
) -> tuple[list[tuple[int, str]], int | None]:
    """Up to `limit` positions and ids, newest first, and the position to go on from."""
    indexes = ("open", "ended") if not state else ("open" if state in OPEN_STATES else "ended",)

    def next_page(shard: str, position: int | None) -> Awaitable[_Found]:
        item = _Find(
            indexes=indexes,
            page=_PAGE if user_id or state or tool or caller is not ROOT else min(limit + 1, _PAGE),
            before=str(position) if position else None,
            id_suffix=id_suffix_of(user_id) if user_id else None,
            user_id=user_id,
            state=state,
            tool=tool,
            caller=None if caller.has("read") else caller.name,
            with_names=caller.is_narrowed,
        )
        return store.run(_FIND, shard, item)

    give_up_at = monotonic() + _SEARCH_SECONDS
    found: list[tuple[int, str]] = []
    stops: dict[str, int] = {}
    due = dict.fromkeys([shard_of(user_id)] if user_id else SHARDS, before)
    while due and monotonic() < give_up_at:
        pages = await asyncio.gather(*(next_page(*place) for place in due.items()))
        stops.update((shard, page.stopped_at) for shard, page in zip(due, pages, strict=True))
        hits = (
            (hit.position, hit.call_id)
            for page in pages
            for hit in page.found
            if caller.covers_user(hit.user_id) and caller.covers_tool(hit.tool)
        )
        found = sorted({*found, *hits}, reverse=True)
        del found[limit + 1 :]
        oldest_needed = found[limit - 1][0] if len(found) >= limit else 0
        due = {shard: stop for shard, stop in stops.items() if stop > oldest_needed}

    # Below the newest point at which a walk stopped, some index has not been read.
    floor = max(stops.values())
    certain = [hit for hit in found if hit[0] >= floor]
    if len(certain) >= limit and (floor or len(found) > limit):
        return certain[:limit], certain[limit - 1][0]
    return certain, floor or None
