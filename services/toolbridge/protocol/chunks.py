"""A call's stream: the chunks that its tool sends while it runs. See docs/streams.md."""

from typing import Any

from msgspec import Raw, Struct

from toolbridge.protocol.payloads import to_value

MAX_CHUNKS_PER_FRAME = 1000
MAX_SEQ = 2**40


class PagedChunk(Struct, gc=False):
    """`seq` counts from 1 in each attempt."""

    seq: int
    data: Raw


class ChunkPage(Struct):
    """The next chunks of the latest attempt. `done`: the call is final, and none follow these."""

    attempt: int
    chunks: list[PagedChunk]
    done: bool


class Chunk(Struct, frozen=True, gc=False):
    """One thing that a tool yielded. A new `attempt` starts over, with `seq` 1."""

    attempt: int
    seq: int
    raw_data: Raw

    @property
    def data(self) -> Any:
        """What was yielded, as Python values."""
        return to_value(self.raw_data)


def as_line(data: Raw) -> str:
    """For a person or a model: text as it is, anything else as JSON, and then one line break."""
    text = str(data, "utf-8")
    line: str = to_value(data) if text.startswith('"') else text
    return line if line.endswith("\n") else line + "\n"
