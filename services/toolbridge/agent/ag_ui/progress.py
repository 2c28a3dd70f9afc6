"""Writes a run to its turn as it goes: the reply's text and parts, and what is remembered."""

from collections.abc import Collection

from ag_ui import core as ag

from toolbridge.agent.ag_ui.messages import as_asked, as_returned
from toolbridge.agent.ag_ui.reply import Reply
from toolbridge.agent.ag_ui.thread import Thread
from toolbridge.agent.answering.answer import Answer
from toolbridge.protocol.tool_names import alias_of


class Progress:
    def __init__(
        self, answer: Answer[ag.Message], thread: Thread, delegates: Collection[str]
    ) -> None:
        self.link = answer.memory.link
        self._answer = answer
        self._thread = thread
        self._delegates = {*delegates, *map(alias_of, delegates)}
        self._reply = Reply(answer.paragraphs, thread)
        self._started: set[str] = set()
        self._is_between_rounds = False

    async def take(self, event: ag.BaseEvent) -> None:
        parts = self._answer.parts
        await self._reply.take(event)
        if not isinstance(event, ag.ToolCallResultEvent):
            self._is_between_rounds = False
        match event:
            case ag.ReasoningMessageContentEvent():
                await parts.reason(event.delta)
            case ag.ReasoningMessageEndEvent() | ag.TextMessageStartEvent():
                await parts.end_reasoning()
            case ag.ToolCallEndEvent():
                await self._show(self._thread.call(event.tool_call_id))
            case ag.ToolCallResultEvent():
                await self._keep()
                await self._show(self._thread.call(event.tool_call_id))

    async def end_round(self, *, will_run_calls: bool) -> None:
        self._is_between_rounds = will_run_calls
        await self._keep()
        for message in self._thread.answer():  # a snapshot has calls that were never streamed
            for call in message.tool_calls or ():
                await self._show(call)

    async def _keep(self) -> None:
        """Within a round an open call may be half written, and may never be run."""
        await self._answer.memory.keep(self._thread.added(with_open_calls=self._is_between_rounds))

    async def _show(self, call: ag.ToolCall | None) -> None:
        if call is None:
            return
        name, parts = call.function.name, self._answer.parts
        is_own = name in self._delegates or not self._answer.is_device_tool(name)
        if is_own and call.id not in self._started:
            self._started.add(call.id)
            await parts.start_tool(as_asked(call))
        if result := self._thread.results.get(call.id):
            await parts.end_tool(as_returned(result))
