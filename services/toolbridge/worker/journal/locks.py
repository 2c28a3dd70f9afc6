"""How the processes that share a journal take turns, and show that they are alive."""

import os
import sqlite3
import sys
import weakref
from pathlib import Path


class WriteLock:
    """Held for a moment by whoever reads or changes files that processes share."""

    def __init__(self, path: Path) -> None:
        self._file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        _write_locks.add(self)

    if sys.platform == "win32":

        def acquire(self) -> bool:
            try:
                msvcrt.locking(self._file, msvcrt.LK_NBLCK, 1)
            except PermissionError:
                return False
            return True

        def release(self) -> None:
            msvcrt.locking(self._file, msvcrt.LK_UNLCK, 1)

    else:

        def acquire(self) -> bool:
            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            return True

        def release(self) -> None:
            fcntl.flock(self._file, fcntl.LOCK_UN)

    def close(self) -> None:
        if self in _write_locks:
            _write_locks.remove(self)
            os.close(self._file)


_write_locks: weakref.WeakSet[WriteLock] = weakref.WeakSet()


def _close_write_locks() -> None:
    """A child that a tool forked would keep the lock of a worker that died while writing."""
    for lock in list(_write_locks):
        lock.close()


if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

    os.register_at_fork(after_in_child=_close_write_locks)


class OwnerLock:
    """Held while a process lives, even suspended. The system releases it however that ends.

    It is SQLite's lock on an empty file, which works on every system, across containers that
    share a volume, and between workers in one process, and which a forked child does not keep.
    """

    def __init__(self, folder: Path, owner: str) -> None:
        self._path = folder / f"{owner}.lock"
        self._file = sqlite3.connect(self._path, isolation_level=None, timeout=0)

    def acquire(self) -> bool:
        try:
            self._file.execute("PRAGMA journal_mode = OFF")
            self._file.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self._file.close()
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                return False
            raise
        return True

    def release(self) -> None:
        self._file.close()
        self._path.unlink(missing_ok=True)


def has_died(folder: Path, owner: str) -> bool:
    """Whether the owner's process has died. If so, its lock file is removed."""
    lock = OwnerLock(folder, owner)
    if not lock.acquire():
        return False
    lock.release()
    return True
