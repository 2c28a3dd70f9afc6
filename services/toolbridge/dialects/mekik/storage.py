"""Scripts for a conversation's transcript: the numbered frames of a dialect that replays them."""

from collections.abc import Awaitable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from toolbridge.ledger.conversations.reading import record_reader
from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.payloads import encode

LINES_PER_SEQ = 10_000  # as in the ledger's _transcripts.lua


class Line(Item):
    """A frame as JSON, a run's status, or the end of an interrupt. An erased line is none."""

    position: int = 0
    seq: int | None = None
    frame: str | None = None
    run: str | None = None
    resolves: str | None = None
    once: str | None = None  # a second line of this name is not written
    about: str | None = None  # the user with whom it is erased
    private: bool = False  # other members may not read it
    message_id: str | None = None
    call_id: str | None = None
    install_id: str | None = None  # the only install that may read the frame
    holder: str | None = None  # the only connection that may act on the frame
    stand_in: str | None = None  # what the user's other connections get under its number


class Interrupt(Item):
    """A question that is open. A call has one at a time: for approval, or for its result."""

    id: str
    call_id: str
    revision: int
    user_id: str
    is_approval: bool = False
    private: bool = False


class CallChange(Item):
    """Resolves the call's interrupt if it has ended, and its approval if it has changed since."""

    call_id: str
    revision: int
    is_final: bool


class ToolTrace(Item):
    """A server-side tool of a reply. While it runs it has a frame for `if_cut_short`."""

    id: str
    reply_id: str
    if_cut_short: str | None = None


class Write(Item):
    entry: int | None = None  # the log entry that it comes from; each is copied once
    resolves: CallChange | None = None
    run: str | None = None
    line: Line | None = None
    after: str | None = None  # the line is written only if one of this name was
    opens: Interrupt | None = None
    traces: ToolTrace | None = None
    cuts_short: str | None = None  # the reply whose tools no longer run


class Page(Struct):
    """`position` is the newest line's; `entry` is the last of the log's that has been copied."""

    lines: list[Line]
    position: int
    entry: int
    interrupts: list[Interrupt]


class _Writes(Item):
    conversation_id: str
    user_id: str
    writes: Sequence[Write]
    entry: int | None = None


_read_line = record_reader(Line)
_read_interrupt = record_reader(Interrupt)


def _erased_line(position: int) -> Line:
    seq, unnumbered = divmod(position, LINES_PER_SEQ)
    return Line(position=position, seq=None if unnumbered else seq)


def _read_page(answer: list[Any]) -> Page:
    """An unreadable line shows as erased, so that sockets get past it without a gap."""
    position, entry, interrupts, stored = answer
    lines = [
        _read_line(line) or _erased_line(int(float(at)))
        for line, at in zip(stored[::2], stored[1::2], strict=True)
    ]
    return Page(lines, position, entry, list(filter(None, map(_read_interrupt, interrupts))))


_ADD: Script[None] = Script(__package__, "write_transcript", replicated=True, adds_data=True)
# A full Redis still takes the end of an interrupt or a run.
_END: Script[None] = Script(__package__, "write_transcript", replicated=True)
_READ = Script(__package__, "read_transcript", read=_read_page)


def write(
    store: Store,
    conversation_id: str,
    user_id: str,
    writes: Sequence[Write],
    *,
    entry: int | None = None,
) -> Awaitable[None]:
    """Apply writes atomically. `entry` says how far the log has now been copied."""
    frames = [encode(each.line and each.line.frame) for each in writes]
    writes = [replace(each, line=each.line and replace(each.line, frame=None)) for each in writes]
    item = _Writes(conversation_id=conversation_id, user_id=user_id, writes=writes, entry=entry)
    adds_data = any(each.line and not each.resolves for each in writes)
    return store.run(_ADD if adds_data else _END, shard_of(conversation_id), item, *frames)


def read(
    store: Store, conversation_id: str, user_id: str, *, after: int = 0, limit: int = 0
) -> Awaitable[Page]:
    item = {"conversation_id": conversation_id, "user_id": user_id, "after": after, "limit": limit}
    return store.run(_READ, shard_of(conversation_id), item)
