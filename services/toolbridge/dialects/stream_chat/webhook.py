"""Stream's webhook: checks who sent an event, and puts it on the bus once."""

import asyncio
import contextlib
import hmac
import zlib

import msgspec
from msgspec import Raw
from starlette.requests import Request

from toolbridge.core.conversations.lists import delete_conversation
from toolbridge.core.conversations.messages import change_members, stop_turn
from toolbridge.core.hub import Hub
from toolbridge.core.operations.events import publish_event
from toolbridge.dialects.stream_chat import storage
from toolbridge.dialects.stream_chat.custom_fields import without_unusable_fields
from toolbridge.dialects.stream_chat.settings import StreamSettings
from toolbridge.dialects.stream_chat.wire import Message, WebhookEvent, digest, is_cid
from toolbridge.ledger.conversations import members as membership
from toolbridge.protocol.conversations import MemberChange
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.events import MessageNew, parse_event
from toolbridge.protocol.limits import HOUR, MIB
from toolbridge.protocol.payloads import encode, parse
from toolbridge.runtime.log import log
from toolbridge.web.bodies import read_body

MAX_EVENT_BYTES = MIB

_GZIP = b"\x1f\x8b"
_INVOCATION = "custom_client_tool_invocation"
_EMPTYING = ("channel.truncated", "channel.deleted")
_ACTED_ON = (
    "message.new",
    _INVOCATION,
    "ai_indicator.stop",
    "member.added",
    "member.removed",
    *_EMPTYING,
)
_RESERVED, _TAKEN = "in hand", "taken"
# A copy waits this long at most for a backend that reserved the event and died. Stream waits 6 s.
_RESERVED_SECONDS = 3.0
_LOOK_AGAIN_SECONDS = 0.05

_EVENTS = msgspec.json.Decoder(WebhookEvent)
_FIELDS = msgspec.json.Decoder(dict[str, Raw])


class Receipt(msgspec.Struct):
    status: str


async def thread_of(hub: Hub, cid: str, message_id: str) -> str | None:
    """The thread of a message that came through the webhook, "" for none, or else None."""
    return await storage.recall(hub.store, digest("thread", cid, message_id))


class Webhook:
    def __init__(self, hub: Hub, settings: StreamSettings) -> None:
        self._hub = hub
        self._settings = settings

    async def receive(self, request: Request) -> Receipt:
        body = _unzipped(await read_body(request, MAX_EVENT_BYTES))
        signature = hmac.digest(self._settings.secret.encode(), body, "sha256").hex()
        given = request.headers.get("x-signature", "")
        if not hmac.compare_digest(given.encode(), signature.encode()):
            raise Refused("unauthorized", "`X-Signature` was not made with Stream's API secret.")
        event = parse(_EVENTS, body)
        message = event.message if isinstance(event.message, Message) else None
        if not self._is_wanted(event, message):
            return Receipt("ignored")
        for_bus = parse_event(body)

        # Headers are not signed, so a replay is known by its body, and a message by its id.
        names = [digest("body", signature)]
        if delivery_id := request.headers.get("x-webhook-id"):
            names.append(digest("delivery", delivery_id))
        new_message = message if event.type == "message.new" else None
        if new_message:
            names.append(digest("message", event.cid, new_message.id))
        if not await self._reserve(names):
            return Receipt("duplicate")
        store, retention = self._hub.store, self._hub.limits.conversation_retention
        if new_message:  # before its turn can begin
            thread = [digest("thread", event.cid, new_message.id)]
            await storage.remember(store, thread, new_message.parent_id or "", retention)
        if isinstance(for_bus, MessageNew):
            await self._adopt_conversation(for_bus)
            body = without_unusable_fields(self._hub, body, for_bus.message)
        await publish_event(
            self._hub, _keyed(body, names[0]) if event.type == _INVOCATION else body
        )
        await self._act_on(event, message)
        seconds = retention if event.type in _ACTED_ON else HOUR
        await storage.remember(store, names, _TAKEN, seconds)
        return Receipt("accepted")

    def _is_wanted(self, event: WebhookEvent, message: Message | None) -> bool:
        """The signature shows that Stream sent it, but any member can have Stream send an event."""
        if event.toolbridge or (message and message.toolbridge):
            return False
        if message and message.is_hidden_from_some:  # a conversation has one history for all
            return False
        if event.type == "client_tool_result":  # it would name its own sender
            return False
        if event.type == _INVOCATION and event.sender:
            return self._is_from_agent(event.sender, event.cid, "stream_invocation_ignored")
        if event.type == "message.new" and message and message.user:
            if message.ai_generated:
                # Its author stops counting as a person, and models read it as their own words.
                return self._is_from_agent(message.user.id, event.cid, "stream_reply_ignored")
            is_agents = self._settings.is_agent(message.user.id, event.cid)
            return not is_agents and message.type != "system"  # it would start a turn
        return True

    def _is_from_agent(self, user_id: str, cid: str, warning: str) -> bool:
        is_agent = self._settings.is_agent(user_id, cid)
        if not is_agent:
            log.warning(warning, cause="its sender is not in TOOLBRIDGE_STREAM_AGENT_USER_IDS")
        return is_agent

    async def _reserve(self, names: list[str]) -> bool:
        """Reserve an event, and return whether it is new.

        A duplicate waits until the first is on the bus.
        """
        while note := await storage.remember(
            self._hub.store, names, _RESERVED, _RESERVED_SECONDS, if_new=True
        ):
            if note == _TAKEN:
                return False
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
        return True

    async def _adopt_conversation(self, event: MessageNew) -> None:
        """Whoever writes to a conversation first joins it, so a device could lie in wait under a
        channel's id. The channel's first message removes the members that Stream does not name."""
        hub, members, name = self._hub, event.member_ids(), digest("channel", event.cid)
        if not members:
            return
        if not await storage.recall(hub.store, name):
            found = await membership.read(hub.store, event.cid)
            if found and (strangers := set(found.members) - set(members)):
                await membership.remove(hub.store, event.cid, list(strangers))
        await storage.remember(hub.store, [name], _TAKEN, hub.limits.conversation_retention)

    async def _act_on(self, event: WebhookEvent, message: Message | None) -> None:
        """Handle the events that do not go on the bus."""
        hub, cid, member = self._hub, event.cid, event.member
        member_id = member and (member.user.id if member.user else member.user_id)
        if not is_cid(cid):
            return
        with unless_refused("not_found", "not_member"):
            if event.type == "message.new" and message:  # a call may have named it ahead of time
                await storage.note_change(hub.store, cid, message.id)
            elif event.type == "member.added" and member_id:
                await change_members(hub, cid, MemberChange(add=(member_id,)))
            elif event.type == "member.removed" and member_id:
                await change_members(hub, cid, MemberChange(remove=(member_id,)))
            elif event.type == "ai_indicator.stop" and event.sender:
                await stop_turn(hub, cid, user_id=event.sender)
            elif event.type in _EMPTYING:
                await delete_conversation(hub, cid)
                # A new channel may take the id, with other members.
                if event.type == "channel.deleted" and (
                    old := await membership.read(hub.store, cid)
                ):
                    await membership.remove(hub.store, cid, old.members)


def _unzipped(body: bytes) -> bytes:
    if not body.startswith(_GZIP):
        return body
    with contextlib.suppress(zlib.error):
        unzipper = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
        data = unzipper.decompress(body, MAX_EVENT_BYTES + 1)
        if len(data) > MAX_EVENT_BYTES:
            raise Refused("too_large", f"The event unzips to more than {MAX_EVENT_BYTES} bytes.")
        if unzipper.eof:
            return data
    raise Refused("bad_request", "The body begins as gzip but is damaged or cut short.")


def _keyed(invocation: bytes, key: str) -> bytes:
    """Give an invocation an `id`.

    It then makes one call even if a backend dies just after publishing it.
    """
    fields = parse(_FIELDS, invocation)
    has_id = bytes(fields.get("id", b"null")) not in (b"null", b'""')
    return invocation if has_id else encode({**fields, "id": key})
