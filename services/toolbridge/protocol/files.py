"""A stored file, as calls and messages show it."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from toolbridge.protocol.errors import Refused

MAX_FILES = 64  # in one request, result or message
MAX_NAME_BYTES = 255
UNKNOWN_TYPE = "application/octet-stream"
TUS_VERSION = "1.0.0"
TUS_CONTENT_TYPE = "application/offset+octet-stream"

FileIds = Annotated[tuple[str, ...], Meta(max_length=MAX_FILES)]

# 128 random bits, and then the shard of the file's user.
_FILE_ID = re.compile(r"[0-9a-f]{32}[0-3][0-9a-f]")
# It is sent back as a header, so it may have nothing but printable ASCII.
_MIME_TYPE = re.compile(r"(?=.{,127}$)[\w!#$&^.+-]+/[\w!#$&^.+-]+( *;[ -~]*)?", re.ASCII)


class FileInfo(Struct, frozen=True, gc=False):
    """A stored file. Its uploader chose `name` and `mime_type`: never use the name as a path."""

    id: str
    name: str
    mime_type: str
    size: int
    sha256: str


def unknown_file() -> Refused:
    return Refused("unknown_file", "There is no such file, or it is no longer kept.")


def is_file_id(text: str) -> bool:
    return bool(_FILE_ID.fullmatch(text))


def check_file_id(file_id: str) -> str:
    if not is_file_id(file_id):
        raise unknown_file()
    return file_id


def check_description(name: str, mime_type: str) -> None:
    if (size := len(name.encode())) > MAX_NAME_BYTES:
        message = f"The file's name has {size} bytes; the limit is {MAX_NAME_BYTES}."
        raise Refused("bad_request", message)
    if not _MIME_TYPE.fullmatch(mime_type):
        message = "The file's type must look like image/png, in at most 127 characters."
        raise Refused("bad_request", message)
