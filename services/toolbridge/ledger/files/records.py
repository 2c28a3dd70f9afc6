"""Scripts for a file's record, from the start of its upload until its bytes are deleted."""

import asyncio
import os
from collections.abc import Awaitable

import msgspec
from msgspec import Struct

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.files import FileInfo, check_file_id


class StoredFile(Struct, kw_only=True, omit_defaults=True):
    """A file, or until it has its `sha256` an upload. Part of the stored format.

    `install_id` uploads it, or else the key named `caller`. Of its `length`, which a plain upload
    may not state, `offset` bytes are stored. `segments` names the objects that hold them, separated
    by spaces.
    """

    id: str
    user_id: str
    install_id: str | None = None
    caller: str | None = None
    name: str
    mime_type: str
    length: int | None = None
    offset: int
    segments: str = ""
    sha256: str | None = None

    @property
    def info(self) -> FileInfo:
        assert self.sha256
        return FileInfo(self.id, self.name, self.mime_type, self.offset, self.sha256)


class _Erased(Struct):
    cursor: str
    remaining: int


def new_file_id(user_id: str) -> str:
    return f"{os.urandom(16).hex()}{int(shard_of(user_id)):02x}"


def shard_of_file(file_id: str) -> str:
    return SHARDS[int(check_file_id(file_id)[-2:], 16)]


def read_stored_file(answer: list[bytes]) -> StoredFile:
    texts = [each.decode() for each in answer]
    fields = dict(zip(texts[::2], texts[1::2], strict=True))
    numbers = {name: int(fields[name]) for name in ("length", "offset") if name in fields}
    return msgspec.convert(fields | numbers, StoredFile)


_CREATE: Script[None] = Script(__package__, "create", replicated=True)
_ADVANCE: Script[None] = Script(__package__, "advance", replicated=True)
_READ = Script(__package__, "read", read=read_stored_file)
_DELETE: Script[None] = Script(__package__, "delete", replicated=True)
_ERASE: Script[_Erased] = Script(__package__, "erase", _Erased, replicated=True, is_bulk=True)
_FORGET: Script[None] = Script(__package__, "forget")
_STORED_BYTES: Script[int] = Script(__package__, "stored_bytes", int)


def create(
    store: Store, file: StoredFile, device: Device | None, keep_for: float
) -> Awaitable[None]:
    return store.run(_CREATE, shard_of_file(file.id), (file, device, keep_for))


def advance(
    store: Store, file: StoredFile, device: Device | None, *, start: int, keep_for: float
) -> Awaitable[None]:
    """Store the offset, segments and digest of `file`, if the upload still stands at `start`."""
    item = file.id, device, start, file.offset, file.segments, file.sha256, keep_for
    return store.run(_ADVANCE, shard_of_file(file.id), item)


def read(store: Store, file_id: str) -> Awaitable[StoredFile]:
    return store.run(_READ, shard_of_file(file_id), (file_id,))


def delete(store: Store, file_id: str) -> Awaitable[None]:
    return store.run(_DELETE, shard_of_file(file_id), (file_id,))


async def erase(store: Store, user_id: str) -> int:
    """Delete all of a user's files. Returns how many of them still have their bytes."""
    page = await store.run(_ERASE, shard_of(user_id), (user_id, "0"))
    while page.cursor != "0":
        page = await store.run(_ERASE, shard_of(user_id), (user_id, page.cursor))
    return page.remaining


def forget(store: Store, file_id: str) -> Awaitable[None]:
    """Drop the record of a deleted file whose bytes are gone."""
    return store.run(_FORGET, shard_of_file(file_id), (file_id,))


async def stored_bytes(store: Store) -> int:
    return sum(await asyncio.gather(*(store.run(_STORED_BYTES, shard, ()) for shard in SHARDS)))
