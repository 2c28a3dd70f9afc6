"""The methods of a Bridge that are about conversations."""

import os
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from types import NoneType
from typing import Any, TypeVar
from urllib.parse import quote

from toolbridge.agent.arguments import file_ids, raw_json
from toolbridge.agent.chat import ChatMessage, Transcript
from toolbridge.agent.connection import Connection
from toolbridge.core.conversations import lists, messages
from toolbridge.core.conversations.following import pages_after, read_entries
from toolbridge.core.hub import Hub
from toolbridge.protocol.conversations import (
    Conversation,
    ConversationChange,
    ConversationInfo,
    ConversationPage,
    EntryPage,
    MemberChange,
    NewMessage,
    PageSize,
    Posted,
    Regeneration,
    Stopped,
    Title,
)
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.values import checked, checked_text

T = TypeVar("T")


class Conversations(Connection):
    async def conversations(
        self, user_id: str, *, cursor: str | None = None, limit: int = 50
    ) -> ConversationPage:
        """A page of a user's conversations, the latest first."""
        await self._require_level_2("a list of conversations")
        (user_id,) = checked_text(str, user_id=user_id)
        (cursor,) = checked_text(str | None, cursor=cursor)
        (limit,) = checked(PageSize, limit=limit)
        query: dict[str, Any] = {"user_id": user_id, "cursor": cursor, "limit": limit}
        in_core = partial(lists.list_conversations, **query)
        return await self._ask(in_core, "GET", "/v1/conversations", ConversationPage, **query)

    async def conversation(self, conversation_id: str) -> ConversationInfo:
        """One conversation, as it is listed."""
        await self._require_level_2("a list of conversations")
        return await self._about(
            conversation_id, lists.describe_conversation, "GET", "/info", ConversationInfo
        )

    async def messages(self, conversation_id: str) -> list[ChatMessage]:
        """The conversation as its members see it, with each reply under its question."""
        transcript = Transcript()
        await self._read_on(conversation_id, transcript)
        return transcript.messages

    async def send_message(
        self,
        conversation_id: str,
        text: str,
        *,
        user_id: str,
        install_id: str | None = None,
        page_id: str | None = None,
        id: str | None = None,
        files: Sequence[FileInfo | str] = (),
        context: Any = None,
        agent: str | None = None,
    ) -> Posted:
        """Add a person's message, which starts a turn. The same `id` again changes nothing."""
        if context is not None or agent or page_id:
            await self._require_level_2("`context`, `agent` and `page_id`")
        id, user_id = checked_text(str, id=id or os.urandom(16).hex(), user_id=user_id)
        message = NewMessage(
            id=id,
            user_id=user_id,
            text=checked(str, text=text)[0],
            files=file_ids(files, "files"),
            context=raw_json("context", context),
        )
        message.install_id, message.page_id, message.agent = checked_text(
            str | None, install_id=install_id, page_id=page_id, agent=agent
        )
        return await self._about(
            conversation_id, messages.post_message, "POST", "/messages", Posted, message
        )

    async def change_members(
        self, conversation_id: str, *, add: Sequence[str] = (), remove: Sequence[str] = ()
    ) -> Conversation:
        """Add or remove members, and return them all. Adding some creates the conversation."""
        change = MemberChange(*checked(tuple[str, ...], add=add, remove=remove))
        return await self._about(
            conversation_id, messages.change_members, "POST", "/members", Conversation, change
        )

    async def change_conversation(
        self, conversation_id: str, *, title: str | None = None, agent: str | None = None
    ) -> ConversationInfo:
        """Give a conversation another title, or hand it to another agent."""
        await self._require_level_2("titles and named agents")
        change = ConversationChange(
            *checked(Title | None, title=title), *checked(str | None, agent=agent)
        )
        return await self._about(
            conversation_id, lists.change_conversation, "PATCH", "", ConversationInfo, change
        )

    async def delete_conversation(self, conversation_id: str) -> None:
        """Stop its turns, and remove its log, its history and its entry in members' lists."""
        await self._require_level_2("deleting a conversation")
        await self._about(conversation_id, lists.delete_conversation, "DELETE", "", NoneType)

    async def regenerate(self, conversation_id: str, *, id: str | None = None) -> Posted:
        """Have the last message answered anew. The same `id` again changes nothing."""
        await self._require_level_2("regenerating a reply")
        body = Regeneration(*checked_text(str, id=id or os.urandom(16).hex()))

        def in_core(hub: Hub, conversation_id: str, body: Regeneration) -> Awaitable[Posted]:
            return messages.regenerate(hub, conversation_id, body.id)

        return await self._about(conversation_id, in_core, "POST", "/regenerate", Posted, body)

    async def stop_turn(self, conversation_id: str, reply_id: str | None = None) -> str | None:
        """Stop the current turn, or the one named. Returns its reply's id, if there was one."""
        (reply_id,) = checked_text(str | None, reply_id=reply_id)
        query = {"reply_id": reply_id, "stop_id": os.urandom(16).hex()}
        stopped = await self._about(
            conversation_id, messages.stop_turn, "POST", "/stop", Stopped, **query
        )
        return stopped.reply_id

    async def _read_on(self, conversation_id: str, transcript: Transcript, wait: float = 0) -> None:
        """Read up to the log's end. Waits up to `wait` seconds while there is nothing new."""
        read = partial(
            self._about, conversation_id, read_entries, "GET", "/entries", EntryPage, wait=wait
        )
        async for page in pages_after(read, transcript.seq):
            for entry in page.entries:
                transcript.take(entry)

    async def _about(
        self,
        conversation_id: str,
        function: Callable[..., Awaitable[T]],
        method: str,
        ending: str,
        shape: Any,
        *body: object,
        **query: object,
    ) -> T:
        """`function` takes what its route does: the id, the body if there is one, and the query."""
        (id,) = checked_text(str, conversation_id=conversation_id)
        path = f"/v1/conversations/{quote(id, safe='')}{ending}"
        return await self._ask(
            lambda hub: function(hub, id, *body, **query), method, path, shape, *body, **query
        )
