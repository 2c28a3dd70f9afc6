"""The log that an install's processes share, and what it says now: what is open, and what ran.

Whoever holds the write lock first reads what the others have added. A full segment is sealed, and
the open entries are copied to the next, so old segments matter only for their settled calls.
"""

import time
from collections import deque
from pathlib import Path

from toolbridge.protocol.limits import KIB, MIB
from toolbridge.protocol.payloads import encode
from toolbridge.worker.journal.records import (
    Begun,
    Closed,
    Entry,
    EntryHead,
    Sealed,
    entry_of,
    line_of,
    record_of,
)
from toolbridge.worker.journal.segments import Segment, segment_numbers

# The memory of settled calls is bounded three ways, and is given up a segment at a time.
REMEMBER_SECONDS = 600.0
REMEMBER_CALLS = 20_000
CROWDED_BYTES = 64 * MIB  # past this, only results of up to a KiB are kept
_SEGMENTS_PER_BOUND = 10


class SharedLog:
    """Every method but `close` needs the write lock, and `catch_up` to have been called."""

    def __init__(self, folder: Path) -> None:
        self.open: dict[str, tuple[str, bytes]] = {}  # the owner and the last line, by key
        self.settled: dict[str, Segment] = {}
        self.remember_seconds = REMEMBER_SECONDS
        self._folder = folder
        self._older: deque[Segment] = deque()
        self._segment = Segment(folder, 0)
        self._is_sealed = True
        self._begun_at = 0.0
        self._carried_bytes = 0

    def catch_up(self) -> None:
        if not self._is_sealed and (lines := self._segment.read_new()):
            self._apply(lines)
        while self._is_sealed:
            last = self._segment.number
            later = [number for number in segment_numbers(self._folder) if number > last]
            if not later:  # also if the process that sealed the last one died at that moment
                carried = [line for _, line in self.open.values()]
                Segment(self._folder, last + 1).write_whole([line_of(Begun()), *carried])
            for number in later or [last + 1]:
                self._move_to(Segment(self._folder, number))

    def append(self, entries: list[Entry], closed: Closed | None = None) -> None:
        """Write changes, which take effect in the order given."""
        lines = list(map(line_of, entries))
        self._segment.append([*lines, encode(closed)] if closed else lines)
        for entry, line in zip(entries, lines):  # noqa: B905 (the check doubles its cost)
            self.open[entry.key] = entry.owner, line
        if closed:
            self._close_entries(closed)

    def recall(self, key: str) -> Entry | None:
        """A settled entry. This reads a file, and is needed only when Redis has lost writes."""
        start = encode(["claim", key])[:-1] + b","
        for line in reversed(self.settled[key].read_all()):
            if line.startswith(start) and (entry := entry_of(line)):
                return entry
        return None

    def is_full(self) -> bool:
        segment = self._segment
        return (
            len(segment.settled) * _SEGMENTS_PER_BOUND >= REMEMBER_CALLS
            or (segment.size - self._carried_bytes) * _SEGMENTS_PER_BOUND >= CROWDED_BYTES
        )

    def tidy(self) -> None:
        """Start another segment if it is time to, and forget what is past the bounds."""
        now, segment, older = time.time(), self._segment, self._older
        is_old = (now - self._begun_at) * _SEGMENTS_PER_BOUND >= self.remember_seconds
        if self.is_full() or (is_old and segment.size > self._carried_bytes):
            segment.seal(line_of(Sealed()))
            self._is_sealed = True
            self.catch_up()
        while older and (
            older[0].written_at < now - self.remember_seconds
            or len(self.settled) - len(older[0].settled) >= REMEMBER_CALLS
        ):
            older[0].delete()
            forgotten = older.popleft()
            for key in forgotten.settled:
                if self.settled.get(key) is forgotten:
                    del self.settled[key]
        excess = sum(each.size for each in older) - CROWDED_BYTES
        for each in older:
            if excess > 0 and not each.is_shrunk:
                excess -= self._shrink(each)

    def sync(self) -> None:
        self._segment.sync()

    def close(self) -> None:
        self._segment.close()

    def _move_to(self, segment: Segment) -> None:
        segment.open()
        self._segment.close()
        if self._segment.number:
            self._older.append(self._segment)
        self._segment, self._is_sealed, self._begun_at = segment, False, segment.written_at
        self._apply(segment.read_new())
        carried = [line_of(Begun()), *(line for _, line in self.open.values())]
        self._carried_bytes = sum(len(line) + 1 for line in carried)

    def _apply(self, lines: list[bytes]) -> None:
        for line in filter(None, lines):
            record = record_of(line)
            if isinstance(record, EntryHead):
                self.open[record.key] = record.owner, line
            elif isinstance(record, Closed):
                self._close_entries(record)
            elif isinstance(record, Begun):
                self.open.clear()
            elif isinstance(record, Sealed):
                self._is_sealed = True

    def _close_entries(self, closed: Closed) -> None:
        segment = self._segment
        segment.settled += closed.settled
        for key in closed.settled:
            self.open.pop(key, None)
            self.settled[key] = segment
        for key in closed.dropped:
            self.open.pop(key, None)

    def _shrink(self, segment: Segment) -> int:
        """Keep only the settled entries, without large results. Gives the bytes saved."""
        settled, kept = set(segment.settled), dict[str, bytes]()
        for line in segment.read_all():
            head = record_of(line)
            if isinstance(head, EntryHead) and head.key in settled:
                kept[head.key] = line
        for key, line in kept.items():
            if len(line) > KIB and (entry := entry_of(line)) and len(encode(entry.result)) > KIB:
                entry.result = None
                kept[key] = line_of(entry)
        before = segment.size
        if kept:
            segment.size = segment.write_whole([*kept.values(), line_of(Closed(list(kept), []))])
        else:
            segment.delete()
            segment.size = 0
        segment.is_shrunk = True
        return before - segment.size
