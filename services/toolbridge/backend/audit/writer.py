"""Moves records from the buffer to the database, and deletes the old and the erased."""

import asyncio
from functools import partial
from time import monotonic, time

from toolbridge.backend.audit import writing
from toolbridge.backend.audit.database import Database, RecordRefused
from toolbridge.core.hub import Hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.ledger.audit import buffer, erasures
from toolbridge.ledger.audit.buffer import AUDIT_TAG
from toolbridge.ledger.audit.rows import Row, read_rows
from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.log import log

# A transaction has a cost of its own, so records pile up this long for each.
_GATHER_SECONDS = 0.5
_RETRY_SECONDS = 1.0
_EXPIRE_EVERY_SECONDS = 60.0


class Writer:
    """One backend at a time writes. Two that overlap do no harm."""

    def __init__(self, hub: Hub, database: Database, retention: float) -> None:
        self._hub = hub
        self._database = database
        self._retention = retention
        self._expire_at = 0.0
        self._problem: str | None = None

    async def run(self) -> None:
        """Write until cancelled.

        It neither raises nor reports progress, so that a failing database cannot take a backend out
        of service.
        """
        while True:
            try:
                await while_leased(self._hub, AUDIT_TAG, "writer", self._write_forever)
            except SetupError as error:
                self._note(str(error))
            except Exception as error:
                self._note(as_refusal(error, "audit_failed").message)
            await asyncio.sleep(_RETRY_SECONDS)  # without the lease, so that another may try

    def _note(self, problem: str | None) -> None:
        if problem and problem != self._problem:
            log.warning("audit_paused", cause=problem)
        elif self._problem and not problem:
            log.info("audit_resumed")
        self._problem = problem

    async def _write_forever(self) -> None:
        while True:
            has_more = [await self._erase(), await self._store_page(), await self._expire()]
            if not any(has_more):
                await asyncio.sleep(_GATHER_SECONDS)

    async def _store_page(self) -> bool:
        entries, has_more = await buffer.read(self._hub.store)
        if not entries:
            return False
        rows, lost = list[Row](), 0
        for entry in entries:
            try:
                rows += read_rows(entry.packed)
            except ValueError as error:
                log.error("audit_records_lost", records=entry.records, cause=str(error))
                lost += entry.records
        lost += await self._store(rows) if rows else 0
        await buffer.drop(self._hub.store, entries, lost)
        self._note(None)
        return has_more

    async def _store(self, rows: list[Row]) -> int:
        """Store rows, halving the batch to isolate any that are refused. Returns how many were."""
        try:
            await self._database.write(partial(writing.add_records, rows=rows))
            return 0
        except RecordRefused as refusal:
            if len(rows) == 1:
                about = {"type": rows[0].type, "call_id": rows[0].call_id}
                cause = f"The database refused it: {refusal}."
                log.error("audit_records_lost", records=1, cause=cause, **about)
                return 1
        half = len(rows) // 2
        return await self._store(rows[:half]) + await self._store(rows[half:])

    async def _erase(self) -> bool:
        requests = await erasures.oldest_requests(self._hub.store)
        for user_id, up_to in requests:
            erase = partial(writing.erase_user, user_id=user_id, up_to=up_to)
            if await self._database.write(erase):
                await self._database.forget_deleted()
                await erasures.finish(self._hub.store, user_id, up_to)
        return bool(requests)

    async def _expire(self) -> bool:
        if monotonic() < self._expire_at:
            return False
        than = max(0, int((time() - self._retention) * 1000))
        if not await self._database.write(partial(writing.delete_older, than=than)):
            return True
        self._expire_at = monotonic() + min(_EXPIRE_EVERY_SECONDS, self._retention)
        self._note(None)
        return False
