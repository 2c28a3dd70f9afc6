"""The chat frames of one device's session."""

import asyncio
import contextlib
from collections.abc import Callable

from toolbridge.core.conversations import lists
from toolbridge.core.conversations.following import follow_entries
from toolbridge.core.conversations.messages import post_message, regenerate, stop_turn
from toolbridge.core.hub import Hub
from toolbridge.ledger.conversations import records
from toolbridge.ledger.installs import registry
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol import frames
from toolbridge.protocol.conversations import ConversationChange, NewMessage
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import BackendFrame, ChatFrame, Ok

Send = Callable[[BackendFrame], None]

_MAX_FOLLOWED = 256
_PAGES_AT_ONCE = 4


class Chat:
    """Handles a session's chat frames.

    `send` delivers entries. Without it, as over plain HTTP, `follow` only gives the number.
    """

    def __init__(self, hub: Hub, send: Send | None) -> None:
        self._hub = hub
        self._send = send
        self._followed: dict[str, asyncio.Task[None]] = {}
        # Frames are handled side by side, but messages and stops must take effect in their order.
        self._in_order = asyncio.Lock()
        self._reading = asyncio.Semaphore(_PAGES_AT_ONCE)

    async def handle(self, device: Device, frame: ChatFrame) -> Ok:
        hub, user_id = self._hub, device.user_id
        if not device.connection:  # a connection is closed when its install is revoked
            await registry.check_device(hub.store, device)
        if isinstance(frame, frames.ListConversations):
            page = await lists.list_conversations(hub, user_id, frame.cursor, frame.limit)
            return Ok(conversations=page.conversations, cursor=page.cursor)
        conversation_id = frame.conversation_id
        hub.limits.check_ids(conversation_id=conversation_id)
        match frame:
            case frames.SendMessage():
                message = NewMessage(
                    id=frame.id,
                    user_id=user_id,
                    install_id=device.install_id,
                    text=frame.text,
                    files=frame.files,
                    context=frame.context,
                    agent=frame.agent,
                    page_id=frame.page_id or device.page_id,
                )
                async with self._in_order:
                    posted = await post_message(hub, conversation_id, message, sender=device)
                return Ok(seq=posted.seq, duplicate=posted.duplicate)
            case frames.Follow():
                return Ok(seq=await self._follow(user_id, frame))
            case frames.Unfollow():
                self._unfollow(conversation_id)
            case frames.StopTurn():
                async with self._in_order:
                    await stop_turn(hub, conversation_id, user_id=user_id, stop_id=frame.stop_id)
            case frames.Regenerate():
                async with self._in_order:
                    posted = await regenerate(hub, conversation_id, frame.id, user_id=user_id)
                return Ok(reply_id=posted.reply_id, duplicate=posted.duplicate)
            case frames.RenameConversation():
                change = ConversationChange(title=frame.title)
                async with self._in_order:
                    info = await lists.change_conversation(hub, conversation_id, change, user_id)
                return Ok(conversation=info)
            case frames.DeleteConversation():
                async with self._in_order:
                    await lists.delete_conversation(hub, conversation_id, user_id)
        return Ok()

    def close(self) -> None:
        self._send = None
        for conversation_id in list(self._followed):
            self._unfollow(conversation_id)

    async def _follow(self, user_id: str, frame: frames.Follow) -> int:
        conversation_id = frame.conversation_id
        self._unfollow(conversation_id)
        page = await records.read_log(self._hub.store, conversation_id, reader=user_id)
        if self._send:
            self._unfollow(conversation_id)  # two `follow` frames may have been in hand at once
            if len(self._followed) >= _MAX_FOLLOWED:
                message = f"A connection can follow {_MAX_FOLLOWED} conversations."
                raise Refused("too_large", message)
            forwarding = self._forward(self._send, user_id, frame)
            self._followed[conversation_id] = asyncio.create_task(forwarding)
        return page.last if page else 0

    async def _forward(self, send: Send, user_id: str, frame: frames.Follow) -> None:
        conversation_id = frame.conversation_id
        entries = follow_entries(
            self._hub, conversation_id, after=frame.after, reader=user_id, reading=self._reading
        )
        async with contextlib.aclosing(entries):
            async for entry in entries:
                send(frames.EntryFrame(conversation_id=conversation_id, entry=entry))

    def _unfollow(self, conversation_id: str) -> None:
        if forwarding := self._followed.pop(conversation_id, None):
            forwarding.cancel()
