"""The events that a service publishes, as Python classes, and their JSON on the bus."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any
from uuid import uuid4

from toolbridge.protocol import events
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.exact_json import exact_json
from toolbridge.protocol.tools import Mode


def _new_id() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class Message:
    """A chat message. A person's starts a turn, whose calls go to their `install_id`.

    With `is_reply` it is an agent's, which starts none and may answer the message `reply_to`.
    """

    text: str
    _: KW_ONLY
    conversation_id: str
    user_id: str
    install_id: str | None = None
    id: str = field(default_factory=_new_id)
    members: Sequence[str] = ()
    files: Sequence[str] = ()
    context: Any = None
    page_id: str | None = None
    agent: str | None = None
    is_reply: bool = False
    reply_to: str | None = None


@dataclass(frozen=True)
class Invocation:
    """Asks for a call. Its outcome has its `key`, and the same key again makes no second call.

    It goes to `user_id`, else to the sender of the message `reply_to`, else to the one person
    of the conversation. `message_id` is the reply that makes the call.
    """

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    _: KW_ONLY
    key: str = field(default_factory=_new_id)
    user_id: str | None = None
    install_id: str | None = None
    conversation_id: str | None = None
    message_id: str | None = None
    reply_to: str | None = None
    members: Sequence[str] = ()
    input_files: Sequence[str] = ()
    mode: Mode | None = None
    timeout: float | None = None
    traceparent: str | None = None


def encode_event(event: Message | Invocation) -> bytes:
    """Encode an event. A malformed one is refused here, where its producer can see the error."""
    if not isinstance(event, Message | Invocation):
        raise Refused("bad_request", "An event is a `Message` or an `Invocation`.")
    if isinstance(event.members, str):
        raise Refused("bad_request", "`members` takes a list of user ids.")
    fields = _message(event) if isinstance(event, Message) else _invocation(event)
    members = [{"user_id": each} for each in event.members]
    try:
        data = exact_json(_given(**fields, cid=event.conversation_id, members=members or None))
    except (TypeError, ValueError, RecursionError) as error:
        raise Refused("bad_request", f"The event is not JSON: {error}") from None
    events.parse_event(data)
    return data


def _message(message: Message) -> dict[str, Any]:
    chat = _given(
        id=message.id,
        user={"id": message.user_id},
        text=message.text,
        client_id=message.install_id,
        files=message.files or None,
        context=message.context,
        page_id=message.page_id,
        agent=message.agent,
        ai_generated=message.is_reply or None,
        quoted_message_id=message.reply_to,
    )
    return {"type": events.EVENT_TYPES[events.MessageNew], "message": chat}


def _invocation(invocation: Invocation) -> dict[str, Any]:
    if not invocation.key:  # the backend would name the outcome after the entry
        raise Refused("bad_request", "`key` is empty.")
    arguments = invocation.arguments
    return {
        "type": events.EVENT_TYPES[events.Invocation],
        "id": invocation.key,
        "tool": {"name": invocation.tool},
        "args": dict(arguments) if isinstance(arguments, Mapping) else arguments,
        "target_user_id": invocation.user_id,
        "target_client_id": invocation.install_id,
        "message_id": invocation.message_id,
        "reply_to": invocation.reply_to,
        "input_files": invocation.input_files or None,
        "mode": invocation.mode,
        "timeout": invocation.timeout,
        "traceparent": invocation.traceparent,
    }


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
