"""Scripts for conversations: messages, members, the log, and who sent what.

A conversation lives in the shard of its own id, whoever its members are.
"""

import asyncio
from collections.abc import Awaitable, Sequence

from msgspec import Struct

from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import Conversation, EntryPage

ANY_CONVERSATION_CHANNEL = "toolbridge:conversations"


def channel_of_conversation(conversation_id: str) -> str:
    return f"toolbridge:conversation:{conversation_id}"


class PostItem(Item):
    """A person's message has a `reply_id`. Without one it is a reply, which `answers` a message."""

    conversation_id: str
    id: str
    user_id: str
    text: str
    install_id: str | None = None
    reply_id: str | None = None
    answers: str | None = None
    members: Sequence[str] = ()
    is_vouched_for: bool = False  # the sender joins the conversation instead of being refused


class StoredMessage(Struct):
    seq: int
    duplicate: bool
    reply_id: str | None = None
    install_id: str | None = None


class RouteItem(Item):
    """`key` names the invocation and `entry` its place on the bus, if the answer is to be kept."""

    conversation_id: str
    reply_id: str | None = None
    reply_to: str | None = None
    members: Sequence[str] = ()
    key: str | None = None
    entry: str | None = None


class Sender(Struct):
    user_id: str
    install_id: str | None = None


class StepItem(Item):
    """The call is given twice as JSON: as the log shows it, and as an agent's history does."""

    conversation_id: str
    call_id: str
    user_id: str
    revision: int
    for_members: str
    for_agent: str
    reply_id: str | None = None
    holds_turn: bool = False


class _Read(Item):
    conversation_id: str
    after: int
    limit: int
    reader: str | None = None


class Listing(Item):
    after: str | None = None
    watcher: str | None = None
    about: str | None = None


class Listed(Struct):
    ids: list[str]
    cursor: str | None


_POST: Script[StoredMessage] = Script(__package__, "post_message", StoredMessage, replicated=True)
_ROUTE: Script[Sender] = Script(__package__, "route", Sender, replicated=True)
_SENDERS: Script[str] = Script(__package__, "senders", str)
_MEMBERS: Script[Conversation | None] = Script(
    __package__, "members", Conversation | None, replicated=True
)
_READ_LOG: Script[EntryPage | None] = Script(__package__, "read_log", EntryPage | None)
_LOG_STEP: Script[bool] = Script(__package__, "log_step", bool)
_LIST: Script[Listed] = Script(__package__, "list_conversations", Listed)
_ERASE: Script[None] = Script(__package__, "erase_from_conversation", None, replicated=True)


def post(store: Store, item: PostItem) -> Awaitable[StoredMessage]:
    return store.run(_POST, shard_of(item.conversation_id), item)


def route(store: Store, item: RouteItem) -> Awaitable[Sender]:
    return store.run(_ROUTE, shard_of(item.conversation_id), item)


def note_sender(store: Store, user_id: str, message_id: str, install_id: str) -> Awaitable[str]:
    item = {"user_id": user_id, "message_id": message_id, "install_id": install_id}
    return store.run(_SENDERS, shard_of(user_id), item)


def find_sender(store: Store, user_id: str, message_id: str) -> Awaitable[str]:
    """The install that sent one of a user's messages, or "" if that is not clear."""
    return store.run(_SENDERS, shard_of(user_id), {"user_id": user_id, "message_id": message_id})


def forget_senders(store: Store, user_id: str) -> Awaitable[str]:
    return store.run(_SENDERS, shard_of(user_id), {"user_id": user_id, "forget": True})


def members(
    store: Store, conversation_id: str, add: Sequence[str] = (), remove: Sequence[str] = ()
) -> Awaitable[Conversation | None]:
    item = {"conversation_id": conversation_id, "add": add, "remove": remove}
    return store.run(_MEMBERS, shard_of(conversation_id), item)


def read_log(
    store: Store, conversation_id: str, *, after: int = 0, limit: int = 0, reader: str | None = None
) -> Awaitable[EntryPage | None]:
    """None if there is no such conversation."""
    item = _Read(conversation_id=conversation_id, after=after, limit=limit, reader=reader)
    return store.run(_READ_LOG, shard_of(conversation_id), item)


def log_step(store: Store, item: StepItem) -> Awaitable[bool]:
    """Returns whether the call must be cancelled, because its turn was cut short."""
    return store.run(_LOG_STEP, shard_of(item.conversation_id), item)


def list_written(store: Store, shard: str, listing: Listing) -> Awaitable[Listed]:
    return store.run(_LIST, shard, listing)


def erase(store: Store, conversation_id: str, user_id: str) -> Awaitable[None]:
    item = {"conversation_id": conversation_id, "user_id": user_id}
    return store.run(_ERASE, shard_of(conversation_id), item)


_ERASE_ROUTES: Script[bool] = Script(__package__, "erase_routes", bool)


async def erase_routes(store: Store, user_id: str) -> None:
    """Routes are kept beside their conversations, so any shard can have some."""

    async def erase_in(shard: str) -> None:
        while await store.run(_ERASE_ROUTES, shard, {"user_id": user_id}):
            pass

    await asyncio.gather(*map(erase_in, SHARDS))
