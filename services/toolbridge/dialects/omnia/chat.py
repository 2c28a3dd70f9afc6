"""An Omnia session is a conversation. A socket has one at a time, and one turn in flight."""

import asyncio
import contextlib
from datetime import UTC, datetime
from typing import Any

from toolbridge.core.conversations.following import follow_entries
from toolbridge.core.conversations.messages import post_message, stop_turn
from toolbridge.dialects.omnia import wire
from toolbridge.dialects.socket_client import SocketClient, new_id
from toolbridge.protocol.conversations import (
    DeltaEntry,
    MessageEntry,
    NewMessage,
    Posted,
    TurnEntry,
)
from toolbridge.protocol.errors import RefusalCode, Refused
from toolbridge.protocol.limits import clip
from toolbridge.web.sockets import Socket

_ERROR_CODES: dict[RefusalCode, str] = {
    "rate_limited": "RATE_LIMITED",
    "not_found": "SESSION_EXPIRED",
    "not_member": "SESSION_EXPIRED",
    "unavailable": "AGENT_UNAVAILABLE",
    "internal": "INTERNAL_ERROR",
}


class Session:
    def __init__(self, client: SocketClient, socket: Socket) -> None:
        self.id = new_id("omnia")  # the conversation is made by its first message
        self._client = client
        self._socket = socket
        self._turn: Posted | None = None
        self._has_turn = asyncio.Event()

    def send(self, frame_type: str, **body: Any) -> None:
        self._socket.send(wire.ServerFrame(frame_type, self.id, datetime.now(UTC), **body))

    def send_connected(self) -> None:
        capabilities = wire.Capabilities(self._client.hub.limits.max_frame_bytes)
        self.send("connected", connected=wire.Connected(capabilities))

    def report(self, refusal: Refused) -> None:
        self._client.hub.refusals[refusal.code] += 1
        self._send_error(_ERROR_CODES.get(refusal.code, "INVALID_MESSAGE"), refusal.message)

    def _send_error(self, code: str, message: str) -> None:
        self.send("error", error=wire.Problem(code, clip(message)))

    async def say(self, message: wire.Message) -> None:
        client, device, parts = self._client, self._client.device, message.parts or ()
        if self._turn:
            raise Refused("rate_limited", "A reply is still being written. Wait for `done`.")
        if any(part.type != "text" for part in parts):
            self._send_error("MEDIA_NOT_ENABLED", "Only text parts are accepted.")
            return
        text = "\n".join(part.text for part in parts) or message.content
        if not text:
            raise Refused("bad_request", "A message needs `content` or `parts`.")
        if not message.session_id:
            self.send_connected()
        elif message.session_id != self.id:
            # Another user's session reads like one that is gone, and the client starts afresh.
            if not await client.may_continue(message.session_id):
                raise Refused("not_found", "This session has expired.")
            self.id = message.session_id
        new = NewMessage(
            id=new_id("message"), user_id=device.user_id, install_id=device.install_id, text=text
        )
        self._turn = await client.persistently(lambda: post_message(client.hub, self.id, new))
        self._has_turn.set()

    async def stop(self) -> None:
        if self._turn:
            await stop_turn(self._client.hub, self.id, reply_id=self._turn.reply_id)

    async def relay_replies(self) -> None:
        while await self._has_turn.wait():
            assert self._turn
            await self._relay(self._turn)
            self._has_turn.clear()
            self._turn = None

    async def _relay(self, turn: Posted) -> None:
        client, text = self._client, ""
        entries = follow_entries(client.hub, self.id, after=turn.seq, reader=client.device.user_id)
        async with contextlib.aclosing(entries):
            async for entry in entries:
                match entry:
                    case DeltaEntry(message_id=turn.reply_id):
                        self.send("chunk", content=entry.text)
                    case MessageEntry(id=turn.reply_id):
                        text = entry.text
                    case TurnEntry(message_id=turn.reply_id, status="failed"):
                        self._send_error("INTERNAL_ERROR", entry.error or "The agent failed.")
                        return
                    case TurnEntry(message_id=turn.reply_id, status="finished" | "stopped"):
                        # The whole text replaces the chunks, those of a lost attempt too.
                        self.send("done", content=text)
                        return
