"""Scripts for each user's list of conversations, and for what a list shows of one.

A list is in its user's shard and a conversation in its own, so lists are brought up to date in a
second step.
"""

from collections.abc import Awaitable, Mapping

from msgspec import Struct

from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import ConversationChange, ConversationInfo

# Each message on it names a shard with a conversation that its members' lists lag behind.
RELIST_CHANNEL = "toolbridge:relist"


class Relisting(Struct):
    """What these members' lists must say. Times are in microseconds."""

    id: str
    members: tuple[str, ...] = ()
    cursor: str = "0"
    updated: str | None = None
    removed: str | None = None  # a message after this has put it back
    kept_bytes: int | None = None  # what is left of it, if it was deleted


class Deleted(Struct):
    calls: list[str]
    relisting: Relisting


class _Change(Item):
    conversation_id: str
    user_id: str | None = None
    title: str | None = None
    agent: str | None = None


def _read_list(answer: list[bytes]) -> list[tuple[str, int]]:
    pairs = zip(answer[::2], answer[1::2], strict=True)
    return [(id.decode(), int(float(score))) for id, score in pairs]


_READ_LIST = Script(__package__, "read_list", read=_read_list)
_READ_INFO: Script[ConversationInfo | None] = Script(
    __package__, "read_info", ConversationInfo | None
)
_RELIST: Script[list[Relisting]] = Script(__package__, "relist", list[Relisting])
_UPDATE: Script[None] = Script(__package__, "update_list", is_bulk=True)
_CHANGE: Script[ConversationInfo] = Script(
    __package__, "change_conversation", ConversationInfo, replicated=True
)
_DELETE: Script[Deleted] = Script(__package__, "delete_conversation", Deleted, replicated=True)


def read_list(
    store: Store, user_id: str, below: str | None, limit: int
) -> Awaitable[list[tuple[str, int]]]:
    """Ids with their scores, the latest first. Some may no longer be the user's."""
    return store.run(_READ_LIST, shard_of(user_id), (user_id, below, limit))


def read_info(
    store: Store, conversation_id: str, reader: str | None = None
) -> Awaitable[ConversationInfo | None]:
    return store.run(_READ_INFO, shard_of(conversation_id), (conversation_id, reader))


def relist(store: Store, shard: str, done: Mapping[str, str]) -> Awaitable[list[Relisting]]:
    """`done` has the `cursor` of each page of the last answer, by conversation."""
    return store.run(_RELIST, shard, done)


def update(store: Store, user_id: str, relisting: Relisting) -> Awaitable[None]:
    item = user_id, relisting.id, relisting.updated, relisting.removed, relisting.kept_bytes
    return store.run(_UPDATE, shard_of(user_id), item)


def change(
    store: Store, conversation_id: str, wanted: ConversationChange, user_id: str | None
) -> Awaitable[ConversationInfo]:
    item = _Change(
        conversation_id=conversation_id, user_id=user_id, title=wanted.title, agent=wanted.agent
    )
    return store.run(_CHANGE, shard_of(conversation_id), item)


def delete(store: Store, conversation_id: str, user_id: str | None) -> Awaitable[Deleted]:
    return store.run(_DELETE, shard_of(conversation_id), (conversation_id, user_id))
