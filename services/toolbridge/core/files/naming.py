"""Lets a call or a message name files: checks them, and pins them before it is stored."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from toolbridge.core.files.access import Who, readable_file
from toolbridge.ledger.files import pins
from toolbridge.ledger.files.pins import Pin
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused
from toolbridge.protocol.files import FileInfo, check_file_id, is_file_id
from toolbridge.protocol.keys import ROOT


@dataclass
class Named:
    """If one of the files is unknown there is a `refusal`, and `files` is empty.

    It is left to the caller to raise, because a repeat is answered even if its files have gone.
    """

    files: tuple[FileInfo, ...] = ()
    refusal: Refused | None = None
    is_stored: bool = False


@contextlib.asynccontextmanager
async def naming(
    store: Store,
    ids: Sequence[str],
    pin: Pin,
    user_id: str,
    sender: Who,
    retention: float,
) -> AsyncIterator[Named]:
    """Store the call or message in the block, and set `is_stored` if it is new.

    If the process dies in the block, the pin is checked a little later.
    """
    named, due_at = Named(), 0.0
    try:
        for file_id in map(check_file_id, ids):
            if sender is not ROOT:
                await readable_file(store, file_id, sender)
        due_at, named.files = await pins.add(store, ids, user_id, pin)
    except Refused as refusal:
        if refusal.code != "unknown_file":
            raise
        message = "One of the files is unfinished, no longer kept, or not this sender's to name."
        if not all(map(is_file_id, ids)):
            message = "A file is named by the id that its upload gave, and not by a path or a URL."
        named.refusal = Refused("unknown_file", message)
    try:
        yield named
    except Refused as refusal:
        if named.files and refusal.code not in UNKNOWN_OUTCOME_CODES:
            await asyncio.gather(
                *(_check_now(store, file_id, pin, due_at) for file_id in ids),
                return_exceptions=True,
            )
        raise
    if named.files and named.is_stored:
        with contextlib.suppress(Refused):  # the files are then kept somewhat longer
            await pins.confirm(store, ids, user_id, pin, retention)


async def _check_now(store: Store, file_id: str, pin: Pin, due_at: float) -> None:
    """Check a pin at once, so that refused requests cannot pile up pins."""
    if not await pins.lifetime(store, file_id, pin):
        await pins.review(store, file_id, [(pin, due_at, 0)])
