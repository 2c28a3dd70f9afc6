"""Uploads a result's files before the result is sent, and keeps the claim's lease meanwhile.

The journal holds the result with each file's path and upload, so another process can go on.
"""

import asyncio
import contextlib
import os
from collections.abc import Awaitable, Callable
from time import time

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import Result
from toolbridge.runtime.local_files import Upload
from toolbridge.runtime.tasks import cancel_tasks, first_of
from toolbridge.worker.connection import Connection
from toolbridge.worker.files import through_backend
from toolbridge.worker.journal.records import Entry, ResultWithFiles
from toolbridge.worker.results import failure

_TAKEN_OVER = ("already_claimed", "consent_required", "not_claimed")


async def upload_files(
    entry: Entry,
    result: ResultWithFiles,
    connection: Connection,
    *,
    keep_lease: Callable[[], Awaitable[str]],
    save: Callable[[], Awaitable[None]],
    on_held_up: Callable[[str], None],
) -> Result | None:
    """Upload a result's files.

    Returns and journals the result to send: with the files' ids, or a failure.

    None if another claim has taken the call over, whose run a failure from this one could end.
    """
    uploads = [each for each in result.uploads if isinstance(each, Upload)]
    uploading = asyncio.create_task(_upload_each(result, connection, save, on_held_up))
    keeping = asyncio.ensure_future(keep_lease())
    try:
        await first_of(uploading, keeping, timeout=entry.expires_at - time())
    finally:
        await cancel_tasks([uploading, keeping])
    if uploading.cancelled() and not keeping.cancelled() and keeping.result() in _TAKEN_OVER:
        entry.result = None
    elif uploading.cancelled():
        entry.result = _failure(entry, Refused("call_ended", "The call has moved on."))
    elif error := uploading.exception():
        entry.result = _failure(entry, error)
    else:
        entry.result, result.files, result.uploads = result, uploading.result(), ()
    await save()
    for upload in uploads:
        if upload.is_temporary:
            with contextlib.suppress(OSError):
                os.unlink(upload.path)
    if (not entry.result or entry.result.error) and connection.files:
        await connection.files.abandon(uploads)
    return entry.result


async def _upload_each(
    result: ResultWithFiles,
    connection: Connection,
    save: Callable[[], Awaitable[None]],
    on_held_up: Callable[[str], None],
) -> tuple[str, ...]:
    client, ids = through_backend(connection.files), []
    for each in result.uploads:
        async with connection.uploading:
            ids.append(
                each
                if isinstance(each, str)
                else await client.upload(each, on_begun=save, on_held_up=on_held_up)
            )
    return tuple(ids)


def _failure(entry: Entry, error: BaseException) -> Result:
    is_size = isinstance(error, Refused) and error.code in ("too_large", "quota_exceeded")
    # Members of the conversation read this, and the file's name is not for them.
    cause = error.strerror if isinstance(error, OSError) and error.strerror else error
    cause = error.message if isinstance(error, Refused) else cause
    message = f"The tool ran, but its file was not uploaded: {cause}"
    return failure(entry.call_id, "too_large" if is_size else "tool_error", message)
