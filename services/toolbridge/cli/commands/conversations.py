"""Commands that list, show and delete conversations."""

from typing import TYPE_CHECKING, Annotated

import msgspec
import typer
from rich.padding import Padding
from rich.text import Text

from toolbridge.cli.commands.installs import OfUser
from toolbridge.cli.connecting import Connection, Output, Page
from toolbridge.cli.terminal import (
    console,
    json_text,
    lines,
    plain,
    print_fields,
    print_json,
    print_next_cursor,
    print_table,
    state_text,
)
from toolbridge.protocol.conversations import ConversationInfo
from toolbridge.protocol.payloads import encode

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge
    from toolbridge.agent.chat import ChatMessage, Part

ConversationId = Annotated[str, typer.Argument(metavar="ID", help="The conversation's id.")]

_STATUS_STYLES = {"waiting": "cyan", "streaming": "blue", "stopped": "yellow", "failed": "red"}


def conversations(of: OfUser, page: Page, output: Output, connection: Connection) -> None:
    """List a user's conversations, the latest first."""
    found = connection.ask(
        lambda bridge: bridge.conversations(of.user_id, cursor=page.cursor, limit=page.limit)
    )
    if output.as_json:
        return print_json(found)
    rows = [(each.id, each.updated_at, each.agent, each.title) for each in found.conversations]
    print_table(
        ("Id", "Updated", "Agent", "Title"), rows, empty=f"{of.user_id!r} has no conversations."
    )
    return print_next_cursor(found.cursor)


def conversation(id: ConversationId, output: Output, connection: Connection) -> None:
    """Show a conversation as its members see it."""

    async def read(bridge: "Bridge") -> tuple[ConversationInfo, list["ChatMessage"]]:
        return await bridge.conversation(id), await bridge.messages(id)

    info, messages = connection.ask(read)
    if output.as_json:
        return print_json({**msgspec.structs.asdict(info), "messages": messages})
    print_fields(
        {"Id": info.id, "Title": info.title, "Agent": info.agent, "Updated": info.updated_at}
    )
    for message in messages:
        _print_message(message)
    return None


def delete_conversation(id: ConversationId, output: Output, connection: Connection) -> None:
    """Delete a conversation for all of its members, and stop its turn."""
    connection.ask(lambda bridge: bridge.delete_conversation(id))
    if output.as_json:
        print_json({"deleted": id})
    else:
        console.print(plain(f"Deleted the conversation {id!r}."), soft_wrap=True)


def _print_message(message: "ChatMessage") -> None:
    style = _STATUS_STYLES.get(message.status)
    mark = plain(f" ({message.status})", style) if style else ""
    console.print(Text.assemble("\n", plain(message.user_id or "assistant", "bold"), mark))
    shown = [*map(_part_text, message.parts)]
    shown += [plain(f"[file] {file.name}, {file.size} bytes", "dim") for file in message.files]
    shown += [plain(message.error, "red")] if message.error else []
    for text in shown:  # indented, so that no message's text can pass for another's sender
        console.print(Padding(text, (0, 0, 0, 2), expand=False))


def _part_text(part: "Part") -> Text:
    if call := part.call:
        return Text.assemble(plain(f"[step] {call.tool} {call.id} ", "dim"), state_text(call.state))
    if part.text is not None:
        return lines(part.text)
    return Text.assemble(plain(f"[{part.type}] ", "dim"), json_text(encode(part.data), indent=0))
