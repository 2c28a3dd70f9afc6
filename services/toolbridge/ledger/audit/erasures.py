"""Erases a user from the buffer, and passes the request on to whoever can reach the database."""

from collections.abc import Awaitable

from toolbridge.ledger.audit import buffer
from toolbridge.ledger.audit.buffer import AUDIT_TAG
from toolbridge.ledger.audit.rows import read_rows
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.store import Store

_KEY = prefix_of(AUDIT_TAG) + "erasures"
_AT_ONCE = 16
_REQUEST: Script[None] = Script(__package__, "request_erasure", replicated=True)
_FINISH: Script[None] = Script(__package__, "finish_erasure")


async def erase_from_buffer(store: Store, user_id: str) -> None:
    """Remove a user's records.

    Reads to the very end, where another erasure may have moved entries.
    """
    after, name = "0-0", user_id.encode()
    while True:
        page, has_changed = await buffer.read(store, after), False
        for entry in page.entries:
            after = entry.id
            rows = read_rows(entry.packed) if name in entry.packed else []
            if len(kept := [row for row in rows if row.user_id != user_id]) < len(rows):
                await buffer.replace(store, entry, kept)
                has_changed = True
        if not (page.has_more or has_changed):
            return


def request(store: Store, user_id: str, up_to: int) -> Awaitable[None]:
    """`up_to` is the last millisecond whose records go."""
    return store.run(_REQUEST, AUDIT_TAG, (user_id, up_to))


async def is_requested(store: Store, user_id: str) -> bool:
    async with store.commands() as redis:
        return await redis.zscore(_KEY, user_id) is not None


async def oldest_requests(store: Store) -> list[tuple[str, int]]:
    async with store.commands() as redis:
        requests = await redis.zrange(_KEY, 0, _AT_ONCE - 1, withscores=True)
    return [(user_id.decode(), int(up_to)) for user_id, up_to in requests]


def finish(store: Store, user_id: str, up_to: int) -> Awaitable[None]:
    return store.run(_FINISH, AUDIT_TAG, (user_id, up_to))
