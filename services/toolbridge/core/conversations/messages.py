"""Writing to conversations: messages, members, and stopping or repeating a turn."""

import asyncio
import contextlib
import os
from collections.abc import Iterable, Sequence

from toolbridge.core.conversations import checks
from toolbridge.core.files.access import Who, device_in
from toolbridge.core.files.naming import naming
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import lists, records, senders
from toolbridge.ledger.conversations import members as membership
from toolbridge.ledger.conversations.records import PostItem, StoredMessage
from toolbridge.ledger.conversations.senders import MessageNote
from toolbridge.ledger.files.pins import MessagePin
from toolbridge.ledger.turns import turns
from toolbridge.protocol.conversations import (
    Conversation,
    MemberChange,
    NewMessage,
    Posted,
    Stopped,
)
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.keys import ROOT
from toolbridge.protocol.limits import KIB

_CANCELS_AT_ONCE = 32  # each answers with its call
_EMPTY_CONVERSATION_BYTES = 2 * KIB


async def post_message(
    hub: Hub,
    conversation_id: str,
    message: NewMessage,
    *,
    is_vouched_for: bool = False,
    members: Sequence[str] = (),
    sender: Who = ROOT,
) -> Posted:
    """Add a person's message and queue its turn. The same id again changes nothing.

    A sender who is not a member is refused, unless a trusted party vouches for them.
    The `sender` can name only files that it may read, and a device only some agents.
    """
    item = PostItem(
        conversation_id=conversation_id,
        id=message.id,
        user_id=message.user_id,
        install_id=message.install_id,
        reply_id=_new_reply_id(),
        page_id=message.page_id,
        agent=message.agent,
        title=checks.title_from(message.text),
        members=members,
        is_vouched_for=is_vouched_for,
    )
    _check_ids(hub, item)
    if device_in(sender) and item.agent and not checks.may_device_name(hub.policy, item.agent):
        raise Refused("forbidden", f"The agent {item.agent!r} is not in --device-agents.")
    text = checks.checked_text(message.text)
    context = checks.checked_context(hub.limits, message.context)
    # A sender who hangs up must not leave a message stored but not counted.
    posting = asyncio.create_task(
        _post_with_files(hub, item, text, context, message.files, sender)
        if message.files
        else _post_within_quota(hub, item, text, context)
    )
    posting.add_done_callback(lambda task: task.cancelled() or task.exception())  # or it is logged
    stored = await asyncio.shield(posting)
    return Posted(stored.seq, stored.reply_id, stored.duplicate)


def _new_reply_id() -> str:
    return f"reply-{os.urandom(12).hex()}"


async def _post_with_files(
    hub: Hub, item: PostItem, text: bytes, context: bytes, ids: Sequence[str], sender: Who
) -> StoredMessage:
    pin, retention = MessagePin(item.conversation_id, item.id), hub.limits.conversation_retention
    async with naming(hub.store, ids, pin, item.user_id, sender, retention) as named:
        if named.refusal:
            item.if_stored, item.members = True, ()
            if repeat := await records.post(hub.store, item, b""):
                return repeat
            raise named.refusal
        item.files = named.files
        item.title = item.title or checks.title_from(item.files[0].name)
        stored = await _post_within_quota(hub, item, text, context)
        named.is_stored = not stored.duplicate
    return stored


async def _post_within_quota(
    hub: Hub, item: PostItem, text: bytes, context: bytes
) -> StoredMessage:
    # The log and the history each keep a copy. The script tells afterwards what it really took.
    room = int(2.25 * len(text) + 1.125 * len(context)) + (3 + len(item.files)) * KIB
    note = MessageNote(user_id=item.user_id, conversation_id=item.conversation_id, reserved=room)
    over_quota = None
    try:
        await senders.reserve(hub.store, item.user_id, room)
    except Refused as refusal:
        if refusal.code != "quota_exceeded":
            raise
        over_quota, item.if_stored, note.reserved, text, context = refusal, True, 0, b"", b""

    try:
        stored = await records.post(hub.store, item, text, context)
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
    note.updated = stored.updated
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
    await membership.add(hub.store, conversation_id, [user_id], awaits_message=True)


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
    _check_ids(hub, item)
    stored = await records.post(hub.store, item, checks.checked_text(message.text))
    assert stored
    return Posted(stored.seq, duplicate=stored.duplicate)


def _check_ids(hub: Hub, item: PostItem) -> None:
    hub.limits.check_ids(
        conversation_id=item.conversation_id,
        id=item.id,
        user_id=item.user_id,
        install_id=item.install_id,
        page_id=item.page_id,
        agent=item.agent,
    )
    checks.check_members(hub.limits, item.members)


async def get_conversation(hub: Hub, conversation_id: str) -> Conversation:
    return await change_members(hub, conversation_id, MemberChange())


async def change_members(hub: Hub, conversation_id: str, change: MemberChange) -> Conversation:
    hub.limits.check_ids(conversation_id=conversation_id)
    checks.check_members(hub.limits, change.add + change.remove)
    await membership.add(hub.store, conversation_id, change.add)
    await membership.remove(hub.store, conversation_id, change.remove)
    unlisted = lists.Relisting(conversation_id, removed="inf")
    await asyncio.gather(*(lists.update(hub.store, each, unlisted) for each in change.remove))
    found = await membership.read(hub.store, conversation_id)
    if found is None:
        raise checks.unknown_conversation()
    return found


async def stop_turn(
    hub: Hub,
    conversation_id: str,
    *,
    user_id: str | None = None,
    reply_id: str | None = None,
    stop_id: str | None = None,
) -> Stopped:
    """Stop the current turn, or the one with `reply_id`, and cancel its blocking calls.

    With `user_id`, only if that user is a member. A `stop_id` stops one turn at most.
    """
    hub.limits.check_ids(conversation_id=conversation_id, reply_id=reply_id, stop_id=stop_id)
    stopped = await turns.stop(hub.store, conversation_id, user_id, reply_id, stop_id)
    await cancel_calls(hub, stopped.calls)
    return Stopped(stopped.reply_id)


async def regenerate(
    hub: Hub, conversation_id: str, key: str, *, user_id: str | None = None
) -> Posted:
    """Have the last message answered anew, once for each `key`. `user_id` must be its sender."""
    hub.limits.check_ids(conversation_id=conversation_id, id=key)
    return await turns.regenerate(hub.store, conversation_id, key, _new_reply_id(), user_id)


async def cancel_calls(hub: Hub, call_ids: Iterable[str]) -> None:
    """Cancel those of the calls that are still kept and open."""
    cancelling = asyncio.Semaphore(_CANCELS_AT_ONCE)

    async def cancel(call_id: str) -> None:
        async with cancelling:
            # An unreadable call has been logged, and must not keep its turn from ending.
            with unless_refused("unknown_call", "internal"):
                await hub.calls.cancel(call_id)

    await asyncio.gather(*map(cancel, call_ids))
