"""The agent API for conversations, and their entries for a device without a socket.

An id may hold slashes, so each path for GET or POST ends in a fixed word.
"""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.conversations import following, lists, messages
from toolbridge.core.devices.polling import MAX_POLL_SECONDS
from toolbridge.gateway.calls import Waiting
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.installs.registry import check_device
from toolbridge.protocol.conversations import (
    MAX_CONTEXT_BYTES,
    MAX_MESSAGE_BYTES,
    Conversation,
    ConversationChange,
    ConversationInfo,
    ConversationPage,
    EntryPage,
    MemberChange,
    NewMessage,
    PageSize,
    Posted,
    Regeneration,
    Stopped,
)
from toolbridge.protocol.keys import Caller
from toolbridge.protocol.limits import ENVELOPE_BYTES, Limits
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.long_requests import until_client_leaves
from toolbridge.web.rate import check_rate
from toolbridge.web.services import Services

endpoints = Endpoints()


class Reading(Waiting):
    after: int = 0


class Stopping(Struct):
    reply_id: str | None = None
    stop_id: str | None = None


class Listing(Struct):
    user_id: str
    cursor: str | None = None
    limit: PageSize = 50


def max_text_body(limits: Limits) -> int:
    # JSON may escape a byte as six.
    return 6 * MAX_MESSAGE_BYTES + MAX_CONTEXT_BYTES + ENVELOPE_BYTES


@endpoints.add("GET", "/v1/conversations")
async def list_conversations(services: Services, query: Listing) -> ConversationPage:
    """A page of a user's conversations, the latest first."""
    return await lists.list_conversations(services.hub, query.user_id, query.cursor, query.limit)


@endpoints.add("GET", "/v1/conversations/{id:path}/info", refuses=("not_found",))
async def describe_conversation(services: Services, id: str) -> ConversationInfo:
    """One conversation, as it is listed."""
    return await lists.describe_conversation(services.hub, id)


@endpoints.add("PATCH", "/v1/conversations/{id:path}", refuses=("not_found",))
async def change_conversation(
    services: Services, id: str, body: ConversationChange
) -> ConversationInfo:
    """Give a conversation another title, or hand it to another agent."""
    return await lists.change_conversation(services.hub, id, body)


@endpoints.add(
    "DELETE",
    "/v1/conversations/{id:path}",
    status=204,
    returns=bytes,
    refuses=("not_found",),
)
async def delete_conversation(services: Services, id: str) -> Response:
    """Stop a conversation's turns, and remove its log, its history and its list entries."""
    await lists.delete_conversation(services.hub, id)
    return Response(status_code=204)


@endpoints.add("POST", "/v1/conversations/{id:path}/regenerate", refuses=("not_found",))
async def regenerate(services: Services, caller: Caller, id: str, body: Regeneration) -> Posted:
    """Have the last message answered anew. The same `id` again changes nothing."""
    caller.require("call", "a new turn on somebody's install")
    return await messages.regenerate(services.hub, id, body.id)


@endpoints.add(
    "POST",
    "/v1/conversations/{id:path}/messages",
    refuses=("not_member", "key_reused", "too_large", "quota_exceeded", "unknown_file"),
    max_body=max_text_body,
)
async def post_message(services: Services, caller: Caller, id: str, body: NewMessage) -> Posted:
    """Add a person's message, which starts a turn. The same `id` again changes nothing."""
    if body.install_id:
        caller.require("call", "a message with an `install_id`")
    return await messages.post_message(services.hub, id, body, sender=caller)


@endpoints.add("GET", "/v1/conversations/{id:path}/entries")
async def read_entries(services: Services, request: Request, id: str, query: Reading) -> EntryPage:
    """The next entries numbered above `after`; with `wait`, as soon as there are some."""
    reading = following.read_entries(services.hub, id, after=query.after, wait=query.wait)
    return await until_client_leaves(request, reading)


@endpoints.add("GET", "/v1/conversations/{id:path}/members", refuses=("not_found",))
async def get_members(services: Services, id: str) -> Conversation:
    """A conversation's members, and the number of its newest entry."""
    return await messages.get_conversation(services.hub, id)


@endpoints.add(
    "POST",
    "/v1/conversations/{id:path}/members",
    refuses=("not_found",),
    max_body=max_text_body,
)
async def change_members(services: Services, id: str, body: MemberChange) -> Conversation:
    """Add or remove members. Adding some creates the conversation if need be."""
    return await messages.change_members(services.hub, id, body)


@endpoints.add("POST", "/v1/conversations/{id:path}/stop")
async def stop_turn(services: Services, id: str, query: Stopping) -> Stopped:
    """Stop the current turn, or the one with `reply_id`, and cancel its blocking calls."""
    return await messages.stop_turn(
        services.hub, id, reply_id=query.reply_id, stop_id=query.stop_id
    )


@endpoints.add(
    "GET",
    "/v1/device/conversations/{id:path}/entries",
    refuses=("not_member", "rate_limited"),
)
async def poll_entries(
    services: Services, request: Request, device: Device, id: str, query: Reading
) -> EntryPage:
    """What `follow` sends on a socket: the next entries above `after`, for a member."""
    check_rate(services, device)
    await check_device(services.hub.store, device)
    wait = min(query.wait, MAX_POLL_SECONDS)  # a poll must not long outlive its token
    reading = following.read_entries(
        services.hub, id, after=query.after, reader=device.user_id, wait=wait
    )
    page = await until_client_leaves(request, reading)
    await check_device(services.hub.store, device)  # again, for it may be revoked during the wait
    return page
