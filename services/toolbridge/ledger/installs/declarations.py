"""What devices declared: how a set of tools is stored, and scripts that read an install's."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from datetime import datetime
from hashlib import blake2b
from typing import NamedTuple

import msgspec
from msgspec import Struct

from toolbridge.ledger.redis.script import Item, Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Consent, ConsentScope, Tool

_UNDEFINED = "-" * 32
_BYTES_PER_TOOL = 256  # its entry and its fields' names
INSTALLS_AT_ONCE = 32


class StoredConsent(Struct, frozen=True, omit_defaults=True):
    """Consent with the `id` that its grants' ids are made from."""

    id: str
    message: str
    categories: tuple[str, ...] = ()
    remember: ConsentScope = "tool"
    remember_for: float | None = None


def stored_consent(tool: str, consent: Consent | None) -> StoredConsent | None:
    """Grants are filed under the tool and the text, so new wording is asked about again."""
    if consent is None:
        return None
    digest = blake2b(encode((tool, consent.message, consent.categories)), digest_size=16)
    return StoredConsent(id=digest.hexdigest(), **msgspec.structs.asdict(consent))


def digest_of(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


class DeclaredTool(NamedTuple):
    """`definition` is JSON and `consent` msgpack. Either is empty if there is none."""

    entry: str
    definition: bytes
    consent: bytes

    @classmethod
    def of(cls, name: str, tool: Tool | None, consent: Consent | None) -> "DeclaredTool":
        """Without `tool`, only the name counts: that is enough if the catalog has it."""
        asks = msgspec.msgpack.encode(stored_consent(name, consent)) if consent else b""
        definition, entry = b"", _UNDEFINED
        if tool:
            fields = msgspec.structs.asdict(tool).items()  # most are null, and each user has a copy
            definition = encode({field: value for field, value in fields if value is not None})
            # The second digest covers what a waiting call relies on.
            entry = digest_of(definition) + digest_of(encode((tool.parameters, tool.idempotent)))
        return cls(entry + "?" * bool(asks), definition, asks)


class SetItem(Item):
    """The digest alone names a set that is stored already."""

    digest: str
    names: list[str] | None = None
    entries: list[str] | None = None
    bytes: int | None = None


class DeclaredSet(NamedTuple):
    """One connection's tools. A user's installs share the sets that are alike."""

    digest: str
    tools: dict[str, DeclaredTool]

    @classmethod
    def of(cls, tools: dict[str, DeclaredTool]) -> "DeclaredSet":
        summary = sorted((name, tool.entry, tool.consent) for name, tool in tools.items())
        return cls(digest_of(encode(summary)), tools)

    def as_item(self) -> SetItem:
        """The set as a script's item.

        With `payloads`, it has all that is needed to store the set.
        """
        size = sum(map(len, self.payloads())) + _BYTES_PER_TOOL * (1 + len(self.tools))
        entries = [tool.entry for tool in self.tools.values()]
        return SetItem(digest=self.digest, names=list(self.tools), entries=entries, bytes=size)

    def payloads(self) -> list[bytes]:
        return [part for tool in self.tools.values() for part in (tool.definition, tool.consent)]


class InstallRecord(Struct):
    """`declared` is None for an install that has never declared. `entries` are by tool."""

    install_id: str
    online: bool
    last_seen: datetime
    entries: dict[str, str]
    declared: int | None = None
    name: str | None = None


def is_defined(entry: str) -> bool:
    return entry[16] != "-"


def asks(entry: str) -> bool:
    return len(entry) > 48


class Declaration(NamedTuple):
    tool: Tool | None
    consent: Consent | None


class StoredOffer(NamedTuple):
    """`basis` is a digest, `catalog` if the target has all of that, or `none`."""

    basis: str
    schema: str
    tool: Tool | None

    @property
    def is_of_page(self) -> bool:
        return self.basis.startswith("page")


read_definition = msgspec.json.Decoder(Tool).decode
_read_consent = msgspec.msgpack.Decoder(Consent).decode


def _read_declaration(answer: list[bytes | None]) -> Declaration | None:
    definition, consent = answer
    if definition is None or consent is None:
        return None
    tool = read_definition(definition) if definition else None
    return Declaration(tool, _read_consent(consent) if consent else None)


def _read_offer(answer: list[bytes]) -> StoredOffer:
    basis, schema, definition = answer
    tool = read_definition(definition) if definition else None
    return StoredOffer(basis.decode(), schema.decode(), tool)


def _read_ids(answer: list[bytes]) -> list[str]:
    return [install_id.decode() for install_id in answer]


def _read_entries(answer: list[bytes]) -> dict[str, str]:
    return {n.decode(): entry.decode() for n, entry in zip(answer[::2], answer[1::2], strict=True)}


_READ_PAGE = Script(__package__, "read_page", read=_read_entries)
_LIST = Script(__package__, "list_installs", read=_read_ids)
_READ_INSTALL: Script[InstallRecord | None] = Script(
    __package__, "read_install", InstallRecord | None
)
_READ_DECLARATION = Script(__package__, "read_declaration", read=_read_declaration)
_READ_OFFER = Script(__package__, "read_offer", read=_read_offer)


def read_offer(
    store: Store, user_id: str, install_id: str | None, tool: str, page_id: str | None = None
) -> Awaitable[StoredOffer]:
    return store.run(_READ_OFFER, shard_of(user_id), (user_id, install_id, tool, page_id))


def read_page(
    store: Store, user_id: str, install_id: str, page_id: str
) -> Awaitable[dict[str, str]]:
    """The entries of a page's tools, by name."""
    return store.run(_READ_PAGE, shard_of(user_id), (user_id, install_id, page_id))


def read_declaration(
    store: Store, user_id: str, tool: str, entry: str
) -> Awaitable[Declaration | None]:
    """A tool's stored definition and consent.

    None if the install has declared something else since its entry was read.
    """
    return store.run(_READ_DECLARATION, shard_of(user_id), (user_id, tool, entry))


async def read_some_installs(
    store: Store, user_id: str, after: str = "", most: int = INSTALLS_AT_ONCE
) -> tuple[list[InstallRecord], str | None]:
    """The next few installs by id, and the `after` for more, if there are any."""
    most = min(most, INSTALLS_AT_ONCE)
    ids = await store.run(_LIST, shard_of(user_id), (user_id, after, most + 1))
    return await _read_each(store, user_id, ids[:most]), ids[most - 1] if ids[most:] else None


async def read_installs(
    store: Store, user_id: str, install_id: str | None = None
) -> AsyncIterator[InstallRecord]:
    """All of a user's installs, in the order of their ids, or just the one that is named."""
    after: str | None = ""
    while after is not None:
        if install_id:
            records, after = await _read_each(store, user_id, [install_id]), None
        else:
            records, after = await read_some_installs(store, user_id, after)
        for record in records:
            yield record


async def _read_each(store: Store, user_id: str, ids: list[str]) -> list[InstallRecord]:
    reads = (store.run(_READ_INSTALL, shard_of(user_id), (user_id, each)) for each in ids)
    return list(filter(None, await asyncio.gather(*reads)))
