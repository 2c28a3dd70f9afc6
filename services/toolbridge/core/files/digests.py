"""The SHA-256 of uploads so far.

A digest's state cannot be stored, so each backend remembers how far it has got. The one that takes
an upload's last bytes reads back whatever it has not seen.
"""

import asyncio
import contextlib
import hashlib
from collections import OrderedDict

from toolbridge.core.files.store import FileStore
from toolbridge.ledger.files.records import StoredFile

_REMEMBERED = 10_000


class Digest:
    """The digest of a file's first `offset` bytes. Immutable, so that two requests can share it."""

    def __init__(self) -> None:
        self.offset = 0
        self._state = hashlib.sha256()

    async def extended(self, data: bytes | memoryview) -> "Digest":
        longer = Digest()
        longer.offset, longer._state = self.offset + len(data), self._state.copy()
        await asyncio.to_thread(longer._state.update, data)
        return longer

    def hex(self) -> str:
        return self._state.hexdigest()


class Digests:
    def __init__(self, objects: FileStore) -> None:
        self._objects = objects
        self._by_file: OrderedDict[str, Digest] = OrderedDict()

    def known(self, file: StoredFile) -> Digest | None:
        """The digest of all the upload's stored bytes, if it is known without reading them."""
        digest = self._by_file.get(file.id) or Digest()
        return digest if digest.offset == file.offset else None

    async def catch_up(self, file: StoredFile) -> Digest:
        digest = self._by_file.get(file.id)
        if not digest or digest.offset > file.offset:  # Redis can lose its last writes
            digest = Digest()
        async with contextlib.aclosing(
            self._objects.read(file, digest.offset, file.offset)
        ) as rest:
            async for data in rest:
                digest = await digest.extended(data)
                self.remember(file.id, digest)
        return digest

    def remember(self, file_id: str, digest: Digest) -> None:
        """Cache a digest. Only for bytes that the file's record has accepted."""
        self._by_file[file_id] = digest
        self._by_file.move_to_end(file_id)
        if len(self._by_file) > _REMEMBERED:
            self._by_file.popitem(last=False)

    def forget(self, file_id: str) -> None:
        self._by_file.pop(file_id, None)
