"""Decodes the records of an answer one by one, so that an unreadable one spoils no other."""

from collections.abc import Callable
from typing import Any

import msgspec

from toolbridge.runtime.faults import internal_error


def record_reader(shape: Any) -> Callable[[bytes], Any]:
    """The reader logs a record that it cannot decode, and gives None for it."""
    # Not strict, because Lua gives times as seconds since the epoch.
    decode = msgspec.json.Decoder(shape, strict=False).decode

    def read(stored: bytes) -> Any:
        try:
            return decode(stored)
        except (msgspec.DecodeError, UnicodeError) as error:
            internal_error(error, "record_unreadable")
            return None

    return read
