"""A journal's files: numbered segments of lines, of which only the last one grows."""

import contextlib
import os
from pathlib import Path

_BINARY: int = getattr(os, "O_BINARY", 0)


def segment_numbers(folder: Path) -> list[int]:
    return sorted(int(path.stem) for path in folder.glob("*.jsonl") if path.stem.isdecimal())


class Segment:
    """One file. Whoever uses it holds the journal's write lock."""

    def __init__(self, folder: Path, number: int) -> None:
        self.number = number
        self.size = 0  # as far as this process has read or written
        self.written_at = 0.0  # known once the file is closed
        self.settled: list[str] = []  # the keys that were settled in it
        self.is_shrunk = False
        self._path = folder / f"{number:08}.jsonl"
        self._file = -1

    def open(self) -> None:
        self._file = os.open(self._path, os.O_RDWR | os.O_APPEND | _BINARY)
        self.written_at = os.fstat(self._file).st_mtime

    def close(self) -> None:
        if self._file >= 0:
            file, self._file = self._file, -1
            self.written_at = os.fstat(file).st_mtime
            os.close(file)

    def read_new(self) -> list[bytes]:
        """The lines that other processes have added."""
        if os.lseek(self._file, 0, os.SEEK_END) <= self.size:
            return []
        with open(self._file, "rb", closefd=False) as file:
            file.seek(self.size)
            data = file.read()
        if not data.endswith(b"\n"):  # its writer died, and the next line must not join it
            self.size += os.write(self._file, b"\n")
        self.size += len(data)
        return data.split(b"\n")

    def append(self, lines: list[bytes]) -> None:
        """Add all of the lines, or none."""
        data = b"\n".join(lines) + b"\n"
        try:
            written = os.write(self._file, data)
            while written < len(data):
                written += os.write(self._file, data[written:])
        except OSError:
            os.ftruncate(self._file, self.size)
            raise
        self.size += written

    def sync(self) -> None:
        os.fsync(self._file)

    def seal(self, line: bytes) -> None:
        """Add the last line. The file's time stays, because it says when to forget the rest."""
        written_at = os.fstat(self._file).st_mtime
        self.append([line])
        with contextlib.suppress(OSError):
            os.utime(self._path, (written_at, written_at))

    def read_all(self) -> list[bytes]:
        try:
            return self._path.read_bytes().split(b"\n")
        except FileNotFoundError:  # a sibling has found it old enough
            return []

    def write_whole(self, lines: list[bytes]) -> int:
        """Make or replace the file in one step, readable by this OS user alone. Gives its size."""
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = self._path.with_name("segment.draft")
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | _BINARY
        with open(os.open(draft, flags, 0o600), "wb") as file:
            size = file.write(b"\n".join(lines) + b"\n")
        if self.written_at:
            os.utime(draft, (self.written_at, self.written_at))
        draft.replace(self._path)
        return size

    def delete(self) -> None:
        self._path.unlink(missing_ok=True)
