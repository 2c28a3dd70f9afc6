"""A call that a case has made, with the files through which its tool is watched and held."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from toolbridge.conformance.checks import Failure, expect, require, shown
from toolbridge.conformance.frame_proxy import Frame, Sent
from toolbridge.protocol.calls import Call

if TYPE_CHECKING:
    from toolbridge.conformance.device import Device

_ANY: Any = object()
_LOOK_SECONDS = 0.25  # between looks at whether the device has exited


class TracedCall:
    def __init__(self, device: "Device", call: Call) -> None:
        self.id, self.tool = call.id, call.tool
        self.latest = call
        self.arguments = call.arguments
        self._device = device

    def __str__(self) -> str:
        return f"the call of `{self.tool}`"

    def _lines(self, line: str) -> int:
        trace = Path(self.arguments["trace"])
        return trace.read_text(errors="replace").split().count(line) if trace.exists() else 0

    @property
    def runs(self) -> int:
        return self._lines("started")

    @property
    def sent(self) -> list[Sent]:
        """The device's frames about this call."""
        return [frame for frame in self._device.frames.sent if frame.get("call_id") == self.id]

    def sent_of(self, kind: str) -> list[Sent]:
        return [frame for frame in self.sent if frame["type"] == kind]

    @property
    def grants(self) -> list[Frame]:
        return self._device.frames.received_of("grant", self.id)

    def describe(self) -> str:
        call = self.latest
        error = f" with {call.error.code} ({shown(call.error.message)})" if call.error else ""
        return f"it is {call.state}{error}, at attempt {call.attempt}; {self._describe_runs()}"

    def _describe_runs(self) -> str:
        if not self.runs:
            return "no `started` line reached the file that the call's `trace` argument names"
        return f"runs of the tool: {self.runs}"

    def open_gate(self) -> None:
        Path(self.arguments["gate"]).touch()

    async def cancel(self) -> None:
        self.latest = await self._device.bridge.cancel(self.id)

    async def refresh(self) -> Call:
        self.latest = await self._device.bridge.get(self.id)
        return self.latest

    async def tool_starts(self) -> None:
        expected = f"the tool `{self.tool}` starts, and appends `started` to its `trace`"
        await self._device.until(expected, lambda: self.runs)

    async def tool_ends(self, why: str = "at its open gate") -> None:
        expected = f"the tool `{self.tool}` ends {why}, and appends `ended` to its `trace`"
        await self._device.until(expected, lambda: self._lines("ended"))

    async def sends(self, kind: str, count: int = 1) -> Sent:
        """Waits for the device's frame of this kind and number."""
        expected = f"the device sends `{kind}` frame number {count} for {self}"
        await self._device.until(expected, lambda: len(self.sent_of(kind)) >= count)
        return self.sent_of(kind)[count - 1]

    async def until(
        self, expected: str, holds: Callable[[Call], object], patience: float | None = None
    ) -> Call:
        patience = patience or self._device.patience
        give_up_at = monotonic() + patience
        await self.refresh()
        while not holds(call := self.latest):
            if call.is_final:
                raise Failure(expected, self.describe())
            self._device.check_alive(expected)
            require(monotonic() < give_up_at, expected, f"after {patience:g} s {self.describe()}")
            wait = self._device.bridge.get(self.id, wait=_LOOK_SECONDS, after=call.revision)
            self.latest = await wait
        return call

    async def lapses(self) -> Call:
        expected = f"the lease of {self} lapses, and it is queued again"
        return await self.until(expected, lambda call: call.state == "queued")

    async def shows_progress(self) -> Call:
        return await self.until(f"{self} shows its tool's progress", lambda call: call.progress)

    def expect_runs(self, runs: int, why: str = "") -> None:
        times = {0: "never starts", 1: "runs once"}.get(runs, f"runs {runs} times")
        expected = f"the tool `{self.tool}` {times}" + (f", because {why}" if why else "")
        require(self.runs == runs, expected, self._describe_runs())

    async def completes(
        self, output: Any = _ANY, *, runs: int = 1, attempt: int | None = None, why: str = ""
    ) -> Call:
        expected = f"{self} completes" + (f", because {why}" if why else "")
        call = await self.until(expected, lambda call: call.state == "completed")
        self.expect_runs(runs, why)
        if output is not _ANY:
            expect(f"the output of {self}", call.output, output)
        if attempt is not None:
            expect(f"the claims granted for {self}", call.attempt, attempt)
        return call

    async def fails(self, code: str, naming: str = "", *, why: str = "") -> str:
        """Check that the call fails, and return the error's message."""
        expected = f"{self} ends with the code {code}"
        expected += f", and a message that has {shown(naming)}" if naming else ""
        expected += f", because {why}" if why else ""
        error = (await self.until(expected, lambda call: call.is_final)).error
        if not (error and error.code == code and naming in error.message):
            raise Failure(expected, self.describe())
        return error.message
