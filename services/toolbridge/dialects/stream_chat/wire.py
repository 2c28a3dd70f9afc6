"""Stream Chat's shapes, as its v1 API has them: custom fields are flat."""

import re
from datetime import datetime
from hashlib import blake2b
from typing import Literal

from msgspec import UNSET, Raw, Struct, UnsetType

from toolbridge.protocol.events import Member, User
from toolbridge.protocol.payloads import encode

# A custom field on each message and event that we send, by which the webhook knows them again.
OURS = {"toolbridge": True}

PART_PREFIX = "part-"

# A channel's type and id. No other conversation can be Stream's.
_CID = re.compile(r"[\w-]{1,64}:[\w!@-]{1,128}", re.ASCII)


def is_cid(conversation_id: str | None) -> bool:
    return bool(conversation_id and _CID.fullmatch(conversation_id))


def without_command(text: str, max_chars: int) -> str:
    """Stream runs a new message that starts with a slash as a command, so escape that."""
    return f"\\{text.lstrip()}"[:max_chars] if text.lstrip().startswith("/") else text


def digest(*parts: object) -> str:
    return blake2b(encode(parts), digest_size=16).hexdigest()


def size_of(value: object) -> int:
    """Bytes of JSON, allowing for an encoder that writes <, > and & as escapes, as Go's does."""
    data = encode(value)
    return len(data) + 5 * sum(map(data.count, b"<>&"))


class Message(Struct, kw_only=True):
    """A message, as the API and the webhook give it."""

    id: str
    cid: str | None = None
    type: str = "regular"
    user: User | None = None
    parent_id: str | None = None
    attachments: list[Raw] | None = None
    ai_generated: object = None
    restricted_visibility: object = None
    shadowed: object = None
    toolbridge: object = None

    @property
    def is_hidden_from_some(self) -> bool:
        return bool(self.restricted_visibility or self.shadowed)


class WebhookEvent(Struct, kw_only=True):
    """What the webhook must know of any event. Stream itself sets `user` to the sender."""

    type: str
    cid: str = ""
    user: User | None = None
    user_id: str | None = None
    message: Message | str | None = None
    member: Member | None = None
    toolbridge: object = None

    @property
    def sender(self) -> str | None:
        return self.user.id if self.user else self.user_id


class Approval(Struct, kw_only=True, omit_defaults=True):
    title: str
    message: str | None = None
    decision: str | None = None


class Step(Struct, kw_only=True, omit_defaults=True, tag_field="type", tag="ai_tool_call"):
    """An attachment that shows a call. It has no field that could hold an output."""

    v: int
    id: str
    name: str
    status: str
    executor: str
    target_user_id: str
    target_client_id: str | None = None
    arguments: Raw | UnsetType = UNSET
    approval: Approval | None = None
    summary: str | None = None
    duration_ms: int | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    announcement: int = 0  # ours: it makes a repeat differ, so that no client skips the update

    @property
    def is_final(self) -> bool:
        return self.status in ("completed", "failed", "cancelled")


class PartStep(Struct, kw_only=True, omit_defaults=True):
    """An attachment that shows a server-side tool, or reasoning."""

    type: Literal["ai_tool_call", "ai_reasoning"]
    v: int
    id: str
    status: str
    name: str | None = None
    executor: Literal["server"] | None = None
    arguments: Raw | UnsetType = UNSET
    summary: str | None = None
    preview: str | None = None

    @property
    def is_final(self) -> bool:
        return self.status != "running"
