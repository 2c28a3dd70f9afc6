"""Runs cases on a few copies of the device at once. A copy serves one case after another."""

import asyncio
import contextlib
import itertools
import tempfile
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path
from time import monotonic
from typing import Literal

from msgspec import Struct

from toolbridge.conformance.backend import Backend, Deployment, StartRedis
from toolbridge.conformance.case import Case
from toolbridge.conformance.checks import Failure
from toolbridge.conformance.contract import check_declarations
from toolbridge.conformance.device import Device
from toolbridge.protocol.errors import Refused, SetupError


class Outcome(Struct, kw_only=True, omit_defaults=True):
    name: str
    title: str
    promise: str
    status: Literal["passed", "failed", "skipped"]
    seconds: float = 0
    reason: str | None = None  # why it was skipped
    expected: str | None = None
    happened: str | None = None
    frames: list[str] = []
    log: str = ""


class DeviceDidNotStart(SetupError):
    """`log` is what the command printed."""

    def __init__(self, message: str, log: str) -> None:
        super().__init__(message)
        self.log = log


async def run_cases(
    command: Sequence[str],
    cases: Sequence[Case],
    report: Callable[[Outcome], object],
    *,
    start_redis: StartRedis,
    jobs: int,
    patience: float,
) -> None:
    """Gives `report` each case's outcome, as it is known."""
    with tempfile.TemporaryDirectory(prefix="toolbridge-conformance-") as folder:
        async with Deployment(start_redis).anew() as deployment, deployment.backend() as backend:
            await _Run(command, backend, Path(folder), patience, report).run(cases, jobs)


class _Run:
    def __init__(
        self,
        command: Sequence[str],
        backend: Backend,
        folder: Path,
        patience: float,
        report: Callable[[Outcome], object],
    ) -> None:
        self._command, self._backend, self._patience = command, backend, patience
        self._report = report
        self._folders = (folder / str(number) for number in itertools.count(1))
        self._waiting: deque[Case] = deque()

    async def run(self, cases: Sequence[Case], jobs: int) -> None:
        # The first starts alone: a mistake is reported once, and a wrapper builds only once.
        async with asyncio.TaskGroup() as copies:
            async with self._started_device() as device:
                tools = {tool.name for tool in await device.tools()}
                for case in sorted(cases, key=lambda case: -case.seconds):
                    if reason := case.why_skipped(tools, device.uses_socket):
                        self._report(_outcome(case, "skipped", reason=reason))
                    else:
                        self._waiting.append(case)
                for _ in range(min(jobs, len(self._waiting)) - 1):
                    copies.create_task(self._keep_serving())
                await self._serve_until_failure(device)
            await self._keep_serving()

    async def _keep_serving(self) -> None:
        """Run cases on one device.

        After a failure its state is unknown, so a new one replaces it.
        """
        while self._waiting:
            async with self._started_device() as device:
                await self._serve_until_failure(device)

    @contextlib.asynccontextmanager
    async def _started_device(self) -> AsyncIterator[Device]:
        folder = next(self._folders)
        async with Device(self._command, self._backend, folder, self._patience) as device:
            try:
                check_declarations(await device.start())
            except Failure as failure:
                message = f"Expected that {failure.expected}, but {failure.happened}."
                raise DeviceDidNotStart(message, device.output) from None
            await device.reset()  # the first case, too, must see only its own frames
            yield device

    async def _serve_until_failure(self, device: Device) -> None:
        while self._waiting:
            case, began, printed = self._waiting.popleft(), monotonic(), len(device.output)
            outcome = _outcome(case, "passed")
            if failure := await _failure_of(case, device):
                outcome.status = "failed"
                outcome.expected, outcome.happened = failure.expected, failure.happened
                outcome.frames = list(device.frames.transcript)
                outcome.log = device.output[printed:]
            outcome.seconds = round(monotonic() - began, 2)
            self._report(outcome)
            if failure:
                return


async def _failure_of(case: Case, device: Device) -> Failure | None:
    try:
        await case.run_on(device)
        device.check_alive("the device goes on running")
        await device.reset()
    except Failure as failure:
        return failure
    except Refused as refusal:  # as for a tool that the device has withdrawn
        return Failure("the backend takes the case's request", f"{refusal.code}: {refusal.message}")
    return None


def _outcome(
    case: Case, status: Literal["passed", "skipped"], reason: str | None = None
) -> Outcome:
    return Outcome(
        name=case.name, title=case.title, promise=case.promise, status=status, reason=reason
    )
