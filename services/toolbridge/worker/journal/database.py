"""Where an install's journal lives, its format, and how its writers show that they are alive."""

import contextlib
import os
import sqlite3
import sys
import time
from hashlib import blake2b
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.frames import Result
from toolbridge.protocol.payloads import encode

FORMAT_VERSION = 1
FILE_NAME = "journal.sqlite"
_OPEN_SECONDS = 10.0

_CREATE = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS owners (name TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS claims (
    row INTEGER PRIMARY KEY,
    guard TEXT,                -- names a call that may run only once
    call_id TEXT NOT NULL,
    claim_id TEXT NOT NULL,
    owner TEXT NOT NULL,
    started INTEGER NOT NULL DEFAULT 0,
    settled_at REAL,           -- when the ledger had the last word on it
    call BLOB,                 -- an idempotent call, so that another process can run it again
    result BLOB
);
CREATE UNIQUE INDEX IF NOT EXISTS one_run ON claims (guard) WHERE guard IS NOT NULL;
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def default_state_dir(url: str) -> Path:
    """One folder per server, so that one deployment's results are never sent to another."""
    if sys.platform == "win32":
        usual = Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        usual = Path.home() / "Library" / "Application Support"
    else:
        usual = Path.home() / ".local" / "state"
    parts = urlsplit(url)
    server = _digest(parts.netloc.rpartition("@")[2], parts.path.rstrip("/"))
    return Path(os.environ.get("XDG_STATE_HOME") or usual) / "toolbridge" / server


def folder_of(state_dir: Path, user_id: str, install_id: str) -> Path:
    return state_dir / f"install-{_digest(user_id, install_id)}"


def _digest(*parts: str) -> str:
    return blake2b(encode(parts), digest_size=12).hexdigest()


def open_database(folder: Path) -> sqlite3.Connection:
    """Open or create the journal, readable by this OS user alone."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / FILE_NAME
    # Never opened if it exists: closing any handle on a file drops this process's locks on it.
    with contextlib.suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    database = sqlite3.connect(path, isolation_level=None, timeout=_OPEN_SECONDS)
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise SetupError(
                f"The journal {path} has format {version}, and this release reads format "
                f"{FORMAT_VERSION}. Upgrade toolbridge; the journal is untouched."
            )
        # A commit writes whole pages, and a checkpoint waits for the disk: keep both cheap.
        database.execute("PRAGMA page_size = 1024")
        _use_write_ahead_log(database)
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA wal_autocheckpoint = 16384")
        database.execute("PRAGMA journal_size_limit = 33554432")
        database.executescript(_CREATE)
    except BaseException:
        database.close()
        raise
    return database


def saved_result(folder: Path, call_id: str) -> Result:
    """A call's result as its worker would resend it."""
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as database:
        query = "SELECT claim_id, result FROM claims WHERE call_id = ?"
        claim_id, saved = database.execute(query, [call_id]).fetchone()
    return msgspec.structs.replace(msgspec.json.decode(saved, type=Result), claim_id=claim_id)


def is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _use_write_ahead_log(database: sqlite3.Connection) -> None:
    # SQLite does not wait here by itself when processes start together.
    give_up_at = time.monotonic() + _OPEN_SECONDS
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > give_up_at:
                raise
            time.sleep(0.01)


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
            if is_busy(error):
                return False
            raise
        return True

    def release(self) -> None:
        self._file.close()
        self._path.unlink(missing_ok=True)
