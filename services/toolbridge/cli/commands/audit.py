"""`toolbridge audit`."""

import csv
import io
import re
import sys
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from toolbridge.cli.connecting import Connection, Output
from toolbridge.cli.flags import Settings
from toolbridge.cli.moments import Moment
from toolbridge.cli.terminal import (
    errors,
    json_text,
    plain,
    print_json,
    print_next_cursor,
    print_table,
    state_text,
)
from toolbridge.protocol.audit import MAX_AUDIT_PAGE, AuditPage, AuditRecord, AuditType
from toolbridge.protocol.errors import Refused, SetupError

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge

_USUAL_LIMIT = 50
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W_]|(?:true|false)$|[\d\s.,:/%+-]+(?:e[+-]?\d+|[ap]m)?$"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s/-]?\d+$",
    re.IGNORECASE,
)


class AuditFilter(Settings):
    user_id: str | None = None
    """Only this user's."""
    tool: str | None = None
    """Only this tool's."""
    caller: str | None = None
    """Only those of the keys with this name."""
    type: AuditType | None = None
    """Only this type: call, consent, revocation, pairing or key."""
    since: Moment = None
    """From this time on: an age such as 30d or 12h, or a local date or time such as 2026-03-01."""
    until: Moment = None
    """Before this time. A date means its start."""


class AuditListing(Settings):
    limit: Annotated[int, Field(ge=1)] | None = None
    """How many to list. Without it 50, or with --csv all."""
    cursor: str | None = None
    """Where the last page ended."""
    as_csv: bool = Field(False, validation_alias="TOOLBRIDGE_CSV", serialization_alias="csv")
    """Print CSV, for a spreadsheet."""


def audit(only: AuditFilter, listing: AuditListing, output: Output, connection: Connection) -> None:
    """Search the audit trail, newest first."""
    if listing.as_csv and output.as_json:
        raise SetupError("Choose one of --csv and --json.")

    async def read(bridge: "Bridge") -> AuditPage:
        left = listing.limit or (sys.maxsize if listing.as_csv else _USUAL_LIMIT)
        found, is_first = AuditPage([], listing.cursor), True
        while is_first or (left and found.cursor):
            limit = min(left, MAX_AUDIT_PAGE)
            try:
                page = await bridge.audit(**only.model_dump(), cursor=found.cursor, limit=limit)
            except Refused:
                if listing.as_csv and not is_first:  # what was written looks like a whole file
                    rest = f"For the rest, add --cursor {found.cursor}"
                    errors.print(plain(f"The export is incomplete. {rest}", "yellow"))
                raise
            if listing.as_csv:  # as it comes, because there may be millions
                _print_csv(page.records, with_heading=is_first)
            else:
                found.records += page.records
            found.cursor, left, is_first = page.cursor, left - len(page.records), False
        return found

    found = connection.ask(read)
    if output.as_json:
        return print_json(found)
    if not listing.as_csv:
        headings = ("Time", "Type", "Outcome", "Caller", "User", "Install", "Tool", "Details")
        print_table(headings, map(_table_row, found.records), empty="No records.")
    return print_next_cursor(found.cursor)


def _table_row(record: AuditRecord) -> tuple[object, ...]:
    outcome = state_text(record.state) if record.state else plain(record.decision)
    if record.error_code not in (None, record.state):
        outcome.append(f" {record.error_code}", "dim")
    about = record.caller, record.user_id, record.install_id, record.tool
    return record.at, record.type, outcome, *about, record.call_id or record.metadata.get("name")


def _print_csv(records: list[AuditRecord], *, with_heading: bool) -> None:
    text, names = io.StringIO(), AuditRecord.__struct_encode_fields__
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    if with_heading:
        text.write("\N{BYTE ORDER MARK}")  # without it Excel misreads UTF-8
        writer.writerow(names)
    writer.writerows([_cell(record, name) for name in names] for record in records)
    sys.stdout.buffer.write(text.getvalue().encode())
    sys.stdout.flush()


def _cell(record: AuditRecord, name: str) -> str:
    if name == "at":
        return record.at.isoformat(timespec="milliseconds")
    if name == "metadata":  # an object, so it starts with a brace
        raw = record.raw_metadata
        return json_text(raw, indent=-1).plain if raw else ""
    text = plain(getattr(record, name)).plain
    return f"'{text}" if _NOT_TEXT.match(text) else text
