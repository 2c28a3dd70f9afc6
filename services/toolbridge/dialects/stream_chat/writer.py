"""Updates one Stream message to match the ledger, in a single pass while the message is held.

A pass starts from the message as Stream stores it and from the calls as they now stand, so passes
can be skipped, repeated or cut short at any point, and the next one still ends right.
"""

import asyncio
import contextlib
import time
from collections.abc import Iterator
from typing import Any

from toolbridge.core.conversations.messages import post_reply
from toolbridge.core.hub import Hub
from toolbridge.dialects.stream_chat import storage
from toolbridge.dialects.stream_chat.api import ANSWER_SECONDS, Rejected, StreamApi, Unavailable
from toolbridge.dialects.stream_chat.attachments import MAX_ATTACHMENTS, Attachments
from toolbridge.dialects.stream_chat.delivery import Delivery, plan_delivery
from toolbridge.dialects.stream_chat.invocations import dispatch
from toolbridge.dialects.stream_chat.reply import Reply, indicator_of, read_reply
from toolbridge.dialects.stream_chat.settings import StreamSettings
from toolbridge.dialects.stream_chat.step_updates import update_steps
from toolbridge.dialects.stream_chat.storage import HeldMessage
from toolbridge.dialects.stream_chat.wire import Message, digest, without_command
from toolbridge.protocol.conversations import NewMessage
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.payloads import encode, to_value
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import gather_all

# Longer than a request may take, so the last holder's has ended before the next holder's begins.
HOLD_SECONDS = ANSWER_SECONDS + 1
_MAX_ANNOUNCE_SECONDS = 60.0
_RECHECK_SECONDS = 1.0  # an install may leave without claiming, and that changes no call
# After this many, the text is taken for the cause. If it was not, new steps are.
_REJECTIONS_OF_TEXT = 2
_LOOKS_FOR_A_LOST_MESSAGE = 3
_CALLS_AT_ONCE = 32


class Writer:
    def __init__(
        self, hub: Hub, api: StreamApi, settings: StreamSettings, message: HeldMessage
    ) -> None:
        self._hub = hub
        self._api = api
        self._settings = settings
        self._message = message
        self._written = message.written
        self._bot = settings.bot_in(message.cid)
        self._reply: Reply | None = None
        self._deliveries: list[Delivery] = []
        self.done_with: list[str] = []  # the calls that the message will never show again

    async def write(self) -> float | None:
        """Make one pass. Returns the seconds until another is due even without a change."""
        await self._read_ledger()
        written, reply = self._written, self._reply
        has_changed = self._state() != written.stored
        is_due = written.announce_at is not None and written.announce_at <= time.time()
        if reply or written.has_steps or any(each.way != "elsewhere" for each in self._deliveries):
            if has_changed or is_due or not written.exists:
                written.announcements += is_due
                await self._store()
                self._plan_announcement(has_changed)
            elif reply and reply.is_generating and digest(reply.texts[0]) != written.text:
                await self._broadcast(reply.texts[0])
        if reply and written.exists:
            await self._indicate(indicator_of(reply, self._deliveries))
        is_not_streams = written.stored and not written.exists
        may_become_ours = any(d.is_unclaimed and d.way == "elsewhere" for d in self._deliveries)
        if may_become_ours and not is_not_streams:
            return _RECHECK_SECONDS
        return written.announce_at and written.announce_at - time.time()

    async def _read_ledger(self) -> None:
        hub, message = self._hub, self._message
        if message.turn:
            most = self._settings.max_text_chars
            self._reply = await read_reply(hub, message, message.turn, most)
            if self._written.rejections >= _REJECTIONS_OF_TEXT:
                self._reply = self._reply.withheld()
        reading = asyncio.Semaphore(_CALLS_AT_ONCE)

        async def read(call_id: str) -> None:
            async with reading:
                with unless_refused("internal"):  # logged, and the other calls' steps go on
                    if call := await hub.calls.get_if_kept(call_id, without_output=True):
                        self._deliveries.append(await plan_delivery(hub, self._settings, call))
                    elif not self._written.has_steps:
                        self.done_with.append(call_id)

        await gather_all(map(read, message.call_ids))
        self._deliveries.sort(key=lambda each: (each.call.created_at, each.call.id))
        if not self._written.has_steps:  # or a message that Stream never has would grow for ever
            finished = [each.call.id for each in self._deliveries if each.call.is_final]
            self.done_with += finished[:-MAX_ATTACHMENTS]

    def _state(self) -> str:
        """Changes when a stored update is needed. More text alone is only broadcast."""
        calls = [(d.call.id, d.call.state, d.way, d.install_id) for d in self._deliveries]
        parts = self._reply.parts.values() if self._reply else ()
        return digest(calls, self._message.turn, self._message.repairs, *parts)

    def _plan_announcement(self, has_changed: bool) -> None:
        # A runner resends a result only when an update shows its step waiting, and gives up
        # after three tries, so repeats come further and further apart.
        written, first = self._written, self._settings.reannounce_after
        slower = min(2 * written.announce_every, _MAX_ANNOUNCE_SECONDS)
        written.announce_every = first if has_changed else max(first, slower)
        waits = any(each.way == "step" and not each.call.is_final for each in self._deliveries)
        written.announce_at = time.time() + written.announce_every if waits else None

    async def _keep_hold(self) -> None:
        """Renew the hold before each write. Stream has no version check to stop a stale one."""
        if not await storage.renew(self._hub.store, self._message, HOLD_SECONDS):
            raise Refused("not_claimed", "Another backend has taken the message over.")

    async def _store(self) -> None:
        """Nothing is claimed until Stream has shown that it is up and has the message."""
        message, written = self._message, self._written
        stored = await self._api.get_message(message.id)
        if stored is None and written.exists and written.failures < _LOOKS_FOR_A_LOST_MESSAGE:
            raise Unavailable("status 404")  # a read may lag behind a write
        if stored is None and self._reply and not written.exists:
            stored = await self._create(self._reply)
        if stored and stored.type != "deleted" and stored.cid in (None, message.cid):
            written.exists = True
            for each in self._deliveries:
                await each.fail_unless_registered()
                if each.way == "event" and not each.call.is_final:
                    await dispatch(self._api, message, each, self._keep_hold)
            await self._store_steps(stored)
        written.stored = self._state()

    async def _create(self, reply: Reply) -> Message | None:
        message = self._message
        has_content = reply.is_generating or reply.texts[0] or reply.parts or self._deliveries
        if reply.is_deleted or not has_content:
            return None
        text = await self._send_message(message.id, reply.texts[0], is_generating=True)
        # The webhook drops our own messages, so this is what shows that the bot is no person.
        sent = NewMessage(id=message.id, user_id=self._bot, text="")
        await post_reply(self._hub, message.cid, sent)
        self._written.text = digest(text)
        return Message(id=message.id)

    async def _send_message(self, message_id: str, text: str, *, is_generating: bool) -> str:
        """Returns the text as it was sent, which an update must put right if it was escaped."""
        text = without_command(text, self._settings.max_text_chars)
        turn = self._message.turn
        fields = {"id": message_id, "text": text, "ai_generated": True, "generating": is_generating}
        if turn and turn.thread:
            fields["parent_id"] = turn.thread
        if turn and turn.replaces:
            fields["replaces"] = turn.replaces
        await self._keep_hold()
        await self._api.send_message(self._message.cid, fields)
        return text

    async def _send_sequel(self, message_id: str, text: str) -> None:
        if not await self._api.get_message(message_id):
            await self._send_message(message_id, text, is_generating=False)
        if without_command(text, self._settings.max_text_chars) != text:
            await self._keep_hold()
            await self._api.update_message(message_id, self._bot, {"text": text})

    async def _store_steps(self, stored: Message) -> None:
        message, written, reply = self._message, self._written, self._unstored_reply()
        is_ours = message.turn is not None
        attachments = Attachments(stored.attachments or (), message.call_ids, is_ours=is_ours)
        earlier = attachments.steps
        if reply:
            attachments.show_parts(reply.parts, written.parts_placed)
        await update_steps(attachments, self._deliveries, self._written.announcements)
        dropped = attachments.shed()
        try:
            await self._update(stored, attachments)
        except Rejected as rejection:
            if self._written.rejections >= _REJECTIONS_OF_TEXT:
                for each in self._deliveries:
                    if each.way == "step" and each.call.id not in earlier:
                        await each.fail("tool_error", f"Stream rejected the step: {rejection}.")
            raise
        if reply:
            written.parts_placed = max([written.parts_placed, *reply.parts])
        finished = {each.call.id for each in self._deliveries if each.call.is_final}
        self.done_with += [*dropped, *(finished - attachments.steps.keys())]

    def _ending(self) -> str:
        return digest(self._message.turn, self._message.repairs)

    def _unstored_reply(self) -> Reply | None:
        """The reply, or None once its final text and parts are stored."""
        return None if self._written.ending == self._ending() else self._reply

    async def _update(self, stored: Message, attachments: Attachments) -> None:
        message, written, reply = self._message, self._written, self._unstored_reply()
        fields: dict[str, Any] = {}
        if to_value(encode(attachments.items)) != to_value(encode(stored.attachments or [])):
            fields["attachments"], written.has_steps = attachments.items, True
        if reply and (fields or not reply.is_generating or digest(reply.texts[0]) != written.text):
            fields |= {"text": reply.texts[0], "generating": reply.is_generating}
        if fields:
            await self._keep_hold()
            author = stored.user.id if stored.user else self._bot
            await self._api.update_message(message.id, author, fields)
        if reply:
            written.text = digest(reply.texts[0])
        if reply and not reply.is_generating:
            for number, text in enumerate(reply.texts[1:], start=2):
                with _unless_rejected():
                    await self._send_sequel(f"{message.id}-{number}", text)
            written.ending = self._ending()

    async def _broadcast(self, text: str) -> None:
        await self._keep_hold()
        with _unless_rejected():
            fields = {"text": text, "generating": True}
            await self._api.broadcast_update(self._message.id, self._bot, fields)
        self._written.text = digest(text)

    async def _indicate(self, event: dict[str, str]) -> None:
        """Send the indicator.

        It follows the message, so that the final text is stored when it clears.
        """
        if digest(event) != self._written.indicator:
            await self._keep_hold()
            with _unless_rejected():
                event_of_message = {**event, "message_id": self._message.id}
                await self._api.send_event(self._message.cid, event_of_message)
            self._written.indicator = digest(event)


@contextlib.contextmanager
def _unless_rejected() -> Iterator[None]:
    """Wraps a write whose rejection must not hold up the message itself."""
    try:
        yield
    except Rejected as rejection:
        log.error("stream_write_rejected", cause=str(rejection))
