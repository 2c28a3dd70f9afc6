"""A Lua script, joined with the helpers that it includes. Their names start with `_`."""

import hashlib
import re
from functools import cached_property, lru_cache
from importlib.resources import files
from typing import Any, Generic, TypeVar

import msgspec

from toolbridge.protocol.errors import Refusal

T = TypeVar("T")

_INCLUDE = re.compile(r"^-- include: (.+)$", re.MULTILINE)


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


def read_lua(package: str, name: str) -> str:
    """`name` is a file in the package's lua/, or `SUBJECT/NAME` for one of the ledger's."""
    subject, _, name = name.rpartition("/")
    folder = files(f"toolbridge.ledger.{subject}" if subject else package) / "lua"
    return (folder / f"{name}.lua").read_text("utf-8")


class Payload:
    """Long text in an item. The script gets its place in ARGV, which spares Lua a copy."""

    __slots__ = ("data",)

    def __init__(self, data: bytes) -> None:
        self.data = data


def pack_items(items: list[object]) -> tuple[bytes, list[bytes]]:
    """The first of a script's ARGV, and those after the second."""
    payloads: list[bytes] = []

    def place_of(payload: Payload) -> int:
        payloads.append(payload.data)
        return 2 + len(payloads)

    return msgspec.msgpack.encode(items, enc_hook=place_of), payloads


class Answer(msgspec.Struct, Generic[T]):
    """A script's answer to one item."""

    value: T = None  # type: ignore[assignment]
    refused: Refusal | None = None


class Script(Generic[T]):
    """`replicated` scripts wait for replicas before they are acknowledged, if that is set up."""

    def __init__(self, package: str, name: str, reply: Any, *, replicated: bool = False) -> None:
        self.package = package
        self.name = name
        self.replicated = replicated
        # Not strict, because Lua gives times as seconds since the epoch.
        self.decoder: msgspec.json.Decoder[list[Answer[T]]] = msgspec.json.Decoder(
            list[Answer[reply]], strict=False
        )

    @cached_property
    def source(self) -> str:
        shebang, _, body = read_lua(self.package, self.name).partition("\n")
        included = " ".join(_INCLUDE.findall(body)).split()
        helpers = [read_lua(self.package, name) for name in ("redis/_batch", *included)]
        return "\n".join([shebang, *helpers, body])

    @cached_property
    def sha(self) -> str:
        return hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()


class Item(msgspec.Struct, omit_defaults=True, kw_only=True):
    """Base of what is passed to scripts. A field left at its default is nil in Lua."""
