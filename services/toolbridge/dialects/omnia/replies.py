"""The replies that a socket is sent: to its own messages, and those that no message asked for."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass

from toolbridge.core.conversations.following import follow_entries
from toolbridge.core.conversations.messages import stop_turn
from toolbridge.dialects.omnia import wire
from toolbridge.dialects.posting import post_despite_context
from toolbridge.dialects.socket_client import SocketClient
from toolbridge.protocol.conversations import (
    DeletedEntry,
    DeltaEntry,
    Entry,
    MessageEntry,
    NewMessage,
    TurnEntry,
)
from toolbridge.protocol.limits import clip
from toolbridge.runtime.tasks import alongside


@dataclass
class _Reply:
    since: int  # the entry that announced it
    text: str = ""


class Replies:
    """Follows a session from the socket's first message in it. `awaited` answers its latest."""

    def __init__(self, client: SocketClient, send: Callable[..., None]) -> None:
        self.awaited: str | None = None
        self._client = client
        self._send = send
        self._session_id = ""
        self._after = 0
        self._open: dict[str, _Reply] = {}
        self._posting = asyncio.Lock()  # a reply can be in the log before its id is known here
        self._has_moved = asyncio.Event()

    async def ask(self, session_id: str, message: NewMessage) -> None:
        client = self._client
        async with self._posting:
            posted, _ = await client.persistently(
                lambda: post_despite_context(client.hub, session_id, message)
            )
            assert posted.reply_id
            self.awaited, self._open[posted.reply_id] = posted.reply_id, _Reply(posted.seq)
            # The numbers start again if the conversation has expired.
            self._after = min(self._after, posted.seq) if self._session_id else posted.seq
            self._session_id = session_id
            self._has_moved.set()

    def leave(self) -> None:
        for reply_id in list(self._open):
            self._end(reply_id)
        self._session_id = ""
        self._has_moved.set()

    async def stop(self) -> None:
        for reply_id in list(self._open):
            await stop_turn(self._client.hub, self._session_id, reply_id=reply_id)

    async def relay(self) -> None:
        while True:
            async with alongside(self._follow()):
                await self._has_moved.wait()
            self._has_moved.clear()

    async def _follow(self) -> None:
        if not self._session_id:
            return
        hub, reader = self._client.hub, self._client.device.user_id
        entries = follow_entries(hub, self._session_id, after=self._after, reader=reader)
        async with contextlib.aclosing(entries):
            async for entry in entries:
                async with self._posting:
                    if self._has_moved.is_set():
                        return
                    self._after = entry.seq
                    self._take(entry)

    def _take(self, entry: Entry) -> None:
        match entry:
            case TurnEntry(status="started"):
                if entry.trigger or entry.replaces:
                    self._open[entry.message_id] = _Reply(entry.seq)
            case DeltaEntry() if entry.message_id in self._open:
                self._send("chunk", content=entry.text)
            case MessageEntry() if entry.id in self._open:
                self._open[entry.id].text = entry.text
            case TurnEntry() if entry.message_id in self._open:
                error = (entry.error or "The agent failed.") if entry.status == "failed" else None
                self._end(entry.message_id, error)
            case DeletedEntry():
                for reply_id in [id for id, each in self._open.items() if each.since < entry.seq]:
                    self._end(reply_id)

    def _end(self, reply_id: str, error: str | None = None) -> None:
        reply = self._open.pop(reply_id)
        if reply_id == self.awaited:
            self.awaited = None
        if error:
            self._send("error", error=wire.Problem("INTERNAL_ERROR", clip(error)))
        else:  # the whole text replaces the chunks, those of a lost attempt too
            self._send("done", content=reply.text)
