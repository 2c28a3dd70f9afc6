"""`notify` calls as `custom_client_tool_invocation` events, which no client answers."""

from collections.abc import Awaitable, Callable
from typing import Any

from toolbridge.dialects.stream_chat.api import Rejected, StreamApi, Unavailable
from toolbridge.dialects.stream_chat.attachments import MAX_BYTES
from toolbridge.dialects.stream_chat.delivery import Delivery, is_claimed_as_event
from toolbridge.dialects.stream_chat.storage import HeldMessage
from toolbridge.dialects.stream_chat.wire import size_of
from toolbridge.protocol.errors import Refused

_IN_DOUBT = "Stream did not confirm the event, and a second one could run the tool twice."


async def dispatch(
    api: StreamApi, message: HeldMessage, delivery: Delivery, save: Callable[[], Awaitable[None]]
) -> None:
    """Send a call's event and complete the call. `save` stores `message.written`.

    Clients cannot tell a repeated event from a new one, so one that may have arrived is sent
    again only for an idempotent tool.
    """
    written, call = message.written, delivery.call
    if written.dispatching == call.id and not call.idempotent:
        return await delivery.fail("interrupted", _IN_DOUBT)
    event = await _event_of(delivery)
    if (size := size_of(event)) > MAX_BYTES:
        problem = f"The arguments make an event of {size} bytes; Stream Chat takes {MAX_BYTES}."
        return await delivery.fail("too_large", problem)
    await delivery.claim()
    if delivery.call.is_final or not is_claimed_as_event(delivery.call):
        return None

    written.dispatching = call.id
    try:
        await save()
    except Refused:
        written.dispatching = None
        raise
    try:
        await api.send_event(message.cid, event)
    except Rejected as rejection:
        return await delivery.fail("tool_error", f"Stream Chat rejected the event: {rejection}.")
    except Unavailable as outage:
        written.dispatching = call.id if outage.may_have_landed else None
        raise
    await delivery.claimant.settle(call.id, summary="Sent to the channel")
    return None


async def _event_of(delivery: Delivery) -> dict[str, Any]:
    call, tool = delivery.call, await delivery.tool()
    channel_type, _, channel_id = str(call.conversation_id).partition(":")
    definition = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    event: dict[str, Any] = {
        "type": "custom_client_tool_invocation",
        "cid": call.conversation_id,
        "channel_type": channel_type,
        "channel_id": channel_id,
        "message_id": call.message_id,
        "tool": {
            **definition,
            **({"instructions": tool.instructions} if tool.instructions else {}),
        },
        "args": call.raw_arguments,
        "tool_call_id": call.id,
        "target_user_id": call.user_id,
        "target_client_id": delivery.install_id,
    }
    if size_of(event) > MAX_BYTES:  # the client knows its own tool
        event["tool"] = {"name": tool.name, "description": "", "parameters": None}
    return event
