"""The front end as a device, for the length of one run."""

import asyncio
from collections.abc import Iterator
from typing import Any, get_args

from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import Hub
from toolbridge.dialects.ag_ui import inputs
from toolbridge.dialects.ag_ui.wire import Message, RunInput, ToolMessage, event
from toolbridge.dialects.claiming import Claimant
from toolbridge.ledger.calls.device_side import hand_over
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import RefusalCode, Refused, unless_refused
from toolbridge.protocol.frames import BackendFrame, CallFrame, Decision, ReportedError, Welcome
from toolbridge.protocol.states import State
from toolbridge.protocol.tools import Rejection

# The call has ended and the agent has been told how, so the run can go on.
_ENDED: tuple[RefusalCode, ...] = ("unknown_call", "call_ended", "too_large")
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
        self._hub = hub
        self._device = device
        self._claimant = Claimant(hub, device, "ag-ui")
        self._run = run
        self._wakeup = wakeup
        self._tool_names = {tool.name for tool in run.tools or ()}
        self._calls: dict[str, Call] = {}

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
        """Those that belong in this thread: made in its conversation, or in none."""
        calls = (
            call
            for call in self._calls.values()
            if call.state == state
            and call.tool in self._tool_names
            and call.conversation_id in (None, self._run.thread_id)
            and call.install_id in (None, self._device.install_id)
        )
        return sorted(calls, key=lambda call: call.created_at)

    async def deliver_answers(self, messages: list[Message]) -> None:
        """Store the run's results and consent decisions. Repeating one changes nothing."""
        decisions = {each.interrupt_id: inputs.decision_of(each) for each in self._run.resume or ()}
        # Earlier tool messages are history, and may be another install's.
        results = [
            message
            for message in messages
            if isinstance(message, ToolMessage) and message.tool_call_id in self._calls
        ] + [
            message
            for message in inputs.trailing(messages, ToolMessage)[-self._most_calls :]
            if message.tool_call_id not in self._calls
        ]
        for message in results:
            with unless_refused(*_ENDED):
                await self._settle(message)
        for call_id in list(decisions)[-self._most_calls :]:
            self._hub.limits.check_ids(interruptId=call_id)
            with unless_refused(*_ENDED):
                await self._claimant.decide(call_id, decisions[call_id])
        if results or decisions:
            await self.session.caught_up()

    @property
    def _most_calls(self) -> int:
        return self._hub.limits.max_open_calls_per_user

    async def _settle(self, message: ToolMessage) -> None:
        output, attachments = inputs.result_of(message.content)
        await self._claimant.settle(
            message.tool_call_id,
            output=output,
            attachments=attachments,
            error=ReportedError(message.error) if message.error else None,
        )

    async def claim_queued(self) -> list[Call]:
        """The calls that this run, and no other, may hand over."""
        queued = self.calls("queued")
        claims = await asyncio.gather(*map(self._claim, queued))
        return [call for call, is_ours in zip(queued, claims, strict=True) if is_ours]

    async def _claim(self, call: Call) -> bool:
        del self._calls[call.id]  # until it changes again
        with unless_refused(*_ENDED, "already_claimed", "consent_required", "wrong_install"):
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
    """It is no tool call yet, because a front end runs every tool call that it is shown."""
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
        },
    }
