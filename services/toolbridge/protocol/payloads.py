"""JSON in and out. Arguments and outputs stay as raw text, so values come out as they went in."""

from collections.abc import Iterator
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

_OPEN_LIST, _OPEN_OBJECT, _BACKSLASH = b"[{\\"
PIECE_BYTES = 64 * 1024
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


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
    return not is_flat(payload, limit) and any(nests_deeper_by_piece(payload, limit))


def is_flat(payload: bytes, limit: int) -> bool:
    """True if it plainly nests no deeper than `limit`, as most payloads do."""
    if len(payload) <= limit:
        return True
    return limit > 0 and _OPEN_LIST not in payload and payload.rfind(_OPEN_OBJECT) <= 0


def nests_deeper_by_piece(payload: bytes, limit: int) -> Iterator[bool]:
    """`nests_deeper` for each piece in turn, so that a caller can pause between them."""
    depth, is_in_string, is_escaped = 0, False, False
    for at in range(0, len(payload), PIECE_BYTES):
        piece = payload[at + is_escaped : at + PIECE_BYTES]
        if _BACKSLASH in piece:
            piece = piece.replace(b"\\\\", b"").replace(b'\\"', b"")
        is_escaped = piece.endswith(b"\\")
        # Two quotes in a row enclose no bracket, whether they are one string's or two strings'.
        parts = piece.translate(_AS_SQUARE, _NOT_STRUCTURE).replace(b'""', b"").split(b'"')
        brackets = b"".join(parts[is_in_string::2])
        is_in_string ^= len(parts) % 2 == 0
        opened, depth = depth, depth + 2 * brackets.count(b"[") - len(brackets)
        brackets, levels = b"[" * opened + brackets + b"]" * depth, 0
        while brackets and levels < limit:
            brackets, levels = brackets.replace(b"[]", b""), levels + 1  # the innermost level
        yield bool(brackets)
