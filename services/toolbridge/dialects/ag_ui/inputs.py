"""Reads a run's input. A front end sends the whole thread each time; only its end is new."""

import binascii
from base64 import b64decode
from itertools import takewhile
from typing import TypeVar

import msgspec
from msgspec import Raw

from toolbridge.dialects.ag_ui.wire import (
    CutToolMessage,
    Message,
    Part,
    Resume,
    RunInput,
    Tool,
    ToolMessage,
    UserMessage,
)
from toolbridge.dialects.cut_text import CUT_OUTPUT, was_cut
from toolbridge.dialects.posting import is_empty
from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.files import UNKNOWN_TYPE
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.payloads import EMPTY_OBJECT, NULL, encode, parse, read_as

M = TypeVar("M", bound=Message)

_MESSAGES_READ = 5000


class _HasRole(msgspec.Struct):
    role: str


class _Reasoning(msgspec.Struct):
    id: str
    content: str


_ROLES = msgspec.json.Decoder(_HasRole)
_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_ANY_JSON = msgspec.json.Decoder(Raw)


def messages_of(run: RunInput) -> list[Message]:
    messages = []
    first = max(len(run.messages) - _MESSAGES_READ, 0)
    for index, raw in enumerate(run.messages[first:], first):
        try:
            if parse(_ROLES, raw).role in ("user", "assistant", "tool"):
                message = parse(_MESSAGES, raw)
                if isinstance(message, ToolMessage) and not message.error and was_cut(raw):
                    message = CutToolMessage(message.tool_call_id, error=CUT_OUTPUT.message)
                messages.append(message)
        except Refused as refusal:
            raise Refused(refusal.code, f"In `messages[{index}]`: {refusal.message}") from None
    return messages


def trailing(messages: list[Message], kind: type[M]) -> list[M]:
    """The messages of one kind that the thread ends with."""
    last = list(takewhile(lambda message: isinstance(message, kind), reversed(messages)))
    return [message for message in reversed(last) if isinstance(message, kind)]


def latest_results(messages: list[Message]) -> list[ToolMessage]:
    """The tool results followed only by new user messages. Earlier ones are history."""
    end = len(messages) - len(trailing(messages, UserMessage))
    return trailing(messages[:end], ToolMessage)


def reasoning_shown(run: RunInput) -> dict[str, int]:
    """The length of each reasoning message since the last user message, by id."""
    shown = {}
    for raw in reversed(run.messages[-_MESSAGES_READ:]):
        if (role := parse(_ROLES, raw).role) == "user":
            break
        if role == "reasoning" and (message := read_as(raw, _Reasoning)):
            shown[message.id] = len(message.content)
    return shown


def context_of(run: RunInput) -> Raw:
    fields = {"context": run.context, "state": run.state, "forwardedProps": run.forwarded_props}
    return Raw(encode({name: value for name, value in fields.items() if not is_empty(value)}))


def declarations_of(run: RunInput, most: int, scope: str | None) -> list[Raw]:
    if (count := len(run.tools or ())) > most:
        raise Refused("too_large", f"`tools` has {count} tools; the limit is {most}")
    defaults = {"scope": Raw(b'"page"')} if scope == "page" else {}
    return [Raw(encode(defaults | _declaration_of(tool))) for tool in run.tools or ()]


def _declaration_of(tool: Tool) -> dict[str, Raw]:
    """The official client drops fields that it does not know, so ours travel in `metadata`."""
    own = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    given = {name: Raw(encode(value)) for name, value in own.items()}
    fields = {**(tool.metadata.toolbridge if tool.metadata else {}), **given}
    return {name: value for name, value in fields.items() if value not in (NULL, EMPTY_OBJECT)}


def text_of(content: str | list[Part]) -> str:
    """A message's text, with a note for each part that the agent cannot see."""
    if isinstance(content, str):
        return content
    return "\n".join(part.text if part.type == "text" else f"[{part.type}]" for part in content)


def result_of(content: str | list[Part]) -> tuple[Raw, tuple[Attachment, ...]]:
    """Front ends turn a tool's value into JSON text, and leave a string as it is."""
    parts = [] if isinstance(content, str) else content
    attachments = tuple(filter(None, map(attachment_in, parts)))
    if attachments:
        content = [part for part in parts if not has_data(part)]
    text = text_of(content)
    try:
        return parse(_ANY_JSON, text), attachments
    except Refused:
        return Raw(encode(text)), attachments


def has_data(part: Part) -> bool:
    return part.source is not None and part.source.type == "data"


def attachment_in(part: Part) -> Attachment | None:
    if not (part.source and has_data(part)):
        return None
    try:
        data = b64decode(part.source.value.encode(), validate=True)
    except binascii.Error:
        raise Refused("bad_request", f"A message's {part.type[:20]} is not base64.") from None
    return Attachment(part.source.mime_type or UNKNOWN_TYPE, data)


def decision_of(answer: Resume) -> Decision:
    """The consent decision in an answer to an interrupt. Only a plain yes allows."""
    match answer.status, answer.payload:
        case ("cancelled", _) | (_, {"decision": "deny"} | {"approved": False}):
            return "deny"
        case _, {"decision": "allow_always"}:
            return "allow_always"
        case _, {"decision": "allow_once"} | {"approved": True}:
            return "allow_once"
    raise Refused(
        "bad_request",
        'Resolve a consent interrupt with {"decision": "allow_once", "allow_always" or "deny"}.',
    )
