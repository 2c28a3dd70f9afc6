"""What can still be read of a frame that is not JSON: the plain members at its two ends.

A lone surrogate, a NaN or endless nesting sits in a payload, and `ref` and the ids around it.
"""

import re
from typing import Any

from toolbridge.protocol.payloads import read_as

_BYTES_AT_EACH_END = 16 * 1024
_MEMBERS_AT_EACH_END = 16


def _member(first: bytes, second: bytes) -> re.Pattern[bytes]:
    return re.compile(rb"\s*+[{},]\s*+(%b)\s*+:\s*+(%b)" % (first, second))


_STRING, _STRING_BACKWARDS = rb'"(?:[^"\\]|\\.)*+"', rb'"(?:"\\|[^"])*+"'
_WORD = rb"|[\w.+-]++"
_FORWARDS = _member(_STRING, _STRING + _WORD)
_BACKWARDS = _member(_STRING_BACKWARDS + _WORD, _STRING_BACKWARDS)


def members_at_the_ends(data: bytes | str) -> dict[str, Any]:
    start, end = (
        part.encode(errors="replace") if isinstance(part, str) else part
        for part in (data[:_BYTES_AT_EACH_END], data[-_BYTES_AT_EACH_END:])
    )
    last = [(name[::-1], value[::-1]) for value, name in _run_of(_BACKWARDS, end[::-1])]
    return {
        read_as(name, str) or "": read_as(value, object)
        for name, value in _run_of(_FORWARDS, start) + last
    }


def _run_of(member: re.Pattern[bytes], text: bytes) -> list[tuple[bytes, bytes]]:
    found, at = list[tuple[bytes, bytes]](), 0
    while len(found) < _MEMBERS_AT_EACH_END and (match := member.match(text, at)):
        found.append((match[1], match[2]))
        at = match.end()
    return found
