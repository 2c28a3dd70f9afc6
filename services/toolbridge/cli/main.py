"""The `toolbridge` command: what it can do, and how its mistakes are reported."""

import atexit
import errno
import gc
import io
import sys
from collections.abc import Callable, Container, Iterator
from importlib import import_module
from typing import Annotated

import typer

from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime import installation
from toolbridge.runtime.causes import leaves_of

# By panel of the help, as MODULE.FUNCTION in commands/. Only the one that runs is imported.
COMMANDS = {
    "Run": ["demo.demo", "serve.serve", "worker.worker", "connect.connect", "agent.agent"],
    "Calls": ["calls.call", "calls.calls", "calls.show", "calls.cancel", "feed.feed"],
    "Conversations": [
        "conversations.conversations",
        "conversations.conversation",
        "conversations.delete_conversation",
    ],
    "Installs": [
        "installs.installs",
        "installs.tools",
        "installs.token",
        "pair.pair",
        "installs.revoke",
        "installs.grants",
        "installs.withdraw_grants",
    ],
    "Keys": ["keys.create_key", "keys.keys", "keys.delete_key"],
    "Operations": [
        "operations.check",
        "audit.audit",
        "operations.dead_letters",
        "operations.replay",
        "operations.erase",
    ],
    "SDKs": ["conformance.conformance"],
}
_IN_THE_SMALL_INSTALL = ("worker", "connect")


def _name_of(entry: str) -> str:
    return entry.partition(".")[2].replace("_", "-")


def command_names() -> list[str]:
    return [_name_of(entry) for entries in COMMANDS.values() for entry in entries]


def load_commands(names: Container[str]) -> Iterator[tuple[str, Callable[..., None]]]:
    """Each of these commands' panel and function."""
    for panel, entries in COMMANDS.items():
        for entry in entries:
            if _name_of(entry) in names:
                module, _, function = entry.partition(".")
                yield panel, getattr(import_module(f"toolbridge.cli.commands.{module}"), function)


def app_with(names: Container[str], epilog: str | None = None) -> typer.Typer:
    from toolbridge.cli.flags import with_flags

    app = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown"
    )
    app.callback(epilog=epilog)(toolbridge)
    for panel, command in load_commands(names):
        app.command(rich_help_panel=panel)(with_flags(command))
    return app


def _app_for(first_argument: str) -> typer.Typer:
    is_small, names = installation.is_small(), command_names()
    if first_argument in names:
        if is_small and first_argument not in _IN_THE_SMALL_INSTALL:
            raise installation.lacking(f"`toolbridge {first_argument}`")
        return app_with([first_argument])
    if is_small:
        advice = f"For `demo`, `serve` and the other commands, run {installation.how_to_install()}."
        return app_with(_IN_THE_SMALL_INSTALL, epilog=advice)
    return app_with(names)


def _print_version(asked: bool) -> None:
    if asked:
        for name, distribution in installation.installed().items():
            print(f"{name} {distribution.version}")
        raise typer.Exit


def toolbridge(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Run an AI agent's tool calls on the right person's device, once.

    Start with `toolbridge demo`. Each flag is also a variable: `--redis-url` is
    TOOLBRIDGE_REDIS_URL.
    """


def main() -> None:
    # Imports, and then calls in flight, are thousands of young objects. At the default of 700,
    # looking through them for cycles took a fifth of the start and a tenth of a busy backend.
    gc.set_threshold(20_000)
    # Taking every module apart at the end took a third of a short command's time.
    atexit.register(gc.freeze)
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.RawIOBase):
        # Under PYTHONUNBUFFERED, Python drops the rest of a write that the system cuts short.
        buffered = io.BufferedWriter(raw)
        sys.stdout = io.TextIOWrapper(buffered, sys.stdout.encoding, line_buffering=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that lacks a letter
    if len(installation.installed()) > 1:
        print(
            f"Warning: {installation.FULL} and {installation.SMALL} are both installed, and "
            f"overwrite each other's files. Run {installation.how_to_install()}.",
            file=sys.stderr,
        )
    arguments = sys.argv[1:] or ["--help"]
    try:
        status = _app_for(arguments[0])(arguments, prog_name="toolbridge", standalone_mode=False)
    except* typer.TyperException as group:
        misuse = leaves_of(group)[0]
        assert isinstance(misuse, typer.TyperException)
        command = getattr(getattr(misuse, "ctx", None), "command_path", "toolbridge")
        _report(f"{misuse.format_message()} See `{command} --help`.")
        status = misuse.exit_code
    except* typer.Abort:
        status = 130
    except* (SetupError, Refused) as group:
        _report(_explained(leaves_of(group)[0]))
        status = 1
    except* OSError as group:
        if getattr(leaves_of(group)[0], "errno", None) != errno.ENOSPC:
            raise
        _report("The disk is full, so what was written is incomplete.")
        sys.stdout = None  # or Python would try to flush it again, and report that too
        status = 1
    sys.exit(status)


def _report(message: str) -> None:
    from toolbridge.cli.terminal import print_error

    print_error(message)


def _explained(error: BaseException) -> str:
    """A refusal's message, which gives the cause, plus the fix for someone at a terminal."""
    if not isinstance(error, Refused):
        return str(error)
    fix = ""
    if error.code == "unknown_tool":
        fix = " `toolbridge tools --user-id USER` lists the tools."
    elif error.code == "unauthorized" and "API key" in error.message:
        return (
            "The backend refused the API key: it is wrong, was deleted, or has lapsed. Set "
            "TOOLBRIDGE_API_KEY to one from `toolbridge create-key` or to the backend's own, or "
            "name its data folder with --data-dir. [unauthorized]"
        )
    elif error.code == "forbidden" and error.message.startswith(("The key", "This API key")):
        fix = " Set TOOLBRIDGE_API_KEY to a key that may; `toolbridge create-key` makes one."
    elif error.code == "not_found" and "no key" in error.message:
        fix = " `toolbridge keys` lists the keys."
    elif error.code == "unknown_call":
        fix = " `toolbridge calls` lists the calls."
    elif error.code == "not_found" and "conversation" in error.message:
        fix = " `toolbridge conversations --user-id USER` lists them."
    message = error.message if error.message.endswith((".", "?")) else f"{error.message}."
    return f"{message}{fix} [{error.code}]"
