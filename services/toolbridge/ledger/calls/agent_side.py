"""Scripts for the agent's side of a call: make it, read it, end it."""

from collections.abc import Awaitable
from functools import partial
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import UNSET, Raw
from msgspec.structs import astuple

from toolbridge.ledger.calls import record
from toolbridge.ledger.calls.record import Head, pack, read_stored
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.shards import shard_of, shard_of_call
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call, CallError, TimelineEntry, unknown_call
from toolbridge.protocol.states import State

Wants = Literal["ending", "changes"]


class Terms(msgspec.Struct, gc=False):
    """`basis` is what the request was checked against, as `read_offer` gave it."""

    basis: str
    install_id: str | None
    timeout: float | None
    watcher: str | None
    is_brief: bool  # a new call that is open need not be sent back
    fail_if_offline: bool
    output_schema: str | None
    page_id: str | None = None  # whose tools come before the install's
    arguments_digest: str | None = None  # to find a grant by


class Submitted(NamedTuple):
    call: Call | None
    created: bool
    needs_digest: bool = False


# By the script's number: stale, created, and in need of `arguments_digest`.
_BRIEF_ANSWERS = (Submitted(None, False), Submitted(None, True), Submitted(None, False, True))


def _read_submitted(answer: Any) -> Submitted:
    if isinstance(answer, int):
        return _BRIEF_ANSWERS[answer]
    return Submitted(read_stored(answer), bool(answer[4]))


_SUBMIT = Script(__package__, "submit", read=_read_submitted, replicated=True)
_GET = Script(__package__, "get", read=read_stored)
_GET_FOR_DEVICE = Script(__package__, "get", read=partial(read_stored, without_output=True))
_END = Script(__package__, "end", read=read_stored, replicated=True)


def submit(store: Store, head: Head, arguments: bytes, terms: Terms) -> Awaitable[Submitted]:
    """Store a new call, or find the one that its key made.

    Neither `call` nor `created` is set if the basis was stale, or a digest is needed. The call
    lacks its large payloads.
    """
    return store.run(_SUBMIT, shard_of(head.user_id), astuple(terms), pack(head), pack(arguments))


def peek(store: Store, call_id: str, *, without_output: bool = False) -> Awaitable[Call]:
    """A call without its large payloads, which `fill_in` adds."""
    script = _GET_FOR_DEVICE if without_output else _GET
    return store.run(script, shard_of_call(call_id), (call_id, without_output))


def lacks_payload(call: Call, *, without_output: bool = False) -> bool:
    return call.raw_arguments is UNSET or (call.raw_output is UNSET and not without_output)


async def fill_in(store: Store, call: Call, *, without_output: bool = False) -> Call:
    """Read a call's large payloads, which never change, outside any script."""
    if call.raw_arguments is UNSET:
        stored = await _read_large(store, call.id, "large_arguments")
        call.raw_arguments = Raw(record.read_arguments(stored))
    if call.raw_output is UNSET and not without_output:
        stored = await _read_large(store, call.id, "large_result")
        record.add_result(call, record.read_result(stored))
    return call


async def _read_large(store: Store, call_id: str, field: str) -> bytes:
    if stored := await _read_field(store, call_id, field):
        return stored
    raise unknown_call()


def _read_field(store: Store, call_id: str, field: str) -> Awaitable[bytes | None]:
    shard = shard_of_call(call_id)
    return store.read_large(shard, f"{prefix_of(shard)}call:{call_id}", field)


async def get(store: Store, call_id: str, *, without_output: bool = False) -> Call:
    call = await peek(store, call_id, without_output=without_output)
    return await fill_in(store, call, without_output=without_output)


def watch(store: Store, call_id: str, process: str, wants: Wants) -> Awaitable[Call]:
    """As `peek`, and also subscribes `process` to the call's ending or changes."""
    return store.run(_GET, shard_of_call(call_id), (call_id, False, process, wants))


async def end(store: Store, call_id: str, state: State, error: CallError) -> Call:
    call = await store.run(_END, shard_of_call(call_id), (call_id, state, error))
    return await fill_in(store, call)


async def notes(store: Store, call_id: str) -> list[TimelineEntry]:
    """The rare events of a call's timeline."""
    stored = await _read_field(store, call_id, "timeline") or b""
    return msgspec.json.decode(b"[%b]" % stored, type=list[TimelineEntry], strict=False)
