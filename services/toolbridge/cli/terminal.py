"""What people read. Text from users and devices stays text: no markup, no escape sequences."""

import re
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from toolbridge.protocol.calls import Call
from toolbridge.protocol.limits import DAY, HOUR
from toolbridge.protocol.payloads import encode

console = Console(markup=False, emoji=False, highlight=False)
errors = Console(markup=False, emoji=False, highlight=False, stderr=True, soft_wrap=True)

# Control characters, lone surrogates, and the marks that break lines or reorder text.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_STATE_STYLES = {
    "awaiting_consent": "yellow",
    "queued": "cyan",
    "running": "blue",
    "completed": "green",
    "cancelled": "dim",
    "progress": "blue",
}
# Where nobody is looking, as in a pipe, rows are not folded to fit a width.
_UNBOUNDED_WIDTH = 100_000


def _escaped(text: str) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def plain(value: object, style: str = "") -> Text:
    """A value on one line, with anything that a terminal would act on spelt out."""
    if isinstance(value, Text):
        return value
    if isinstance(value, datetime):
        value = value.astimezone().strftime("%Y-%m-%d %H:%M:%S")
    return Text(_escaped("" if value is None else str(value).replace("\n", "\\n")), style)


def lines(text: str, style: str = "") -> Text:
    """Like `plain`, for text whose line breaks matter."""
    return Text("\n".join(map(_escaped, text.split("\n"))), style)


def state_text(state: str) -> Text:
    return plain(state, _STATE_STYLES.get(state, "red"))


def age_text(moment: datetime) -> str:
    seconds = max(0, (datetime.now(UTC) - moment).total_seconds())
    units = (("d", DAY), ("h", HOUR), ("m", 60))
    unit, size = next((each for each in units if seconds >= each[1]), ("s", 1))
    return f"{seconds // size:.0f}{unit}"


def duration_text(call: Call) -> str:
    seconds = ((call.finished_at or call.deadline) - call.created_at).total_seconds()
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def json_text(payload: msgspec.Raw | bytes, indent: int = 2) -> Text:
    return lines(msgspec.json.format(bytes(payload), indent=indent).decode())


def print_json(value: Any) -> None:
    """One value on one line. The escapes are JSON's own, so a program reads the value unchanged."""
    text = msgspec.json.format(encode(value), indent=-1).decode()
    sys.stdout.buffer.write(f"{_escaped(text)}\n".encode())
    sys.stdout.flush()


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, empty: str) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        # An id is there to be copied, so the other columns give way.
        table.add_column(heading, overflow="fold", no_wrap=heading == "Id")
    for row in rows:
        table.add_row(*map(plain, row))
    _print_wide(table if table.rows else plain(empty))


def print_next_cursor(cursor: str | None) -> None:
    """Say how to get the next page, if there is one."""
    if cursor:
        errors.print(plain(f"For more, add --cursor {cursor}", "dim"))


def print_fields(fields: dict[str, object]) -> None:
    """Names beside their values. A field with no value is left out."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim")
    grid.add_column(overflow="fold")
    for name, value in fields.items():
        if value:
            grid.add_row(name, plain(value))
    _print_wide(grid)


def _print_wide(what: Table | Text) -> None:
    (console if console.is_terminal else Console(width=_UNBOUNDED_WIDTH)).print(what)


def print_error(message: str) -> None:
    errors.print(Text.assemble(("Error: ", "bold red"), plain(message.replace("\n", " "))))
