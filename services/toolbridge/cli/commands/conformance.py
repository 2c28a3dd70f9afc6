"""`toolbridge conformance`."""

import tempfile
from collections import Counter
from functools import cached_property
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Annotated

import structlog
import typer
from pydantic import Field
from rich.text import Text
from structlog.typing import EventDict

from toolbridge.cli.connecting import Output
from toolbridge.cli.flags import Names, Settings
from toolbridge.cli.running import run, until_stopped
from toolbridge.cli.terminal import console, errors, lines, plain, print_json, print_table
from toolbridge.protocol.errors import SetupError

if TYPE_CHECKING:
    from toolbridge.conformance.case import Case
    from toolbridge.conformance.runner import Outcome

_MARKS = {"passed": ("pass", "green"), "failed": ("FAIL", "bold red"), "skipped": ("skip", "dim")}
_LAST_LINES = 10
_INTERRUPTED_STATUS = 130


class Conformance(Settings):
    only: Names = ()
    """Run only these cases: their names, their groups, or globs."""
    skip: Names = ()
    """Leave out these cases."""
    list_cases: bool = Field(False, serialization_alias="list")
    """List the cases, and run none."""
    jobs: Annotated[int, Field(ge=1, le=32)] = 4
    """How many copies of the device take cases at once."""
    patience: Annotated[float, Field(gt=0, le=240)] = 30
    """How long the device may take over one step of a case. It gets twice that to start."""


def conformance(
    command: Annotated[
        list[str] | None, typer.Argument(metavar="-- COMMAND", help="Runs the device.")
    ] = None,
    *,
    settings: Conformance,
    output: Output,
) -> None:
    """Check that a device SDK keeps the protocol.

    COMMAND is a device with the tools in docs/conformance.md. It is given TOOLBRIDGE_URL,
    TOOLBRIDGE_TOKEN, TOOLBRIDGE_TOKEN_FILE and TOOLBRIDGE_STATE_DIR.
    """
    from toolbridge.cli.embedded.redis import EmbeddedRedis
    from toolbridge.conformance.cases import choose
    from toolbridge.conformance.runner import DeviceDidNotStart, run_cases
    from toolbridge.runtime.causes import leaves_of
    from toolbridge.runtime.log_output import configure_logging

    cases = choose(settings.only, settings.skip)
    if settings.list_cases:
        return _list(cases, output.as_json)
    if not command:
        raise SetupError(
            "Give the device's command, as in `toolbridge conformance -- node app.js`."
        )
    configure_logging("error", "text")
    structlog.configure([_without_planned_errors, *structlog.get_config()["processors"]])
    report = _Report(output.as_json)
    options = settings.model_dump(include={"jobs", "patience"})
    running = run_cases(command, cases, report.add, start_redis=EmbeddedRedis, **options)
    try:
        has_finished = run(until_stopped(running))
    except* DeviceDidNotStart as group:
        error = leaves_of(group)[0]
        assert isinstance(error, DeviceDidNotStart)
        if error.log:
            errors.print(lines("\n".join(error.log.splitlines()[-4 * _LAST_LINES :]), "dim"))
        raise
    report.sum_up(len(cases))
    raise typer.Exit(int("failed" in report.counts) if has_finished else _INTERRUPTED_STATUS)


def _without_planned_errors(_: object, __: str, line: EventDict) -> EventDict:
    """Hide the errors logged when a case breaks the backend's file store on purpose."""
    if line["event"] == "file_store_failed":
        raise structlog.DropEvent
    return line


def _list(cases: list["Case"], as_json: bool) -> None:
    if as_json:
        for case in cases:
            fields = ("name", "title", "promise", "needs", "socket_only")
            print_json({field: getattr(case, field) for field in fields})
        return
    rows = [
        (
            case.name,
            _promise_text(case.promise),
            case.title,
            ", ".join(case.needs + ("a WebSocket",) * case.socket_only),
        )
        for case in cases
    ]
    print_table(("Case", "Guards", "Checks that", "Needs"), rows, empty="No cases.")


def _promise_text(promise: str) -> str:
    from toolbridge.conformance.case import PROMISES

    return f"{promise} {PROMISES[promise]}"


class _Report:
    def __init__(self, as_json: bool) -> None:
        self.counts: Counter[str] = Counter()
        self._as_json = as_json
        self._failed: list[str] = []
        self._began = monotonic()

    @cached_property
    def _kept(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="toolbridge-failures-"))

    def add(self, outcome: "Outcome") -> None:
        self.counts[outcome.status] += 1
        if self._as_json:
            return print_json(outcome)
        promise = (f"  [{_promise_text(outcome.promise)}]  ", "cyan")
        title = (outcome.reason, "dim") if outcome.reason else outcome.title
        _say(Text.assemble(_MARKS[outcome.status], f"  {outcome.name}", promise, title))
        if outcome.status == "failed":
            self._failed.append(outcome.name)
            self._explain(outcome)
        return None

    def _explain(self, outcome: "Outcome") -> None:
        _say(plain(f"      Expected: {outcome.expected}"))
        _say(plain(f"      Happened: {outcome.happened}"))
        for title, suffix, all_lines in (
            ("The last frames (→ is from the device)", "frames", outcome.frames),
            ("The end of the device's log", "log", outcome.log.splitlines()),
        ):
            if all_lines:
                file = self._kept / f"{outcome.name}.{suffix}"
                file.write_text("\n".join(all_lines) + "\n", "utf-8", "backslashreplace")
                _say(plain(f"      {title}. All are in {file}"))
                for line in all_lines[-_LAST_LINES:]:
                    _say(plain(f"        {line}", "dim"))

    def sum_up(self, chosen: int) -> None:
        if self._as_json:
            return
        counts = [f"{self.counts[status]} {status}" for status in _MARKS]
        if left := chosen - self.counts.total():
            counts.append(f"{left} not run")
        _say(lines(f"\n{', '.join(counts)}, in {monotonic() - self._began:.0f} s.", "bold"))
        if self._failed:
            _say(plain(f"To run the failed ones again, add --only {','.join(self._failed)}"))


def _say(text: Text) -> None:
    console.print(text, soft_wrap=True)
