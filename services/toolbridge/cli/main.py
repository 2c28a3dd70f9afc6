"""The `toolbridge` command: what it can do, and how its mistakes are reported."""

import io
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from toolbridge.cli.commands import (
    agent,
    calls,
    conversations,
    demo,
    installs,
    operations,
    serve,
    worker,
)
from toolbridge.cli.flags import with_flags
from toolbridge.cli.terminal import print_error
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime.causes import leaves_of

COMMANDS: dict[str, list[Callable[..., None]]] = {
    "Run": [demo.demo, serve.serve, worker.worker, agent.agent],
    "Calls": [calls.call, calls.calls, calls.show, calls.cancel, calls.feed],
    "Conversations": [
        conversations.conversations,
        conversations.conversation,
        conversations.delete_conversation,
    ],
    "Installs": [
        installs.installs,
        installs.tools,
        installs.token,
        installs.revoke,
        installs.grants,
        installs.withdraw_grants,
    ],
    "Operations": [operations.check, operations.dead_letters, operations.replay, operations.erase],
}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown")
for panel, commands in COMMANDS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(with_flags(command))


def _print_version(asked: bool) -> None:
    if asked:
        print(f"toolbridge {version('toolbridge')}")
        raise typer.Exit


@app.callback()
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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that lacks a letter
    try:
        status = app(sys.argv[1:] or ["--help"], prog_name="toolbridge", standalone_mode=False)
    except* typer.TyperException as group:
        misuse = leaves_of(group)[0]
        assert isinstance(misuse, typer.TyperException)
        command = getattr(getattr(misuse, "ctx", None), "command_path", "toolbridge")
        print_error(f"{misuse.format_message()} See `{command} --help`.")
        status = misuse.exit_code
    except* typer.Abort:
        status = 130
    except* (SetupError, Refused) as group:
        print_error(_explained(leaves_of(group)[0]))
        status = 1
    sys.exit(status)


def _explained(error: BaseException) -> str:
    """A refusal has the cause. The fix depends on who asks, so a terminal's is added here."""
    if not isinstance(error, Refused):
        return str(error)
    fix = ""
    if error.code == "unknown_tool":
        fix = " `toolbridge tools --user-id USER` lists the tools."
    elif error.code == "unauthorized" and "API key" in error.message:
        return (
            "The backend refused the API key. Set TOOLBRIDGE_API_KEY to the backend's own, or name "
            "its data folder with --data-dir. [unauthorized]"
        )
    elif error.code == "unknown_call":
        fix = " `toolbridge calls` lists the calls."
    elif error.code == "not_found" and "conversation" in error.message:
        fix = " `toolbridge conversations --user-id USER` lists them."
    message = error.message if error.message.endswith((".", "?")) else f"{error.message}."
    return f"{message}{fix} [{error.code}]"
