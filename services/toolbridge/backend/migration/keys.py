"""Walks Redis's keys and converts those of format 1. Each step first checks that it is needed."""

import contextlib
import re
from collections.abc import AsyncIterator, Iterator

import msgspec

from toolbridge.backend.migration import format_1
from toolbridge.core.conversations.checks import title_from
from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.calls.record import pack
from toolbridge.ledger.conversations.records import read_log
from toolbridge.ledger.feed.changes import BLANK
from toolbridge.ledger.redis.batching import MAX_BATCH
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.conversations import MessageEntry
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import gather_all

_PAGE = 512
_ENTRIES_AT_ONCE = 32
_KEY = re.compile(r"toolbridge:\{(\d+|feed)\}:([a-z]+)(?::(.*))?", re.DOTALL)

_READ_CALL = Script(__package__, "read_call", read=list)
_WRITE_CALL: Script[None] = Script(__package__, "write_call", None, replicated=True)
_WRITE_INSTALL: Script[None] = Script(__package__, "write_install", None, replicated=True)
_FORGET: Script[None] = Script(__package__, "forget", None, replicated=True)
_NAME_CONVERSATION: Script[None] = Script(__package__, "name_conversation", None, replicated=True)
_COPY_ENTRIES = Script(__package__, "copy_entries", read=bytes.decode, replicated=True)


async def convert_keys(store: Store, toolbox: Toolbox) -> AsyncIterator[int]:
    """Yields how many keys each page had."""
    async for page in _scan(store):
        keys = [match for key in page if (match := _KEY.fullmatch(key.decode(errors="replace")))]
        for start in range(0, len(keys), MAX_BATCH):
            await gather_all(_convert(store, toolbox, k) for k in keys[start : start + MAX_BATCH])
        yield len(page)


async def _scan(store: Store) -> AsyncIterator[list[bytes]]:
    is_cluster = store.topology.is_cluster
    for node in store.topology.client.get_primaries() if is_cluster else [None]:
        cursor, where = None, {"target_nodes": node} if node else {}
        while cursor != 0:
            async with store.commands() as redis:
                cursor, page = await redis.scan(cursor or 0, "toolbridge:{*", _PAGE, **where)
            cursor = cursor[node.name] if node else cursor
            yield page


async def _convert(store: Store, toolbox: Toolbox, key: re.Match[str]) -> None:
    tag, kind, name = key.groups()
    with _unless_unreadable(kind):
        if kind == "call":
            await _convert_call(store, toolbox, tag, name)
        elif kind == "installs":
            await _convert_installs(store, toolbox, tag, name)
        elif kind == "conversation" and name.startswith("head:"):
            await _convert_conversation(store, tag, name.removeprefix("head:"))
        elif (kind, name) in (("changes", None), ("events", None)):
            await _convert_stream(store, toolbox, tag, key[0])
        elif kind in ("user", "open", "process", "processes", "online", "draft", "drafting"):
            await store.run(_FORGET, tag, (key[0], kind))


@contextlib.contextmanager
def _unless_unreadable(kind: str) -> Iterator[None]:
    """A record that not even format 1 could read stays as it is, and holds up no other."""
    try:
        yield
    except (Refused, ValueError, TypeError, LookupError) as error:
        if isinstance(error, Refused) and error.code != "internal":
            raise
        log.error("migration_left_a_record", kind=kind, exc_info=error)


async def _convert_call(store: Store, toolbox: Toolbox, shard: str, call_id: str) -> None:
    if stored := await store.run(_READ_CALL, shard, call_id):
        status, arguments, result = stored
        record = format_1.packed_call(msgspec.json.decode(status), toolbox)
        payloads = pack(arguments), format_1.packed_result(result) if result else b""
        await store.run(_WRITE_CALL, shard, call_id, *record, *payloads)


async def _convert_conversation(store: Store, shard: str, conversation_id: str) -> None:
    page = await read_log(store, conversation_id, limit=_ENTRIES_AT_ONCE)
    said = (e for e in (page.entries if page else ()) if isinstance(e, MessageEntry))
    named = ((title_from(each.text), each.user_id) for each in said if each.role == "user")
    await store.run(_NAME_CONVERSATION, shard, (conversation_id, *next(named, ())))


async def _convert_installs(store: Store, toolbox: Toolbox, shard: str, user_id: str) -> None:
    cursor = None
    while cursor != 0:
        async with store.commands() as redis:
            key = f"{prefix_of(shard)}installs:{user_id}"
            cursor, page = await redis.zscan(key, cursor or 0, count=_PAGE)
        for install_id, _ in page:
            with _unless_unreadable("install"):
                await _convert_install(store, toolbox, shard, user_id, install_id.decode())


async def _convert_install(
    store: Store, toolbox: Toolbox, shard: str, user_id: str, install_id: str
) -> None:
    prefix, pair = prefix_of(shard), f"{len(user_id.encode())}:{user_id}{install_id}"
    async with store.commands() as redis:
        definitions = await redis.hget(f"{prefix}install:{pair}", "definitions")
        connections = await redis.hkeys(f"{prefix}declarations:{pair}")
    if definitions is None:
        return await store.run(_WRITE_INSTALL, shard, (user_id, install_id))
    # Every connection is cut off by the upgrade, and none may fail another's calls as it returns.
    departed = set()
    for connection in connections:
        if stored := await store.read_large(shard, f"{prefix}declarations:{pair}", connection):
            departed.add(format_1.digest_on_return(stored, toolbox))
    tools = format_1.install_tools(definitions)
    item = user_id, install_id, tools.as_item(), "".join(departed)
    return await store.run(_WRITE_INSTALL, shard, item, *tools.payloads())


async def _convert_stream(store: Store, toolbox: Toolbox, tag: str, key: str) -> None:
    """Entries cannot be edited, so they are copied to a draft, which then takes their place."""
    after = await store.run(_COPY_ENTRIES, tag, (key, [], False))
    while after:
        async with store.commands() as redis:
            entries = await redis.xrange(key, f"({after}", "+", _ENTRIES_AT_ONCE)
        payloads = []
        for _, fields in entries:
            payloads.append(pack([BLANK]))
            with _unless_unreadable("changes"):
                payloads[-1] = format_1.packed_changes(fields[b"changes"], toolbox)
        item = key, [entry_id.decode() for entry_id, _ in entries], not entries
        after = await store.run(_COPY_ENTRIES, tag, item, *payloads)
