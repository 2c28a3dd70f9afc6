"""What a key or a device can do with files."""

import contextlib
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator, Iterator

from toolbridge.core.files.access import Who, device_in, may_delete, own_upload
from toolbridge.core.files.digests import Digests
from toolbridge.core.files.store import FileStore
from toolbridge.core.files.writing import Writer, check_fits, check_size
from toolbridge.core.policy import CurrentPolicy
from toolbridge.ledger.files import records
from toolbridge.ledger.files.records import StoredFile
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.files import UNKNOWN_TYPE, FileInfo, check_description, unknown_file
from toolbridge.protocol.keys import ROOT, Caller
from toolbridge.protocol.limits import KIB, Limits

# A transfer holds a few segments in memory, so one user's devices get only so many large ones.
_TRANSFERS_PER_USER = 32
_SMALL_TRANSFER_BYTES = 256 * KIB


class Files:
    """The operations on files, in a backend only.

    `moved` counts the bytes that went `in` and `out`.
    """

    def __init__(self, store: Store, current: CurrentPolicy, objects: FileStore) -> None:
        self.store = store
        self.objects = objects
        self.moved: Counter[str] = Counter()
        self._current = current
        self._digests = Digests(objects)
        self._transfers: Counter[str] = Counter()

    @property
    def limits(self) -> Limits:
        return self._current.limits

    async def begin(
        self,
        who: Who,
        *,
        user_id: str | None,
        name: str | None,
        mime_type: str | None,
        length: int | None,
    ) -> StoredFile:
        """Begin an upload. An empty file is finished at once."""
        limits, device = self.limits, device_in(who)
        if device and user_id not in (None, device.user_id):
            raise Refused("forbidden", "A device can upload only for its own user.")
        if not (user_id := device.user_id if device else user_id):
            raise Refused("bad_request", "With an API key, give the `user_id` of the file.")
        if isinstance(who, Caller):
            who.require_user(user_id)
        name, mime_type = name or "file", mime_type or UNKNOWN_TYPE
        limits.check_ids(user_id=user_id)
        check_description(name, mime_type)
        check_size(length or 0, limits)
        file = StoredFile(
            id=records.new_file_id(user_id),
            user_id=user_id,
            install_id=device.install_id if device else None,
            caller=who.name if isinstance(who, Caller) else None,
            name=name,
            mime_type=mime_type,
            length=length,
            offset=0,
        )
        await records.create(self.store, file, device, limits.file_retention)
        writer = self._writer(file, who)
        if length == 0:
            await writer.finish()
        return writer.file

    async def write_whole(self, file: StoredFile, who: Who, body: AsyncIterator[bytes]) -> FileInfo:
        """Store a file from one request.

        Nobody knows its id yet, so nothing is kept if that fails.
        """
        writer = self._writer(file, who)
        try:
            await self._write(writer, who, body)
            await writer.finish()
        except Exception:
            with contextlib.suppress(Refused):
                await records.delete(self.store, file.id)
            raise
        return writer.file.info

    async def write_more(
        self,
        file_id: str,
        who: Who,
        body: AsyncIterator[bytes],
        *,
        offset: int,
        size: int | None,
    ) -> StoredFile:
        """Add a request's body to an upload. `size` is the body's, if it is stated."""
        file = await own_upload(self.store, file_id, who)
        if offset != file.offset:
            raise Refused("wrong_offset", f"The upload is at offset {file.offset}, not {offset}.")
        check_fits(file, offset + (size or 0), self.limits)
        writer = self._writer(file, who)
        await self._write(writer, who, body)
        return writer.file

    async def read(
        self, file: StoredFile, who: Who, start: int, end: int
    ) -> AsyncGenerator[memoryview, None]:
        with self._transferring(who, end - start):
            async with contextlib.aclosing(self.objects.read(file, start, end)) as pieces:
                async for data in pieces:
                    self.moved["out"] += len(data)
                    yield data

    async def read_whole(self, file: FileInfo) -> bytes:
        """Read a small file into memory. It must belong to a call that the reader may see."""
        stored = await records.read(self.store, file.id)
        return b"".join([data async for data in self.read(stored, ROOT, 0, stored.offset)])

    async def delete(self, file_id: str, who: Who) -> None:
        """Delete a file or an upload. If the store fails, a backend deletes the bytes later."""
        file = await records.read(self.store, file_id)
        if not may_delete(file, who):
            raise unknown_file()
        await records.delete(self.store, file_id)
        with contextlib.suppress(Refused):
            await self.delete_bytes(file_id)

    async def delete_bytes(self, file_id: str) -> None:
        """Remove a deleted file's bytes from the store."""
        await self.objects.delete(file_id)
        await records.forget(self.store, file_id)

    def _writer(self, file: StoredFile, who: Who) -> Writer:
        return Writer(self.store, self.objects, self._digests, self.limits, file, device_in(who))

    async def _write(self, writer: Writer, who: Who, body: AsyncIterator[bytes]) -> None:
        file = writer.file
        size = self.limits.max_file_bytes if file.length is None else file.length
        with self._transferring(who, size):
            try:
                await writer.write(body)
            finally:
                self.moved["in"] += writer.file.offset - file.offset

    @contextlib.contextmanager
    def _transferring(self, who: Who, size: int) -> Iterator[None]:
        if not (device := device_in(who)) or size <= _SMALL_TRANSFER_BYTES:
            yield
            return
        if self._transfers[device.user_id] >= _TRANSFERS_PER_USER:
            message = f"This user's devices are moving {_TRANSFERS_PER_USER} large files already."
            raise Refused("rate_limited", message)
        self._transfers[device.user_id] += 1
        try:
            yield
        finally:
            self._transfers -= Counter([device.user_id])  # which also drops a count of zero
