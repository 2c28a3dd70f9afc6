"""The files that a tool is given, and those that it returns."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.files import FileInfo
from toolbridge.runtime.local_files import AnyPath
from toolbridge.runtime.tasks import cancel_tasks, first_of

if TYPE_CHECKING:
    from toolbridge.runtime.transfers import FileClient

T = TypeVar("T")


def through_backend(client: "FileClient | None") -> "FileClient":
    if client is None:
        message = "Files go through a backend. Give this worker its http(s):// URL, not Redis's."
        raise Refused("not_configured", message)
    return client


class File:
    """A file for a tool to return. It must stay as it is until it has been uploaded.

    `name` defaults to the path's last part, and `mime_type` to a guess from the name. A `temporary`
    one is deleted once it is no longer needed.
    """

    def __init__(
        self,
        path: AnyPath,
        *,
        name: str | None = None,
        mime_type: str | None = None,
        temporary: bool = False,
    ) -> None:
        self.path = Path(path)
        self.name = name
        self.mime_type = mime_type
        self.temporary = temporary


class InputFile:
    """A file that came with a call. Its uploader chose `name`: never use that as a path."""

    def __init__(
        self,
        info: FileInfo,
        client: "FileClient | None",
        raise_once_stopped: Callable[[], Coroutine[Any, Any, NoReturn]],
        on_held_up: Callable[[str], None],
    ) -> None:
        self.id = info.id
        self.name = info.name
        self.mime_type = info.mime_type
        self.size = info.size
        self.sha256 = info.sha256
        self._info = info
        self._client = client
        self._raise_once_stopped = raise_once_stopped
        self._on_held_up = on_held_up
        self._loop = asyncio.get_running_loop()

    async def save(self, path: AnyPath) -> Path:
        """Download it and check its digest. In a folder it gets a safe name that is not taken."""
        client = through_backend(self._client)
        return await self._on_own_loop(client.save(self._info, path, on_held_up=self._on_held_up))

    async def read(self) -> bytes:
        """Read the whole file into memory. For files that are known to be small."""
        client = through_backend(self._client)
        return await self._on_own_loop(client.read(self._info, self._on_held_up))

    def save_blocking(self, path: AnyPath) -> Path:
        """`save`, for a sync tool."""
        saving = self.save(path)
        try:
            return asyncio.run(saving)
        finally:
            saving.close()

    async def _on_own_loop(self, transfer: Coroutine[Any, Any, T]) -> T:
        """The token's callback belongs to the worker's loop, whichever loop the tool has."""
        running = asyncio.run_coroutine_threadsafe(self._until_stopped(transfer), self._loop)
        return await asyncio.wrap_future(running)

    async def _until_stopped(self, transfer: Coroutine[Any, Any, T]) -> T:
        moving, stopped = map(asyncio.create_task, (transfer, self._raise_once_stopped()))
        try:
            return (moving if moving in await first_of(moving, stopped) else stopped).result()
        finally:
            await cancel_tasks([moving, stopped])
