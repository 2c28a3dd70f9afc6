"""Prepares what a model or a tool produced for storage."""

from typing import Any

from toolbridge.protocol.exact_json import exact_json
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode, nests_deeper, read_as

_MAX_NESTING = Limits().max_nesting - 8  # it is stored inside a part or a record
_CUT = "… [cut]"


def is_storable(value: object, most_bytes: int) -> bool:
    try:
        json = exact_json(value)
    except (TypeError, ValueError, RecursionError):
        return False
    return len(json) <= most_bytes and not nests_deeper(json, _MAX_NESTING)


def clipped(text: str, most_bytes: int) -> str:
    """The start of a text, up to about `most_bytes` as JSON, without lone surrogates."""
    start = text[:most_bytes].encode(errors="replace").decode()
    while (size := len(encode(start))) > most_bytes:
        start = start[: len(start) * most_bytes // size]
    return start if len(start) == len(text) else start + _CUT


def parsed(arguments: Any) -> Any:
    """Models give a call's arguments as an object or as JSON text."""
    if not isinstance(arguments, str):
        return arguments or {}
    value = read_as(arguments.encode(errors="replace").strip() or b"{}", dict[str, Any])
    return arguments if value is None else value
