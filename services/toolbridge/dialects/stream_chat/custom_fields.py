"""The custom fields of a message that the bus reads. It trusts them, but any member sets them."""

from msgspec import Raw

from toolbridge.core.hub import Hub
from toolbridge.dialects.posting import allowed_agent, problem_with_context
from toolbridge.protocol.events import ChatMessage
from toolbridge.protocol.payloads import encode, read_as


def without_unusable_fields(hub: Hub, event: bytes, message: ChatMessage) -> bytes:
    """A `message.new` without what its sender may not set, or what the bus would refuse it for."""
    agent, page_id = read_as(message.agent, str), read_as(message.page_id, str)
    is_unusable = {
        "agent": agent and not allowed_agent(hub, agent),
        "context": problem_with_context(hub, message.context),
        "page_id": len(page_id or "") > hub.limits.max_id_chars,
    }
    if not any(is_unusable.values()):
        return event
    fields = read_as(event, dict[str, Raw]) or {}
    given = read_as(fields["message"], dict[str, Raw]) or {}
    kept = {name: value for name, value in given.items() if not is_unusable.get(name)}
    return encode({**fields, "message": kept})
