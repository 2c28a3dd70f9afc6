"""Scripts for the agent's side of a call: make it, read it, end it, find it."""

import asyncio
from collections.abc import Awaitable
from typing import Literal

from msgspec import Struct

from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import SHARDS, id_suffix_of, shard_of, shard_of_call
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call, CallError, TimelineEntry
from toolbridge.protocol.states import OPEN_STATES, State
from toolbridge.protocol.tools import Mode

Wants = Literal["ending", "changes"]


class StoredConsent(Item):
    """Consent with the `id` that grants are filed under."""

    id: str
    message: str
    categories: tuple[str, ...] = ()


class NewCall(Item):
    """The part of a call's status that is known when it is submitted."""

    id: str
    fingerprint: str
    user_id: str
    tool: str
    install_id: str | None = None
    conversation_id: str | None = None
    message_id: str | None = None
    mode: Mode = "blocking"
    idempotent: bool = False
    lease: float | None = None
    pickup_timeout: float | None = None
    max_output_bytes: int | None = None
    checks_output: bool = False
    declared_only: bool = False  # it has no target yet, and its tool is not in the catalog
    catalog_consent: StoredConsent | None = None
    outcome_key: str | None = None
    traceparent: str | None = None


class Submission(Item):
    """`version` is that of the user's tools which the request was checked against."""

    call: NewCall
    version: str
    arguments: str = ""
    timeout: float = 0
    output_schema: str | None = None
    may_need_consent: bool = False
    fail_if_offline: bool = False
    watcher: str | None = None
    is_brief: bool = False  # a new call that is open need not be sent back


class Submitted(Struct):
    """`stale` means that the version was, and that the key is new."""

    call: Call | None = None
    created: bool = False
    stale: bool = False


class _Get(Item):
    call_id: str
    watcher: str | None = None
    wants: Wants | None = None
    without_output: bool = False


class _End(Item):
    call_id: str
    state: State
    error: CallError


class NotedCall(Struct):
    call: Call
    notes: list[TimelineEntry]


class _Find(Item):
    index: Literal["open", "ended"]
    limit: int
    before: str | None = None
    id_suffix: str | None = None
    user_id: str | None = None
    state: State | None = None
    tool: str | None = None


class _Found(Struct):
    found: list[tuple[int, str]]
    stopped_at: int | None


_SUBMIT: Script[Submitted] = Script(__package__, "submit", Submitted, replicated=True)
_GET: Script[Call] = Script(__package__, "get", Call)
_END: Script[Call] = Script(__package__, "end", Call, replicated=True)
_TIMELINE: Script[NotedCall] = Script(__package__, "timeline", NotedCall)
_FIND: Script[_Found] = Script(__package__, "find", _Found)


def submit(store: Store, submission: Submission) -> Awaitable[Submitted]:
    return store.run(_SUBMIT, shard_of(submission.call.user_id), submission)


def get(store: Store, call_id: str, *, without_output: bool = False) -> Awaitable[Call]:
    item = _Get(call_id=call_id, without_output=without_output)
    return store.run(_GET, shard_of_call(call_id), item)


def watch(store: Store, call_id: str, process: str, wants: Wants) -> Awaitable[Call]:
    """Read a call, and have `process` told of what it wants from now on."""
    item = _Get(call_id=call_id, watcher=process, wants=wants)
    return store.run(_GET, shard_of_call(call_id), item)


def end(store: Store, call_id: str, state: State, error: CallError) -> Awaitable[Call]:
    item = _End(call_id=call_id, state=state, error=error)
    return store.run(_END, shard_of_call(call_id), item)


def notes(store: Store, call_id: str) -> Awaitable[NotedCall]:
    return store.run(_TIMELINE, shard_of_call(call_id), _Get(call_id=call_id))


async def find(
    store: Store,
    *,
    user_id: str | None,
    state: State | None,
    tool: str | None,
    before: int | None,
    limit: int,
) -> tuple[list[tuple[int, str]], int | None]:
    """Up to `limit` positions and ids, newest first, and the position to go on from."""
    indexes: tuple[Literal["open", "ended"], ...] = ("open", "ended")
    if state:
        indexes = ("open",) if state in OPEN_STATES else ("ended",)
    searches = [
        _Find(
            index=index,
            limit=limit,
            before=str(before) if before else None,
            id_suffix=id_suffix_of(user_id) if user_id else None,
            user_id=user_id,
            state=state,
            tool=tool,
        )
        for index in indexes
    ]
    shards = [shard_of(user_id)] if user_id else SHARDS
    # Open calls are read first, so one that ends meanwhile is seen twice and not never.
    parts = await asyncio.gather(
        *(store.run(_FIND, shard, search) for search in searches for shard in shards)
    )
    # Below the newest point at which a walk stopped, some index has not been read.
    floor = max((part.stopped_at or 0 for part in parts), default=0)
    found = sorted({hit for part in parts for hit in part.found if hit[0] >= floor}, reverse=True)
    if len(found) > limit:
        return found[:limit], found[limit - 1][0]
    return found, floor or None
