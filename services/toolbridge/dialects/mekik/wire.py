"""mekik/1's frames. A client's field of the wrong type counts as absent, so most arrive raw."""

import re
from hashlib import sha256
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType, field

from toolbridge.dialects.parts import is_object
from toolbridge.protocol.conversations import MAX_CONTEXT_BYTES
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.payloads import NULL, encode, read_as
from toolbridge.protocol.tool_names import TOOL_NAME


class ClientFrame(Struct, rename="camel"):
    """The fields of every type of frame that a client sends."""

    type: str
    token: Raw = NULL
    conversation_id: Raw = NULL
    watermark: Raw = NULL
    tools: Raw = NULL
    data: Raw = NULL
    answers: Raw = NULL
    meta: Raw = NULL


CLIENT_FRAMES = msgspec.json.Decoder(ClientFrame)


def context_of(*metas: Raw) -> Raw:
    """Merge the members of each `meta` object. Later objects win."""
    members: dict[str, Raw] = {}
    for meta in filter(is_object, metas):
        if len(meta) > MAX_CONTEXT_BYTES:
            return meta  # it will be left out, so it is not worth reading
        members |= read_as(meta, dict[str, Raw]) or {}
    return Raw(encode(members))


class Text(Struct):
    text: str


class Envelope(Struct):
    """The answer to a tool's interrupt."""

    ok: bool
    result: Raw = NULL
    error: Raw = NULL


class Choice(Struct):
    """The answer to an approval: the `value` of one of its actions."""

    decision: Decision


_DECLARED_FIELDS: dict[str, Any] = {
    "name": str,
    "description": str,
    "parameters": dict[str, Raw],
    "tags": list[str],
    "mode": Literal["notify"],  # `call` is the default on both sides
}


class Declared(NamedTuple):
    """`client_names` gives what the client calls each tool, by toolbridge's name for it."""

    declarations: list[Raw]
    client_names: dict[str, str]


def declarations_in(tools: list[Raw], most: int) -> Declared:
    """A client's tools as toolbridge declarations.

    Nameless, unknown or mistyped parts are dropped.
    """
    if len(tools) > 4 * most:  # before the work, and with room for those that go
        raise Refused("too_large", f"`tools` has {len(tools)} tools; the limit is {most}")
    declarations, client_names = {}, {}
    for tool in tools:
        given = read_as(tool, dict[str, Raw]) or {}
        read = {name: read_as(given.get(name, NULL), of) for name, of in _DECLARED_FIELDS.items()}
        if read["name"]:
            kept = {name: value for name, value in read.items() if value is not None}
            kept["name"] = name = _tool_name_for(read["name"])
            declarations[name], client_names[name] = Raw(encode(kept)), read["name"]
    return Declared(list(declarations.values()), client_names)


def _tool_name_for(name: str) -> str:
    """A valid toolbridge name for a mekik tool, whose own name may be any text."""
    if TOOL_NAME.fullmatch(name):
        return name
    return f"{re.sub('[^A-Za-z0-9]', '_', name[:55])}_{sha256(name.encode()).hexdigest()[:8]}"


class _Shape(Struct, rename="camel", omit_defaults=True):
    pass


class _Frame(_Shape, tag_field="type"):
    pass


class Invocation(_Shape):
    name: str
    params: Raw | UnsetType


class Action(_Shape):
    label: str
    value: Choice


class Question(_Shape):
    """An approval's payload. A tool's interrupt has an empty one."""

    title: str | None = None
    message: str | None = None
    categories: tuple[str, ...] = ()
    tool: Invocation | None = None


class InterruptData(_Shape):
    payload: Question
    tool: Invocation | None = None
    actions: tuple[Action, ...] = ()


class Pending(_Shape):
    id: str
    data: InterruptData


class InterruptFrame(_Frame, tag="interrupt"):
    id: str
    data: InterruptData


class ResolvedFrame(_Frame, tag="interrupt_resolved"):
    id: str
    data: _Shape  # never the answer, which is a tool's output


class WelcomeData(_Shape):
    protocol: str
    conversation_id: str
    user_id: str
    connection_id: str
    watermark: int
    pending: list[Pending]


class WelcomeFrame(_Frame, tag="welcome"):
    data: WelcomeData


class TextFrame(_Frame, tag="text"):
    id: str
    data: Text
    timestamp: int
    author: Literal["bot", "user"] = field(name="from")


class Trace(_Shape):
    id: str
    name: str
    status: Literal["running", "completed", "error"]
    params: Raw | UnsetType = UNSET
    result: Raw | UnsetType = UNSET  # only of a server-side tool, if its agent shows it
    error: str | None = None


class TraceFrame(_Frame, tag="tool_call"):
    data: Trace


class EventChunk(_Frame, tag="event"):
    name: Literal["client_tool", "stream_done"]
    id: str
    payload: Invocation | None = None


class GenUiFrame(_Frame, tag="genui"):
    stream_id: str
    done: bool
    chunk: EventChunk


class Status(_Shape):
    status: str


class RunFrame(_Frame, tag="run"):
    data: Status


class Problem(_Shape):
    code: str
    message: str


class ErrorFrame(_Frame, tag="error"):
    data: Problem


def resolved(interrupt_id: str) -> ResolvedFrame:
    return ResolvedFrame(interrupt_id, _Shape())
