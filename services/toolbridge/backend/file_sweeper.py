"""Deletes abandoned uploads, and the files that nothing names any more. Every backend does so."""

import asyncio

from toolbridge.core.files.service import Files
from toolbridge.ledger.files import pins
from toolbridge.ledger.files.pins import DueFile
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.faults import as_refusal

_SWEEP_SECONDS = 1.0
_FILES_AT_ONCE = 16


async def sweep_files_forever(files: Files) -> None:
    """Review the files that are due, until cancelled.

    It reports no progress, because a store that hangs must not take the backend out of service.
    """
    reviewing = asyncio.Semaphore(_FILES_AT_ONCE)

    async def review(due: DueFile) -> None:
        async with reviewing:
            try:
                await _review(files, due)
            except Exception as error:  # the file comes due again
                as_refusal(error, "file_sweep_failed")

    async def sweep(shard: str) -> bool:
        try:
            page = await pins.take_due(files.store, shard)
        except Refused:
            return False
        await asyncio.gather(*map(review, page))
        return bool(page)

    while True:
        if not any(await asyncio.gather(*map(sweep, SHARDS))):
            await asyncio.sleep(_SWEEP_SECONDS)


async def _review(files: Files, due: DueFile) -> None:
    store = files.store
    lifetimes = await asyncio.gather(*(pins.lifetime(store, due.id, pin) for pin, _ in due.pins))
    checked = [
        (pin, time, seconds) for (pin, time), seconds in zip(due.pins, lifetimes, strict=True)
    ]
    if await pins.review(store, due.id, checked):
        await files.delete_bytes(due.id)
