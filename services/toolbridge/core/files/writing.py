"""Adds one request's bytes to an upload, a segment at a time."""

import asyncio
import contextlib
import mmap
from collections.abc import AsyncIterator

from msgspec.structs import replace

from toolbridge.core.files.digests import Digest, Digests
from toolbridge.core.files.store import SEGMENT_BYTES, FileStore
from toolbridge.ledger.files import records
from toolbridge.ledger.files.records import StoredFile
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused
from toolbridge.protocol.limits import Limits


def check_size(size: int, limits: Limits) -> None:
    if size > limits.max_file_bytes:
        message = f"The file is over the limit of {limits.max_file_bytes} bytes (--max-file-bytes)."
        raise Refused("too_large", message)


def check_fits(file: StoredFile, end: int, limits: Limits) -> None:
    if file.length is None:
        check_size(end, limits)
    elif end > file.length:
        raise Refused("too_large", f"The body goes past the upload's length of {file.length}.")


class Writer:
    """`file` is the upload as it was last stored."""

    def __init__(
        self,
        store: Store,
        objects: FileStore,
        digests: Digests,
        limits: Limits,
        file: StoredFile,
        device: Device | None,
    ) -> None:
        self.file = file
        self._store = store
        self._objects = objects
        self._digests = digests
        self._limits = limits
        self._device = device

    async def write(self, body: AsyncIterator[bytes]) -> None:
        """Store a body, each segment while the next arrives.

        If the body is cut, what arrived is kept.
        """
        length, received, filled = self.file.length, self.file.offset, 0
        # Two buffers take turns. New ones for each segment would cost more than the digest.
        size = SEGMENT_BYTES if length is None else min(SEGMENT_BYTES, length - received)
        buffer, spare = (memoryview(mmap.mmap(-1, size or 1)) for _ in range(2))
        storing: asyncio.Task[None] | None = None
        try:
            async for piece in body:
                check_fits(self.file, received + len(piece), self._limits)
                rest = memoryview(piece)
                while rest:
                    count = min(len(rest), SEGMENT_BYTES - received % SEGMENT_BYTES)
                    buffer[filled : filled + count], rest = rest[:count], rest[count:]
                    filled, received = filled + count, received + count
                    # The last segment waits for the body's end, which may yet turn out too long.
                    if received % SEGMENT_BYTES == 0 and received != length:
                        if storing:
                            await storing
                        storing = asyncio.create_task(self._add(buffer[:filled], is_last=False))
                        buffer, spare, filled = spare, buffer, 0
        except Refused:
            filled = 0
            raise
        finally:
            if storing:
                await storing
            if filled:
                await self._add(buffer[:filled], is_last=received == length)

    async def finish(self) -> None:
        """Finish a file that is empty, or whose length was not stated."""
        if not self.file.sha256:
            digest = await self._digests.catch_up(self.file)
            await self._advance(replace(self.file, sha256=digest.hex()), digest)

    async def _add(self, data: memoryview, *, is_last: bool) -> None:
        file, names = self.file, self.file.segments.split()
        try:
            digest = await self._digests.catch_up(file) if is_last else self._digests.known(file)
            begun = await self._begun_segment()
        except Refused as refusal:
            if refusal.code == "unknown_file":
                await self._give_up_unless_overtaken()
            raise
        replaced = names.pop() if begun else None
        name, digest = await asyncio.gather(
            self._objects.write(file.id, begun + data if begun else data),
            digest.extended(data) if digest else asyncio.sleep(0),
        )
        longer = replace(file, offset=file.offset + len(data), segments=" ".join([*names, name]))
        longer.sha256 = digest.hex() if digest and is_last else None
        try:
            await self._advance(longer, digest)
        except Refused as refusal:
            if refusal.code not in UNKNOWN_OUTCOME_CODES:
                await self._objects.delete_segment(file.id, name)
            raise
        if replaced:
            await self._objects.delete_segment(file.id, replaced)

    async def _begun_segment(self) -> bytes:
        """A short segment is written again with what follows, so small requests add no objects."""
        end = self.file.offset
        reading = self._objects.read(self.file, end - end % SEGMENT_BYTES, end)
        async with contextlib.aclosing(reading):
            return b"".join([data async for data in reading])

    async def _give_up_unless_overtaken(self) -> None:
        """A segment is missing. If no other writer has replaced it, the upload can never end."""
        stored = await records.read(self._store, self.file.id)
        if stored.segments != self.file.segments:
            message = f"Another request has taken the upload to offset {stored.offset}."
            raise Refused("wrong_offset", message)
        await records.delete(self._store, self.file.id)

    async def _advance(self, longer: StoredFile, digest: Digest | None) -> None:
        await records.advance(
            self._store,
            longer,
            self._device,
            start=self.file.offset,
            keep_for=self._limits.file_retention,
        )
        self.file = longer
        if longer.sha256:
            self._digests.forget(longer.id)
        elif digest:
            self._digests.remember(longer.id, digest)
