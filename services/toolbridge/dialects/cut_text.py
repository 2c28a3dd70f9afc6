"""Parses JSON with half a surrogate pair, which JavaScript sends after cutting text in an emoji.

No parser of ours takes it, and these clients would wait for ever, or send it with each request.
"""

import re
from typing import TypeVar

import msgspec
from msgspec import Raw

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import ReportedError
from toolbridge.protocol.payloads import parse

T = TypeVar("T")

CUT_OUTPUT = ReportedError(
    "The output is not JSON: it holds half of a surrogate pair.", "invalid_output"
)

# U+FFFD as no encoder spells it, so that raw JSON still shows that it was put there.
_REPLACEMENT = rb"\uFfFd"
_SURROGATE = re.compile(rb"\\ud(?:(?P<high>[89ab])|[c-f])[0-9a-f]{2}")  # as JavaScript spells it
_MOST_SURROGATES = 10_000


def parse_despite_cuts(decoder: msgspec.json.Decoder[T], data: bytes | str) -> T:
    """As `parse`, with U+FFFD for each half."""
    try:
        return parse(decoder, data)
    except Refused:
        json = bytearray(data.encode(errors="replace") if isinstance(data, str) else data)
        if json.count(rb"\ud") > _MOST_SURROGATES or not (halves := _places_of_halves(json)):
            raise
    for start in halves:
        json[start : start + len(_REPLACEMENT)] = _REPLACEMENT
    return parse(decoder, bytes(json))


def _places_of_halves(json: bytearray) -> list[int]:
    halves: list[int] = []
    read_to, end_of_high = 0, None
    for found in _SURROGATE.finditer(json):
        before, read_to = json[read_to : found.start()], found.end()
        if (len(before) - len(before.rstrip(b"\\"))) % 2:  # its backslash is itself escaped
            continue
        if not found["high"] and found.start() == end_of_high:
            halves.pop()
        else:
            halves.append(found.start())
        end_of_high = found.end() if found["high"] else None
    return halves


def was_cut(payload: Raw) -> bool:
    return _REPLACEMENT in bytes(payload)
