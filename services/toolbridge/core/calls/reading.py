"""Reads calls with the payloads that are asked for, and many within a page's worth of bytes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Literal

from msgspec import UNSET
from msgspec.structs import replace

from toolbridge.ledger.calls.agent_side import fill_in, peek
from toolbridge.ledger.redis.batching import MAX_BATCH
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.limits import MIB

# A page ends with the call that takes it past this.
MAX_PAGE_BYTES = 4 * MIB

Payloads = Literal["all", "small", "none"]


def without_payloads(call: Call) -> Call:
    return replace(call, raw_arguments=UNSET, raw_output=UNSET, attachments=(), raw_files=UNSET)


async def peek_all(store: Store, ids: Sequence[str], *, without_output: bool) -> list[Call | None]:
    """Read calls without their large payloads. None stands for one that is gone or unreadable."""
    reads = (peek(store, call_id, without_output=without_output) for call_id in ids)
    calls: list[Call | None] = []
    for read in await asyncio.gather(*reads, return_exceptions=True):
        if isinstance(read, Refused) and read.code in ("unknown_call", "internal"):
            calls.append(None)
        elif isinstance(read, BaseException):
            raise read
        else:
            calls.append(read)
    return calls


async def _read_each(
    store: Store, ids: Sequence[str], without_output: bool, fills_in: Callable[[Call], bool] | None
) -> AsyncIterator[Call | None]:
    for start in range(0, len(ids), MAX_BATCH):
        some = ids[start : start + MAX_BATCH]
        for call in await peek_all(store, some, without_output=without_output):
            whole = call
            if call and (not fills_in or fills_in(call)):
                whole = None
                with unless_refused("unknown_call"):
                    whole = await fill_in(store, call, without_output=without_output)
            yield whole


async def read_page(
    store: Store,
    ids: Sequence[str],
    *,
    without_output: bool,
    room: int = MAX_PAGE_BYTES,
    fills_in: Callable[[Call], bool] | None = None,
) -> tuple[list[Call], int, int]:
    """The first calls that fit in `room`, how many of the ids that covers, and the room left.

    `fills_in` says which calls need their large payloads, if not all do.
    """
    calls, covered = [], 0
    async for call in _read_each(store, ids, without_output, fills_in):
        covered += 1
        if call:
            calls.append(call)
            room -= _size_of(call)
        if room <= 0:
            break
    return calls, covered, room


def _size_of(call: Call) -> int:
    attachments = sum(len(attachment.data) for attachment in call.attachments)
    return 1000 + len(call.raw_arguments or b"") + len(call.raw_output or b"") + attachments
