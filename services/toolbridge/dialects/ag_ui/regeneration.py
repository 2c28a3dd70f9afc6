"""Answers a message anew. A run must ask for that, because otherwise it looks like a retry."""

from hashlib import blake2b

from msgspec import Struct

from toolbridge.core.conversations.following import entries_after
from toolbridge.core.conversations.messages import regenerate
from toolbridge.core.hub import Hub
from toolbridge.dialects.ag_ui.wire import RunInput
from toolbridge.protocol.conversations import DeletedEntry, MessageEntry, Posted, TurnEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode, read_as


class _Options(Struct):
    regenerate: bool


class _Props(Struct):
    toolbridge: _Options


async def regenerate_if_asked(hub: Hub, run: RunInput, user_id: str, posted: Posted) -> Posted:
    """`posted` is the message that the thread ends with, and names its latest reply."""
    props = read_as(run.forwarded_props, _Props)
    # A thread also ends with its message when the turn began by asking for consent.
    if not (props and props.toolbridge.regenerate and posted.duplicate) or run.resume:
        return posted
    has_ended = False
    async for entry in entries_after(hub, run.thread_id, posted.seq):
        match entry:
            case MessageEntry(role="user") | DeletedEntry():
                raise Refused(
                    "bad_request", "Only the conversation's last message can be answered anew."
                )
            case TurnEntry(message_id=posted.reply_id):
                has_ended = entry.status != "started"
    if not has_ended:
        return posted
    key = blake2b(encode((posted.seq, run.run_id)), digest_size=16).hexdigest()
    return await regenerate(hub, run.thread_id, key, user_id=user_id)
