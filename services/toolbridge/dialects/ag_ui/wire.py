"""The parts of AG-UI 1.0 that the endpoint reads and writes."""

from typing import Any, Literal

from msgspec import Raw, Struct

from toolbridge.protocol.payloads import NULL, encode

PROTOCOL_VERSION = "1.0"


class Source(Struct, rename="camel"):
    type: str
    value: str = ""
    mime_type: str | None = None


class Part(Struct):
    type: str
    text: str = ""
    source: Source | None = None
    metadata: Raw = NULL


class ToolCall(Struct):
    id: str


class UserMessage(Struct, tag="user", tag_field="role"):
    id: str
    content: str | list[Part]


class AssistantMessage(Struct, tag="assistant", tag_field="role", rename="camel"):
    id: str
    content: str | None = None
    tool_calls: list[ToolCall] | None = None


class ToolMessage(Struct, tag="tool", tag_field="role", rename="camel"):
    tool_call_id: str
    content: str | list[Part] = ""
    error: str | None = None


class CutToolMessage(ToolMessage):
    """A tool message that held half of a surrogate pair."""


Message = UserMessage | AssistantMessage | ToolMessage


class ToolMetadata(Struct):
    toolbridge: dict[str, Raw] = {}  # a declaration's other fields, such as `consent`


class Tool(Struct):
    name: str
    description: str | None = None
    parameters: Raw = NULL
    metadata: ToolMetadata | None = None


class Resume(Struct, rename="camel"):
    """The answer to an interrupt."""

    interrupt_id: str
    status: Literal["resolved", "cancelled"]
    payload: Any = None


class RunInput(Struct, rename="camel"):
    """`messages` stay raw, because those of other roles are skipped whatever their shape."""

    thread_id: str
    run_id: str
    messages: list[Raw]
    tools: list[Tool] | None = None
    resume: list[Resume] | None = None
    context: Raw = NULL
    state: Raw = NULL
    forwarded_props: Raw = NULL


class UrlOptions(Struct):
    """Options in the URL, for front ends that can set little else.

    `scope` is the default for the run's tools.
    """

    agent: str | None = None
    scope: str | None = None


def event(type: str, **fields: object) -> bytes:
    """One frame. The official client takes only LF as a separator."""
    return b"data: " + encode({"type": type, **fields}) + b"\n\n"
