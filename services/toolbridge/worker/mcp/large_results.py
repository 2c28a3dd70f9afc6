"""Moves the largest parts of a result into files, until the rest is within the size limit."""

import asyncio
import contextlib
import mimetypes
import tempfile
from typing import NamedTuple

from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.files import MAX_FILES, UNKNOWN_TYPE, check_description
from toolbridge.protocol.payloads import encode
from toolbridge.worker.connection import Connection
from toolbridge.worker.files import File, through_backend
from toolbridge.worker.results import TooLarge, ToolResult

_PREVIEW_CHARS = 2000
_NO_FILES_ID = "0" * 34
_ASKING_SECONDS = 5.0


class _Part(NamedTuple):
    size: int  # as JSON
    name: str
    content: Attachment


async def fitted(result: ToolResult, connection: Connection) -> ToolResult:
    """The result within the size limit.

    Raises `TooLarge` if it needs files and cannot have them.
    """
    output = encode(result.output)
    sizes = [len(encode(each)) + 2 for each in result.attachments]
    size = len(output) + sum(sizes)
    if size > connection.limits.max_result_bytes:
        await connection.refresh_limits()
    if size <= (limit := connection.limits.max_result_bytes):
        return result
    problem = f"The tool ran, but its result has {size} bytes; the limit is {limit}."
    if cause := await _why_no_files(connection):
        raise TooLarge(f"{problem} It cannot be sent as a file either. {cause}")

    whole = _part_for_output(result.output, output)
    attached = [
        _part_for_attachment(number, each, sizes[number - 1])
        for number, each in enumerate(result.attachments, 1)
    ]
    start = whole.content.data[: min(_PREVIEW_CHARS, limit // 16)].decode(errors="ignore")
    note = f"The output is large, so it is in the file {whole.name}. It begins:\n{start}"
    moved, size = [], size + len(encode(note))
    for part in sorted([whole, *attached], key=lambda part: -part.size):
        if size > limit:
            moved.append(part)
            size -= part.size
    if len(moved) > MAX_FILES:
        raise TooLarge(f"{problem} It would take more than {MAX_FILES} files.")
    return ToolResult(
        note if whole in moved else result.output,
        attachments=[part.content for part in attached if part not in moved],
        files=_written([part for part in (whole, *attached) if part in moved]),
    )


async def _why_no_files(connection: Connection) -> str | None:
    """A backend without a store says so of any file. If it is away, the upload will tell."""
    try:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_ASKING_SECONDS):
                await through_backend(connection.files).info(_NO_FILES_ID)
    except Refused as refusal:
        if refusal.code == "not_configured":
            return refusal.message
    return None


def _part_for_output(output: object, as_json: bytes) -> _Part:
    if isinstance(output, str):
        return _Part(len(as_json), "output.txt", Attachment("text/plain", output.encode()))
    return _Part(len(as_json), "output.json", Attachment("application/json", as_json))


def _part_for_attachment(number: int, attachment: Attachment, size: int) -> _Part:
    suffix = mimetypes.guess_extension(attachment.mime_type) or ""
    return _Part(size, f"attachment-{number}{suffix}", attachment)


def _written(parts: list[_Part]) -> list[File]:
    """Write parts to files that only this OS user can read.

    The worker deletes them after upload.
    """
    files = []
    try:
        for _, name, content in parts:
            descriptor, path = tempfile.mkstemp(prefix="toolbridge-")
            files.append(File(path, name=name, mime_type=_type_of(content), temporary=True))
            with open(descriptor, "wb") as target:
                target.write(content.data)
    except OSError:
        for file in files:
            file.path.unlink()
        raise
    return files


def _type_of(content: Attachment) -> str:
    try:
        check_description("", content.mime_type)
    except Refused:
        return UNKNOWN_TYPE
    return content.mime_type
