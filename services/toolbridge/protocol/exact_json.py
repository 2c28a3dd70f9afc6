"""A program's values as JSON. What an encoder would silently turn into another value is refused."""

import contextlib
import dataclasses
import math
from collections import deque
from collections.abc import Callable, Mapping
from decimal import Decimal
from enum import Enum

import msgspec

from toolbridge.protocol.payloads import encode

_decode = msgspec.json.Decoder().decode
_PLAIN = (str, int, bool, type(None))


def exact_json(value: object, encode_any: Callable[[object], bytes] = encode) -> bytes:
    """`encode_any` may know more types. Raises TypeError, ValueError or RecursionError."""
    try:
        # Most values are JSON's own, and this finds that out faster than a walk.
        json = encode(value)
        if type(value) in _PLAIN or _decode(json) == value:
            return json
    except (TypeError, ValueError):
        pass
    check_exact(value)
    return encode_any(value)


def check_exact(value: object, *, in_record: bool = False) -> None:
    """The message quotes nothing of the value. A record's field has a type, so it may be bytes."""
    if type(value) in _PLAIN:
        return
    if isinstance(value, Enum):
        check_exact(value.value, in_record=in_record)
    elif isinstance(value, float | Decimal):
        if not (value.is_finite() if isinstance(value, Decimal) else math.isfinite(value)):
            raise ValueError(f"it holds {value}")
    elif isinstance(value, bytes | bytearray | memoryview):
        if not in_record:
            raise TypeError("it holds bytes. Decode them, or send them as an Attachment")
    elif isinstance(value, msgspec.Raw):
        msgspec.json.decode(value, type=msgspec.Raw)
    elif isinstance(value, Mapping):
        _check_keys(value)
        for member in value.values():
            check_exact(member, in_record=in_record)
    elif isinstance(value, list | tuple | set | frozenset | deque):
        for member in value:
            check_exact(member, in_record=in_record)
    else:
        for field in _fields_of(value):
            check_exact(getattr(value, field, None), in_record=True)


def _check_keys(mapping: Mapping[object, object]) -> None:
    if all(type(key) is str for key in mapping):
        return
    for key in mapping:
        check_exact(key)
    with contextlib.suppress(TypeError):  # a key that only `encode_any` can judge
        if len(_decode(encode(dict.fromkeys(mapping)))) < len(mapping):
            raise ValueError('two of its keys, such as 1 and "1", are one key in JSON')


def _fields_of(value: object) -> list[str]:
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value)]
    attributes = getattr(type(value), "__attrs_attrs__", ())
    return [*getattr(type(value), "__struct_fields__", ()), *(each.name for each in attributes)]
