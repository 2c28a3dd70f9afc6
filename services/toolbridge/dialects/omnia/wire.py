"""Omnia's frames. Empty optional fields are left out."""

from datetime import datetime

import msgspec
from msgspec import Raw, Struct, UnsetType

from toolbridge.protocol.payloads import NULL


class _ClientFrame(Struct, tag_field="type"):
    pass


class Part(Struct):
    type: str = "text"
    text: str = ""


class Message(_ClientFrame, tag="message"):
    session_id: str | None = None
    content: str | None = None
    parts: list[Part] | None = None
    metadata: Raw = NULL


class Answer(Struct):
    """The body of an ack, a nack or a result."""

    call_id: str
    reason: str | None = None
    result: Raw = NULL
    error: str | None = None


class Ack(_ClientFrame, tag="tool_call_ack"):
    tool_call_ack: Answer


class Nack(_ClientFrame, tag="tool_call_nack"):
    tool_call_nack: Answer


class Result(_ClientFrame, tag="tool_result"):
    tool_result: Answer


class Hangup(_ClientFrame, tag="hangup"):
    pass


ClientFrame = Message | Ack | Nack | Result | Hangup
CLIENT_FRAMES: msgspec.json.Decoder[ClientFrame] = msgspec.json.Decoder(ClientFrame)


class Capabilities(Struct):
    max_payload_size: int
    binary_frames: bool = False
    protocol_version: int = 1


class Connected(Struct):
    capabilities: Capabilities


class ToolCall(Struct, omit_defaults=True):
    id: str
    name: str
    arguments: Raw | UnsetType
    consent_message: str | None = None
    categories: tuple[str, ...] = ()


class ToolFailure(Struct):
    id: str
    error: str


class Problem(Struct):
    code: str
    message: str


class ServerFrame(Struct, omit_defaults=True):
    """A frame's body is the field named by its `type`, or `content` for `chunk` and `done`."""

    type: str
    session_id: str
    timestamp: datetime
    content: str = ""
    connected: Connected | None = None
    tool_call: ToolCall | None = None
    tool_result: ToolFailure | None = None
    error: Problem | None = None
