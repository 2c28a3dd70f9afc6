"""The front end as a device, for the length of one run."""

import asyncio
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, get_args

from msgspec import Raw
from msgspec.structs import replace

from toolbridge.core.conversations.steps import log_states
from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import Hub
from toolbridge.dialects.ag_ui import inputs
from toolbridge.dialects.ag_ui.wire import CutToolMessage, Message, RunInput, ToolMessage, event
from toolbridge.dialects.claiming import Claimant
from toolbridge.ledger.calls.device_side import hand_over
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Call
from toolbridge.protocol.consent_text import describe_consent
from toolbridge.protocol.errors import RefusalCode, Refused, unless_refused
from toolbridge.protocol.frames import BackendFrame, CallFrame, Decision, ReportedError, Welcome
from toolbridge.protocol.limits import MIB, clip
from toolbridge.protocol.payloads import nests_deeper
from toolbridge.protocol.states import State
from toolbridge.protocol.tools import Rejection

# The call has ended and the agent has been told how, so the run can go on.
_ENDED: tuple[RefusalCode, ...] = ("unknown_call", "call_ended", "too_large")
_NOT_OURS: tuple[RefusalCode, ...] = ("wrong_install", "not_claimed", "bad_request")
# One call's fault is logged, and must not lose the calls that were claimed beside it.
_NOT_CLAIMED: tuple[RefusalCode, ...] = (
    "already_claimed",
    "consent_required",
    "wrong_install",
    "internal",
)
_ARGUMENT_BYTES_PER_RUN = 4 * MIB
_TOO_LATE = {
    "call_ended": "The answer came after its deadline. The agent sees it with the next message.",
    "unknown_call": "The answer came too late to be kept. Send it again as a message.",
}
_DECISION_SCHEMA = {
    "type": "object",
    "properties": {"decision": {"enum": get_args(Decision)}},
    "required": ["decision"],
}


class FrontEnd:
    """The outlet of a device session. It sets `wakeup` whenever one of its calls changes."""

    def __init__(self, hub: Hub, device: Device, run: RunInput, wakeup: asyncio.Event) -> None:
        self.session = DeviceSession(hub, device)
        self.rejected: list[Rejection] = []
        self.revocation: Refused | None = None
        self.late_answer: Refused | None = None
        self._hub = hub
        self._device = device
        self._claimant = Claimant(hub, replace(device, page_id=run.thread_id), "ag-ui")
        self._run = run
        self._wakeup = wakeup
        self._tool_names = {tool.name for tool in run.tools or ()}
        self._calls: dict[str, Call] = {}

    async def open(self, scope: str | None) -> None:
        """Open the session, with the thread as its page.

        The page has no connection between runs, as while a person decides.
        """
        limits = self._hub.limits
        await self.session.open(
            self,
            inputs.declarations_of(self._run, limits.max_tools_per_install, scope),
            page_id=self._run.thread_id,
            page_linger=limits.consent_timeout + limits.default_timeout,
        )

    def send(self, frame: BackendFrame) -> None:
        if isinstance(frame, Welcome):
            self.rejected = frame.rejected
        elif isinstance(frame, CallFrame):
            self._calls[frame.call.id] = frame.call
            self._wakeup.set()

    def revoked(self, refusal: Refused) -> None:
        self.revocation = refusal
        self._wakeup.set()

    def calls(self, state: State) -> list[Call]:
        """The calls that belong in this thread: those made in its conversation, or in none."""
        calls = (
            call
            for call in self._calls.values()
            if call.state == state
            and call.tool in self._tool_names
            and call.conversation_id in (None, self._run.thread_id)
            and call.install_id in (None, self._device.install_id)
        )
        return sorted(calls, key=lambda call: call.created_at)

    def next_calls(self, state: State) -> list[Call]:
        """As many calls as one run carries. The others come in the next run."""
        calls = self.calls(state)
        sizes = accumulate(len(call.raw_arguments or b"") for call in calls)
        return calls[: max(1, bisect(list(sizes), _ARGUMENT_BYTES_PER_RUN))]

    async def deliver_answers(self, messages: list[Message]) -> None:
        """Store the run's results and consent decisions. Repeating one changes nothing."""
        answers = (self._run.resume or [])[-self._most_calls :]
        decisions = {each.interrupt_id: inputs.decision_of(each) for each in answers}
        latest = inputs.latest_results(messages)[-self._most_calls :]
        for_open_calls = [
            message
            for message in messages
            if isinstance(message, ToolMessage) and message.tool_call_id in self._calls
        ]
        # Of several for one call the first counts.
        results = {each.tool_call_id: each for each in reversed(for_open_calls + latest)}
        for message in reversed(results.values()):
            await self._deliver(message, ends_thread=isinstance(messages[-1], ToolMessage))
        for call_id in decisions:
            self._hub.limits.check_ids(interruptId=call_id)
            with unless_refused(*_ENDED):
                await self._claimant.decide(call_id, decisions[call_id])
        if results or decisions:
            await self.session.caught_up()

    @property
    def _most_calls(self) -> int:
        return self._hub.limits.max_open_calls_per_user

    async def _deliver(self, message: ToolMessage, *, ends_thread: bool) -> None:
        output, attachments = inputs.result_of(message.content)
        code = "invalid_output" if isinstance(message, CutToolMessage) else None
        error = ReportedError(message.error, code) if message.error else None
        try:
            await self._claimant.settle(
                message.tool_call_id, output=output, attachments=attachments, error=error
            )
        except Refused as refusal:
            # Before a user's message it may be history, and another install's.
            if refusal.code not in _ENDED and (ends_thread or refusal.code not in _NOT_OURS):
                raise
            is_late = refusal.code == "unknown_call" or (
                refusal.code == "call_ended" and await self._keep_late(message, output)
            )
            if is_late and ends_thread:
                self.late_answer = Refused(refusal.code, _TOO_LATE[refusal.code])

    async def _keep_late(self, message: ToolMessage, output: Raw) -> bool:
        """Put a late answer in the history. Returns whether a turn gave up waiting for it."""
        hub = self._hub
        call = await hub.calls.get_if_kept(message.tool_call_id)
        if not (call and call.late_result and call.conversation_id) or call.mode == "notify":
            return False
        if call.install_id != self._device.install_id:
            return False
        if message.error:
            call.summary = clip(f"Error: {message.error}")
        elif not nests_deeper(bytes(output), hub.limits.max_nesting):
            call.raw_output = output
        await log_states(hub, [call])
        return call.state == "expired" and call.mode == "blocking"

    async def claim_queued(self) -> list[Call]:
        """The calls that this run, and no other, may hand over."""
        queued = self.next_calls("queued")
        claims = await asyncio.gather(*map(self._claim, queued))
        return [call for call, is_ours in zip(queued, claims, strict=True) if is_ours]

    async def _claim(self, call: Call) -> bool:
        del self._calls[call.id]  # until it changes again
        with unless_refused(*_ENDED, *_NOT_CLAIMED):
            await self._claimant.claim(call.id)
            return await hand_over(self._hub.store, self.session.device, call.id, inherits=False)
        return False


def call_events(call: Call, parent_id: str) -> Iterator[bytes]:
    yield event(
        "TOOL_CALL_START", toolCallId=call.id, toolCallName=call.tool, parentMessageId=parent_id
    )
    arguments = str(call.raw_arguments or b"{}", "utf-8")
    yield event("TOOL_CALL_ARGS", toolCallId=call.id, delta=arguments)
    yield event("TOOL_CALL_END", toolCallId=call.id)


def consent_interrupt(call: Call) -> dict[str, Any]:
    """A consent prompt as an interrupt.

    A tool call would not do: a front end runs all that it sees.
    """
    assert call.consent
    return {
        "id": call.id,
        "reason": "consent",
        "message": call.consent.message,
        "responseSchema": _DECISION_SCHEMA,
        "expiresAt": call.deadline,
        "metadata": {
            "tool": call.tool,
            "arguments": call.arguments,
            "categories": call.consent.categories,
            "caller": call.caller,
            "always": describe_consent(call).always,
        },
    }
