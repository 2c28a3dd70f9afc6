"""The bus: its streams, the events that producers publish, and what comes back.

The events have Stream Chat's shapes, so fields that are not named here are ignored.
"""

from datetime import datetime
from zlib import crc32

import msgspec
from msgspec import Raw, Struct

from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.errors import AnyRefusalCode, Refused
from toolbridge.protocol.files import FileIds
from toolbridge.protocol.frames import ReportedError
from toolbridge.protocol.payloads import NULL, parse
from toolbridge.protocol.tools import Mode, Seconds

OUTCOMES_STREAM = "toolbridge:outcomes"
DEAD_LETTERS_STREAM = "toolbridge:dead-letters"

EVERY_INSTALL = "*"


def event_stream(number: int) -> str:
    return f"toolbridge:events:{number}"


def stream_for(conversation_id: str, streams: int) -> str:
    """A conversation stays on one stream, which keeps its events in order."""
    return event_stream(crc32(conversation_id.encode()) % streams)


class User(Struct):
    id: str


class Member(Struct, omit_defaults=True):
    user_id: str | None = None
    user: User | None = None


class Channel(Struct, omit_defaults=True):
    members: list[Member] | None = None


class ChatMessage(Struct, kw_only=True, omit_defaults=True):
    """`client_id` is the install that sent it. A reply is `ai_generated`."""

    id: str
    user: User
    text: str | None = None
    client_id: str | None = None
    ai_generated: bool | None = None
    quoted_message_id: str | None = None
    parent_id: str | None = None
    files: Raw = NULL  # a list of ids. Anything else is the chat service's own, and is ignored
    agent: Raw = NULL  # a name. Anything else is ignored likewise
    page_id: Raw = NULL
    context: Raw = NULL


class ToolName(Struct):
    name: str


class _ChatEvent(Struct, kw_only=True, omit_defaults=True, tag_field="type"):
    members: list[Member] | None = None
    channel: Channel | None = None

    def member_ids(self) -> list[str]:
        members = self.members or (self.channel and self.channel.members) or ()
        ids = (member.user_id or (member.user and member.user.id) for member in members)
        return [user_id for user_id in ids if user_id]


class MessageNew(_ChatEvent, tag="message.new", kw_only=True):
    """A person's message, which starts a turn, or an agent's reply."""

    cid: str
    message: ChatMessage


class Invocation(_ChatEvent, tag="custom_client_tool_invocation", kw_only=True):
    """Asks for a call. `id` is its idempotency key; `message_id` is the reply that makes it."""

    tool: ToolName
    args: Raw = NULL
    cid: str | None = None
    message_id: str | None = None
    id: str | None = None
    target_user_id: str | None = None
    target_client_id: str | None = None
    reply_to: str | None = None
    mode: Mode | None = None
    timeout: Seconds | None = None
    traceparent: str | None = None
    input_files: FileIds = ()


class ClientToolResult(
    Struct, kw_only=True, omit_defaults=True, tag_field="type", tag="client_tool_result"
):
    """Ends a claimed call. `failure` is Stream Chat's way to give an error's message."""

    tool_call_id: str
    user_id: str
    client_id: str
    claim_id: str
    output: Raw = NULL
    error: ReportedError | None = None
    failure: str | None = None
    summary: str | None = None
    attachments: tuple[Attachment, ...] = ()
    files: FileIds = ()


Event = MessageNew | Invocation | ClientToolResult


class OtherEvent(Struct):
    """An event of a type that toolbridge does not use."""

    type: str


EVENT_TYPES: dict[type, str] = {
    shape: str(shape.__struct_config__.tag) for shape in (MessageNew, Invocation, ClientToolResult)
}

_EVENTS: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
_ANY_EVENT = msgspec.json.Decoder(OtherEvent)


def parse_event(data: bytes) -> Event | OtherEvent:
    """Decode an event, or refuse it with a message that names the field."""
    try:
        return parse(_EVENTS, data)
    except Refused:
        other = parse(_ANY_EVENT, data)
        if other.type in EVENT_TYPES.values():
            raise
        return other


class Published(Struct):
    """Where an event was put."""

    stream: str
    id: str


class DeadLetter(Struct, kw_only=True):
    """An entry that was malformed or refused. An invocation has the `key` of its outcome."""

    id: str
    at: datetime
    code: AnyRefusalCode
    message: str
    event: str
    key: str | None = None
    replayable: bool


class DeadLetterPage(Struct):
    """Dead letters, newest first. Pass `cursor` back for the next page; the last has none."""

    dead_letters: list[DeadLetter]
    cursor: str | None = None
