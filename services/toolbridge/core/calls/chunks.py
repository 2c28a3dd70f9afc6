"""Takes a running tool's chunks, and hands them to those who read its call."""

from collections.abc import Awaitable
from time import monotonic

from toolbridge.core.calls.excerpt import with_chunks_as_output
from toolbridge.core.calls.waiting import Waiters
from toolbridge.core.policy import CurrentPolicy
from toolbridge.ledger.calls import chunks
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.chunks import ChunkPage
from toolbridge.protocol.frames import Ok, SendChunk
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import nests_deeper, to_text


class Chunks:
    def __init__(
        self, store: Store, process: str, current: CurrentPolicy, waiters: Waiters
    ) -> None:
        self._store = store
        self._process = process
        self._current = current
        self._waiters = waiters

    async def accept(self, device: Device, frame: SendChunk) -> Ok:
        limits, call_id, claim_id = self._current.limits, frame.call_id, frame.claim_id
        limits.check_ids(call_id=call_id, claim_id=claim_id)
        data = [bytes(frame.data), *map(bytes, frame.more)]
        excess = _excess_of(data, frame.seq, limits)
        added = await chunks.add(self._store, device, call_id, claim_id, frame.seq, data, excess)
        return Ok(lease_ms=added.lease_ms or None, duplicate=added.is_repeat)

    async def read(self, call_id: str, attempt: int | None, after: int, wait: float) -> ChunkPage:
        """The next page, once it has a chunk or is the last, or `wait` has run out."""
        give_up_at, waiter = monotonic() + wait, self._waiters.add(call_id)
        try:
            while True:
                left = 0 if self._waiters.released else give_up_at - monotonic()
                reader = self._process if left > 0 else None
                page = await chunks.read(self._store, call_id, attempt, after, reader)
                if page.chunks or page.done or not reader:
                    return page
                await waiter.next(left)
        finally:
            self._waiters.remove(call_id, waiter)

    def as_shown_to_models(self, call: Call) -> Awaitable[Call]:
        return with_chunks_as_output(call, self.read)


def _excess_of(data: list[bytes], first: int, limits: Limits) -> str | None:
    """The limit that the chunks exceed, if any.

    Each has the limits of an output; the ledger checks those of the whole stream.
    """
    for seq, chunk in enumerate(data, first):
        if len(chunk) > limits.max_result_bytes:
            return f"Chunk {seq} has {len(chunk)} bytes; the limit is {limits.max_result_bytes}."
        if nests_deeper(chunk, limits.max_nesting):
            return f"Chunk {seq} nests deeper than {limits.max_nesting} levels."
        if not chunk.isascii():
            to_text(chunk, "data")
    return None
