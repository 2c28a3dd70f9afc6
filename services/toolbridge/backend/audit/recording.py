"""Moves audit records from the relay's outboxes to the buffer. No database is involved."""

import math
from time import monotonic

from toolbridge.core.hub import Hub
from toolbridge.ledger.audit import buffer
from toolbridge.ledger.audit.rows import Row
from toolbridge.ledger.feed.changes import OutboxEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.tools import ROOT_NAME
from toolbridge.runtime.log import log

_LOG_EVERY_SECONDS = 10.0


class Recorder:
    """Records calls whenever the policy has an audit trail, even on a backend with no database."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._logged_at = -math.inf

    async def record(self, entries: list[OutboxEntry]) -> None:
        most_bytes = self._hub.policy.audit_buffer_bytes
        if not most_bytes or not (rows := _rows_of(entries)):
            return
        try:
            if not await buffer.append(self._hub.store, rows, most_bytes):
                self._log_loss(len(rows), "The buffer is full. See that the database is up.")
        except Refused as refusal:
            if refusal.code == "unavailable":
                raise
            self._log_loss(len(rows), refusal.message)  # a fault must not stop the relay

    def _log_loss(self, records: int, cause: str) -> None:
        if monotonic() - self._logged_at > _LOG_EVERY_SECONDS:
            self._logged_at = monotonic()
            log.error("audit_records_lost", records=records, cause=cause)


def _rows_of(entries: list[OutboxEntry]) -> list[Row]:
    rows: list[Row] = []
    for entry in entries:
        rows += entry.audit_rows
        for change in entry.changes:
            status = change.status
            if status.finished_at and change.event == status.state:  # unlike a late result
                head, extra = change.head, status.extra
                rows.append(
                    Row(
                        round(status.finished_at * 1000),
                        head.id,
                        "call",
                        head.user_id,
                        status.install_id,
                        head.id,
                        head.tool,
                        head.rules.caller or ROOT_NAME,
                        head.metadata.decode(errors="replace") if head.metadata else None,
                        status.state,
                        extra.error.code if extra and extra.error else None,
                    )
                )
    return rows
