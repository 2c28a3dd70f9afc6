"""Scripts for what a user's own shard knows of their messages: the install, and the quota."""

from collections.abc import Awaitable

from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store


class MessageNote(Item):
    """Without a `message_id` the message was not stored. Without `bytes` it was there already."""

    user_id: str
    conversation_id: str
    reserved: int
    message_id: str | None = None
    install_id: str | None = None
    bytes: int | None = None
    conversation_bytes: int | None = None
    updated: str | None = None


_RESERVE: Script[None] = Script(__package__, "reserve_message")
_NOTE: Script[None] = Script(__package__, "note_message")
_FIND: Script[str] = Script(__package__, "find_sender", str)
_FORGET: Script[None] = Script(__package__, "forget_sender")


def reserve(store: Store, user_id: str, size: int) -> Awaitable[None]:
    """Holds room in the user's quota until `note_message`, or refuses with `quota_exceeded`."""
    return store.run(_RESERVE, shard_of(user_id), {"user_id": user_id, "bytes": size})


def note_message(store: Store, note: MessageNote) -> Awaitable[None]:
    return store.run(_NOTE, shard_of(note.user_id), note)


def find_sender(store: Store, user_id: str, message_id: str) -> Awaitable[str]:
    """The install that sent one of a user's messages, or "" if that is not clear."""
    return store.run(_FIND, shard_of(user_id), {"user_id": user_id, "message_id": message_id})


def forget_sender(store: Store, user_id: str) -> Awaitable[None]:
    return store.run(_FORGET, shard_of(user_id), {"user_id": user_id})
