"""A turn's reply as AG-UI messages, across the runs that the turn takes.

Each assistant message's id says where in the conversation's log its text begins. The next run
sends those ids back, so any backend can go on from there and nothing is stored for a run.
"""

import os
import re
from collections.abc import Iterator

from toolbridge.dialects.ag_ui.parts import PartEvents
from toolbridge.dialects.ag_ui.wire import AssistantMessage, Message, UserMessage, event
from toolbridge.protocol.conversations import (
    DeletedEntry,
    DeltaEntry,
    Entry,
    PartEntry,
    TurnEntry,
    TurnStatus,
)

_MESSAGE_ID = re.compile(r"(?P<reply>.{1,256}):(?P<start>\d{1,15}):(?P<offset>\d{1,9}):[0-9a-f]{8}")


class ReplyEvents:
    """`start` numbers the entry that began the turn's attempt, or before that its message."""

    def __init__(self, reply_id: str, start: int, parts: PartEvents, already_sent: int = 0) -> None:
        self.id = reply_id
        self.after = max(start - 1, 0)
        self.has_started = False
        self.ending: TurnStatus | None = None
        self.error: str | None = None
        self._parts = parts
        self._start = start
        self._sent = already_sent  # characters of this attempt that the front end has
        self._read = 0
        self._open_message: str | None = None

    @classmethod
    def resumed_from(cls, messages: list[Message], parts: PartEvents) -> "ReplyEvents | None":
        """The reply to the thread's last user message, if the thread shows some of it."""
        for message in reversed(messages):
            if isinstance(message, UserMessage):
                break
            if isinstance(message, AssistantMessage) and (at := _MESSAGE_ID.fullmatch(message.id)):
                sent = int(at["offset"]) + len(message.content or "")
                return cls(at["reply"], int(at["start"]), parts, sent)
        return None

    def take(self, entry: Entry) -> Iterator[bytes]:
        self.after = entry.seq
        match entry:
            case TurnEntry(message_id=self.id, status="started"):
                self.has_started = True
                if entry.seq != self._start:
                    yield from self.close_message()
                    yield from self._parts.end_attempt()
                    self._start, self._sent, self._read = entry.seq, 0, 0
            case TurnEntry(message_id=self.id):
                self.ending, self.error = entry.status, entry.error
                yield from self._parts.end_attempt()
            case DeletedEntry():
                self.ending = "stopped"
                yield from self._parts.end_attempt()
            case PartEntry(message_id=self.id):
                if self._parts.is_new(entry):  # so that later text stands below it
                    yield from self.close_message()
                frames = self._parts.take(entry)
                if self._read >= self._sent:  # or the front end has text that came after it
                    yield frames
            case DeltaEntry(message_id=self.id):
                unsent = entry.text[max(self._sent - self._read, 0) :]
                self._read += len(entry.text)
                if unsent:
                    yield from self._write(unsent)

    def _write(self, text: str) -> Iterator[bytes]:
        if not self._open_message:
            self._open_message = self.message_id()
            yield event("TEXT_MESSAGE_START", messageId=self._open_message, role="assistant")
        self._sent += len(text)
        yield event("TEXT_MESSAGE_CONTENT", messageId=self._open_message, delta=text)

    def message_id(self) -> str:
        """The id of the open message, or a new id for a message that begins here."""
        return self._open_message or f"{self.id}:{self._start}:{self._sent}:{os.urandom(4).hex()}"

    def close_message(self) -> Iterator[bytes]:
        if self._open_message:
            yield event("TEXT_MESSAGE_END", messageId=self._open_message)
            self._open_message = None
