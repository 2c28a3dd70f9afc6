"""Reads one page of the audit trail. Its work grows with the number of kinds, not of records."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple, Self

from msgspec import UNSET, Raw
from sqlalchemy import BigInteger, ColumnElement, Connection, func, literal, select, tuple_

from toolbridge.backend.audit.schema import escaped, kinds, records, unescaped
from toolbridge.ledger.audit.rows import Row
from toolbridge.protocol.audit import AuditPage, AuditQuery, AuditRecord
from toolbridge.protocol.errors import Refused

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
_ID = re.compile(r"([0-9]{1,15})-([0-9a-f]{32})")


class Search(NamedTuple):
    """A checked query. Records lie from the millisecond `since` to `before`, an `at` and an id."""

    query: AuditQuery
    since: int
    before: tuple[int, str]

    @classmethod
    def of(cls, query: AuditQuery) -> Self:
        before = _milliseconds("until", query.until or "9999-01-01"), ""
        if query.cursor:
            if not (cursor := _ID.fullmatch(query.cursor)):
                raise Refused("bad_request", "`cursor` is not one that the audit trail gave.")
            before = min(before, (int(cursor[1]), cursor[2]))
        return cls(query, _milliseconds("since", query.since) if query.since else 0, before)

    def read(self, connection: Connection) -> AuditPage:
        """Raises `since` twice, to what the page cannot reach past, and then reads the rest."""
        wanted, since = self.query.limit + 1, self.since
        newest = self._nth_newest(1, since)
        found = connection.execute(select(kinds.c.kind, newest).where(*self._on_kinds())).all()
        times = sorted((at for _, at in found if at is not None), reverse=True)
        if not times:
            return AuditPage([], None)
        if len(times) >= wanted:  # each of that many kinds has a record which is as new
            since = times[wanted - 1]
        chosen = [kind for kind, at in found if at is not None and at >= since]

        filled_at = select(func.max(self._nth_newest(wanted, since))).where(
            kinds.c.kind.in_(chosen)
        )
        since = connection.scalar(filled_at) or since  # one kind alone has enough from then on

        keys = (
            select(*records.primary_key)
            .where(records.c.kind.in_(chosen), *self._on_records(since))
            .order_by(records.c.at.desc(), records.c.id.desc())
            .limit(wanted)
            .correlate(None)
        )
        columns = (records.c[name] for name in Row.__struct_fields__)
        rows = connection.execute(select(*columns).where(tuple_(*records.primary_key).in_(keys)))
        page = [_record_of(row) for row in sorted(map(tuple, rows), reverse=True)]
        return AuditPage(page[: wanted - 1], page[-2].id if len(page) == wanted else None)

    def _on_kinds(self) -> list[ColumnElement[bool]]:
        query = self.query
        given = {"tool": query.tool, "caller": query.caller, "type": query.type}
        return [kinds.c[name] == escaped(value) for name, value in given.items() if value]

    def _on_records(self, since: int) -> list[ColumnElement[bool]]:
        before = tuple_(literal(self.before[0], BigInteger), literal(self.before[1]))
        conditions = [records.c.at >= since, tuple_(records.c.at, records.c.id) < before]
        if self.query.user_id:
            conditions.append(records.c.user_id == escaped(self.query.user_id))
        return conditions

    def _nth_newest(self, number: int, since: int) -> ColumnElement[Any]:
        """For each kind, the time of that record among those that match."""
        times = select(records.c.at).where(records.c.kind == kinds.c.kind, *self._on_records(since))
        return times.order_by(records.c.at.desc()).offset(number - 1).limit(1).scalar_subquery()


def _milliseconds(name: str, text: str) -> int:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        example = "2026-03-01 or 2026-03-01T09:30:00Z. In a URL, write + as %2B"
        raise Refused("bad_request", f"`{name}` must be a time, as in {example}.") from None
    return -((_EPOCH - moment.replace(tzinfo=moment.tzinfo or UTC)) // _MILLISECOND)  # rounded up


def _record_of(stored: tuple[Any, ...]) -> AuditRecord:
    at, id, *texts = stored
    names = Row.__struct_fields__[2:]
    fields: dict[str, Any] = {
        name: unescaped(text) for name, text in zip(names, texts, strict=True) if text is not None
    }
    metadata = fields.pop("metadata", None)
    return AuditRecord(
        id=f"{at}-{id}",
        at=_EPOCH + at * _MILLISECOND,
        raw_metadata=Raw(metadata.encode()) if metadata else UNSET,
        **fields,
    )
