"""Acts on `call` frames: claims what there is a slot for, runs it, and hands in the result."""

import asyncio
from collections.abc import Coroutine, Mapping
from time import monotonic
from typing import Any

import msgspec

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Result, Welcome
from toolbridge.protocol.limits import Limits
from toolbridge.runtime.log import log
from toolbridge.worker.backlog import Backlog
from toolbridge.worker.claims import Claim
from toolbridge.worker.connection import Connection
from toolbridge.worker.consent import Prompts
from toolbridge.worker.execution import Execution
from toolbridge.worker.functions import ToolFunction
from toolbridge.worker.journal.entries import REMEMBER_SECONDS, Entry, Journal
from toolbridge.worker.run_counts import RunCounts


class Runner:
    """Knows no transport. It is idle until `welcomed` says whose calls these are."""

    _journal: Journal

    def __init__(
        self,
        functions: Mapping[str, ToolFunction],
        connection: Connection,
        prompts: Prompts,
        concurrency: int,
    ) -> None:
        self.connection = connection
        self.concurrency = concurrency
        self.backlog = Backlog()
        self.counts = RunCounts()
        self.is_draining = False
        self.tasks: set[asyncio.Task[None]] = set()
        self._functions = functions
        self._prompts = prompts
        self._install_id = ""
        self._limits = Limits()
        self._free_slots = concurrency
        self._executions: dict[str, Execution] = {}  # from the claim until the result is answered
        self._overtaken: dict[str, Call] = {}  # the newest frames of those calls
        self._resuming: set[str] = set()
        self._loop = asyncio.get_running_loop()

    def welcomed(self, welcome: Welcome, journal: Journal) -> None:
        self._install_id, self._limits, self._journal = welcome.install_id, welcome.limits, journal
        self.backlog.forget_offers()
        self._prompts.reconnected()
        for execution in self._executions.values():
            execution.renew_now()  # no frame will come for a call that ended meanwhile
        self.tend()

    def hear(self, call: Call) -> None:
        is_ours = call.install_id is None or call.install_id == self._install_id
        is_asking = is_ours and call.state == "awaiting_consent"
        if not is_asking and self._prompts.concern(call):
            self._prompts.moved_on(call)
        if execution := self._executions.get(call.id):
            self._hear_of_own(execution, call, is_ours)
            return
        if held := self.backlog.get(call.id):
            if held.revision >= call.revision:
                return
            self.backlog.remove(call.id)
        if self.is_draining or not (is_asking or (is_ours and call.state == "queued")):
            return
        if call.tool not in self._functions or call.id in self._resuming:
            self.backlog.set_aside(call)
        elif is_asking:
            self._prompts.show(call)
        else:
            self.backlog.add(call)
            self._fill_slots()

    def tend(self) -> None:
        """Take over from siblings that have died, and look again at the calls set aside."""
        self._journal.tidy(min(REMEMBER_SECONDS, self._limits.key_retention))
        if self.is_draining:
            return
        for entry in self._journal.adopt_orphans():
            log.info("taking over from a stopped worker", call_id=entry.call_id)
            if entry.call and not entry.result:
                call = msgspec.json.decode(entry.call, type=Call)
                call.attempt += 1
                self.backlog.add_rerun(call, entry.claim_id)
                self._journal.close_entry(entry)
            else:
                self._resuming.add(entry.call_id)
                self._spawn(self._resume(entry))
        self.reconsider()

    def note_unanswered_claims(self) -> None:
        for execution in self._executions.values():
            execution.claim.note_if_unanswered()

    def reconsider(self) -> None:
        for call in self.backlog.take_set_aside():
            self.hear(call)
        self._fill_slots()

    def interrupt_tools(self) -> None:
        for execution in self._executions.values():
            execution.stop("interrupted")

    def _hear_of_own(self, execution: Execution, call: Call, is_ours: bool) -> None:
        newest = self._overtaken.get(call.id, execution.call)
        if call.revision > newest.revision:
            self._overtaken[call.id] = call
        if call.is_final or not is_ours:
            is_expired = call.state == "expired"
            execution.stop("expired" if is_expired else "cancelled")
        elif call.state != "running" or call.attempt > execution.call.attempt + 1:
            execution.renew_now()  # the claim may have lapsed, or Redis may have lost it

    def _fill_slots(self) -> None:
        while self._free_slots and self.backlog and not self.is_draining:
            call, replaces = self.backlog.take()
            function = self._functions.get(call.tool)
            if function and call.id not in self._executions:
                claim = Claim(Entry.to_claim(call), self.connection, self._journal)
                self._executions[call.id] = execution = Execution(call, function, claim)
                self._free_slots -= 1
                self._spawn(self._serve(execution, replaces))
            elif not replaces:
                self.backlog.set_aside(call)

    async def _serve(self, execution: Execution, replaces: str | None) -> None:
        """A call's whole stay in this process. If that is cut short, its entry stays open."""
        call, claim, entry = execution.call, execution.claim, execution.claim.entry
        result, ran_before = None, False
        try:
            await self._journal.add(entry)
            ran_before = entry.started
            if entry.row and not ran_before:
                result = await self._claim_and_run(execution, replaces)
        finally:
            self._free_slots += 1
            self._fill_slots()

        if result:
            await claim.hand_in(result)
        elif ran_before or (entry.started and execution.stop_reason == "interrupted"):
            await claim.resume()
        del self._executions[call.id]
        if not entry.row:  # a sibling is claiming it, but may yet fail to
            self.backlog.lost()
            self.backlog.set_aside(call)
        elif not (entry.call and not result and self.is_draining):  # else a sibling runs it again
            self._journal.close_entry(entry)
        if newest := self._overtaken.pop(call.id, None):
            self.hear(newest)

    async def _claim_and_run(self, execution: Execution, replaces: str | None) -> Result | None:
        if refusal := await execution.claim.acquire(replaces):
            if refusal != "consent_required":
                self.backlog.lost()
            return None
        self.backlog.won()
        if execution.stop_reason:
            return None
        self.counts.running += 1
        started_at = monotonic()
        try:
            result = await execution.run(self._install_id, self._limits)
        finally:
            self.counts.running -= 1
        ending = execution.stop_reason or (result and result.error and result.error.code)
        self.counts.count(execution.call.tool, ending or "completed", monotonic() - started_at)
        return result

    async def _resume(self, entry: Entry) -> None:
        await Claim(entry, self.connection, self._journal).resume()
        self._journal.close_entry(entry)
        self._resuming.discard(entry.call_id)
        self.reconsider()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
