"""`toolbridge pair`."""

from typing import Annotated

import typer

from toolbridge.cli.connecting import Connection, Output
from toolbridge.cli.flags import Settings
from toolbridge.cli.terminal import print_fields, print_json
from toolbridge.protocol.errors import SetupError


class Answer(Settings):
    user_id: str | None = None
    """The user whose install the device becomes."""
    deny: bool = False
    """Turn the device down."""


def pair(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The code that the device shows.")],
    answer: Answer,
    output: Output,
    connection: Connection,
) -> None:
    """Approve a device that shows a pairing code, as a new install of a user."""
    if answer.deny:
        pairing = connection.ask(lambda bridge: bridge.deny_pairing(code, user_id=answer.user_id))
    elif user_id := answer.user_id:
        pairing = connection.ask(lambda bridge: bridge.approve_pairing(code, user_id=user_id))
    else:
        raise SetupError("Pass --user-id to approve the device, or --deny.")
    if output.as_json:
        return print_json(pairing)
    return print_fields(
        {
            "Pairing": pairing.state,
            "User": pairing.user_id,
            "Install": pairing.install_id,
            "Name (unverified)": pairing.name,
            "Asked from": pairing.address,
        }
    )
