"""Format 1's JSON, turned into today's shapes. No I/O."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from toolbridge.core.tools.toolbox import Toolbox
from toolbridge.ledger.calls.record import Result, pack
from toolbridge.ledger.feed.changes import BLANK
from toolbridge.ledger.installs.declarations import DeclaredSet, DeclaredTool
from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.tools import Consent, Tool

# This matches no real digest, so a call's arguments are checked again when it is claimed.
_UNKNOWN = "?"
_AS_THEY_WERE = (
    "bound_in",
    "consent",
    "decision",
    "progress",
    "summary",
    "error",
    "late_result",
    "answered",
    "dialect_status",
    "dialect_statuses",
)


class _Result(Struct):
    output: Raw
    attachments: tuple[Attachment, ...] = ()


class _Declaration(Struct):
    name: str
    consent: Consent | None = None
    tool: Tool | None = None


class _SetMember(Struct):
    definition: str


class _Set(Struct):
    tools: dict[str, _SetMember]


def _text(old: dict[str, Any], name: str) -> str | None:
    """Format 1 took a request from a Bridge on Redis without checking the types of its fields."""
    value = old.get(name)
    return value if isinstance(value, str) else None


def _seconds(old: dict[str, Any], name: str) -> float | None:
    return None if old.get(name) is None else float(old[name])


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, False, {}, [])}


def head_and_status(old: dict[str, Any], toolbox: Toolbox) -> tuple[list[Any], list[Any]]:
    """Lists in the order of `Head` and `Status`, with the members that only Lua knows."""
    is_targeted = "install_id" in old and "bound_in" not in old
    is_declared = old.get("declared_only") or (is_targeted and old["tool"] not in toolbox.catalog)
    rules = {
        "catalog": _UNKNOWN,
        "schema": _UNKNOWN if is_declared else None,
        "mode": old["mode"] if old.get("mode") in ("async", "notify") else None,
        "idempotent": old.get("idempotent"),
        "lease": _seconds(old, "lease"),
        "pickup_timeout": _seconds(old, "pickup_timeout"),
        "max_output_bytes": int(min(old.get("max_output_bytes", 0), 2**53)),
        "checks_output": old.get("checks_output"),
        "catalog_consent": old.get("catalog_consent"),
    }
    texts = ("outcome_key", "conversation_id", "message_id", "traceparent")
    head = [old["id"], old["user_id"], old["tool"], _present(rules), old["fingerprint"]]
    head += [_text(old, name) for name in texts]

    extra = {name: old.get(name) for name in _AS_THEY_WERE}
    extra |= {name: _seconds(old, name) for name in ("allowed_at", "pickup_by")}
    extra["void_claims"] = list(old.get("void_claims", ()))
    status = [
        old["state"],
        old["revision"],
        _seconds(old, "created_at"),
        _seconds(old, "deadline"),
        old.get("install_id"),
        None,  # whoever watched it has stopped
        old.get("attempt", 0),
        *(_seconds(old, name) for name in ("started_at", "lease_until", "finished_at")),
        _present(extra) or None,
    ]
    return head, status


def packed_call(old: dict[str, Any], toolbox: Toolbox) -> tuple[bytes, bytes]:
    """The fields `head` and `status` of a call's hash."""
    head, status = head_and_status(old, toolbox)
    return pack(head), pack(status) + f"{old['position']:0>16}{old.get('claim_id', '')}".encode()


def packed_result(members: bytes) -> bytes:
    """A result in today's format, from the JSON members `output` and `attachments`."""
    old = msgspec.json.decode(b"{%b}" % members, type=_Result)
    return pack(Result(bytes(old.output), old.attachments))


def packed_changes(listed: bytes, toolbox: Toolbox) -> bytes:
    """An entry of an outbox or of the feed. It keeps its number of events."""

    def converted(change: dict[str, Any]) -> object:
        if change.get("call"):
            call = head_and_status(change["call"], toolbox)
            return change["event"], *call, change.get("offline", False)
        return (
            (change["event"], None, None, False, change["error"]) if change.get("error") else BLANK
        )

    return pack([converted(change) for change in msgspec.json.decode(listed)])


def install_tools(definitions: bytes) -> DeclaredSet:
    """The union that an install had, with every definition, whether it is admitted or not."""
    declarations = msgspec.json.decode(definitions, type=list[_Declaration])
    return DeclaredSet.of(
        {each.name: DeclaredTool.of(each.name, each.tool, each.consent) for each in declarations}
    )


def digest_on_return(connection_set: bytes, toolbox: Toolbox) -> str:
    """The digest that a connection's set will have when it declares the same again."""
    tools = {}
    for name, member in msgspec.json.decode(connection_set, type=_Set).tools.items():
        each = msgspec.json.decode(member.definition, type=_Declaration)
        tools[name] = DeclaredTool.of(
            name, each.tool if toolbox.admits(name) else None, each.consent
        )
    return DeclaredSet.of(tools).digest
