"""A Lua script, joined with the helpers that it includes. Their names start with `_`."""

import hashlib
import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from importlib.resources import files
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")

_INCLUDE = re.compile(r"^-- include: (.+)$", re.MULTILINE)
_FUNCTION = re.compile(r"^(local function .*?^end)$", re.MULTILINE | re.DOTALL)
_WORD = re.compile(r"\w+")
_COMMENT = re.compile(r"^ *--.*$", re.MULTILINE)


@lru_cache(maxsize=1024)
def prefix_of(tag: str) -> str:
    """The start of every key under a hash tag."""
    return f"toolbridge:{{{tag}}}:"


def guard_keys(tag: str) -> tuple[str, str]:
    """The two keys that a script declares. Neither ever exists.

    A script finds its real keys as it goes. Cluster answers TRYAGAIN to a command with several
    missing keys while their slot is being moved, so no script ever sees half of a slot.
    """
    return prefix_of(tag), prefix_of(tag) + "-"


def _with_includes(package: str, name: str, found: dict[tuple[str, str], str]) -> None:
    """Adds a file's text to `found`, after that of each helper that it includes.

    `name` is a file in the package's lua/, or `SUBJECT/NAME` for one of the ledger's.
    """
    subject, _, name = name.rpartition("/")
    package = f"toolbridge.ledger.{subject}" if subject else package
    text = (files(package) / "lua" / f"{name}.lua").read_text("utf-8")
    for helper in " ".join(_INCLUDE.findall(text)).split():
        _with_includes(package, helper, found)
    found.setdefault((package, name), text)


def _without_unused(helpers: str, body: str) -> str:
    """Redis makes each function of a script anew on every run, so those not called are left out."""
    kept = _COMMENT.sub("", body)
    words = set(_WORD.findall(kept))
    # From the end, because a function is called only from below.
    for piece in reversed(_FUNCTION.split(_COMMENT.sub("", helpers))):
        function = re.match(r"local function (\w+)", piece)
        if not function or function[1] in words:
            kept = piece + kept
            words.update(_WORD.findall(piece))
    return kept


def _json_reader(shape: Any) -> Callable[[bytes | list[bytes]], Any]:
    # Not strict, because Lua gives times as seconds since the epoch.
    decode = msgspec.json.Decoder(shape, strict=False).decode
    return lambda answer: decode(answer if isinstance(answer, bytes) else b"".join(answer))


class Script(Generic[T]):
    """Each answer is JSON of the type `reply`, unless `read` makes the value from Redis's own.

    `replicated` scripts wait for replicas before they are acknowledged, if that is set up.
    With `adds_data` a full Redis refuses the script, whatever its first line allows.
    One that `is_bulk` is asked for in bursts that nobody's call should wait behind.
    """

    def __init__(
        self,
        package: str,
        name: str,
        reply: Any = None,
        *,
        read: Callable[[Any], T] | None = None,
        replicated: bool = False,
        adds_data: bool = False,
        is_bulk: bool = False,
    ) -> None:
        self.package = package
        self.name = name
        self.read: Callable[[Any], T] = read or _json_reader(reply)
        self.replicated = replicated
        self.is_bulk = is_bulk
        self._adds_data = adds_data

    @cached_property
    def source(self) -> str:
        texts: dict[tuple[str, str], str] = {}
        for name in ("redis/_batch", self.name):
            _with_includes(self.package, name, texts)
        *helpers, script = texts.values()
        shebang, _, body = script.partition("\n")
        shebang = "#!lua" if self._adds_data else shebang
        return shebang + "\n" + _without_unused("\n".join(helpers), body)

    @cached_property
    def limit_names(self) -> set[str]:
        """The limits that the script uses. Only these are sent, as it decodes them on every run."""
        return set(re.findall(r"\blimits\.(\w+)", self.source))

    @cached_property
    def sha(self) -> str:
        return hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()


class Item(msgspec.Struct, omit_defaults=True, kw_only=True):
    """Base of what is passed to scripts. A field left at its default is nil in Lua."""
