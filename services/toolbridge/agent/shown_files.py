"""Files as a model gets them: each by name, type and size, and small ones as content too."""

import re
from collections.abc import Awaitable, Callable, Sequence

from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.limits import KIB, MIB
from toolbridge.protocol.payloads import encode

TEXT_TYPE = re.compile(
    r"text/.*|.*\+(json|xml|yaml)|application/(x-)?(json|jsonl|ndjson|xml|yaml|toml|javascript|sql)"
)
# What the large providers all take. Any other type would fail the model's whole request.
_BINARY_TYPE = re.compile(r"image/(png|jpeg|gif|webp)|application/pdf")
_MAX_BINARY_BYTES = 7 * MIB // 2  # under 5 MB as base64
_MAX_TEXT_BYTES = 128 * KIB
_MAX_TOTAL_BYTES = 8 * MIB


def bare_type(mime_type: str) -> str:
    return mime_type.partition(";")[0].strip().lower()


def with_names(text: str, files: Sequence[FileInfo]) -> str:
    # A name is quoted, so that it cannot pass for another line.
    lines = (f"File {encode(f.name).decode()} ({f.mime_type}, {f.size} bytes)" for f in files)
    return "\n".join(filter(None, (text, *lines)))


class Contents:
    """Reads the small files of one result or one history, until they add up to too much."""

    def __init__(self, read: Callable[[FileInfo], Awaitable[bytes]]) -> None:
        self._read = read
        self._room = _MAX_TOTAL_BYTES

    async def of(self, files: Sequence[FileInfo]) -> tuple[Attachment, ...]:
        contents = []
        for file in files:
            if 0 < file.size <= min(self._room, _most_bytes_of(bare_type(file.mime_type))):
                try:
                    contents.append(Attachment(file.mime_type, await self._read(file)))
                    self._room -= file.size
                except Refused as refusal:  # the model still has its name
                    self._room = self._room if refusal.code == "unknown_file" else 0
                except SetupError:  # a Bridge on Redis
                    break
        return tuple(contents)


def _most_bytes_of(mime_type: str) -> int:
    if TEXT_TYPE.fullmatch(mime_type):
        return _MAX_TEXT_BYTES
    return _MAX_BINARY_BYTES if _BINARY_TYPE.fullmatch(mime_type) else 0
