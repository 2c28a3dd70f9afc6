"""The checks on a message, or a piece of a reply, before it is stored."""

import re
from collections.abc import Sequence

from msgspec import Raw

from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.conversations import (
    DEFAULT_AGENT,
    MAX_CONTEXT_BYTES,
    MAX_MEMBERS_NAMED,
    MAX_MESSAGE_BYTES,
    MAX_PART_BYTES,
)
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.globs import matches_any
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import NULL, encode, nests_deeper, to_value

_TITLE_CHARS = 80
# Spacing, control characters, and the marks that reorder text.
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def check_size(field: str, value: Raw | bytes, most_bytes: int) -> None:
    if len(value) > most_bytes:
        raise Refused("too_large", f"`{field}` has {len(value)} bytes; the limit is {most_bytes}")


def checked_text(text: str) -> bytes:
    """Check a text, and return it as JSON."""
    check_size("text", text.encode(), MAX_MESSAGE_BYTES)
    return encode(text)


def checked_json(limits: Limits, field: str, value: Raw, most_bytes: int) -> bytes:
    """JSON that every later reader can decode."""
    check_size(field, value, most_bytes)
    if nests_deeper(stored := bytes(value), limits.max_nesting):
        raise Refused("too_large", f"`{field}` nests deeper than {limits.max_nesting} levels")
    try:
        to_value(stored)
    except Refused as refusal:
        raise Refused(refusal.code, f"In `{field}`: {refusal.message}") from None
    # Outside a string a line break is only spacing, and some readers take a line for a message.
    return stored.translate(None, b"\r\n")


def checked_context(limits: Limits, context: Raw) -> bytes:
    """Check a message's context, and return it as JSON. It is empty if there is none."""
    return b"" if context == NULL else checked_json(limits, "context", context, MAX_CONTEXT_BYTES)


def checked_part(limits: Limits, id: str, type: str, data: Raw) -> bytes:
    limits.check_ids(id=id, type=type)
    if type in ("text", "step"):
        raise Refused(
            "bad_request", f"A part's `type` cannot be `{type}`, which a reply's own have."
        )
    return checked_json(limits, "data", data, MAX_PART_BYTES)


def check_members(limits: Limits, user_ids: Sequence[str]) -> None:
    if len(user_ids) > MAX_MEMBERS_NAMED:
        raise Refused("too_large", f"At most {MAX_MEMBERS_NAMED} `members` can be named at once")
    for user_id in user_ids:
        limits.check_ids(members=user_id)


def may_device_name(policy: Policy, agent: str) -> bool:
    globs = policy.device_agents
    return agent == DEFAULT_AGENT or "all" in globs or matches_any(agent, globs)


def title_from(text: str) -> str | None:
    """The beginning of a first message, on one line."""
    return (
        _GAPS.sub(" ", text.lstrip()[: 10 * _TITLE_CHARS]).lstrip()[:_TITLE_CHARS].rstrip() or None
    )


def unknown_conversation() -> Refused:
    return Refused("not_found", "There is no such conversation, or it is no longer kept.")
