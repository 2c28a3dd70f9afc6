"""Files on this machine's disk: one that is being uploaded, and a place for one that is coming."""

import errno
import itertools
import mimetypes
import os
import re
import stat
from os import PathLike
from pathlib import Path
from typing import Self

from msgspec import Struct

from toolbridge.protocol.files import MAX_NAME_BYTES, UNKNOWN_TYPE

AnyPath = str | PathLike[str]

# What some system takes for a separator or forbids, and what a terminal would act on.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069/\\:*?"<>|]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_MAX_STEM_BYTES, _MAX_SUFFIX_BYTES = 200, 32
# Types that a model can read, and that `mimetypes` knows only on some machines.
_TYPES = {
    ".jsonl": "application/jsonl",
    ".log": "text/plain",
    ".md": "text/markdown",
    ".toml": "application/toml",
    ".webp": "image/webp",
    ".yaml": "application/yaml",
    ".yml": "application/yaml",
}


class Upload(Struct, kw_only=True):
    """A file as it was when it was handed over. It has an `id` once a backend knows of it."""

    path: bytes  # which, unlike text, holds any name
    name: str
    mime_type: str
    size: int
    modified_ns: int
    id: str | None = None
    is_temporary: bool = False

    @classmethod
    def of(cls, path: AnyPath, name: str | None = None, mime_type: str | None = None) -> Self:
        """Describe the file at a path. Raises `OSError` unless it is a regular file."""
        path = Path(path).absolute()
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise OSError(errno.EINVAL, "Not a regular file", str(path))
        if not found.st_size and _has_bytes(path):
            raise OSError(errno.EINVAL, "It does not state its size, so send a copy", str(path))
        name = name or path.name
        return cls(
            path=os.fsencode(path),
            name=_shortened(name, MAX_NAME_BYTES),
            mime_type=mime_type or _type_of(name),
            size=found.st_size,
            modified_ns=found.st_mtime_ns,
        )

    def read(self, offset: int, size: int) -> bytes:
        """Raises `OSError` if the file has changed, so that two versions are never joined."""
        with open(self.path, "rb", buffering=0) as file:
            file.seek(offset)
            data, found = file.read(size), os.fstat(file.fileno())
        if (found.st_size, found.st_mtime_ns, len(data)) != (self.size, self.modified_ns, size):
            raise OSError("The file was changed before it had been uploaded")
        return data


def _has_bytes(path: Path) -> bool:
    """Whether the file has content despite a size of 0, as files in /proc do."""
    with path.open("rb", buffering=0) as file:
        return bool(file.read(1))


def _type_of(name: str) -> str:
    suffix = Path(name).suffix.lower()
    guessed, compression = mimetypes.guess_type(f"file{suffix}")
    return _TYPES.get(suffix) or (not compression and guessed) or UNKNOWN_TYPE


def draft_for(path: AnyPath) -> Path:
    """Create a hidden file that can be renamed to `path`, or into it if that is a folder."""
    given, path = os.fspath(path), Path(path)
    is_folder = path.is_dir() or given.endswith(("/", os.sep))
    if not is_folder and path.exists() and not path.is_file():  # renaming would replace a device
        raise OSError(errno.EINVAL, "Not a regular file", given)
    draft = (path if is_folder else path.parent) / f".{os.urandom(8).hex()}.part"
    try:
        draft.touch(exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, given) from None
    return draft


def claim_name_in(folder: Path, name: str) -> Path:
    """Create an empty file, named as nearly as is safe. No file that is there is touched."""
    last_part = re.split(r"[/\\]", name)[-1]
    safe = _UNSAFE.sub("_", last_part).lstrip(". -").rstrip(". ") or "file"
    stem, suffix = os.path.splitext(f"_{safe}" if _WINDOWS_DEVICE.match(safe) else safe)
    stem, suffix = _shortened(stem, _MAX_STEM_BYTES), _shortened(suffix, _MAX_SUFFIX_BYTES)
    for number in itertools.count(1):
        path = folder / (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return path


def _shortened(text: str, most_bytes: int) -> str:
    return text.encode(errors="replace")[:most_bytes].decode(errors="ignore")
