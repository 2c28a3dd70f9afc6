"""An Omnia session is a conversation. A socket has one at a time, and one turn in flight."""

from datetime import UTC, datetime
from typing import Any

from toolbridge.dialects.omnia import wire
from toolbridge.dialects.omnia.replies import Replies
from toolbridge.dialects.socket_client import SocketClient, new_id
from toolbridge.protocol.conversations import NewMessage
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
    def __init__(self, client: SocketClient, socket: Socket, agent: str | None) -> None:
        self.id = new_id("omnia")  # the conversation is made by its first message
        self._client = client
        self._socket = socket
        self._agent = agent
        self.replies = Replies(client, self.send)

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
        if self.replies.awaited:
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
            self.replies.leave()
            self.id = message.session_id
        new = NewMessage(
            id=new_id("message"),
            user_id=device.user_id,
            install_id=device.install_id,
            text=text,
            context=message.metadata,
            agent=self._agent,
        )
        await self.replies.ask(self.id, new)
