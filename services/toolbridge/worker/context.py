"""What a running tool can see of its call, and say about it."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NoReturn

from toolbridge.protocol.calls import Call, Progress
from toolbridge.worker.files import InputFile

if TYPE_CHECKING:
    from toolbridge.runtime.transfers import FileClient
    from toolbridge.worker.connection import Connection

# "interrupted": the call may still be open, but this worker is stopping or has lost its claim.
StopReason = Literal["cancelled", "expired", "interrupted"]


class CallEnded(Exception):
    """Nobody wants the tool's result any more. A tool that lets this escape sends none."""


class ToolContext:
    """Given to a tool that has a parameter of this type. Safe to use from any thread."""

    def __init__(self, call: Call, report: Callable[[Progress], None]) -> None:
        self.call = call
        self.input_files: Sequence[InputFile] = ()
        self.reason: StopReason | None = None
        self._report = report
        self._connection: Connection  # set by the run, for tools of our own that need its limits
        self._loop = asyncio.get_running_loop()
        self._for_threads = threading.Event()
        self._for_tasks = asyncio.Event()

    @property
    def cancelled(self) -> bool:
        """Whether the tool should stop. `reason` says why."""
        return self.reason is not None

    def raise_if_cancelled(self) -> None:
        if self.reason:
            raise CallEnded(self.reason)

    async def wait_cancelled(self) -> None:
        """Return once the tool should stop."""
        await self._for_tasks.wait()

    def sleep(self, seconds: float) -> None:
        """For sync tools: as `time.sleep`, but raises `CallEnded` once the tool should stop."""
        self._for_threads.wait(seconds)
        self.raise_if_cancelled()

    def progress(self, message: str | None = None, fraction: float | None = None) -> None:
        """Show how far the tool is. Never waits; of reports in quick succession the last counts."""
        if fraction is not None and not 0 <= fraction <= 1:
            raise ValueError(f"`fraction` must be from 0 to 1, not {fraction}")
        if not self.reason:
            progress = Progress(message, None if fraction is None else float(fraction))
            self._loop.call_soon_threadsafe(self._report, progress)

    def _offer_files(self, client: "FileClient | None") -> None:
        stop = self._raise_once_stopped
        self.input_files = [
            InputFile(each, client, stop, self.progress) for each in self.call.input_files
        ]

    async def _raise_once_stopped(self) -> NoReturn:
        await self.wait_cancelled()
        raise CallEnded(self.reason)

    def _stop(self, reason: StopReason) -> None:
        self.reason = reason
        self._for_threads.set()
        self._for_tasks.set()
