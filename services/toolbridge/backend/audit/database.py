"""Runs transactions on SQLite or PostgreSQL, on threads, and gives up on one that hangs."""

import asyncio
import contextlib
import os
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError

from toolbridge.backend.audit import schema
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime.installation import needs_extra

T = TypeVar("T")

PATIENCE = 20.0
_CONNECT_SECONDS = 5
_READERS = 3
# Writers take turns, so that backends can start together and no write slips past an erasure.
# A backend that is paused loses its turn. Statistics lag behind a growing table, and would
# make the planner read all of it.
_BEGIN_IN_POSTGRESQL = (
    f"SET LOCAL statement_timeout = '{PATIENCE:g}s';"
    f"SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE:g}s';"
    "SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL jit = off;"
)
_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtext('toolbridge_audit'))"
_SQLITE_MISTAKES = ("SQLITE_CANTOPEN", "SQLITE_NOTADB", "SQLITE_READONLY")
_URL_FORMS = (
    "--audit-url must be sqlite:///FILE, postgresql://USER:PASSWORD@HOST/DATABASE or off. "
    "In a password, write @ as %40."
)


class RecordRefused(Exception):
    """The database is working, but rejects one of the records."""


class Database:
    """The audit database.

    An outage raises `Refused("unavailable")`, and a mistake in the set-up `SetupError`.
    """

    def __init__(self, url: str) -> None:
        parsed = _parse(url)
        self._is_sqlite = parsed.drivername == "sqlite"
        place = f"{parsed.host or ''}:{parsed.port or 5432}/" if not self._is_sqlite else ""
        self.name = f"The audit database at {place}{parsed.database or ''}"
        self._engine = _open_sqlite(parsed) if self._is_sqlite else _open_postgresql(parsed)
        # Not the event loop's own threads, which a hanging database would use up.
        self._writer = ThreadPoolExecutor(1, "audit-writer")
        self._readers = ThreadPoolExecutor(_READERS, "audit-reader")
        self._has_schema = False

    async def prepare(self, patience: float = PATIENCE) -> None:
        await self._run(self._writer, schema.create, patience)
        await self._run(self._readers, schema.check_version, patience)
        self._has_schema = True

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run_checked(self._readers, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._run_checked(self._writer, work)

    async def forget_deleted(self) -> None:
        """Empty SQLite's log, whose old pages still hold deleted records."""

        def empty_log(connection: Connection) -> None:
            connection.commit()
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

        if self._is_sqlite:
            await self.write(empty_log)

    def close(self) -> None:
        for threads in self._writer, self._readers:
            threads.shutdown(wait=False, cancel_futures=True)
        self._engine.dispose()

    async def _run_checked(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        def checked(connection: Connection) -> T:
            schema.check_version(connection)  # a newer backend may have changed it
            return work(connection)

        if not self._has_schema:
            await self.prepare()
        return await self._run(threads, checked, PATIENCE)

    async def _run(
        self, threads: ThreadPoolExecutor, work: Callable[[Connection], T], patience: float
    ) -> T:
        in_use, given_up = list[Any](), threading.Event()

        def transact() -> T:
            with self._engine.connect() as connection:
                in_use.append(connection.connection.driver_connection)
                try:
                    if given_up.is_set():  # while it was connecting
                        raise TimeoutError
                    connection.exec_driver_sql(self._beginning(threads is self._writer))
                    result = work(connection)
                    connection.commit()
                    return result
                finally:
                    try:
                        connection.rollback()  # which can hang too
                    finally:
                        in_use.clear()

        try:
            async with asyncio.timeout(patience):
                return await asyncio.get_running_loop().run_in_executor(threads, transact)
        except TimeoutError:
            raise Refused("unavailable", f"{self.name} gave no answer in {patience:g} s.") from None
        except DBAPIError as error:
            raise self._explained(error) from None
        finally:
            given_up.set()
            for driver in in_use[:]:
                self._interrupt(driver)

    def _beginning(self, writes: bool) -> str:
        if self._is_sqlite:
            return "BEGIN IMMEDIATE" if writes else "BEGIN"
        return _BEGIN_IN_POSTGRESQL + (_TAKE_TURN if writes else "")

    def _interrupt(self, driver: Any) -> None:
        """Frees the thread that waits on this connection."""
        with contextlib.suppress(OSError, self._engine.dialect.loaded_dbapi.Error):
            if self._is_sqlite:
                driver.interrupt()
            else:
                with socket.socket(fileno=socket.dup(driver.fileno())) as link:
                    link.shutdown(socket.SHUT_RDWR)

    def _explained(self, error: DBAPIError) -> Exception:
        is_past_a_limit = (getattr(error.orig, "sqlstate", None) or "").startswith("54")
        if is_past_a_limit or isinstance(error, DataError | IntegrityError):
            return RecordRefused(type(error.orig).__name__)  # its text would quote the record
        self._has_schema = False  # the database that comes back may be a new one
        cause = str(error.orig).partition("\n")[0].rstrip(".")
        is_bad_file = getattr(error.orig, "sqlite_errorname", "").startswith(_SQLITE_MISTAKES)
        if is_bad_file or "password authentication failed" in cause:
            return SetupError(f"{self.name} cannot be used: {cause}. Check --audit-url.")
        return Refused("unavailable", f"{self.name} is unavailable: {cause}.")


def _parse(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise SetupError(_URL_FORMS) from None
    is_file = not parsed.host and parsed.database not in (None, "", ":memory:")
    if parsed.drivername == "sqlite" and is_file:
        return parsed
    # After an @ that is not escaped, the rest of the password would be shown as the address.
    is_whole = "@" not in f"{parsed.host}{parsed.database}"
    if parsed.get_backend_name() in ("postgresql", "postgres") and is_whole:
        return parsed.set(drivername="postgresql+psycopg")
    raise SetupError(_URL_FORMS)


def _open_sqlite(url: URL) -> Engine:
    path = Path(url.database or "").expanduser()
    if not path.exists():
        with contextlib.suppress(OSError):  # connecting reports it
            os.close(os.open(path, os.O_CREAT, 0o600))
    engine = create_engine(url.set(database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        for setting in "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON":
            connection.execute(f"PRAGMA {setting}")
        connection.execute("PRAGMA cache_size=-16384")  # in KiB

    return engine


def _open_postgresql(url: URL) -> Engine:
    # Without prepared statements it also works behind a pooler.
    options = {"connect_timeout": _CONNECT_SECONDS, "prepare_threshold": None}
    with needs_extra("postgresql"):
        return create_engine(
            url, connect_args=options, client_encoding="utf8", hide_parameters=True
        )
