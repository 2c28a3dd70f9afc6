"""The file store: a folder or an S3 bucket, in which each file is a run of segments.

Object stores cannot append. So segment N holds the file's bytes from N times `SEGMENT_BYTES`, and
only the last is shorter. Each write of a segment gets a name of its own, and the file's record
says which one counts, so two writers never spoil each other's bytes.
"""

import asyncio
import contextlib
import os
import shutil
from collections.abc import AsyncGenerator, Iterator
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from toolbridge.ledger.files.records import StoredFile
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.limits import MIB
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import cancel_tasks

if TYPE_CHECKING:
    from obstore.store import LocalStore, S3Store

SEGMENT_BYTES = 4 * MIB  # part of the stored format


class FileStore:
    """Any failure of the store surfaces as `Refused("unavailable")`, and counts in `failures`."""

    def __init__(self, url: str) -> None:
        # Imported here so that only a backend with a store loads it.
        from obstore.exceptions import BaseError

        self.failures = 0
        self._errors = (BaseError, OSError)
        try:
            self._objects = _open(url)
        except (*self._errors, ValueError) as error:
            raise SetupError(f"Cannot use --file-store: {_cause_of(error)}") from None
        # Small reads stay in the processor's cache, but from S3 each one is a request.
        self._read_bytes = MIB if isinstance(self._objects.prefix, Path) else SEGMENT_BYTES

    async def write(self, file_id: str, data: bytes | memoryview) -> str:
        """Store a segment, and return its name."""
        name = os.urandom(6).hex()
        with self._reaching():
            await self._objects.put_async(_path_of(file_id, name), data, use_multipart=False)
        return name

    async def read(
        self, file: StoredFile, start: int, end: int
    ) -> AsyncGenerator[memoryview, None]:
        """The bytes from `start` up to `end`. Each piece is fetched while the last is in use."""
        names, fetching = file.segments.split(), list[asyncio.Task[memoryview]]()
        try:
            while start < end or fetching:
                while start < end and len(fetching) < 2:
                    number, within = divmod(start, SEGMENT_BYTES)
                    length = min(end - start, SEGMENT_BYTES - within, self._read_bytes)
                    fetch = self._fetch(_path_of(file.id, names[number]), within, length)
                    fetching.append(asyncio.create_task(fetch))
                    start += length
                yield await fetching.pop(0)
        finally:
            await cancel_tasks(fetching)

    async def delete_segment(self, file_id: str, name: str) -> None:
        """Delete one segment. If this fails, it is deleted with its file."""
        with contextlib.suppress(Refused), self._reaching(), contextlib.suppress(FileNotFoundError):
            await self._objects.delete_async(_path_of(file_id, name))

    async def delete(self, file_id: str) -> None:
        """Delete all of a file's segments, including those that its record never named."""
        with self._reaching():
            if isinstance(folder := self._objects.prefix, Path):
                # A listing would not show what a backend was writing when it died.
                with contextlib.suppress(FileNotFoundError):
                    await asyncio.to_thread(shutil.rmtree, folder / _path_of(file_id, ""))
                return
            async for page in self._objects.list_async(_path_of(file_id, ""), chunk_size=500):
                await self._objects.delete_async([each["path"] for each in page])

    async def _fetch(self, path: str, start: int, length: int) -> memoryview:
        with self._reaching():
            with contextlib.suppress(FileNotFoundError):
                data = await self._objects.get_range_async(path, start=start, length=length)
                if len(data) == length:
                    return memoryview(data)
            log.warning("file_segment_missing", path=path)
            raise Refused("unknown_file", "The file store does not have this file's bytes.")

    @contextlib.contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except self._errors as error:
            self.failures += 1
            log.error("file_store_failed", cause=_cause_of(error))
            # The cause names paths and hosts, which are not for a device to see.
            message = "The file store is full or failing. The backend's log has the cause."
            raise Refused("unavailable", message) from None


def _open(url: str) -> "LocalStore | S3Store":
    from obstore.store import LocalStore, S3Store

    parts = urlsplit(url)
    if parts.scheme == "file" and not parts.netloc:
        return LocalStore.from_url(url, mkdir=True)
    if parts.scheme == "s3":
        # A client is waiting, and tries again by itself.
        patience = timedelta(seconds=10)
        return S3Store.from_url(url, retry_config={"max_retries": 2, "retry_timeout": patience})
    raise ValueError("it must be file:///FOLDER or s3://BUCKET/PREFIX")


def _path_of(file_id: str, name: str) -> str:
    return f"{file_id[:2]}/{file_id}/{name}"  # so that no folder gets very large


def _cause_of(error: Exception) -> str:
    return str(error).partition("\n\nDebug source")[0]
