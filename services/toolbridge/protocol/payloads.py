"""JSON in and out. Arguments and outputs stay as raw text, so values come out as they went in."""

from typing import Any, TypeVar

import msgspec
from msgspec import Raw

from toolbridge.protocol.errors import Refused

T = TypeVar("T")

NULL = Raw(b"null")
EMPTY_OBJECT = Raw(b"{}")

encode = msgspec.json.Encoder().encode
# With the hook, a number too large for a float becomes infinity instead of an error.
_VALUES: msgspec.json.Decoder[Any] = msgspec.json.Decoder(float_hook=float)

_OPEN_LIST, _OPEN_OBJECT = b"[{"
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def parse(decoder: msgspec.json.Decoder[T], data: bytes | str | Raw) -> T:
    """Decode outside input, or refuse it with a message that names the field."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused("bad_request", str(error)) from None
    except RecursionError:
        raise Refused("too_large", "JSON is nested too deeply") from None


def read_as(data: bytes | str | Raw, shape: type[T]) -> T | None:
    """Outside input as `shape`, or None if it is anything else."""
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def to_value(payload: Raw | bytes | str) -> Any:
    """A payload as Python values."""
    return parse(_VALUES, payload)


def to_text(payload: Raw | bytes, field: str) -> str:
    """A payload as text. Raw JSON is not checked for its encoding when it is parsed."""
    try:
        return str(payload, "utf-8")
    except UnicodeDecodeError:
        raise Refused("bad_request", f"`{field}` is not valid UTF-8") from None


def nests_deeper(payload: bytes, limit: int) -> bool:
    """Whether JSON text nests past `limit`, found without building its values."""
    is_flat = limit and _OPEN_LIST not in payload and payload.rfind(_OPEN_OBJECT) <= 0
    if is_flat or payload.count(b"{") + payload.count(b"[") <= limit:
        return False
    unescaped = payload.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(unescaped.split(b'"')[::2])
    brackets = outside_strings.translate(_AS_SQUARE, _NOT_BRACKETS)
    for _ in range(limit):
        brackets = brackets.replace(b"[]", b"")  # peels off the innermost level
    return bool(brackets)
