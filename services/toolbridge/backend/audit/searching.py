"""Reads one page of the audit trail. Its work grows with the number of kinds, not of records."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any, NamedTuple, Self

from msgspec import UNSET, Raw
from sqlalchemy import (
    BigInteger,
    Connection,
    Executable,
    Integer,
    Text,
    bindparam,
    func,
    select,
    tuple_,
)

from toolbridge.backend.audit.schema import escaped, kinds, records, unescaped
from toolbridge.ledger.audit.rows import Row
from toolbridge.protocol.audit import AuditPage, AuditQuery, AuditRecord
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.times import epoch_milliseconds

_FILTERS = ("user_id", "tool", "caller", "type")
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
        before = epoch_milliseconds("until", query.until or "9999-01-01"), ""
        if query.cursor:
            if not (cursor := _ID.fullmatch(query.cursor)):
                raise Refused("bad_request", "`cursor` is not one that the audit trail gave.")
            before = min(before, (int(cursor[1]), cursor[2]))
        return cls(query, epoch_milliseconds("since", query.since) if query.since else 0, before)

    def read(self, connection: Connection) -> AuditPage:
        """Read one page.

        Two queries first move `since` up to the oldest time the page can reach.
        """
        query, wanted = self.query, self.query.limit + 1
        filters = {name: escaped(text) for name in _FILTERS if (text := getattr(query, name))}
        newest_kinds, filled_at, newest_records = _statements(tuple(filters))
        given: dict[str, Any] = {**filters, "wanted": wanted, "skipped": wanted - 1}
        given["since"], (given["before_at"], given["before_id"]) = self.since, self.before

        if not (found := connection.execute(newest_kinds, given).all()):
            return AuditPage([], None)
        given["kinds"] = [kind for kind, _ in found]
        if len(found) >= wanted:  # each of them has a record which is as new as this
            given["since"] = min(at for _, at in found)
        # One kind may have enough by itself, from a later time on.
        given["since"] = connection.scalar(filled_at, given) or given["since"]

        rows = connection.execute(newest_records, given).all()
        page = [_record_of(row) for row in sorted(map(tuple, rows), reverse=True)]
        return AuditPage(page[: query.limit], page[-2].id if len(page) == wanted else None)


@cache
def _statements(filters: tuple[str, ...]) -> tuple[Executable, Executable, Executable]:
    """The search's statements, cached because building them takes longer than running them."""
    since, skipped = bindparam("since", type_=BigInteger), bindparam("skipped", type_=Integer)
    before = tuple_(bindparam("before_at", type_=BigInteger), bindparam("before_id", type_=Text))
    chosen = bindparam("kinds", type_=BigInteger, expanding=True)
    on_kinds = [kinds.c[name] == bindparam(name) for name in filters if name != "user_id"]
    on_records = [records.c.at >= since, tuple_(records.c.at, records.c.id) < before]
    if "user_id" in filters:
        on_records.append(records.c.user_id == bindparam("user_id"))
    of_kind = select(records.c.at).where(records.c.kind == kinds.c.kind, *on_records)
    newest_at = of_kind.order_by(records.c.at.desc()).limit(1)

    heads = select(kinds.c.kind, newest_at.scalar_subquery().label("at")).where(*on_kinds).cte()
    last = select(heads.c.at).order_by(heads.c.at.desc().nulls_last()).offset(skipped).limit(1)
    reach = func.coalesce(last.correlate(None).scalar_subquery(), since)
    filled_at = func.max(newest_at.offset(skipped).scalar_subquery())
    keys = (
        select(*records.primary_key)
        .where(records.c.kind.in_(chosen), *on_records)
        .order_by(records.c.at.desc(), records.c.id.desc())
        .limit(bindparam("wanted", type_=Integer))
        .correlate(None)
    )
    columns = (records.c[name] for name in Row.__struct_fields__)
    return (
        select(heads).where(heads.c.at >= reach),
        select(filled_at).where(kinds.c.kind.in_(chosen)),
        select(*columns).where(tuple_(*records.primary_key).in_(keys)),
    )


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
