"""Scripts for a conversation's members. There may be any number, so they go in pages."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import Conversation

_PAGE = 500


class _Listed(Struct):
    members: list[str]
    last: int
    cursor: str


_ADD: Script[None] = Script(__package__, "change_members", replicated=True, adds_data=True)
_REMOVE: Script[None] = Script(__package__, "change_members", replicated=True)
_LIST: Script[_Listed | None] = Script(__package__, "list_members", _Listed | None)


def _pages(user_ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (user_ids[start : start + _PAGE] for start in range(0, len(user_ids), _PAGE))


async def add(
    store: Store, conversation_id: str, user_ids: Sequence[str], *, awaits_message: bool = False
) -> None:
    """Add members. A new conversation that `awaits_message` is not listed before it has one."""
    for page in _pages(user_ids):
        item = {"conversation_id": conversation_id, "add": page, "awaits_message": awaits_message}
        await store.run(_ADD, shard_of(conversation_id), item)


async def add_all_but_a_page(
    store: Store, conversation_id: str, user_ids: Sequence[str]
) -> Sequence[str]:
    """Add all but one page of members, and return that page for the caller's script to add."""
    await add(store, conversation_id, user_ids[_PAGE:])
    return user_ids[:_PAGE]


async def remove(store: Store, conversation_id: str, user_ids: Sequence[str]) -> None:
    for page in _pages(user_ids):
        item = {"conversation_id": conversation_id, "remove": page}
        await store.run(_REMOVE, shard_of(conversation_id), item)


async def read(store: Store, conversation_id: str) -> Conversation | None:
    """A conversation's members, sorted. None if there is no such conversation."""
    item, found = {"conversation_id": conversation_id, "cursor": "0"}, set[str]()
    while page := await store.run(_LIST, shard_of(conversation_id), item):
        found.update(page.members)
        if page.cursor == "0":
            return Conversation(conversation_id, sorted(found), page.last)
        item["cursor"] = page.cursor
    return None
