"""The statements that add and delete audit records. Each function is one short transaction."""

from functools import cache
from itertools import chain
from typing import Any

from msgspec.structs import astuple
from sqlalchemy import Connection, Table, delete, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from toolbridge.backend.audit.schema import erasures, escaped, kind_of, kinds, records
from toolbridge.ledger.audit.rows import Row
from toolbridge.ledger.redis.digests import digest_of
from toolbridge.protocol.payloads import encode

_DELETED_AT_ONCE = 10_000
_KINDS_AT_ONCE = 100
_MOST_ROWS_BOUND = 1024

# SQLAlchemy's bulk insert spends more time on a record than the database does, so these two are
# text.
_FROM_JSON = (
    f"INSERT INTO {records.name} SELECT "
    + ", ".join(f"(r ->> {at})::{column.type}" for at, column in enumerate(records.c))
    + " FROM jsonb_array_elements(%s::jsonb) r ON CONFLICT DO NOTHING"
)


@cache
def _from_values(count: int) -> str:
    row = f"({', '.join('?' * len(records.c))})"
    return f"INSERT INTO {records.name} VALUES {', '.join([row] * count)} ON CONFLICT DO NOTHING"


def add_records(connection: Connection, rows: list[Row]) -> None:
    """Insert records, except those already stored and those of a user who has been erased since."""
    if not (rows := _without_erased(connection, rows)):
        return
    if rb"\u000" in encode(rows):
        rows = [Row(*map(_escaped_if_text, astuple(row))) for row in rows]
    named = [
        {
            "tool": tool or "",
            "caller": caller or "",
            "type": type,
            "kind": kind_of(tool, caller, type),
        }
        for tool, caller, type in {(row.tool, row.caller, row.type) for row in rows}
    ]
    _add_if_new(connection, kinds, named)
    values = [(kind_of(row.tool, row.caller, row.type), *astuple(row)) for row in rows]
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(_FROM_JSON, (encode(values).decode(),))
        return
    # `executemany` would wait for the GIL after each row. Powers of two need few statements.
    while values:
        count = min(_MOST_ROWS_BOUND, 1 << len(values).bit_length() - 1)
        connection.exec_driver_sql(_from_values(count), tuple(chain.from_iterable(values[:count])))
        del values[:count]


def _without_erased(connection: Connection, rows: list[Row]) -> list[Row]:
    later = select(erasures).where(erasures.c.up_to >= min(row.at for row in rows))
    erased = {digest: up_to for up_to, digest in connection.execute(later.order_by("up_to"))}
    if not erased:
        return rows
    return [row for row in rows if row.at > erased.get(digest_of(row.user_id or ""), -1)]


def _escaped_if_text(value: Any) -> Any:
    return escaped(value) if isinstance(value, str) else value


def _add_if_new(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    statement = insert(table).on_conflict_do_nothing().returning(*table.primary_key)
    connection.execute(statement, rows)  # RETURNING makes SQLAlchemy send many rows at once


def erase_user(connection: Connection, user_id: str, up_to: int) -> bool:
    """Deletes some of the user's records. Returns whether that was all."""
    _add_if_new(connection, erasures, [{"up_to": up_to, "user_digest": digest_of(user_id)}])
    theirs = records.c.user_id == escaped(user_id), records.c.at <= up_to
    if _delete_some(connection, _DELETED_AT_ONCE, *theirs) == _DELETED_AT_ONCE:
        return False
    _drop_unused_kinds(connection)
    return True


def delete_older(connection: Connection, than: int) -> bool:
    """Deletes some of the records before that millisecond. Returns whether that was all."""
    oldest = select(records.c.at).where(records.c.kind == kinds.c.kind).order_by(records.c.at)
    due = select(kinds.c.kind).where(oldest.limit(1).scalar_subquery() < than)
    room, some = _DELETED_AT_ONCE, connection.scalars(due.limit(_KINDS_AT_ONCE)).all()
    for kind in some:
        room -= _delete_some(connection, room, records.c.kind == kind, records.c.at < than)
        if not room:
            return False
    if some:
        _drop_unused_kinds(connection)
    connection.execute(delete(erasures).where(erasures.c.up_to < than))
    return len(some) < _KINDS_AT_ONCE


def _delete_some(connection: Connection, most: int, *conditions: Any) -> int:
    chosen = select(*records.primary_key).where(*conditions).limit(most).correlate(None)
    statement = delete(records).where(tuple_(*records.primary_key).in_(chosen))
    return connection.execute(statement).rowcount


def _drop_unused_kinds(connection: Connection) -> None:
    one = select(records.c.at).where(records.c.kind == kinds.c.kind).limit(1).scalar_subquery()
    connection.execute(delete(kinds).where(one.is_(None)))
