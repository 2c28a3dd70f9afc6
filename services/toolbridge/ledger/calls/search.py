"""Finds calls for a listing, by walking the shards' indexes a page at a time."""

import asyncio
from collections.abc import Awaitable
from time import monotonic

from msgspec import Struct

from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import SHARDS, id_suffix_of, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import CallQuery
from toolbridge.protocol.keys import ROOT, Caller
from toolbridge.protocol.states import OPEN_STATES, State
from toolbridge.protocol.times import epoch_milliseconds

_PAGE = 128
# A search for something rare gives up after this long, and says where to go on from.
_SEARCH_SECONDS = 2.0
# A position is the microsecond of a call's creation plus its place in a batch, which is below this.
_MOST_PLACES = 100_000


class _Find(Item):
    indexes: tuple[str, ...]
    page: int
    before: str | None = None
    lowest: str | None = None
    since_ms: int | None = None
    until_ms: int | None = None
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
    store: Store, query: CallQuery, caller: Caller
) -> tuple[list[tuple[int, str]], int | None]:
    """Up to `limit` positions and ids, newest first, and the position to go on from."""
    user_id, state, tool, limit = query.user_id, query.state, query.tool, query.limit
    since_ms = epoch_milliseconds("since", query.since) if query.since else None
    until_ms = epoch_milliseconds("until", query.until) if query.until else None
    before = int(query.cursor) if query.cursor else None
    if until_ms is not None:
        highest = max(until_ms, 0) * 1000 + _MOST_PLACES
        before = min(before or highest, highest)
    made_by = query.caller if caller.has("read") else caller.name
    if query.caller not in (None, made_by):
        return [], None
    is_filtered = user_id or state or tool or made_by or query.until or caller is not ROOT
    indexes = ("open", "ended") if not state else ("open" if state in OPEN_STATES else "ended",)

    def next_page(shard: str, position: int | None) -> Awaitable[_Found]:
        item = _Find(
            indexes=indexes,
            page=_PAGE if is_filtered else min(limit + 1, _PAGE),
            before=str(position) if position else None,
            lowest=None if since_ms is None else str(since_ms * 1000),
            since_ms=since_ms,
            until_ms=until_ms,
            id_suffix=id_suffix_of(user_id) if user_id else None,
            user_id=user_id,
            state=state,
            tool=tool,
            caller=made_by,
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
