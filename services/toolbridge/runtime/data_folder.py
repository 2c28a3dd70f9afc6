"""The data folder, where a backend with the embedded Redis leaves what other commands need."""

import contextlib
import os
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from toolbridge.protocol.errors import SetupError

DEFAULT_FOLDER = Path(".toolbridge")

# Each note is a file that holds just its value, so that a shell can read it too.
Note = Literal["api-key", "token-secret", "url", "redis-url"]


class DataFolder:
    def __init__(self, path: Path | str) -> None:
        self.path = Path(path).expanduser()

    def create(self) -> None:
        with self.explained():
            if not self.path.is_dir():
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                (self.path / ".gitignore").write_text("*\n")

    def read(self, note: Note) -> str | None:
        with self.explained(), contextlib.suppress(FileNotFoundError):
            return (self.path / note).read_text("utf-8-sig").strip() or None
        return None

    def write(self, note: Note, value: str) -> None:
        with self.explained():
            write_private(self.path / note, f"{value}\n")

    def secret(self, note: Note) -> str:
        """The stored secret, generated if there is none yet."""
        if not (secret := self.read(note)):
            secret = secrets.token_hex(24)
            self.write(note, secret)
        return secret

    @contextlib.contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, UnicodeError) as error:
            raise SetupError(
                f"Cannot use the data folder {self.path} ({error}). Choose another with --data-dir."
            ) from None


def write_private(path: Path, text: str) -> None:
    """Replace a file in one step, readable by its owner alone."""
    draft = path.with_name(f"{path.name}.new")
    with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    if os.name == "posix":  # or a power cut could bring the old file back
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
