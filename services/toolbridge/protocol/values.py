"""Bounds that several shapes share, and the same checks for values that never were JSON."""

import sys
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode

# Programs say "never" or "past the end" with `sys.maxsize`, so the bound is no lower.
MAX_NUMBER = 2**63 - 1

Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Revision = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Lifetime = Annotated[float, Meta(gt=0, le=float(MAX_NUMBER))]
# Python's JSON reader, which PyJWT uses, takes NaN and Infinity.
Finite = Annotated[float, Meta(ge=-sys.float_info.max, le=sys.float_info.max)]

# Left as they are, and so refused. As base64 they would pass for another id.
_BINARY = (bytes, bytearray, memoryview)


def checked(shape: Any, **values: object) -> list[Any]:
    """The values as `shape`, in order, if a request's JSON could have held them there."""
    return [_checked(shape, name, value) for name, value in values.items()]


def _checked(shape: Any, name: str, value: object) -> Any:
    try:
        plain = msgspec.to_builtins(value, builtin_types=_BINARY, enc_hook=_without_subclass)
        encode(plain)  # for lone surrogates, which no UTF-8 holds
        return msgspec.convert(plain, shape)
    except UnicodeError:
        raise Refused("bad_request", f"`{name}` is not valid Unicode") from None
    except (msgspec.ValidationError, TypeError, OverflowError, RecursionError) as error:
        raise Refused("bad_request", f"In `{name}`: {error}") from None


def _without_subclass(value: object) -> object:
    for kind in (str, float, int):
        if isinstance(value, kind):
            return kind(value)
    raise TypeError(f"JSON has no `{type(value).__name__}`")
