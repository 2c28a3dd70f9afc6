"""A call's files on the command line, with progress bars on a terminal."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.filesize import decimal

from toolbridge.cli.terminal import errors, plain
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.files import FileInfo

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge


def describe_files(files: Sequence[FileInfo]) -> str:
    return "; ".join(f"{f.name} ({f.mime_type}, {decimal(f.size)}, {f.id})" for f in files)


async def upload_all(bridge: "Bridge", paths: Sequence[Path], user_id: str) -> list[FileInfo]:
    uploaded = []
    with _explained("--file"):
        sizes = [path.stat().st_size for path in paths]  # before any is sent
        for path, size in zip(paths, sizes, strict=True):
            with _bar(path.name, size) as moved:
                uploaded.append(await bridge.upload(path, user_id=user_id, on_progress=moved))
    return uploaded


def make_folder(folder: Path) -> None:
    with _explained("--save-to"):
        folder.mkdir(parents=True, exist_ok=True)


async def save_all(bridge: "Bridge", files: Sequence[FileInfo], folder: Path) -> None:
    for file in files:
        with _explained("--save-to"), _bar(file.name, file.size) as moved:
            path = await bridge.download(file, folder, on_progress=moved)
        errors.print(plain(f"Saved {path}", "dim"))


@contextlib.contextmanager
def _bar(name: str, size: int) -> Iterator[Callable[[int], None]]:
    from rich import progress  # only here, because every command loads this module

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TransferSpeedColumn(),
        progress.TimeRemainingColumn(),
        console=errors,
        disable=not errors.is_terminal,
    ) as bars:
        task = bars.add_task(plain(name[:40]).plain, total=size)
        yield lambda done: bars.update(task, completed=done)


@contextlib.contextmanager
def _explained(flag: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(f"Cannot use {flag}: {error}") from None
