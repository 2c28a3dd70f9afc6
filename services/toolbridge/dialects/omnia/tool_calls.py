"""The calls of one Omnia socket: passing them on, and taking its acks, nacks and results."""

import asyncio
import contextlib

from toolbridge.dialects.omnia import wire
from toolbridge.dialects.omnia.chat import Session
from toolbridge.dialects.omnia.timers import Timers
from toolbridge.dialects.socket_client import SocketClient
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import RefusalCode, Refused, unless_refused
from toolbridge.protocol.frames import ReportedError
from toolbridge.protocol.states import State
from toolbridge.runtime.retries import RETRY_SECONDS

# Omnia's own record of a call. It counts one that nobody answered as denied.
_STATUSES: dict[State, str] = {
    "running": "pending",
    "completed": "success",
    "failed": "error",
    "denied": "denied",
    "expired": "denied",
    "cancelled": "denied",
}
# The dashboard reports a person's refusal as a handler's error.
_REFUSALS = ("Denied by user", "User denied")
_NOT_PENDING: tuple[RefusalCode, ...] = (
    "unknown_call",
    "wrong_install",
    "not_claimed",
    "call_ended",
)


class ToolCalls:
    def __init__(self, client: SocketClient, session: Session, timers: Timers) -> None:
        self._client = client
        self._session = session
        self._timers = timers
        self._sent: set[str] = set()  # until they are known to be final
        self._unanswered: set[str] = set()
        self._unacknowledged: set[str] = set()

    async def follow(self) -> None:
        """Pass calls on, through outages. Raises `Refused` once it may not, or cannot."""
        while True:
            calls: dict[str, Call | None] = {}
            try:
                calls = await self._client.changed_calls()
                for call_id, call in calls.items():
                    if call is None or call.is_final:
                        self._close(call_id, call)
                    elif call_id not in self._sent:
                        await self._offer(call)
            except Refused as refusal:
                if refusal.code != "unavailable":
                    raise
                self._client.look_at(*calls)
                await asyncio.sleep(RETRY_SECONDS)
            await self._client.wakeup.wait()

    async def _offer(self, call: Call) -> None:
        client = self._client
        offer = client.hub.toolbox.catalog.get(call.tool)
        if not (offer and client.is_open_here(call)):
            return  # a tool that another connection of the install declared is that one's to run
        if await client.take(call, self._session.id, asks_person=True, dialect_statuses=_STATUSES):
            body = wire.ToolCall(call.id, call.tool, call.raw_arguments)
            if consent := offer.tool.consent or call.consent:
                body.consent_message, body.categories = consent.message, consent.categories
            self._session.send("tool_call", tool_call=body)
            for calls in (self._sent, self._unanswered, self._unacknowledged):
                calls.add(call.id)
            self._timers.await_ack(call.id)

    def _close(self, call_id: str, call: Call | None) -> None:
        if call_id in self._unanswered and call and call.error:  # closes the client's prompt
            failure = wire.ToolFailure(call_id, call.error.message)
            self._session.send("tool_result", tool_result=failure)
        self._note_answer(call_id)
        self._sent.discard(call_id)

    def _note_answer(self, call_id: str) -> None:
        if call_id in self._sent:
            self._timers.stop(call_id)
        self._unanswered.discard(call_id)
        self._unacknowledged.discard(call_id)

    def acknowledge(self, ack: wire.Answer) -> None:
        """An ack says only that the call arrived. It is not consent, and nothing is stored."""
        if ack.call_id in self._unacknowledged:
            self._unacknowledged.remove(ack.call_id)
            self._timers.await_result(ack.call_id)

    async def decline(self, nack: wire.Answer) -> None:
        with contextlib.suppress(Refused):  # a stray nack gets no reply
            await self._settle(nack, ReportedError(nack.reason or "", "denied"))

    async def answer(self, result: wire.Answer) -> None:
        code = "denied" if result.error in _REFUSALS else None
        await self._settle(result, ReportedError(result.error, code) if result.error else None)

    async def _settle(self, answer: wire.Answer, error: ReportedError | None) -> None:
        # Before the ledger has it, so that no timer overtakes an answer held up by an outage.
        self._note_answer(answer.call_id)
        with unless_refused(*_NOT_PENDING):
            if not await self._client.settle(answer.call_id, output=answer.result, error=error):
                return
        raise Refused("unknown_call", "no pending tool call")

    def disconnect(self) -> None:
        """An acknowledged call keeps its timer: the client may answer it on its next socket."""
        for call_id in self._unacknowledged:
            self._timers.give_up(call_id)
