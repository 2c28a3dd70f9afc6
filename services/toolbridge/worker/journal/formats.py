"""The journal's format, and the migration of format 1, which was a SQLite database.

Every release looks for the format in `user_version` of journal.sqlite, so that file stays.
"""

import contextlib
import sqlite3
import time
from pathlib import Path

import msgspec

from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.frames import Result
from toolbridge.protocol.limits import Limits
from toolbridge.worker.journal.locks import has_died
from toolbridge.worker.journal.records import Closed, Entry
from toolbridge.worker.journal.shared_log import REMEMBER_SECONDS, SharedLog

FORMAT_VERSION = 2
FILE_NAME = "journal.sqlite"
OPEN_SECONDS = 10.0


def check_format(folder: Path) -> None:
    """Refuse a newer journal, before anything in its folder is changed."""
    path = folder / FILE_NAME
    # Never opened if it exists: closing any handle on a file drops this process's locks on it.
    with contextlib.suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    with _connect(folder) as database:
        version = _version_of(database)
    if version > FORMAT_VERSION:
        raise SetupError(
            f"The journal {path} has format {version}, and this release reads format "
            f"{FORMAT_VERSION}. Upgrade toolbridge; the journal is untouched."
        )


def migrate(folder: Path, shared: SharedLog) -> None:
    """Convert a journal of format 1.

    Needs the write lock. If it is cut short, the next process does it again.
    """
    with _connect(folder) as database:
        if _version_of(database) == FORMAT_VERSION:
            return
        database.execute("BEGIN IMMEDIATE")
        has_entries = _version_of(database) == 1
        if has_entries:
            _copy_format_1(folder, database, shared)
            database.execute("DROP TABLE claims")
            database.execute("DROP TABLE owners")
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        database.execute("COMMIT")
        if has_entries:
            database.execute("VACUUM")  # the old pages hold outputs


def _copy_format_1(folder: Path, database: sqlite3.Connection, shared: SharedLog) -> None:
    owners = database.execute("SELECT name FROM owners").fetchall()
    if not all(has_died(folder, owner) for (owner,) in owners):
        # It would never see this process's claims, so the two could run one call twice.
        message = f"A worker of an older release uses the journal in {folder}. Stop it."
        raise Refused("unavailable", message)
    now = time.time()
    rows = database.execute(
        "SELECT guard, owner, call_id, claim_id, started, call, result, settled_at FROM claims "
        "WHERE settled_at IS NULL OR settled_at > ? ORDER BY row",
        [now - REMEMBER_SECONDS],
    )
    for guard, owner, call_id, claim_id, started, call, result, settled_at in rows:
        entry = Entry(
            key=guard or claim_id,
            owner=owner,
            call_id=call_id,
            claim_id=claim_id,
            expires_at=now + Limits().max_timeout,  # format 1 has no deadlines
            started=bool(started),
            call=msgspec.json.decode(call, type=Call) if call else None,
            result=msgspec.json.decode(result, type=Result) if result else None,
        )
        shared.append([entry], Closed([entry.key], []) if settled_at else None)
    shared.sync()


def _connect(folder: Path) -> contextlib.closing[sqlite3.Connection]:
    path = folder / FILE_NAME
    return contextlib.closing(sqlite3.connect(path, isolation_level=None, timeout=OPEN_SECONDS))


def _version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
