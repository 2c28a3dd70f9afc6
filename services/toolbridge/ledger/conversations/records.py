"""Scripts for conversations: messages, routes, steps, the log, and erasure.

A conversation lives in the shard of its own id, whoever its members are.
"""

import asyncio
from collections.abc import Awaitable, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct

from toolbridge.ledger.conversations import members
from toolbridge.ledger.conversations.reading import record_reader
from toolbridge.ledger.redis.keys import those_with_key
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import Entry, EntryPage, ErasedEntry
from toolbridge.protocol.files import FileInfo

# Each message on it names a shard in which a conversation has grown.
ANY_CONVERSATION_CHANNEL = "toolbridge:conversations"


def channel_of_conversation(conversation_id: str) -> str:
    return f"toolbridge:conversation:{conversation_id}"


class PostItem(Item):
    """A person's message has a `reply_id`. Without one it is a reply, which `answers` a message."""

    conversation_id: str
    id: str
    user_id: str
    install_id: str | None = None
    reply_id: str | None = None
    answers: str | None = None
    members: Sequence[str] = ()
    is_vouched_for: bool = False  # the sender joins the conversation instead of being refused
    if_stored: bool = False  # only a repeat is answered
    files: Sequence[FileInfo] = ()
    page_id: str | None = None
    # These two count only if the conversation has none yet.
    agent: str | None = None
    title: str | None = None


class StoredMessage(Struct):
    """A person's new message says about how much memory it takes, and its whole conversation."""

    seq: int
    duplicate: bool
    reply_id: str | None = None
    install_id: str | None = None
    bytes: int | None = None
    conversation_bytes: int | None = None
    updated: str | None = None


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
    page_id: str | None = None


class StepsItem(Item):
    conversation_id: str
    call_id: str
    user_id: str
    revisions: Sequence[int]
    created_at: float
    reply_id: str | None = None
    holds_turn: bool = False
    follows_up: bool = False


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


class _Erase(Item):
    conversation_id: str
    user_id: str
    stage: int
    cursor: str


class _NextPage(Struct):
    stage: int
    cursor: str


_read_entry = record_reader(Entry)


def _read_page(answer: list[Any]) -> EntryPage | None:
    """An unreadable entry shows as erased, so that followers get past it without a gap."""
    if not answer:
        return None
    last, first, *stored = answer
    entries = [
        _read_entry(entry) or ErasedEntry(seq=seq, at=datetime.now(UTC))
        for seq, entry in enumerate(stored, first)
    ]
    return EntryPage(entries, last)


_POST: Script[StoredMessage | None] = Script(
    __package__, "post_message", StoredMessage | None, replicated=True
)
_ROUTE: Script[Sender] = Script(__package__, "route", Sender, replicated=True)
_READ_LOG = Script(__package__, "read_log", read=_read_page)
_LOG_STEPS: Script[bool] = Script(__package__, "log_steps", bool)
_LIST: Script[Listed] = Script(__package__, "list_conversations", Listed)
_ERASE: Script[_NextPage | None] = Script(
    __package__, "erase_from_conversation", _NextPage | None, replicated=True
)
_ERASE_ROUTES: Script[bool] = Script(__package__, "erase_routes", bool)


async def post(
    store: Store, item: PostItem, text: bytes, context: bytes = b""
) -> StoredMessage | None:
    """Store a message.

    `text` and `context` are JSON. None if the item is `if_stored` and its message is new.
    """
    item.members = await members.add_all_but_a_page(store, item.conversation_id, item.members)
    return await store.run(_POST, shard_of(item.conversation_id), item, text, context)


async def route(store: Store, item: RouteItem) -> Sender:
    item.members = await members.add_all_but_a_page(store, item.conversation_id, item.members)
    return await store.run(_ROUTE, shard_of(item.conversation_id), item)


def read_log(
    store: Store, conversation_id: str, *, after: int = 0, limit: int = 0, reader: str | None = None
) -> Awaitable[EntryPage | None]:
    """A page of the log, or None if there is no such conversation."""
    item = _Read(conversation_id=conversation_id, after=after, limit=limit, reader=reader)
    return store.run(_READ_LOG, shard_of(conversation_id), item)


def existing(store: Store, conversation_ids: Iterable[str]) -> Awaitable[set[str]]:
    return those_with_key(store, "conversation:head:", conversation_ids)


def log_steps(
    store: Store, item: StepsItem, for_agent: bytes, for_members: Sequence[bytes]
) -> Awaitable[bool]:
    """The call comes as JSON: its last state as a history shows it, and each as the log does.

    Returns whether the call must be cancelled, because its turn was cut short.
    """
    return store.run(_LOG_STEPS, shard_of(item.conversation_id), item, for_agent, *for_members)


def list_written(store: Store, shard: str, listing: Listing) -> Awaitable[Listed]:
    return store.run(_LIST, shard, listing)


async def erase(store: Store, conversation_id: str, user_id: str) -> None:
    item = _Erase(conversation_id=conversation_id, user_id=user_id, stage=1, cursor="0")
    while following := await store.run(_ERASE, shard_of(conversation_id), item):
        item.stage, item.cursor = following.stage, following.cursor


async def erase_routes(store: Store, user_id: str) -> None:
    """Routes are kept beside their conversations, so any shard can have some."""

    async def erase_in(shard: str) -> None:
        while await store.run(_ERASE_ROUTES, shard, {"user_id": user_id}):
            pass

    await asyncio.gather(*map(erase_in, SHARDS))
