"""A conversation's numbered log. Every member can read it, so it never holds a tool's output."""

from datetime import datetime
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from toolbridge.protocol.calls import Call
from toolbridge.protocol.files import FileIds, FileInfo
from toolbridge.protocol.limits import KIB

# For a person's message and for a whole reply alike.
MAX_MESSAGE_BYTES = 256 * KIB
MAX_MEMBERS_NAMED = 10_000

TurnStatus = Literal["started", "finished", "stopped", "failed"]


class _Entry(Struct, kw_only=True, tag_field="kind"):
    seq: int  # counts from 1, without gaps
    at: datetime


class MessageEntry(_Entry, tag="message", kw_only=True):
    """A whole message. An assistant's replaces the deltas streamed under the same id."""

    id: str
    role: Literal["user", "assistant"]
    text: str
    user_id: str | None = None
    install_id: str | None = None
    files: tuple[FileInfo, ...] | UnsetType = UNSET


class DeltaEntry(_Entry, tag="delta", kw_only=True):
    """More text of a reply that is being written."""

    message_id: str
    text: str


class StepEntry(_Entry, tag="step", kw_only=True):
    """A call made in the conversation, each time its state changes."""

    call: Call


class TurnEntry(_Entry, tag="turn", kw_only=True):
    """A turn's start or end. `message_id` is the reply's. A second start voids earlier deltas."""

    message_id: str
    reply_to: str
    status: TurnStatus
    error: str | None = None


class ErasedEntry(_Entry, tag="erased", kw_only=True):
    """Stands where an entry about an erased user stood, so that the numbers have no gap."""


Entry = MessageEntry | DeltaEntry | StepEntry | TurnEntry | ErasedEntry


class EntryPage(Struct):
    """Entries in order. `last` is the number of the log's newest, which may be on a later page."""

    entries: list[Entry]
    last: int


class Conversation(Struct):
    """`last` is the number of the newest entry."""

    id: str
    members: list[str]
    last: int


class MemberChange(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Names user ids. Adding to a conversation that does not exist creates it."""

    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()


class NewMessage(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A person's message. The turn that it starts calls tools on `install_id`."""

    id: str
    user_id: str
    text: str
    install_id: str | None = None
    files: FileIds = ()


class Posted(Struct, omit_defaults=True):
    """`reply_id` is the id that the agent's reply will have."""

    seq: int
    reply_id: str | None = None
    duplicate: bool = False


class Stopped(Struct):
    """The reply whose turn was stopped, or null if none was under way."""

    reply_id: str | None = None
