"""A conversation's numbered log. Every member can read it, so it never holds a tool's output."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from toolbridge.protocol.calls import Call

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


Entry = MessageEntry | DeltaEntry | StepEntry | TurnEntry
