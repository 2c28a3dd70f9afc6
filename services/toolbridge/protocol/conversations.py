"""A conversation's numbered log. Every member can read it, so it never holds a tool's output."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field

from toolbridge.protocol.calls import Call
from toolbridge.protocol.files import FileIds, FileInfo
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import NULL, to_value

# For a person's message and for a whole reply alike.
MAX_MESSAGE_BYTES = 256 * KIB
MAX_CONTEXT_BYTES = 64 * KIB
MAX_PART_BYTES = 64 * KIB
MAX_MEMBERS_NAMED = 10_000

DEFAULT_AGENT = "default"

Title = Annotated[str, Meta(max_length=256)]
PageSize = Annotated[int, Meta(ge=1, le=200)]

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
    reply_to: str | UnsetType = UNSET  # of a reply that was written outside a turn


class DeltaEntry(_Entry, tag="delta", kw_only=True):
    """More text of a reply that is being written."""

    message_id: str
    text: str


class PartEntry(_Entry, tag="part", kw_only=True):
    """A piece of a reply that is not text. One with the same `id` replaces it, in its place."""

    message_id: str
    id: str
    type: str
    raw_data: Raw = field(name="data")

    @property
    def data(self) -> Any:
        return to_value(self.raw_data)


class StepEntry(_Entry, tag="step", kw_only=True):
    """A call made in the conversation, each time its state changes."""

    call: Call


class TurnEntry(_Entry, tag="turn", kw_only=True):
    """A turn's start or end. `message_id` is the reply's. A second start voids deltas and parts.

    A follow-up names the call that started it in `trigger`. A regenerated reply `replaces` another.
    """

    message_id: str
    reply_to: str
    status: TurnStatus
    error: str | None = None
    trigger: str | UnsetType = UNSET
    replaces: str | UnsetType = UNSET


class ErasedEntry(_Entry, tag="erased", kw_only=True):
    """Stands where an entry about an erased user stood, so that the numbers have no gap."""


class DeletedEntry(_Entry, tag="deleted", kw_only=True):
    """Everything before it is gone, and every turn has stopped. `stopped` was under way."""

    stopped: str | UnsetType = UNSET


Entry = MessageEntry | DeltaEntry | PartEntry | StepEntry | TurnEntry | ErasedEntry | DeletedEntry


class EntryPage(Struct):
    """Entries in order. `last` is the number of the log's newest, which may be on a later page."""

    entries: list[Entry]
    last: int


class Conversation(Struct):
    """`last` is the number of the newest entry."""

    id: str
    members: list[str]
    last: int


class ConversationInfo(Struct):
    """A conversation as it is listed. `updated_at` is the time of its last message."""

    id: str
    title: str
    agent: str
    updated_at: datetime


class ConversationPage(Struct):
    """The latest first. Pass `cursor` back for the next page; the last page has none."""

    conversations: list[ConversationInfo]
    cursor: str | None = None


class ConversationChange(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What is left out stays as it is."""

    title: Title | None = None
    agent: str | None = None


class Regeneration(Struct, forbid_unknown_fields=True):
    """`id` is an idempotency key."""

    id: str


class MemberChange(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Names user ids. Adding to a conversation that does not exist creates it."""

    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()


class NewMessage(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A person's message. The turn that it starts calls tools on `install_id` and its page.

    Only the agent sees `context`. `agent` counts only in a conversation's first message.
    """

    id: str
    user_id: str
    text: str
    install_id: str | None = None
    files: FileIds = ()
    context: Raw = NULL
    agent: str | None = None
    page_id: str | None = None


class Posted(Struct, omit_defaults=True):
    """`reply_id` is the id that the agent's reply will have."""

    seq: int
    reply_id: str | None = None
    duplicate: bool = False


class Stopped(Struct):
    """The reply whose turn was stopped, or null if none was under way."""

    reply_id: str | None = None
