"""Tool names, and their aliases for model providers and clients that restrict names more."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from hashlib import sha256

from msgspec.structs import replace

from toolbridge.protocol.tools import Tool

TOOL_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}")
NAME_RULE = (
    "`name` must be 1 to 128 letters, digits, `_`, `.` or `-`, and not start with `.` or `-`"
)

_MAX_ALIAS_CHARS = 64
_KEPT_BEFORE_DIGEST = 55
_SIGN_OF_AN_ALIAS = re.compile(r"__|^_\d|_[0-9a-f]{8}$")


def alias_of(name: str) -> str:
    """A name that OpenAI, Anthropic and Gemini all take. Most names are their own alias."""
    spelt = _spelt_out(name)
    return spelt if len(spelt) <= _MAX_ALIAS_CHARS else _with_digest(name)


def aliases_of(names: Iterable[str]) -> dict[str, str]:
    """Each name's alias among these names.

    Where two would collide, the changed ones get a digest.
    """
    aliases = {name: alias_of(name) for name in names}
    uses = Counter(aliases.values())
    return {
        name: alias if alias == name or uses[alias] == 1 else _with_digest(name)
        for name, alias in aliases.items()
    }


def under_aliases(tools: Collection[Tool]) -> list[Tool]:
    """The tools under their aliases.

    Pass all of an install's tools, or an alias may collide with one that was left out.
    """
    aliases = aliases_of(tool.name for tool in tools)
    return [replace(tool, name=aliases[tool.name]) for tool in tools]


def may_be_alias(called: str) -> bool:
    return _SIGN_OF_AN_ALIAS.search(called) is not None


def real_name(called: str, names: Collection[str]) -> str | None:
    """Which of `names` a caller means, if exactly one. A real name wins over an alias."""
    if called in names:
        return called
    meant = [name for name in names if called in (alias_of(name), _with_digest(name))]
    return meant[0] if len(meant) == 1 else None


def _spelt_out(name: str) -> str:
    return ("_" if name[:1].isdigit() else "") + name.replace(".", "__")


def _with_digest(name: str) -> str:
    return f"{_spelt_out(name)[:_KEPT_BEFORE_DIGEST]}_{sha256(name.encode()).hexdigest()[:8]}"
