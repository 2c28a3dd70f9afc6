"""Writing to conversations: messages, members, and stopping a turn."""

import asyncio
import contextlib
import os
from collections.abc import Iterable, Sequence

from toolbridge.core.files.naming import naming
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import members as membership
from toolbridge.ledger.conversations import records, senders
from toolbridge.ledger.conversations.records import PostItem, StoredMessage
from toolbridge.ledger.conversations.senders import MessageNote
from toolbridge.ledger.files.pins import MessagePin
from toolbridge.ledger.installs.device import Device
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
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode

_CANCELS_AT_ONCE = 32  # each answers with its call
_EMPTY_CONVERSATION_BYTES = 2 * KIB


async def post_message(
    hub: Hub,
    conversation_id: str,
    message: NewMessage,
    *,
    is_vouched_for: bool = False,
    members: Sequence[str] = (),
    device: Device | None = None,
) -> Posted:
    """Add a person's message and queue its turn. The same id again changes nothing.

    A sender who is not a member is refused, unless a trusted party vouches for them.
    A `device` that sends it can name only files that it may read.
    """
    item = PostItem(
        conversation_id=conversation_id,
        id=message.id,
        user_id=message.user_id,
        install_id=message.install_id,
        reply_id=f"reply-{os.urandom(12).hex()}",
        members=members,
        is_vouched_for=is_vouched_for,
    )
    text = _checked_text(hub, item, message.text)
    # A sender who hangs up must not leave a message stored but not counted.
    posting = asyncio.create_task(
        _post_with_files(hub, item, text, message.files, device)
        if message.files
        else _post_within_quota(hub, item, text)
    )
    posting.add_done_callback(lambda task: task.cancelled() or task.exception())  # or it is logged
    stored = await asyncio.shield(posting)
    return Posted(stored.seq, stored.reply_id, stored.duplicate)


async def _post_with_files(
    hub: Hub, item: PostItem, text: bytes, ids: Sequence[str], device: Device | None
) -> StoredMessage:
    pin, retention = MessagePin(item.conversation_id, item.id), hub.limits.conversation_retention
    async with naming(hub.store, ids, pin, item.user_id, device, retention) as named:
        if named.refusal:
            item.if_stored, item.members = True, ()
            if repeat := await records.post(hub.store, item, b""):
                return repeat
            raise named.refusal
        item.files = named.files
        stored = await _post_within_quota(hub, item, text)
        named.is_stored = not stored.duplicate
    return stored


async def _post_within_quota(hub: Hub, item: PostItem, text: bytes) -> StoredMessage:
    # The log and the history each keep a copy. The script tells afterwards what it really took.
    room = int(2.25 * len(text)) + (3 + len(item.files)) * KIB
    note = MessageNote(user_id=item.user_id, conversation_id=item.conversation_id, reserved=room)
    over_quota = None
    try:
        await senders.reserve(hub.store, item.user_id, room)
    except Refused as refusal:
        if refusal.code != "quota_exceeded":
            raise
        over_quota, item.if_stored, note.reserved, text = refusal, True, 0, b""

    try:
        stored = await records.post(hub.store, item, text)
    except Refused:
        with contextlib.suppress(Refused):
            await senders.note_message(hub.store, note)
        raise
    if stored is None:
        assert over_quota
        raise over_quota
    # Also after a duplicate, because the first attempt may have died between the two writes.
    note.message_id, note.install_id = item.id, stored.install_id or ""
    note.bytes, note.conversation_bytes = stored.bytes, stored.conversation_bytes
    await senders.note_message(hub.store, note)
    return stored


async def start_conversation(hub: Hub, conversation_id: str, user_id: str) -> None:
    """Make an empty conversation for a device, within its user's quota."""
    await senders.reserve(hub.store, user_id, _EMPTY_CONVERSATION_BYTES)
    note = MessageNote(
        user_id=user_id,
        conversation_id=conversation_id,
        reserved=_EMPTY_CONVERSATION_BYTES,
        bytes=_EMPTY_CONVERSATION_BYTES,
    )
    await senders.note_message(hub.store, note)
    await membership.add(hub.store, conversation_id, [user_id])


async def post_reply(
    hub: Hub,
    conversation_id: str,
    message: NewMessage,
    *,
    answers: str | None = None,
    members: Sequence[str] = (),
) -> Posted:
    """Add a reply that was written outside a turn. Its author does not count as a person.

    It has no quota either, because one author answers every user.
    """
    hub.limits.check_ids(quoted_message_id=answers)
    item = PostItem(
        conversation_id=conversation_id,
        id=message.id,
        user_id=message.user_id,
        answers=answers,
        members=members,
        is_vouched_for=True,
    )
    stored = await records.post(hub.store, item, _checked_text(hub, item, message.text))
    assert stored
    return Posted(stored.seq, duplicate=stored.duplicate)


def _checked_text(hub: Hub, item: PostItem, text: str) -> bytes:
    """Check a message against the limits, and return its text as JSON."""
    hub.limits.check_ids(
        conversation_id=item.conversation_id,
        id=item.id,
        user_id=item.user_id,
        install_id=item.install_id,
    )
    check_members(hub, item.members)
    if (size := len(text.encode())) > MAX_MESSAGE_BYTES:
        raise Refused("too_large", f"`text` has {size} bytes; the limit is {MAX_MESSAGE_BYTES}")
    return encode(text)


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
    await membership.add(hub.store, conversation_id, change.add)
    await membership.remove(hub.store, conversation_id, change.remove)
    found = await membership.read(hub.store, conversation_id)
    if found is None:
        raise Refused("not_found", "There is no such conversation, or it is no longer kept.")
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
    cancelling = asyncio.Semaphore(_CANCELS_AT_ONCE)

    async def cancel(call_id: str) -> None:
        async with cancelling:
            # An unreadable call has been logged, and must not keep its turn from ending.
            with unless_refused("unknown_call", "internal"):
                await hub.calls.cancel(call_id)

    await asyncio.gather(*map(cancel, call_ids))
