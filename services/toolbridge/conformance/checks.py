"""How a case fails: with what was expected, and what happened instead."""

import json
from typing import Any

_SHOWN_CHARS = 300


class Failure(Exception):
    def __init__(self, expected: str, happened: str) -> None:
        super().__init__(f"Expected: {expected}\nHappened: {happened}")
        self.expected, self.happened = expected, happened


def shown(value: Any) -> str:
    """A value as JSON, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _SHOWN_CHARS else f"{text[:_SHOWN_CHARS]}… ({len(text)} characters)"


def require(holds: object, expected: str, happened: str) -> None:
    if not holds:
        raise Failure(expected, happened)


def expect(what: str, actual: Any, wanted: Any) -> None:
    if actual != wanted:
        raise Failure(f"{what}: {shown(wanted)}", shown(actual))
