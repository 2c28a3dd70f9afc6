"""Scripts for a call's chunks. lua/_chunks.lua says how they are stored."""

from collections.abc import Awaitable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from toolbridge.ledger.calls.record import pack
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.batch import fault_in
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.shards import shard_of, shard_of_call
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.chunks import ChunkPage, PagedChunk

_unpack = msgspec.msgpack.Decoder(list[bytes]).decode


class Added(NamedTuple):
    """`lease_ms` is 0 for a repeat on a call that has ended."""

    lease_ms: int
    is_repeat: bool


def _page_of(answer: list[Any]) -> ChunkPage:
    attempt, after, done, *entries = answer
    page = ChunkPage(attempt, [], bool(done))
    for last, packed in zip(entries[::2], entries[1::2], strict=True):
        unread = _unpack(packed)[after - last :]
        assert len(unread) == last - after, "a call's chunks have a gap"
        page.chunks += (PagedChunk(seq, Raw(data)) for seq, data in enumerate(unread, after + 1))
        after = last
    return page


_ADD = Script(
    __package__,
    "add_chunks",
    read=lambda answer: Added(answer[0], bool(answer[1])),
    replicated=True,
)
_READ: Script[list[Any]] = Script(__package__, "read_chunks", read=list, is_bulk=True)


def add(
    store: Store,
    device: Device,
    call_id: str,
    claim_id: str,
    first: int,
    chunks: Sequence[bytes],
    excess: str | None,
) -> Awaitable[Added]:
    """Store chunks. If `excess` names a limit that they exceed, new chunks end the call instead."""
    last, size = first + len(chunks) - 1, sum(map(len, chunks))
    item = device, call_id, claim_id, first, last, size, excess
    return store.run(_ADD, shard_of(device.user_id), item, b"" if excess else pack(chunks))


async def read(
    store: Store, call_id: str, attempt: int | None, after: int, reader: str | None = None
) -> ChunkPage:
    """Read a page of chunks.

    If the page is empty, the process `reader` gets a notice when that may have changed.
    """
    item, shard = (call_id, attempt, after, reader), shard_of_call(call_id)
    answer = await store.run(_READ, shard, item)
    while answer[-1] == b"":
        key, large_id = f"{prefix_of(shard)}chunks:{call_id}", f"{answer[-2]}-1"
        async with store.large_read(shard) as redis:
            entries = await redis.xrange(key, large_id, large_id)
        if packed := entries and entries[0][1].get(b"%d" % answer[0]):
            answer[-1] = packed
        else:  # the call or the attempt has just gone, unless the record is damaged
            earlier, answer = answer, await store.run(_READ, shard, item)
            if answer == earlier:
                break
    try:
        return _page_of(answer)
    except (ValueError, AssertionError) as error:
        raise fault_in(_READ, error) from None
