"""Writing to conversations: messages, members, and stopping a turn."""

import asyncio
import os
from collections.abc import Iterable, Sequence

from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import records
from toolbridge.ledger.conversations.records import PostItem, StoredMessage
from toolbridge.ledger.turns import turns
from toolbridge.protocol.conversations import (
    MAX_MEMBERS_NAMED,
    MAX_MESSAGE_BYTES,
    Conversation,
    MemberChange,
    NewMessage,
    Posted,
    Stopped,
)
from toolbridge.protocol.errors import Refused, unless_refused


async def post_message(
    hub: Hub,
    conversation_id: str,
    message: NewMessage,
    *,
    is_vouched_for: bool = False,
    members: Sequence[str] = (),
) -> Posted:
    """Add a person's message and queue its turn. The same id again changes nothing.

    A sender who is not a member is refused, unless a trusted party vouches for them.
    """
    item = PostItem(
        conversation_id=conversation_id,
        id=message.id,
        user_id=message.user_id,
        install_id=message.install_id,
        text=message.text,
        reply_id=f"reply-{os.urandom(12).hex()}",
        members=members,
        is_vouched_for=is_vouched_for,
    )
    stored = await _post(hub, item)
    # Also after a duplicate, because the first attempt may have died between the two writes.
    await records.note_sender(hub.store, item.user_id, item.id, stored.install_id or "")
    return Posted(stored.seq, stored.reply_id, stored.duplicate)


async def post_reply(
    hub: Hub,
    conversation_id: str,
    message: NewMessage,
    *,
    answers: str | None = None,
    members: Sequence[str] = (),
) -> Posted:
    """Add a reply that was written outside a turn. Its author does not count as a person."""
    hub.limits.check_ids(quoted_message_id=answers)
    item = PostItem(
        conversation_id=conversation_id,
        id=message.id,
        user_id=message.user_id,
        text=message.text,
        answers=answers,
        members=members,
        is_vouched_for=True,
    )
    stored = await _post(hub, item)
    return Posted(stored.seq, duplicate=stored.duplicate)


async def _post(hub: Hub, item: PostItem) -> StoredMessage:
    hub.limits.check_ids(
        conversation_id=item.conversation_id,
        id=item.id,
        user_id=item.user_id,
        install_id=item.install_id,
    )
    check_members(hub, item.members)
    if (size := len(item.text.encode())) > MAX_MESSAGE_BYTES:
        raise Refused("too_large", f"`text` has {size} bytes; the limit is {MAX_MESSAGE_BYTES}")
    return await records.post(hub.store, item)


def check_members(hub: Hub, user_ids: Sequence[str]) -> None:
    if len(user_ids) > MAX_MEMBERS_NAMED:
        raise Refused("too_large", f"At most {MAX_MEMBERS_NAMED} `members` can be named at once")
    for user_id in user_ids:
        hub.limits.check_ids(members=user_id)


async def get_conversation(hub: Hub, conversation_id: str) -> Conversation:
    return await change_members(hub, conversation_id, MemberChange())


async def change_members(hub: Hub, conversation_id: str, change: MemberChange) -> Conversation:
    hub.limits.check_ids(conversation_id=conversation_id)
    check_members(hub, change.add + change.remove)
    found = await records.members(hub.store, conversation_id, change.add, change.remove)
    if found is None:
        raise Refused("not_found", "There is no such conversation, or it is no longer kept.")
    found.members.sort()
    return found


async def stop_turn(
    hub: Hub, conversation_id: str, *, user_id: str | None = None, reply_id: str | None = None
) -> Stopped:
    """Stop the current turn, or the one with `reply_id`, and cancel its blocking calls.

    With `user_id`, only if that user is a member.
    """
    hub.limits.check_ids(conversation_id=conversation_id, reply_id=reply_id)
    stopped = await turns.stop(hub.store, conversation_id, user_id, reply_id)
    await cancel_calls(hub, stopped.calls)
    return Stopped(stopped.reply_id)


async def cancel_calls(hub: Hub, call_ids: Iterable[str]) -> None:
    """Cancel those of the calls that are still kept and open."""

    async def cancel(call_id: str) -> None:
        with unless_refused("unknown_call"):
            await hub.calls.cancel(call_id)

    await asyncio.gather(*map(cancel, call_ids))
