"""Bounds that several shapes share, and the checks for values that never were JSON."""

import math
import numbers
import sys
from enum import Enum
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode

Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
# Python's JSON reader, which PyJWT uses, takes NaN and Infinity.
Finite = Annotated[float, Meta(ge=-sys.float_info.max, le=sys.float_info.max)]

# Left as they are, and so refused. As base64 they would pass for other text.
_BINARY = (bytes, bytearray, memoryview)


def checked(shape: Any, **values: object) -> list[Any]:
    """The values as `shape`, in order. As in a URL's query, "10" and 10.0 both mean 10."""
    return [_checked(shape, name, value) for name, value in values.items()]


def checked_text(shape: Any, **values: object) -> list[Any]:
    """As `checked`, for ids and cursors, which programs also hold as numbers, bytes or objects."""
    return [_checked(shape, name, _as_text(value)) for name, value in values.items()]


def checked_number(name: str, value: object) -> float:
    """Accepts any number but NaN: `math.inf` waits to the end, and the time left may be below 0."""
    number: float = _checked(float, name, int(value) if isinstance(value, bool) else value)
    if math.isnan(number):
        raise Refused("bad_request", f"`{name}` is not a number")
    return number


def _as_text(value: object) -> object:
    if isinstance(value, bytes):
        return value.decode(errors="surrogateescape")
    has_own_text = type(value).__str__ is not object.__str__ and not isinstance(value, str | Enum)
    return str(value) if has_own_text or type(value) is int else value


def _checked(shape: Any, name: str, value: object) -> Any:
    try:
        plain = msgspec.to_builtins(value, builtin_types=_BINARY, enc_hook=_as_builtin)
        encode(plain)  # for lone surrogates, which no UTF-8 holds
        return msgspec.convert(plain, shape, strict=False)
    except UnicodeError:
        raise Refused("bad_request", f"`{name}` is not valid Unicode") from None
    except (msgspec.ValidationError, TypeError, OverflowError, RecursionError) as error:
        raise Refused("bad_request", f"In `{name}`: {error}") from None


def _as_builtin(value: object) -> object:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    raise TypeError(f"JSON has no `{type(value).__name__}`")
