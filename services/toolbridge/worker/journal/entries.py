"""An install's record of its claims and results, shared by its processes on this machine.

It lets a result outlive the process that made it, and it is the second guard against running
a call twice: should Redis forget a claim, the call's entry is still here.
"""

import asyncio
import contextlib
import itertools
import os
import sqlite3
import time
from pathlib import Path
from zlib import crc32

import msgspec

from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.frames import Result
from toolbridge.runtime.log import log
from toolbridge.worker.journal.formats import OPEN_SECONDS, check_format, migrate
from toolbridge.worker.journal.locks import OwnerLock, WriteLock, has_died
from toolbridge.worker.journal.records import Closed, Entry, entry_of
from toolbridge.worker.journal.segments import Segment, segment_numbers
from toolbridge.worker.journal.shared_log import REMEMBER_SECONDS, SharedLog

_BUSY_PAUSE = 0.001
_CLOSE_SECONDS = 1.0


def longest_life(call: Call) -> float:
    """Seconds after which a call seen now has surely expired, however wrong this clock is."""
    return (call.deadline - call.created_at).total_seconds()


class Journal:
    """An install's journal.

    Changes are collected, and written together as soon as any caller needs its own on disk.
    """

    def __init__(self, folder: Path) -> None:
        self.failure: str | None = None  # why the last write failed, if it did
        self._folder = folder
        self._owner = os.urandom(8).hex()
        self._claim_numbers = itertools.count(1)
        self._added: list[Entry] = []
        self._changed: list[Entry] = []
        self._closed: Closed | None = None
        self._waiters: list[asyncio.Future[None]] = []
        self._next_write: asyncio.Handle | None = None
        self._shared = SharedLog(folder)
        try:
            with contextlib.ExitStack() as opened:
                self._open(opened)
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
            raise SetupError(
                f"Cannot use the journal in {folder}: {error}. Give a state folder that this "
                "user can write to, or move a damaged journal away."
            ) from None

    def new_claim_id(self) -> str:
        return f"{self._owner}-{next(self._claim_numbers)}"

    def add(self, call: Call, claim_id: str | None = None) -> Entry:
        """Add an entry for a claim.

        Once written, the entry has no `owner` if the journal holds another claim on the call. If
        that claim is settled, the entry becomes it instead, with `was_settled` set. A call that may
        run only once is stored as started, which spares a write when its claim is granted.
        """
        own_id, expires_at = self.new_claim_id(), time.time() + longest_life(call)
        if call.idempotent:
            entry = Entry(own_id, "", call.id, claim_id or own_id, expires_at, False, call)
        else:
            # A Redis that lost its data may give the same id to a call with other arguments.
            request = crc32(call.raw_arguments or b"", crc32(call.tool.encode()))
            entry = Entry(f"{call.id}.{request:x}", "", call.id, own_id, expires_at, True)
        self._added.append(entry)
        return entry

    def update(self, entry: Entry) -> None:
        self._changed.append(entry)

    def write_soon(self) -> None:
        """Write the changes of this loop tick together, when it ends."""
        if not self._next_write:
            self._next_write = asyncio.get_running_loop().call_soon(self._write_again)

    def close_entry(self, entry: Entry) -> None:
        """Mark a claim as finished. A call that may run only once is remembered as having run."""
        if self._closed is None:
            self._closed = Closed([], [])
        (self._closed.settled if entry.started else self._closed.dropped).append(entry.key)
        # A result is in no hurry: after a crash it is sent again, which changes nothing.
        if entry.result is None:
            self.write()

    async def written(self) -> None:
        """Return once the changes so far are in the journal, or have failed to get there."""
        if (self._added or self._changed) and (self._waiters or not self.write()):
            self._waiters.append(waiter := asyncio.get_running_loop().create_future())
            await waiter

    def write(self) -> bool:
        """Write the pending changes.

        Returns False if another process is writing; they are then written as soon as it has
        finished.
        """
        try:
            if not self._lock.acquire():
                if not self._next_write:
                    loop = asyncio.get_running_loop()
                    self._next_write = loop.call_later(_BUSY_PAUSE, self._write_again)
                return False
            try:
                self._write_changes()
            finally:
                self._lock.release()
        except OSError as error:
            log.error("cannot write the journal", folder=str(self._folder), cause=str(error))
            self._added, self._changed, self.failure = [], [], error.strerror or str(error)
        else:
            self.failure = None
        return True

    def tend(self, remember_seconds: float, *, adopt: bool) -> list[Entry]:
        """Forget what settled long ago, and take over the open claims of processes that died."""
        self._shared.remember_seconds = min(REMEMBER_SECONDS, remember_seconds)
        try:
            # This comes round again, and so need not wait for a sibling's write.
            if self._lock.acquire():
                try:
                    self._write_changes()
                    self._tidy()
                    return self._adopt_orphans() if adopt else []
                finally:
                    self._lock.release()
        except (OSError, sqlite3.Error) as error:
            log.error("cannot tend the journal", folder=str(self._folder), cause=str(error))
        return []

    def close(self) -> None:
        """Close the journal. Open claims pass to another process of the install, now or later."""
        self._added.clear()  # nothing was sent for these
        give_up_at = time.monotonic() + _CLOSE_SECONDS
        while not self.write() and time.monotonic() < give_up_at:
            time.sleep(_BUSY_PAUSE)
        if self._next_write:
            self._next_write.cancel()
        self._opened.close()

    def _open(self, opened: contextlib.ExitStack) -> None:
        folder = self._folder
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        check_format(folder)
        self._lock = WriteLock(folder / "journal.turn")
        opened.callback(self._lock.close)
        opened.callback(self._shared.close)
        give_up_at = time.monotonic() + OPEN_SECONDS
        while not self._lock.acquire():
            if time.monotonic() > give_up_at:
                raise TimeoutError("another process keeps it locked")
            time.sleep(_BUSY_PAUSE)
        try:
            self._shared.catch_up()
            migrate(folder, self._shared)
            for path in folder.glob("*.lock"):
                has_died(folder, path.stem)
            # Under the write lock, or a sibling could find the file before it is locked.
            alive = OwnerLock(folder, self._owner)
            alive.acquire()
            opened.callback(alive.release)
        finally:
            self._lock.release()

    def _write_again(self) -> None:
        self._next_write = None
        if self.write():
            waiters, self._waiters = self._waiters, []
            for waiter in waiters:
                if not waiter.done():
                    waiter.set_result(None)

    def _write_changes(self) -> None:
        shared, added, entries = self._shared, self._added, self._changed
        shared.catch_up()
        if self._closed and any(entry.key in shared.open for entry in added):
            shared.append(entries, self._closed)  # it may be what frees that key
            entries, self._closed = [], None
        try:
            for entry in added:
                if entry.key not in shared.open:
                    if entry.key in shared.settled:
                        self._reopen(entry)
                    entry.owner = self._owner
                    entries.append(entry)
            if entries or self._closed:
                shared.append(entries, self._closed)
        except OSError:
            for entry in added:
                if not entry.was_settled:  # such a one runs nothing, and is answered from memory
                    entry.owner = ""
            raise
        self._added, self._changed, self._closed = [], [], None
        if shared.is_full():
            self._tidy()

    def _reopen(self, entry: Entry) -> None:
        entry.was_settled = True
        if settled := self._shared.recall(entry.key):
            entry.claim_id, entry.result = settled.claim_id, settled.result

    def _tidy(self) -> None:
        try:
            self._shared.tidy()
        except OSError as error:
            log.error("cannot tidy the journal", folder=str(self._folder), cause=str(error))

    def _adopt_orphans(self) -> list[Entry]:
        shared = self._shared
        others = {owner for owner, _ in shared.open.values()} - {self._owner}
        dead = {owner for owner in others if has_died(self._folder, owner)}
        if not dead:
            return []
        orphans, unreadable = list[Entry](), list[str]()
        for key, (owner, line) in shared.open.items():
            if owner not in dead:
                continue
            if entry := entry_of(line):
                entry.owner = self._owner
                orphans.append(entry)
            else:
                log.error("cannot read an entry of the journal", folder=str(self._folder), key=key)
                unreadable.append(key)
        shared.catch_up()
        shared.append(orphans, Closed(unreadable, []))  # settled, because their tools may have run
        return orphans


def saved_result(folder: Path, call_id: str) -> Result:
    """A call's result as its worker would resend it."""
    for number in reversed(segment_numbers(folder)):
        for entry in map(entry_of, reversed(Segment(folder, number).read_all())):
            if entry and entry.call_id == call_id and entry.result:
                return msgspec.structs.replace(entry.result, claim_id=entry.claim_id)
    raise LookupError(f"The journal in {folder} has no result of call {call_id}")
