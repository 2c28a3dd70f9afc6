"""Types and defaults as text that is the same under every Python and library version."""

import enum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

_BOUNDS = ("gt", "ge", "lt", "le", "min_length", "max_length", "pattern")


class Speller:
    """Writes each set of words in `namespace` by its name, and notes every class that it meets."""

    def __init__(self, namespace=()):
        self.word_sets = {
            value: name for name, value in dict(namespace).items() if get_origin(value) is Literal
        }
        self.classes = set()

    def __call__(self, hint):
        origin, arguments = get_origin(hint), get_args(hint)
        if isinstance(hint, list):
            return f"[{', '.join(map(self, hint))}]"
        if origin is Literal:
            return self.word_sets.get(hint) or " | ".join(sorted(map(repr, arguments)))
        if origin is Annotated:
            if known := known_words_of(arguments[1]):
                return self(Literal[known])
            return self(arguments[0]) + bounds_of(arguments[1:])
        if origin in (Union, UnionType):
            return " | ".join(sorted(map(self, arguments)))
        if origin:
            return self(origin) + (self(list(arguments)) if arguments else "")
        if hint in (None, NoneType, ...):
            return "..." if hint is ... else "None"
        if isinstance(hint, type):
            self.classes.add(hint)
        return getattr(hint, "__name__", None) or hint.__forward_arg__


def known_words_of(mark):
    """The codes that a field lists, if it is one that also takes codes it does not know."""
    return tuple((getattr(mark, "extra_json_schema", None) or {}).get("enum", ()))


def bounds_of(marks):
    found = ((bound, getattr(mark, bound, None)) for mark in marks for bound in _BOUNDS)
    return "".join(f" ({bound} {value})" for bound, value in found if value is not None)


def spell_value(value):
    if isinstance(value, enum.Enum):
        return value.name
    if type(value).__name__ == "Raw":
        return bytes(value).decode()
    if type(value).__name__ == "Factory":
        return "a fresh value"
    return repr(value) if isinstance(value, str) else str(value)
