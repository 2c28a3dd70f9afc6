"""Commands for calls: make one, list them, show one, cancel one."""

import math
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer
from pydantic import Field
from rich.filesize import decimal

from toolbridge.agent.fleet import CONCURRENCY, RATE
from toolbridge.cli.connecting import Connection, Output, Page
from toolbridge.cli.flags import Settings
from toolbridge.cli.following import print_chunks
from toolbridge.cli.moments import Moment
from toolbridge.cli.running import stop_requested, until_stopped
from toolbridge.cli.terminal import (
    age_text,
    duration_text,
    errors,
    json_text,
    plain,
    print_fields,
    print_json,
    print_next_cursor,
    print_table,
    state_text,
)
from toolbridge.cli.transfers import describe_files, make_folder, save_all, upload_all
from toolbridge.protocol.calls import Call, IfOffline
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.states import State
from toolbridge.protocol.tools import Mode

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge

CallId = Annotated[str, typer.Argument(help="The call's id.")]
Seconds = Annotated[float | None, Field(gt=0)]

_WAITING_FOR = {"awaiting_consent": "the person's consent", "queued": "a device to take it"}


class NewCall(Settings):
    user_id: str
    """Whose device runs the tool."""
    install_id: str | None = None
    """Which of the user's installs. Without it, whichever has the tool and is first."""
    idempotency_key: str | None = None
    """The same key again gives the same call."""
    mode: Mode | None = None
    """blocking, async or notify. Only a blocking call is waited for."""
    timeout: Seconds = None
    """How long the call may take."""
    pickup_timeout: Seconds = None
    """How long it may wait for a device."""
    if_offline: IfOffline = "wait"
    """wait or fail."""
    metadata: str | None = None
    """A JSON object that is kept with the call, such as a ticket's number."""

    def options(self) -> dict[str, Any]:
        try:
            metadata = msgspec.json.decode(self.metadata or "null", type=dict[str, Any] | None)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise SetupError(f"--metadata must be a JSON object: {error}.") from None
        return self.model_dump() | {"metadata": metadata}


class Pace(Settings):
    title = "With --all"

    max_open: Annotated[int, Field(ge=1)] = CONCURRENCY
    """How many calls may be open at once."""
    calls_per_second: Annotated[int, Field(ge=1)] = int(RATE)
    """How many may start in a second."""


class Following(Settings):
    follow: bool = False
    """Print the tool's chunks as they come, and wait whatever the mode."""


class Saving(Settings):
    save_to: Path | None = None
    """A folder for the result's files. Nothing in it is overwritten."""


class CallFilter(Settings):
    user_id: str | None = None
    """Only this user's."""
    state: State | None = None
    """Only those in this state."""
    tool: str | None = None
    """Only this tool's."""
    caller: str | None = None
    """Only those of the keys with this name."""
    since: Moment = None
    """Made from this time on: an age such as 10m, or a local time such as "2026-03-01 09:30"."""
    until: Moment = None
    """Made before this time. A date means its start."""


def call(
    tool: Annotated[str, typer.Argument(help="The tool's name.")],
    request: NewCall,
    pace: Pace,
    following: Following,
    saving: Saving,
    output: Output,
    connection: Connection,
    arguments: Annotated[str, typer.Argument(help="A JSON object, or - for standard input.")] = "",
    file: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="A file for the tool. Repeat it for more."),
    ] = None,
    to_all: Annotated[
        bool, typer.Option("--all", help="Call each of the user's installs that has the tool.")
    ] = False,
) -> None:
    """Call a tool and wait for its result.

    Exits with 1 if a call ends in any state but completed. Ctrl-C cancels what is open.
    """
    if to_all and (request.install_id is not None or following.follow):
        raise SetupError("--all cannot be combined with --install-id or --follow.")
    options = request.options()
    text = (
        sys.stdin.buffer.read().decode("utf-8-sig", "surrogateescape")
        if arguments == "-"
        else arguments
    )

    async def prepare(bridge: "Bridge") -> None:
        if saving.save_to:
            make_folder(saving.save_to)  # before the tool runs for nothing
        options["input_files"] = await upload_all(bridge, file or (), request.user_id)

    async def make_all(bridge: "Bridge") -> bool:
        from toolbridge.cli.fleet import call_all

        await prepare(bridge)
        options.update(concurrency=pace.max_open, rate=pace.calls_per_second)
        start = partial(bridge.call_all, tool, text, **options)
        return await call_all(bridge, start, output, saving.save_to)

    async def make(bridge: "Bridge") -> Call:
        await prepare(bridge)
        stop = stop_requested()  # before the call exists, so that no Ctrl-C leaves it open
        made = await bridge.submit(tool, text, **options)
        if following.follow:
            waiting = print_chunks(bridge, made.id, output)
        elif made.is_final or (made.mode != "blocking" and not saving.save_to):
            return made
        else:
            waiting = _watch(bridge, made)
        if await until_stopped(waiting, stop):
            return await bridge.get(made.id)
        return await bridge.cancel(made.id)

    if to_all:
        raise typer.Exit(0 if connection.ask(make_all) else 1)
    ended = connection.ask(make)
    _print_call(ended, output)
    _save_files(ended, saving, connection)
    raise typer.Exit(1 if ended.error else 0)


def _save_files(call: Call, saving: Saving, connection: Connection) -> None:
    if (folder := saving.save_to) and call.files:
        make_folder(folder)
        connection.ask(lambda bridge: save_all(bridge, call.files, folder))


async def _watch(bridge: "Bridge", made: Call) -> None:
    """Wait for the end, and tell the person what the call is waiting for."""
    current, said = await bridge.get(made.id, wait=1), ""
    while not current.is_final:
        note = f"Waiting for {_WAITING_FOR.get(current.state, 'the result')}"
        if current.progress and current.progress.message:
            note += f": {current.progress.message}"
        if note != said and errors.is_terminal:
            errors.print(plain(said := note, "dim"))
        current = await bridge.get(made.id, wait=math.inf, after=current.revision)


def calls(only: CallFilter, page: Page, output: Output, connection: Connection) -> None:
    """List calls, newest first."""
    found = connection.ask(lambda bridge: bridge.calls(**only.model_dump(), **page.model_dump()))
    if output.as_json:
        return print_json(found)
    rows = [
        (
            each.id,
            age_text(each.created_at),
            each.user_id,
            each.install_id,
            each.tool,
            each.caller,
            state_text(each.state),
        )
        for each in found.calls
    ]
    headings = ("Id", "Age", "User", "Install", "Tool", "Caller", "State")
    print_table(headings, rows, empty="No calls.")
    return print_next_cursor(found.cursor)


def show(
    call_id: CallId, following: Following, saving: Saving, output: Output, connection: Connection
) -> None:
    """Show one call, with its result. Ctrl-C stops --follow, and leaves the call running."""

    async def read(bridge: "Bridge") -> Call:
        if following.follow:
            await until_stopped(print_chunks(bridge, call_id, output))
        return await bridge.get(call_id)

    shown = connection.ask(read)
    _print_call(shown, output)
    _save_files(shown, saving, connection)


def cancel(call_id: CallId, output: Output, connection: Connection) -> None:
    """Cancel a call. One that has ended stays as it is."""
    _print_call(connection.ask(lambda bridge: bridge.cancel(call_id)), output)


def _print_call(call: Call, output: Output) -> None:
    if output.as_json:
        return print_json(call)
    files = (f"{each.mime_type}, {decimal(len(each.data))}" for each in call.attachments)
    is_unanswered = not call.is_final or call.state == "expired"
    return print_fields(
        {
            "id": call.id,
            "tool": call.tool,
            "user": call.user_id,
            "install": call.install_id,
            "caller": call.caller,
            "state": state_text(call.state),
            "error": call.error and f"{call.error.message} [{call.error.code}]",
            "may have run": call.error and ("yes" if call.may_have_run else "no"),
            "late result": call.late_result and "a result came after the call had ended",
            "progress": is_unanswered and call.progress and call.progress.message,
            "created": call.created_at,
            "deadline": not call.is_final and call.deadline,
            "took": call.finished_at and duration_text(call),
            "arguments": call.raw_arguments and json_text(call.raw_arguments, indent=0),
            "metadata": call.raw_metadata and json_text(call.raw_metadata, indent=0),
            "input files": describe_files(call.input_files),
            "chunks": call.chunk_count,
            "summary": call.summary,
            "output": call.raw_output and json_text(call.raw_output),
            "attachments": "; ".join(files),
            "files": describe_files(call.files),
        }
    )
