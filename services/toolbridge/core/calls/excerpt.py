"""A call's chunks as text for a model, which stands in for an output that is null."""

from collections.abc import Awaitable, Callable

from msgspec import Raw
from msgspec.structs import replace

from toolbridge.protocol.calls import Call
from toolbridge.protocol.chunks import ChunkPage, as_line
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode

# In characters. A long log's end says how it went, so that gets the larger share.
_START_CHARS, _END_CHARS = 16 * KIB, 48 * KIB

# Takes a call's id, `attempt`, `after` and `wait`.
ReadPage = Callable[[str, int | None, int, float], Awaitable[ChunkPage]]


async def with_chunks_as_output(call: Call, read_page: ReadPage) -> Call:
    """A copy with the text as its output, if the call has ended with chunks and nothing else."""
    if not (call.chunk_count and call.is_final and bytes(call.raw_output or b"") == b"null"):
        return call
    try:
        text = await _excerpt(call, read_page)
    except Refused as refusal:
        if refusal.code == "unavailable":
            raise
        # As a refusal, it could tell a model that the tool did not run.
        text = f"[{call.chunk_count} chunks, which cannot be read: {refusal.message}]"
    return replace(call, raw_output=Raw(encode(text)))


async def _excerpt(call: Call, read_page: ReadPage) -> str:
    text, after, is_cut = "", 0, False
    gap = f"\n[The middle of these {call.chunk_count} chunks is left out.]\n"
    while True:
        page = await read_page(call.id, None, after, 0)
        text += "".join(as_line(chunk.data) for chunk in page.chunks)
        if len(text) > _START_CHARS + _END_CHARS:
            text, is_cut = text[:_START_CHARS] + text[-_END_CHARS:], True
        if page.done or not page.chunks:
            break
        after = page.chunks[-1].seq
        if is_cut:  # no chunk gives less than one character
            after = max(after, call.chunk_count - _END_CHARS)
    text = text[:_START_CHARS] + (gap if is_cut else "") + text[_START_CHARS:]
    return text.removesuffix("\n")
