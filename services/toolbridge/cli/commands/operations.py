"""Commands for the deployment as a whole: dead letters, the check, and erasing a user."""

import sys
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from toolbridge.cli.connecting import Connection, Output, Page
from toolbridge.cli.flags import Secret, Settings
from toolbridge.cli.running import run
from toolbridge.cli.terminal import (
    age_text,
    console,
    plain,
    print_json,
    print_next_cursor,
    print_table,
)
from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.data_folder import DEFAULT_FOLDER, DataFolder

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge

_STATUS_STYLES = {"ok": "green", "warning": "yellow", "problem": "bold red"}


class Deployment(Settings):
    redis_url: Annotated[str | None, Secret(has_flag=True)] = None
    """The deployment's Redis. Without it, the data folder's."""
    data_dir: Path = DEFAULT_FOLDER
    """The data folder of a backend that runs the embedded Redis."""
    api_key: Annotated[str | None, Secret()] = None
    """The backends' API key."""
    token_secret: Annotated[str | None, Secret()] = None
    """The backends' token secret."""


class Confirmation(Settings):
    yes: bool = False
    """Do not ask first."""


def dead_letters(page: Page, output: Output, connection: Connection) -> None:
    """List the bus entries that were malformed or refused, newest first."""
    found = connection.ask(lambda bridge: bridge.dead_letters(**page.model_dump()))
    if output.as_json:
        return print_json(found)
    rows = [
        (
            each.id,
            age_text(each.at),
            plain(each.code, "red"),
            each.message,
            shorten(each.event.replace(",", ", "), 120, placeholder=" …"),
            "yes" if each.replayable else "no",
        )
        for each in found.dead_letters
    ]
    headings = ("Id", "Age", "Code", "Message", "Event", "Replayable")
    print_table(headings, rows, empty="No dead letters.")
    return print_next_cursor(found.cursor)


def replay(
    ids: Annotated[list[str], typer.Argument(help="Dead letters' ids, in the order to replay.")],
    output: Output,
    connection: Connection,
) -> None:
    """Put dead letters' events back on the bus. With --json, one line for each."""

    async def replay_each(bridge: "Bridge") -> None:
        for letter_id in ids:
            published = await bridge.replay(letter_id)
            if output.as_json:
                print_json(published)
            else:
                console.print(plain(f"Replayed {letter_id} onto {published.stream}."))

    connection.ask(replay_each)


def check(deployment: Deployment, output: Output) -> None:
    """Check Redis, the secrets and the backends. Exits with 1 if there is a problem."""
    from toolbridge.core.operations.diagnosis import diagnose

    folder = DataFolder(deployment.data_dir)
    embedded_url = folder.read("redis-url")
    if not (redis_url := deployment.redis_url or embedded_url):
        raise SetupError(
            "There is no deployment to check. Pass --redis-url, or name a backend's data folder "
            "with --data-dir."
        )
    api_key, token_secret = deployment.api_key, deployment.token_secret
    if redis_url == embedded_url:
        api_key = api_key or folder.read("api-key")
        token_secret = token_secret or folder.read("token-secret")
    secrets = {"TOOLBRIDGE_API_KEY": api_key, "TOOLBRIDGE_TOKEN_SECRET": token_secret}
    findings = run(diagnose(redis_url, secrets))
    if output.as_json:
        print_json({"findings": findings})
    else:
        rows = [
            (
                plain(each.status, _STATUS_STYLES[each.status]),
                each.check,
                Text(" ").join([plain(each.message), plain(each.fix, "bold")]),
            )
            for each in findings
        ]
        print_table(("Status", "Check", "Finding"), rows, empty="Nothing was checked.")
    raise typer.Exit(1 if any(each.status == "problem" for each in findings) else 0)


def erase(
    user_id: Annotated[str, typer.Argument(help="The user to forget.")],
    confirmation: Confirmation,
    output: Output,
    connection: Connection,
) -> None:
    """Erase all that is stored about a user. This cannot be undone."""
    if not confirmation.yes:
        if not sys.stdin.isatty():
            raise SetupError("Erasing a user cannot be undone. Add --yes to go ahead.")
        if not typer.confirm(f"Erase all that is stored about {user_id!r}?", err=True):
            raise typer.Exit(1)
    erased = connection.ask(lambda bridge: bridge.erase_user(user_id))
    if output.as_json:
        print_json(erased)
    else:
        said = f"Erased {user_id!r}. Calls: {erased.calls}. Installs: {erased.installs}."
        console.print(plain(said), soft_wrap=True)
