"""How the demo's output is laid out and styled."""

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from toolbridge.cli.terminal import console

_WIDTH = 96
_LABEL_WIDTH = 9
_INSTALL_STYLES = {"laptop": "bold cyan", "desktop": "bold magenta"}


def show(what: RenderableType, indent: int = 2) -> None:
    console.print(Padding(what, (0, 0, 0, indent), expand=False), width=min(console.width, _WIDTH))


def heading(title: str, number: int | None = None) -> None:
    console.print()
    mark = Text(f" {number} " if number else " > ", "bold reverse blue")
    show(Text.assemble(mark, " ", (title, "bold")))


def row(label: str | Text, *parts: str | Text | tuple[str, str]) -> None:
    """A label, and beside it text that wraps under itself."""
    grid = Table.grid(padding=(0, 1))
    grid.add_column(width=_LABEL_WIDTH)
    grid.add_column(overflow="fold")
    grid.add_row(Text(label, "dim") if isinstance(label, str) else label, Text.assemble(*parts))
    show(grid, indent=6)


def install(install_id: str | None) -> Text:
    return Text(install_id or "", _INSTALL_STYLES.get(install_id or "", "bold"))


def verdict(holds: bool, promise: str) -> None:
    row(Text("ok", "bold green") if holds else Text("FAILED", "bold red"), promise)
