"""Commands for API keys: make one, list them, delete one."""

from typing import Annotated, cast, get_args

import typer
from pydantic import Field

from toolbridge.cli.connecting import Connection, Output
from toolbridge.cli.flags import Names, Settings
from toolbridge.cli.terminal import errors, plain, print_json, print_table
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.keys import KeyList, KeyScope


class Powers(Settings):
    scopes: Names
    """What it may do: any of call, read, turns, tokens and admin."""
    ttl: Annotated[float | None, Field(gt=0)] = None
    """How many seconds it lasts. Without it, until it is deleted."""


def create_key(
    name: Annotated[str, typer.Argument(help="The caller that its calls and prompts show.")],
    powers: Powers,
    output: Output,
    connection: Connection,
    tool: Annotated[
        list[str] | None,
        typer.Option(metavar="GLOB", help="Only tools that match. Repeat it for more."),
    ] = None,
    user: Annotated[
        list[str] | None,
        typer.Option(metavar="GLOB", help="Only users that match. Repeat it for more."),
    ] = None,
) -> None:
    """Make an API key. Standard output gets the key alone, and it is never shown again."""
    known = get_args(KeyScope)
    if not powers.scopes or set(powers.scopes) - set(known):
        given = ",".join(powers.scopes)
        raise SetupError(f"--scopes cannot be {given!r}: the scopes are {', '.join(known)}.")
    # A user id may have a comma, but here one is far more likely to be meant as a separator.
    if any("," in glob.replace("[,]", "") for glob in user or ()):
        raise SetupError("Repeat --user for each glob. Write a comma in a user's id as [,].")
    scopes = cast(tuple[KeyScope, ...], powers.scopes)
    made = connection.ask(
        lambda bridge: bridge.create_key(name, scopes, tools=tool, users=user, ttl=powers.ttl)
    )
    if output.as_json:
        return print_json(made)
    print(made.key, flush=True)
    if {"turns", "tokens"} <= set(made.scopes) and not {"call", "admin"} & set(made.scopes):
        errors.print(plain("Warning: `turns` and `tokens` together amount to `call`.", "yellow"))
    tools, users = (" and ".join(globs or ["all"]) for globs in (made.tools, made.users))
    reach = f"{', '.join(made.scopes)}; tools: {tools}; users: {users}"
    said = f"Made the key {made.id} for {made.name!r} ({reach}). Store it: it is not shown again."
    return errors.print(plain(said, "dim"))


def keys(output: Output, connection: Connection) -> None:
    """List the API keys, without those in the environment."""
    found = connection.ask(lambda bridge: bridge.keys())
    if output.as_json:
        return print_json(KeyList(found))
    rows = [
        (
            each.id,
            each.name,
            ", ".join(each.scopes),
            ", ".join(each.tools or ["*"]),
            ", ".join(each.users or ["*"]),
            each.created_at,
            each.expires_at or "never",
        )
        for each in found
    ]
    headings = ("Id", "Name", "Scopes", "Tools", "Users", "Created", "Expires")
    return print_table(headings, rows, empty="No keys. `toolbridge create-key` makes one.")


def delete_key(
    key_id: Annotated[str, typer.Argument(help="The key's id, as `toolbridge keys` lists it.")],
    connection: Connection,
) -> None:
    """Delete an API key. Within 2 s every backend refuses it."""
    connection.ask(lambda bridge: bridge.delete_key(key_id))
    print(f"Deleted the key {key_id}.")
