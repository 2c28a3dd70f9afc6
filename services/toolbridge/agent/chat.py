"""A conversation's log, folded into the messages that a chat shows."""

from typing import Any, Literal

from msgspec import Struct

from toolbridge.protocol.calls import Call
from toolbridge.protocol.conversations import (
    DeletedEntry,
    DeltaEntry,
    Entry,
    MessageEntry,
    PartEntry,
    StepEntry,
    TurnEntry,
)
from toolbridge.protocol.files import FileInfo


class Part(Struct, omit_defaults=True):
    """A piece of a message.

    A `text` part has `text`, a `step` has `call`, and a part that an agent emitted has the other
    fields.
    """

    type: str
    text: str | None = None
    call: Call | None = None
    id: str | None = None
    data: Any = None


class ChatMessage(Struct, omit_defaults=True):
    """A person's message is `waiting` or `sent`. A reply has one of the other statuses."""

    id: str
    role: Literal["user", "assistant"]
    status: Literal["waiting", "sent", "streaming", "finished", "stopped", "failed"]
    parts: list[Part]
    user_id: str | None = None
    files: tuple[FileInfo, ...] = ()
    reply_to: str | None = None
    error: str | None = None

    @property
    def text(self) -> str:
        return "".join(part.text or "" for part in self.parts)

    @property
    def calls(self) -> list[Call]:
        return [part.call for part in self.parts if part.call]


class Transcript:
    """Builds a chat's messages from log entries, given in order.

    `seq` is the last entry's number.
    """

    def __init__(self) -> None:
        self.seq = 0
        self.follow_ups: set[str] = set()  # the ids of their replies
        self._by_id: dict[str, ChatMessage] = {}
        self._under: dict[str, str] = {}  # the question under which each reply stands

    @property
    def messages(self) -> list[ChatMessage]:
        threads: dict[str, list[ChatMessage]] = {}
        for id, message in self._by_id.items():
            threads.setdefault(self._under.get(id, id), []).append(message)
        return [message for thread in threads.values() for message in thread]

    def take(self, entry: Entry) -> None:
        self.seq = entry.seq
        match entry:
            case MessageEntry(role="user"):
                parts, files = [Part("text", entry.text)], entry.files or ()
                self._by_id[entry.id] = ChatMessage(
                    entry.id, "user", "waiting", parts, entry.user_id, files
                )
            case MessageEntry():
                self._take_reply(entry)
            case DeltaEntry():
                parts = self._reply(entry.message_id).parts
                if not parts or parts[-1].text is None:
                    parts.append(Part("text", ""))
                parts[-1].text = f"{parts[-1].text}{entry.text}"
            case PartEntry():
                self._put(entry.message_id, Part(entry.type, id=entry.id, data=entry.data))
            case StepEntry(call=call):
                self._put(call.message_id or call.id, Part("step", call=call))
            case TurnEntry():
                self._take_turn(entry)
            case DeletedEntry():
                self._by_id.clear()

    def _reply(self, id: str, question: str | None = None) -> ChatMessage:
        if question and question in self._by_id:
            self._by_id[question].status, self._under[id] = "sent", question
        return self._by_id.setdefault(id, ChatMessage(id, "assistant", "finished", []))

    def _put(self, reply_id: str, part: Part) -> None:
        parts = self._reply(reply_id).parts
        same = (n for n, other in enumerate(parts) if _name_of(other) == _name_of(part))
        at = next(same, len(parts))
        parts[at : at + 1] = [part]

    def _take_reply(self, entry: MessageEntry) -> None:
        reply = self._reply(entry.id, entry.reply_to or None)
        if reply.text != entry.text:  # it was not streamed, or the log has lost its beginning
            reply.parts = [*(p for p in reply.parts if p.text is None), Part("text", entry.text)]
        if entry.user_id:  # written outside a turn
            reply.user_id, reply.reply_to = entry.user_id, entry.reply_to or None

    def _take_turn(self, entry: TurnEntry) -> None:
        if entry.replaces:
            for id, other in list(self._by_id.items()):
                if other.reply_to == entry.reply_to and id != entry.message_id:
                    del self._by_id[id]
        if entry.trigger:
            self.follow_ups.add(entry.message_id)
        reply = self._reply(entry.message_id, None if entry.trigger else entry.reply_to)
        reply.reply_to, reply.error = entry.reply_to, entry.error
        if entry.status == "started":
            reply.status, reply.parts = "streaming", [part for part in reply.parts if part.call]
        else:
            reply.status = entry.status


def _name_of(part: Part) -> tuple[str | None, str | None]:
    return part.id, part.call.id if part.call else None
