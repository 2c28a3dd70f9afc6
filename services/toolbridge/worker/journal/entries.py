"""An install's record of its claims and results, shared by its processes on this machine.

It lets a result outlive the process that made it, and it is the second guard against running
a call twice: should Redis forget a claim, the call's row is still here.
"""

import asyncio
import contextlib
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.limits import KIB, MIB
from toolbridge.protocol.payloads import encode
from toolbridge.runtime.log import log
from toolbridge.worker.journal.database import OwnerLock, is_busy, open_database

# The memory of settled calls is bounded three ways.
REMEMBER_SECONDS = 600.0
REMEMBER_CALLS = 20_000
_CROWDED_BYTES = 64 * MIB  # past this, only results of up to a KiB are kept

_SETTLED_PER_WRITE = 128
_BUSY_PAUSE = 0.001

_INSERT = (
    "INSERT OR IGNORE INTO claims (guard, call_id, claim_id, owner, call, started) "
    "VALUES (?, ?, ?, ?, ?, ?)"
)
_ENTRY = "row, guard, call_id, claim_id, started, call, result"


@dataclass(slots=True)
class Entry:
    """One claim. `row` is 0 until it is in the journal."""

    row: int
    guard: str | None
    call_id: str
    claim_id: str
    started: bool = False
    call: bytes | None = None
    result: bytes | None = None

    @classmethod
    def to_claim(cls, call: Call) -> "Entry":
        if call.idempotent:
            return cls(0, None, call.id, new_claim_id(), call=encode(call))
        # A Redis that lost its data may give the same id to a call with other arguments.
        request = zlib.crc32(call.raw_arguments or b"", zlib.crc32(call.tool.encode()))
        return cls(0, f"{call.id}.{request:x}", call.id, new_claim_id())


def new_claim_id() -> str:
    return os.urandom(12).hex()


class Journal:
    """Writes asked for during one loop tick share a commit. Their futures say if it succeeded."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._owner = os.urandom(8).hex()
        self._loop = asyncio.get_running_loop()
        self._added: list[Entry] = []
        self._changed: list[tuple[Any, ...]] = []
        self._dropped: list[tuple[int]] = []
        self._settled: list[tuple[float, int]] = []
        self._waiters: list[asyncio.Future[bool]] = []
        self._next_write: asyncio.Handle | None = None
        self._prune_at = 0.0
        try:
            self._database = open_database(folder)
            self._lock = OwnerLock(folder, self._owner)
            self._lock.acquire()
            self._database.execute("INSERT INTO owners VALUES (?)", (self._owner,))
            # From here on, a sibling's write is waited for without blocking the loop.
            self._database.execute("PRAGMA busy_timeout = 0")
        except (OSError, sqlite3.Error) as error:
            raise SetupError(
                f"Cannot use the journal in {folder}: {error}. Give a state folder that this "
                "user can write to, or move a damaged journal away."
            ) from None

    def add(self, entry: Entry) -> asyncio.Future[bool]:
        """Afterwards `entry.row` is still 0 if the journal holds another claim on that call.

        If that claim is settled, `entry` becomes it instead, with `started` set. A new claim
        with a guard is stored as started, which spares a commit when it is granted.
        """
        self._added.append(entry)
        return self._written()

    def update(self, entry: Entry) -> asyncio.Future[bool]:
        self._changed.append((entry.claim_id, entry.started, entry.result, entry.row))
        return self._written()

    def close_entry(self, entry: Entry) -> None:
        """Nothing more is owed for this claim. A call that may run only once is remembered."""
        if entry.guard and entry.started:
            # In no hurry: after a crash its result is sent again, which changes nothing.
            self._settled.append((time.time(), entry.row))
        else:
            self._dropped.append((entry.row,))
            self._write_soon()

    def adopt_orphans(self) -> list[Entry]:
        """Take over the open claims of processes that have died."""
        database, orphans = self._database, list[Entry]()
        with self._at_a_quiet_moment():
            others = database.execute("SELECT name FROM owners WHERE name != ?", (self._owner,))
            for (owner,) in others.fetchall():
                lock = OwnerLock(self._folder, owner)
                if not lock.acquire():
                    continue
                lock.release()
                theirs = "owner = ? AND settled_at IS NULL"
                with self._transaction():
                    found = database.execute(f"SELECT {_ENTRY} FROM claims WHERE {theirs}", [owner])
                    entries = [Entry(*row) for row in found]
                    database.execute(
                        f"UPDATE claims SET owner = ? WHERE {theirs}", (self._owner, owner)
                    )
                    database.execute("DELETE FROM owners WHERE name = ?", (owner,))
                orphans += entries
        return orphans

    def tidy(self, remember_seconds: float) -> None:
        """Note what has settled, and now and then forget what settled long ago."""
        database, now = self._database, time.time()
        with self._at_a_quiet_moment():
            if self._settled:
                with self._transaction():
                    self._note_settled()
                self._settled.clear()
                if self._bytes_used() > _CROWDED_BYTES:
                    database.execute(
                        "UPDATE claims SET result = NULL WHERE settled_at AND length(result) > ?",
                        (KIB,),
                    )
            if now >= self._prune_at:
                database.execute(
                    "DELETE FROM claims WHERE settled_at < ?", [now - remember_seconds]
                )
                self._prune_at = now + remember_seconds / 10

    def close(self) -> None:
        """Claims that are still open pass to a sibling, or to the next process."""
        self._database.execute("PRAGMA busy_timeout = 1000")
        self._write(settled_too=True)
        if self._next_write:
            self._next_write.cancel()
        self._database.close()
        self._lock.release()

    def _written(self) -> asyncio.Future[bool]:
        waiter: asyncio.Future[bool] = self._loop.create_future()
        self._waiters.append(waiter)
        self._write_soon()
        return waiter

    def _write_soon(self) -> None:
        if not self._next_write:
            self._next_write = self._loop.call_soon(self._write)

    def _write(self, settled_too: bool = False) -> None:
        if self._next_write:
            self._next_write.cancel()
            self._next_write = None
        database, succeeded = self._database, True
        settled_too = settled_too or len(self._settled) >= _SETTLED_PER_WRITE
        try:
            # A lone statement is a transaction by itself.
            if settled_too or len(self._added) + len(self._changed) + len(self._dropped) > 1:
                database.execute("BEGIN IMMEDIATE")
            with database:
                if self._changed:
                    database.executemany(
                        "UPDATE claims SET claim_id = ?, started = ?, result = ? WHERE row = ?",
                        self._changed,
                    )
                if self._dropped:
                    database.executemany("DELETE FROM claims WHERE row = ?", self._dropped)
                if settled_too:
                    self._note_settled()
                for entry in self._added:
                    self._insert(entry)
        except sqlite3.Error as error:
            if is_busy(error):
                self._next_write = self._loop.call_later(_BUSY_PAUSE, self._write)
                return
            log.error("cannot write the journal", folder=str(self._folder), cause=str(error))
            succeeded = False
            for entry in self._added:
                entry.row = 0
        else:
            self._dropped.clear()
            if settled_too:
                self._settled.clear()
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(succeeded)
        self._added, self._changed, self._waiters = [], [], []

    def _insert(self, entry: Entry) -> None:
        database, started = self._database, entry.guard is not None
        added = database.execute(
            _INSERT, (entry.guard, entry.call_id, entry.claim_id, self._owner, entry.call, started)
        )
        if added.rowcount:
            entry.row = added.lastrowid or 0
            return
        if not database.in_transaction:
            database.execute("BEGIN IMMEDIATE")
        if settled := database.execute(
            "SELECT row, claim_id, result FROM claims WHERE guard = ? AND settled_at", [entry.guard]
        ).fetchone():
            (entry.row, entry.claim_id, entry.result), entry.started = settled, True
            database.execute(
                "UPDATE claims SET owner = ?, settled_at = NULL WHERE row = ?",
                (self._owner, entry.row),
            )

    def _note_settled(self) -> None:
        self._database.executemany("UPDATE claims SET settled_at = ? WHERE row = ?", self._settled)
        self._database.execute(
            "DELETE FROM claims WHERE row <= (SELECT max(row) FROM claims) - ? AND settled_at",
            (REMEMBER_CALLS,),
        )

    def _bytes_used(self) -> int:
        size, pages, free = (
            int(self._database.execute(f"PRAGMA {name}").fetchone()[0])
            for name in ("page_size", "page_count", "freelist_count")
        )
        return size * (pages - free)

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[None]:
        self._database.execute("BEGIN IMMEDIATE")
        with self._database:
            yield

    @contextlib.contextmanager
    def _at_a_quiet_moment(self) -> Iterator[None]:
        """For periodic work that comes round again, and so need not wait for a sibling's write."""
        try:
            yield
        except sqlite3.Error as error:
            if not is_busy(error):
                log.error("cannot tend the journal", folder=str(self._folder), cause=str(error))
