"""What each type of event does. All of it is safe to repeat."""

import asyncio
from hashlib import blake2b

from msgspec.structs import replace

from toolbridge.backend.bus.deliveries import Delivery
from toolbridge.core.calls.results import accept_result
from toolbridge.core.conversations.checks import check_members
from toolbridge.core.conversations.messages import (
    change_members,
    post_message,
    post_reply,
)
from toolbridge.core.devices.installs import list_installs
from toolbridge.core.hub import Hub
from toolbridge.ledger.bus import streams
from toolbridge.ledger.conversations import records
from toolbridge.ledger.conversations.records import RouteItem, Sender
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.conversations import MemberChange, NewMessage
from toolbridge.protocol.errors import RefusalCode, Refused
from toolbridge.protocol.events import EVERY_INSTALL, ClientToolResult, Invocation, MessageNew
from toolbridge.protocol.files import FileIds
from toolbridge.protocol.frames import ReportedError, Result
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode, read_as
from toolbridge.protocol.tool_names import real_name
from toolbridge.protocol.values import checked
from toolbridge.runtime import tracing
from toolbridge.runtime.faults import as_refusal

_CALLS_AT_ONCE = 16
_ARGUMENT_BYTES_AT_ONCE = 256 * KIB
# A temporary error comes first, because then the event is tried again and the rest are made.
_REFUSES_EVERY_INSTALL: tuple[RefusalCode, ...] = ("unavailable", "too_many_calls", "too_large")


async def take_message(hub: Hub, event: MessageNew) -> None:
    chat = event.message
    message = NewMessage(
        id=chat.id, user_id=chat.user.id, text=chat.text or "", install_id=chat.client_id or None
    )
    if chat.ai_generated:
        answers = chat.quoted_message_id or chat.parent_id or None
        await post_reply(hub, event.cid, message, answers=answers, members=event.member_ids())
    else:
        (message.files,) = checked(FileIds, files=read_as(chat.files, list[str]) or ())
        message.agent = read_as(chat.agent, str) or None
        message.context, message.page_id = chat.context, read_as(chat.page_id, str) or None
        # The chat service let them write, so they are in the conversation, named or not.
        await post_message(hub, event.cid, message, is_vouched_for=True, members=event.member_ids())


async def take_result(hub: Hub, event: ClientToolResult) -> None:
    hub.limits.check_ids(user_id=event.user_id, client_id=event.client_id)
    result = Result(
        call_id=event.tool_call_id,
        claim_id=event.claim_id,
        output=event.output,
        error=event.error or (None if event.failure is None else ReportedError(event.failure)),
        summary=event.summary,
        attachments=event.attachments,
        files=event.files,
    )
    await accept_result(
        hub.calls, Device(user_id=event.user_id, install_id=event.client_id), result
    )


def needs_conversation(event: Invocation) -> bool:
    """Whether the invocation depends on its conversation's earlier events, or adds to them."""
    is_targeted = event.target_user_id and (event.target_client_id or not event.reply_to)
    may_name_members = event.cid and (event.members or event.channel)
    return not is_targeted or bool(may_name_members and event.member_ids())


async def find_target(hub: Hub, delivery: Delivery, event: Invocation) -> Sender:
    """Find whom an invocation is for, if it `needs_conversation`."""
    hub.limits.check_ids(cid=event.cid, message_id=event.message_id, reply_to=event.reply_to)
    members = event.member_ids()
    if event.target_user_id:
        if event.cid and members:
            await change_members(hub, event.cid, MemberChange(add=tuple(members)))
        return Sender(event.target_user_id, event.target_client_id)  # admission reads `reply_to`
    if not event.cid:
        raise Refused("no_target", "The invocation has neither `target_user_id` nor `cid`.")

    check_members(hub.limits, members)
    key = encode((event.cid, event.message_id, event.id or delivery.name))
    item = RouteItem(
        conversation_id=event.cid,
        reply_id=event.message_id,
        reply_to=event.reply_to,
        members=members,
        key=blake2b(key, digest_size=16).hexdigest(),
        entry=delivery.name,
    )
    sender = await records.route(hub.store, item)
    sender.install_id = event.target_client_id or sender.install_id
    if sender.install_id is None:
        raise Refused("no_target", "The person's message has no `client_id` to name its install.")
    return sender


async def take_invocation(hub: Hub, delivery: Delivery, event: Invocation) -> None:
    target = delivery.target
    if target is None and needs_conversation(event):
        target = await find_target(hub, delivery, event)
    if event.id:
        hub.limits.check_ids(id=event.id)
    with tracing.span("toolbridge bus", event.traceparent, None, event.tool.name) as traceparent:
        request = CallRequest(
            user_id=target.user_id if target else event.target_user_id or "",
            tool=event.tool.name,
            arguments=event.args,
            install_id=target.install_id if target else event.target_client_id,
            conversation_id=event.cid,
            message_id=event.message_id,
            reply_to=event.reply_to,
            idempotency_key=event.id or delivery.name,
            mode=event.mode,
            timeout=event.timeout,
            traceparent=traceparent or event.traceparent,
            input_files=event.input_files,
        )
        if event.target_client_id == EVERY_INSTALL:
            await _notify_every_install(hub, request, event.id or delivery.id)
        else:
            await _submit(hub, request, event.id or delivery.id)


async def _notify_every_install(hub: Hub, request: CallRequest, outcome_key: str) -> None:
    """Makes the calls a few at a time, so that a large fleet does not delay other users."""
    installs = await list_installs(hub, request.user_id)
    if not installs:
        raise Refused("no_target", "`target_client_id` is `*`, but the user has no installs.")
    install_ids = [each.install_id for each in installs if real_name(request.tool, each.tools)]
    if not install_ids:
        raise Refused("unknown_tool", f"None of the user's installs has a tool {request.tool!r}.")

    async def notify(install_id: str) -> Refused | None:
        key = encode((request.idempotency_key, install_id)).decode()
        copy = replace(request, install_id=install_id, mode="notify", idempotency_key=key)
        try:
            await _submit(hub, copy, outcome_key)
        except Exception as error:
            return as_refusal(error, "bus_event_failed")
        return None

    at_once = max(1, min(_CALLS_AT_ONCE, _ARGUMENT_BYTES_AT_ONCE // len(request.arguments)))
    refusals: dict[RefusalCode, Refused] = {}
    for start in range(0, len(install_ids), at_once):
        for refusal in await asyncio.gather(*map(notify, install_ids[start : start + at_once])):
            if refusal:
                refusals.setdefault(refusal.code, refusal)
        for code in _REFUSES_EVERY_INSTALL:
            if code in refusals:
                raise refusals[code]
    if refusals:
        raise next(iter(refusals.values()))


async def _submit(hub: Hub, request: CallRequest, outcome_key: str) -> None:
    earlier = await hub.calls.submit_for_outcome(request, outcome_key)
    if earlier and earlier.is_final:  # the producer asks again, so it may have missed the answer
        await streams.add_outcome(hub.store, outcome_key, earlier)
