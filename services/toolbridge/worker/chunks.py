"""Sends one run's chunks in order, a frame at a time."""

import asyncio
import collections
from time import monotonic

import msgspec
from msgspec import Raw

from toolbridge.protocol.chunks import MAX_CHUNKS_PER_FRAME
from toolbridge.protocol.frames import Ok, RefusedFrame, SendChunk
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode
from toolbridge.worker.connection import Connection
from toolbridge.worker.journal.records import Entry

# What a tool yields while one frame is under way goes in the next. Past this it must wait.
_FRAME_BYTES = 64 * KIB
_SHORTEST_PAUSE = 0.005

_split = msgspec.json.Decoder(tuple[Raw, ...]).decode


class ChunkSender:
    """Sends a run's chunks, and keeps them (up to `max_stream_bytes`) until the result is answered.

    A claim that is made anew starts the stream over, and a failover can lose the stream's end.
    """

    def __init__(self, entry: Entry, connection: Connection) -> None:
        self.count = 0
        self.frame_taken = asyncio.Event()  # set each time that this makes room
        self._entry = entry
        self._connection = connection
        self._waiting: collections.deque[bytes] = collections.deque()
        # Two sums, so that the tool's thread and the loop each write only their own.
        self._bytes_added = self._bytes_framed = 0
        self._frames: list[tuple[int, bytes]] = []  # the first `seq`, and a JSON list of chunks
        self._next_seq = 1
        self._next_frame = 0
        self._sent_at = 0.0
        self._started_over_under: str | None = None  # a claim, until it has stored something

    def add(self, chunk: bytes) -> bool:
        """Queue a chunk, and return whether it is the only one waiting.

        Call it from one thread only, which may be the tool's.
        """
        self.count += 1
        self._bytes_added += len(chunk)
        self._waiting.append(chunk)
        return len(self._waiting) == 1

    @property
    def is_full(self) -> bool:
        waiting_bytes = self._bytes_added - self._bytes_framed
        return waiting_bytes >= _FRAME_BYTES or len(self._waiting) >= MAX_CHUNKS_PER_FRAME

    @property
    def has_unsent(self) -> bool:
        return bool(self._waiting) or self._next_frame < len(self._frames)

    async def flush(self) -> RefusedFrame | None:
        """Returns once the ledger has every chunk so far, or with its refusal."""
        while self.has_unsent:
            await self._pace()
            reply = await self._connection.ask(self._frame(), self._entry.expires_at)
            if isinstance(reply, Ok):
                self._next_frame += 1
                if not reply.duplicate:
                    self._started_over_under = None
            elif reply.code != "bad_request" or not self.start_over():
                return reply
        return None

    def start_over(self) -> bool:
        """Have `flush` resend every chunk, after a gap. False if that was already tried in vain."""
        if self._started_over_under == self._entry.claim_id:
            return False
        self._next_frame, self._started_over_under = 0, self._entry.claim_id
        return True

    async def _pace(self) -> None:
        """A connection's streams together take at most half of the frames that it may send."""
        connection = self._connection
        pause = 2 * connection.open_streams / connection.limits.max_frames_per_second
        await asyncio.sleep(self._sent_at + max(pause, _SHORTEST_PAUSE) - monotonic())
        self._sent_at = monotonic()

    def _frame(self) -> SendChunk:
        if self._next_frame == len(self._frames):
            self._take_waiting()
        seq, joined = self._frames[self._next_frame]
        chunks, entry = _split(joined), self._entry
        return SendChunk(
            call_id=entry.call_id, claim_id=entry.claim_id, seq=seq, data=chunks[0], more=chunks[1:]
        )

    def _take_waiting(self) -> None:
        chunks, size = list[Raw](), 0
        while self._waiting and len(chunks) < MAX_CHUNKS_PER_FRAME and size < _FRAME_BYTES:
            chunks.append(Raw(self._waiting.popleft()))
            size += len(chunks[-1])
        self._frames.append((self._next_seq, encode(chunks)))
        self._next_seq += len(chunks)
        self._bytes_framed += size
        self.frame_taken.set()
