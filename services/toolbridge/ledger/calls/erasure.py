"""Scripts for erasing a user. Each works in short pages, so that Redis keeps serving."""

from typing import Literal

from msgspec import Struct

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.shards import id_suffix_of, shard_of
from toolbridge.ledger.redis.store import Store


class _Erased(Struct):
    installs: int
    after: str | None = None


class _Purged(Struct):
    cursor: str
    dropped: int


_ERASE: Script[_Erased] = Script(__package__, "erase", _Erased, replicated=True, is_bulk=True)
_PURGE: Script[_Purged] = Script(__package__, "purge", _Purged, replicated=True, is_bulk=True)


async def erase_installs(store: Store, user_id: str) -> int:
    """Cancel the user's calls, drop their installs and void their tokens. Returns the installs."""
    page, installs = _Erased(0, "0"), 0
    while page.after:
        page = await store.run(_ERASE, shard_of(user_id), (user_id, page.after))
        installs += page.installs
    return installs


async def purge(store: Store, user_id: str, what: Literal["calls", "revocations"]) -> int:
    """Drop an erased user's ended calls. Returns how many were dropped."""
    item = {"what": what, "user_id": user_id, "id_suffix": id_suffix_of(user_id)}
    cursor, dropped = "0", 0
    while True:
        purged = await store.run(_PURGE, shard_of(user_id), {**item, "cursor": cursor})
        cursor, dropped = purged.cursor, dropped + purged.dropped
        if cursor == "0":
            return dropped
