"""Acts on `call` frames: claims what there is a slot for, runs it, and hands in the result."""

import asyncio
from collections.abc import Mapping, Set

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import GrantFrame, RefusedFrame, Welcome
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import start_task
from toolbridge.worker.backlog import Backlog
from toolbridge.worker.claims import CALL_MOVED_ON, Claim
from toolbridge.worker.connection import Connection
from toolbridge.worker.consent import Prompts
from toolbridge.worker.early_claims import EarlyClaim, EarlyClaims
from toolbridge.worker.execution import Execution
from toolbridge.worker.functions import ToolFunction
from toolbridge.worker.generators import StreamingExecution
from toolbridge.worker.journal.entries import Journal
from toolbridge.worker.observer import Observer
from toolbridge.worker.results import unjournaled
from toolbridge.worker.run_counts import RunCounts

# A process that cannot write its journal leaves a call to the others for this long.
_HEAD_START_SECONDS = 0.5
_NONE: Set[str] = frozenset()


class Runner:
    """Runs one install's calls, over any transport. It is idle until `welcomed` is called."""

    _journal: Journal
    observer: Observer | None = None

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
        self.early_claims = EarlyClaims(connection, functions, concurrency)
        self.is_draining = False
        self.tasks: dict[Claim, asyncio.Task[None]] = {}
        self._functions = functions
        self._prompts = prompts
        self._install_id = ""
        self._free_slots = concurrency
        self._executions: dict[str, Execution] = {}  # from the claim until the result is answered
        self._overtaken: dict[str, Call] = {}  # the newest frames of those calls
        self._busy_servers: dict[str, str] = {}  # by the call that has a slot
        self._resuming: dict[str, Claim] = {}
        self._just_started: list[Execution] = []
        self._loop = asyncio.get_running_loop()

    def welcomed(self, welcome: Welcome, journal: Journal) -> None:
        self._install_id, self._journal = welcome.install_id, journal
        if self.observer:
            self.observer.connected(welcome)
        self.backlog.forget_offers()
        self.early_claims.welcomed(welcome)
        self._prompts.reconnected()
        for execution in self._executions.values():
            execution.renew_now()  # no frame will come for a call that ended meanwhile
        self.tend()

    def hear(self, call: Call) -> None:
        if self.observer:
            self.observer.heard(call)
        is_ours = call.install_id is None or call.install_id == self._install_id
        is_asking = is_ours and call.state == "awaiting_consent"
        if not is_asking and self._prompts.concern(call):
            self._prompts.moved_on(call)
        if execution := self._executions.get(call.id):
            self._hear_of_own(execution, call, is_ours)
            return
        is_queued = is_ours and call.state == "queued"
        if not self.backlog.should_act_on(call, is_queued):
            return
        if self.is_draining or not (is_asking or is_queued):
            return
        if call.tool not in self._functions or call.id in self._resuming:
            self.backlog.set_aside(call)
        elif is_asking:
            self._prompts.show(call)
        elif self._free_slots and call.tool not in self._held_back():  # so it overtakes no other
            self._start(call)
        else:
            self.backlog.add(call)

    def hear_grant(self, frame: GrantFrame) -> None:
        if self._prompts.concern(frame.call):
            self._prompts.moved_on(frame.call)
        if frame.call.idempotent:
            self._take_early(self.early_claims.receive(frame))

    def tend(self) -> None:
        """Take over the claims of processes that have died, and recheck the calls set aside."""
        retention = self.connection.limits.key_retention
        for entry in self._journal.tend(retention, adopt=not self.is_draining):
            log.info("taking over from a stopped worker", call_id=entry.call_id)
            # Chunks are not journaled, and the claim that they went to may have lapsed.
            if entry.call and (not entry.result or entry.result.chunk_count):
                entry.call.attempt += 1
                self.backlog.add_rerun(entry.call, entry.claim_id)
                self._journal.close_entry(entry)
            else:
                claim = self._resuming[entry.call_id] = Claim(entry, self.connection, self._journal)
                self.tasks[claim] = self._loop.create_task(self._resume(claim))
        self.reconsider()

    def tools_declared(self) -> None:
        if self.observer:
            self.observer.declared(list(self._functions))
        self.backlog.reconsider_declined()
        self.early_claims.ask_again()
        self.reconsider()

    def start_draining(self) -> None:
        if self.observer and self.tasks and not self.is_draining:
            self.observer.draining(len(self.tasks))
        self.is_draining = True
        self.early_claims.stop()

    def note_unanswered_claims(self) -> None:
        for execution in self._executions.values():
            execution.claim.note_if_unanswered()
        if self._executions:
            self._journal.write()

    def reconsider(self) -> None:
        self._fill_slots()
        for call in self.backlog.take_set_aside():
            self.hear(call)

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

    def _take_early(self, early: EarlyClaim) -> None:
        """Handle a call that came already claimed.

        If it is not taken up, the backend requeues it.
        """
        call = early.call
        if execution := self._executions.get(call.id):
            execution.claim.newer = early
            execution.renew_now()
        elif claim := self._resuming.get(call.id):
            claim.newer = early
        elif self.backlog.should_act_on(call, is_queued=False):
            self.backlog.add_early(early)
            self._fill_slots()

    def _fill_slots(self) -> None:
        while self._free_slots and not self.is_draining:
            if not (waiting := self.backlog.take(self._held_back())):
                return
            call, replaces, early = waiting
            if call.tool in self._functions and call.id not in self._executions:
                self._start(call, replaces, early)
            elif early and call.id in self._executions:
                self._take_early(early)
            elif not (replaces or early):
                self.backlog.set_aside(call)

    def _held_back(self) -> Set[str]:
        """A busy MCP server may hang, so it leaves a slot for each idle one, and for own tools."""
        if not self._busy_servers:
            return _NONE
        busy, functions = set(self._busy_servers.values()), dict(self._functions)
        if self._free_slots > len({function.server for function in functions.values()} - busy):
            return _NONE
        return {name for name, function in functions.items() if function.server in busy}

    def _start(
        self, call: Call, replaces: str | None = None, early: EarlyClaim | None = None
    ) -> None:
        function = self._functions.get(call.tool)
        if function is None:  # another thread has just removed it
            return
        entry = self._journal.add(call, early.claim_id if early else None)
        claim = Claim(entry, self.connection, self._journal)
        kind = StreamingExecution if function.streams else Execution
        self._executions[call.id] = execution = kind(call, function, claim)
        self._free_slots -= 1
        if function.server:
            self._busy_servers[call.id] = function.server
        self.tasks[claim] = start_task(self._serve(execution, replaces, early), loop=self._loop)

    async def _serve(
        self, execution: Execution, replaces: str | None, early: EarlyClaim | None
    ) -> None:
        """Handle one call from claim to result.

        If this is cut short, its journal entry stays open.
        """
        call, claim, journal = execution.call, execution.claim, self._journal
        entry, refusal, result = claim.entry, None, None
        try:
            try:
                await journal.written()
                disk_failure = None if entry.owner else journal.failure
                if entry.owner and not entry.was_settled:
                    refusal = await claim.acquire(replaces, early)
                if claim.is_held:
                    self.backlog.won()
                    if call.idempotent:
                        self.early_claims.note_lease(call.tool, claim.lease)
                    if not execution.stop_reason:
                        if not self._just_started:
                            self._loop.call_soon(self._watch_leases)
                        self._just_started.append(execution)
                        if self.observer:
                            self.observer.started(call)
                        result = await execution.run(
                            self.tasks[claim], self._install_id, self.connection, self.counts
                        )
                        if self.observer:
                            error = result and result.error and result.error.code
                            self.observer.ran(call, execution.stop_reason or error or "completed")
            finally:
                self._free_slots += 1
                self._busy_servers.pop(call.id, None)
                self._fill_slots()

            if result:
                entry.result = result
                journal.update(entry)
                # Sending need not wait for the write: either one keeps the result through a crash.
                if len(self._executions) > 1:
                    journal.write_soon()
                else:
                    journal.write()
                await claim.send(result)
            elif entry.was_settled or (
                claim.is_held and entry.started and execution.stop_reason == "interrupted"
            ):
                await claim.resume()
            elif disk_failure:
                await asyncio.sleep(_HEAD_START_SECONDS)
                if not (refusal := await claim.acquire(replaces, early)):
                    await claim.send(unjournaled(call.id, disk_failure))
        finally:
            del self.tasks[claim]

        del self._executions[call.id]
        if not entry.owner:
            if not disk_failure:  # a sibling is claiming it, but may yet fail to
                self.backlog.lost()
                self.backlog.set_aside(call)
        elif not (entry.call and not result and self.is_draining):  # else a sibling runs it again
            journal.close_entry(entry)
        if refusal:
            self._note_refusal(call, refusal, was_early=early is not None)
        if claim.newer and not (result or disk_failure):
            self._take_early(claim.newer)
        if newest := self._overtaken.pop(call.id, None):
            self.hear(newest)

    def _watch_leases(self) -> None:
        for execution in self._just_started:
            execution.watch_lease()
        self._just_started.clear()

    def _note_refusal(self, call: Call, refusal: RefusedFrame, *, was_early: bool) -> None:
        if was_early:
            self.early_claims.ask_again()
        if refusal.code not in CALL_MOVED_ON:
            # For example, this connection's schema may refuse the arguments. Asking again is no
            # use.
            log.info("claim refused", call_id=call.id, code=refusal.code, cause=refusal.message)
            self.backlog.decline(call)
        elif refusal.code != "consent_required":
            self.backlog.lost()

    async def _resume(self, claim: Claim) -> None:
        try:
            await claim.resume()
        finally:
            del self.tasks[claim]
        self._journal.close_entry(claim.entry)
        self._resuming.pop(claim.entry.call_id, None)
        self.reconsider()
