"""One run of a tool under a granted claim: its lease, its progress, and telling it to stop."""

import asyncio
import contextlib
import traceback
from time import monotonic, time

from msgspec.structs import replace

from toolbridge.protocol.calls import Call, Progress
from toolbridge.protocol.frames import Result
from toolbridge.runtime.causes import leaves_of
from toolbridge.runtime.log import log
from toolbridge.runtime.tracing import is_tracing, span
from toolbridge.worker.claims import RENEWALS_PER_LEASE, Claim
from toolbridge.worker.connection import Connection
from toolbridge.worker.context import CallEnded, StopReason, ToolContext
from toolbridge.worker.functions import ToolFunction
from toolbridge.worker.journal.entries import longest_life
from toolbridge.worker.results import as_note, result_of_error, result_of_value
from toolbridge.worker.run_counts import RunCounts

# How long an async tool that takes a context has to stop by itself before it is cancelled.
GRACE_SECONDS = 2.0
_PAUSE_BETWEEN_REPORTS = 0.1
_PAUSE_WHEN_OVERDUE = 1.0
_STOPS = (asyncio.CancelledError, CallEnded)


class Execution:
    """One run of a tool.

    The timer and the task that renew the lease are made only when they are needed.
    """

    _context: ToolContext | None = None
    _task: asyncio.Task[object] | None = None  # set while the tool runs
    _renewal: asyncio.TimerHandle | None = None
    _cancellation: asyncio.TimerHandle | None = None
    _keeper: asyncio.Task[None] | None = None
    _wanted: asyncio.Event | None = None
    _progress: Progress | None = None
    _started_at = 0.0

    def __init__(self, call: Call, function: ToolFunction, claim: Claim) -> None:
        self.call = call
        self.claim = claim
        self.stop_reason: StopReason | None = None
        self._function = function

    async def run(
        self, task: asyncio.Task[None], install_id: str, connection: Connection, counts: RunCounts
    ) -> Result | None:
        """Run the tool in `task`, the current one. None if it stopped because it was told to."""
        call, result, is_too_large = self.call, None, False
        if self._function.context_parameter:
            # The connection that claims a call is sent no frame about that change.
            claimed = replace(
                call,
                state="running",
                attempt=call.attempt + 1,
                install_id=install_id,
                may_have_run=True,
            )
            self._context = ToolContext(claimed, self._report)
            self._context._connection = connection
            if call.raw_input_files:
                self._context._offer_files(connection.files)
        self._task, self._started_at = task, monotonic()
        counts.running += 1
        try:
            start = self._start_in_span if is_tracing() else self._function.start
            value = await start(call, self._context)
        except (KeyboardInterrupt, GeneratorExit):
            raise
        except BaseException as error:  # a tool's sys.exit() must not end the worker either
            if not (self.stop_reason and all(isinstance(e, _STOPS) for e in leaves_of(error))):
                result = self._result_of(error)
        else:
            result = result_of_value(call.id, value, connection.limits)
            is_too_large = result.error is not None and result.error.code == "too_large"
        finally:
            counts.running -= 1
            self._task = None
            if self._renewal or self._keeper or self.stop_reason or task.cancelling():
                self._wind_up(task)
        if is_too_large:
            await connection.refresh_limits()
            result = result_of_value(call.id, value, connection.limits)
        ending = self.stop_reason or (result and result.error and result.error.code)
        counts.count(call.tool, ending or "completed", monotonic() - self._started_at)
        return result

    def watch_lease(self) -> None:
        """Called soon after `run`. By then a quick tool has returned, and needs no timer."""
        if self._task:
            due = min(self._started_at + self._until_renewal(), self.claim.take_up_by)
            self._renewal = self._task.get_loop().call_later(due - monotonic(), self.renew_now)

    def stop(self, reason: StopReason) -> None:
        """Tell the tool to stop. A sync tool can only be asked; an async one is cancelled."""
        if self.stop_reason:
            return
        self.stop_reason = reason
        self.claim.renew_if_uploading()
        if self._context:
            self._context._stop(reason)
        if self._task and self._function.is_async:
            grace = GRACE_SECONDS if self._context else 0
            self._cancellation = self._task.get_loop().call_later(grace, self._task.cancel)

    def renew_now(self) -> None:
        """Renew the lease, and so learn whether the claim still stands."""
        if not self._task or self.stop_reason:
            self.claim.renew_if_uploading()
            return
        if not self._wanted:
            self._wanted = asyncio.Event()
            self._keeper = asyncio.create_task(self._keep_lease(self._wanted))
        self._wanted.set()

    async def _start_in_span(self, call: Call, context: ToolContext | None) -> object:
        with span(f"execute_tool {call.tool}", call.traceparent or None, call.id, call.tool):
            return await self._function.start(call, context)

    def _result_of(self, error: BaseException) -> Result:
        # The error's message may quote the arguments, so only the agent gets it.
        call, first = self.call, leaves_of(error)[0]
        place = traceback.extract_tb(first.__traceback__ or error.__traceback__)[-1]
        where, kind = f"{place.filename}:{place.lineno}", type(first).__name__
        log.warning("tool raised", call_id=call.id, tool=call.tool, error=kind, where=where)
        return result_of_error(call.id, error)

    def _report(self, progress: Progress) -> None:
        self._progress = Progress(progress.message and as_note(progress.message), progress.fraction)
        self.renew_now()

    def _until_renewal(self) -> float:
        # At the deadline too: any frame makes the ledger end a call that is overdue.
        left = self.call.deadline.timestamp() - time()
        until_deadline = left if left > 0 else _PAUSE_WHEN_OVERDUE
        return min(self.claim.lease / RENEWALS_PER_LEASE, until_deadline)

    async def _keep_lease(self, wanted: asyncio.Event) -> None:
        try:
            # Expiry must reach the tool even when no frame can.
            async with asyncio.timeout(self._started_at + longest_life(self.call) - monotonic()):
                while not self.stop_reason:
                    wanted.clear()
                    progress, self._progress = self._progress or Progress(), None
                    if refusal := await self.claim.renew(progress):
                        return self.stop(self._reason_for(refusal))
                    await asyncio.sleep(min(_PAUSE_BETWEEN_REPORTS, self._until_renewal()))
                    with contextlib.suppress(TimeoutError):
                        async with asyncio.timeout(self._until_renewal() - _PAUSE_BETWEEN_REPORTS):
                            await wanted.wait()
        except TimeoutError:
            self.stop("expired")

    def _reason_for(self, refusal: str) -> StopReason:
        if refusal != "call_ended":
            return "interrupted"
        return "expired" if time() >= self.call.deadline.timestamp() else "cancelled"

    def _wind_up(self, task: asyncio.Task[None]) -> None:
        while task.cancelling():
            task.uncancel()
        for pending in (self._renewal, self._cancellation, self._keeper):
            if pending:
                pending.cancel()
