"""The audit trail's tables.

Each index costs every call some CPU time, so records have only two. Both are ordered by time within
a kind, which is one combination of type, tool and caller. A search finds its kinds in a small
table and merges their newest records, so no combination of filters reads records that don't match.
"""

import re
from functools import lru_cache
from hashlib import blake2b

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    insert,
    select,
)

from toolbridge.ledger.audit.rows import Row
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.payloads import encode

SCHEMA_VERSION = 1

# Compared as bytes, which is quicker than by a language's rules, and alike in both databases.
_Text = Text().with_variant(Text(collation="C"), "postgresql")
_tables = MetaData()

version = Table("toolbridge_audit_version", _tables, Column("version", Integer, nullable=False))

records = Table(
    "toolbridge_audit_records",
    _tables,
    Column("kind", BigInteger, primary_key=True),
    Column("at", BigInteger, primary_key=True),
    Column("id", _Text, primary_key=True),
    *(Column(name, _Text) for name in Row.__struct_fields__[2:]),
    Index("toolbridge_audit_by_user", "user_id", "kind", "at", "id"),
    sqlite_with_rowid=False,
)

# Here a record that has no tool or caller has "".
kinds = Table(
    "toolbridge_audit_kinds",
    _tables,
    Column("tool", _Text, primary_key=True),
    Column("caller", _Text, primary_key=True),
    Column("type", _Text, primary_key=True),
    Column("kind", BigInteger, nullable=False),
)

# Keeps out an erased user's records that arrive late.
erasures = Table(
    "toolbridge_audit_erasures",
    _tables,
    Column("up_to", BigInteger, primary_key=True),
    Column("user_digest", _Text, primary_key=True),
)


def create(connection: Connection) -> None:
    version.create(connection, checkfirst=True)
    if connection.scalar(select(version.c.version)) is None:
        _tables.create_all(connection)
        connection.execute(insert(version).values(version=SCHEMA_VERSION))


def check_version(connection: Connection) -> None:
    if (stored := connection.scalar(select(version.c.version))) != SCHEMA_VERSION:
        raise SetupError(
            f"The audit database has schema {stored}, and this toolbridge knows only schema "
            f"{SCHEMA_VERSION}. Upgrade toolbridge, or give --audit-url another database."
        )


@lru_cache(maxsize=4096)
def kind_of(tool: str | None, caller: str | None, type: str) -> int:
    """The id of a record's kind. It is a hash, so that writing needs no look-up."""
    digest = blake2b(encode((tool, caller, type)), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def escaped(text: str) -> str:
    """PostgreSQL's text cannot hold NUL, and an id with one must not keep a call off the trail."""
    return text.replace("\x01", "\x011").replace("\x00", "\x010")


def unescaped(text: str) -> str:
    return re.sub("\x01([01])", lambda found: chr(int(found[1])), text) if "\x01" in text else text
