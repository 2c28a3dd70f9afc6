"""Streams in a run. A tool's chunks follow from its run's id, so a digest tells whose they are."""

import asyncio
import hashlib

from tests.faults.records import MARK, Streamed

SUFFIX = "_streaming"  # each tool has a twin of this name that is a generator
BURSTS = 4  # with the tool's time spread between them, so that faults strike in mid-stream


def chunk_of(run, number):
    return f"{MARK}{run} {number}"


def digest_of(chunks):
    return hashlib.sha256("\n".join(chunks).encode()).hexdigest()[:16]


async def in_bursts(run, count, seconds):
    for number in range(count):
        if number % (count // BURSTS + 1) == 0:
            await asyncio.sleep(seconds / BURSTS)
        yield chunk_of(run, number)


async def read_stream(bridge, key, call_id):
    """Follows the call live, as an agent would, and starts over with each attempt."""
    attempt, chunks = None, []
    async for chunk in bridge.stream(call_id):
        if chunk.attempt != attempt:
            attempt, chunks = chunk.attempt, []
        chunks.append(chunk.data)
    return Streamed(key, len(chunks), digest_of(chunks), attempt or 0)


def count_wrong(asked, starts, endings, streams):
    """A completed call has all the chunks of the run that answered. Any other has a run's first."""
    outputs = {ending.output for ending in endings if ending.state == "completed"}
    runs = [start.run for start in starts if not outputs or MARK + start.run in outputs]

    def is_right(stream):
        if outputs and stream.count != asked.chunks:
            return False
        expected = (digest_of(chunk_of(run, n) for n in range(stream.count)) for run in runs)
        return not stream.count or stream.digest in expected

    is_unread = bool(asked.chunks and outputs and not streams)
    return is_unread + sum(not is_right(stream) for stream in streams)
