"""`toolbridge call --all`: a progress bar while it runs, and then a row for each install."""

import contextlib
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import msgspec
from rich import progress

from toolbridge.cli.connecting import Output
from toolbridge.cli.running import until_stopped
from toolbridge.cli.terminal import (
    console,
    duration_text,
    errors,
    plain,
    print_json,
    print_table,
    state_text,
)
from toolbridge.cli.transfers import make_folder, save_all
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refusal, Refused
from toolbridge.protocol.files import FileInfo

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge

_RESULT_CHARS = 200


class _Report:
    """JSON is printed as it comes. For the table only the start of each result is kept."""

    def __init__(self, output: Output) -> None:
        self.total = 0
        self.states: Counter[str] = Counter()
        self._as_json = output.as_json
        self._rows: list[tuple[str, str, str, str]] = []

    def ended(self, call: Call) -> None:
        state = call.state if call.is_final else "unknown"
        self.states[state] += 1
        if self._as_json:
            print_json(call)
        else:
            row = state, duration_text(call) if call.is_final else "", _cut(_result_of(call))
            self._rows.append((call.install_id or "", *row))

    def refused(self, install_id: str, refusal: Refused) -> None:
        state = "unknown" if refusal.code in UNKNOWN_OUTCOME_CODES else "refused"
        self.states[state] += 1
        if self._as_json:
            print_json({"install_id": install_id, "error": Refusal.of(refusal)})
        else:
            said = f"{_cut(refusal.message)} [{refusal.code}]"
            self._rows.append((install_id, state, "", said))

    def finish(self) -> None:
        if self._rows:
            # What went wrong comes last, where a long table leaves it in sight.
            self._rows.sort(key=lambda row: (row[1] != "completed", row[1], row[0]))
            rows = [(install, state_text(state), *rest) for install, state, *rest in self._rows]
            print_table(("Install", "State", "Took", "Result"), rows, empty="")
        counts = [f"{count:,} {state}" for state, count in self.states.most_common()]
        if left := self.total - self.states.total():
            counts.append(f"{left:,} not called")
        if counts:
            installs = f"{self.total:,} install{'' if self.total == 1 else 's'}"
            errors.print(plain(f"{installs}: {', '.join(counts)}."))


async def call_all(
    bridge: "Bridge",
    start: Callable[..., AsyncGenerator[Call, None]],
    output: Output,
    save_to: Path | None,
) -> bool:
    """Returns whether every install's call completed. `start` takes `call_all`'s callbacks."""
    report, to_save = _Report(output), dict[Path, tuple[FileInfo, ...]]()

    async def run() -> None:
        with _bar(report, output) as moved:
            calls = start(on_refused=report.refused, on_progress=moved, on_stopped=report.ended)
            async with contextlib.aclosing(calls):
                async for call in calls:
                    report.ended(call)
                    if save_to and call.files:
                        to_save[save_to / _folder_name(call)] = call.files

    try:
        has_ended = await until_stopped(run())
    finally:
        report.finish()  # also if an outage ends the run, since those calls did run
    for folder, files in to_save.items():
        make_folder(folder)
        await save_all(bridge, files, folder)
    return has_ended and report.states["completed"] == report.total


@contextlib.contextmanager
def _bar(report: _Report, output: Output) -> Iterator[Callable[[int, int], None]]:
    with progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("installs"),
        progress.TimeElapsedColumn(),
        console=errors,
        transient=True,
        redirect_stdout=False,
        # Lines of JSON on the same screen would tear it.
        disable=not errors.is_terminal or (output.as_json and console.is_terminal),
    ) as bar:
        task = bar.add_task("", total=None)

        def moved(done: int, total: int) -> None:
            report.total = total
            bar.update(task, completed=done, total=total)

        yield moved


def _result_of(call: Call) -> str:
    if not call.is_final:
        return f"The call {call.id} could not be cancelled. The tool may run."
    if call.error:
        verdict = " The tool may have run." * (call.state == "cancelled" and call.may_have_run)
        return f"{call.error.message}{verdict} [{call.error.code}]"
    return msgspec.json.format(bytes(call.raw_output or b"null"), indent=0).decode()


def _cut(text: str) -> str:
    return text if len(text) <= _RESULT_CHARS else text[: _RESULT_CHARS - 1] + "…"


def _folder_name(call: Call) -> str:
    """A safe folder name for an install, whose id may be any text, such as `..`."""
    return f"{quote(call.install_id or '', safe='')[:100]}-{call.id[:8]}"
