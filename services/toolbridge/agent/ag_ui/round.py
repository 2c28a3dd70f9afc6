"""One answer of the agent: its events put into a regular form, and the messages that they make."""

import uuid
from collections.abc import Iterator
from typing import Any

from ag_ui import core as ag

from toolbridge.agent.ag_ui.sources import RunFailed, cut_short


def new_id() -> str:
    return uuid.uuid4().hex


class Round:
    """Chunks become START, content and END events, because clients refuse interleaved chunks."""

    def __init__(self, state: Any) -> None:
        self.state = state
        self.has_finished = False
        self.was_cancelled = False
        self._has_started = False
        self._said: dict[str, ag.AssistantMessage] = {}
        self._calls: dict[str, ag.ToolCall] = {}
        self._results: dict[str, ag.ToolMessage] = {}
        # By id: whether it was begun by a chunk, which no END has to follow.
        self._open_texts: dict[str, bool] = {}
        self._open_calls: dict[str, bool] = {}
        self._last_text: str | None = None
        self._last_call: str | None = None

    @property
    def unresolved(self) -> list[ag.ToolCall]:
        return [call for call in self._calls.values() if call.id not in self._results]

    def resolve(self, result: ag.ToolMessage) -> None:
        self._results[result.tool_call_id] = result

    def messages(self) -> Iterator[ag.Message]:
        """Each call's result comes right behind the message that made it, as providers demand."""
        for message in self._said.values():
            if message.content or message.tool_calls:
                yield message
                yield from (self._results[call.id] for call in message.tool_calls or ())

    def take(self, event: ag.BaseEvent) -> Iterator[ag.BaseEvent]:
        """The events to pass on for one of the agent's."""
        match event:
            case ag.RunStartedEvent():
                self._has_started = True
            case ag.RunFinishedEvent():
                self._finish(event)
            case ag.RunErrorEvent():
                raise RunFailed(
                    event.code or "agent_error", "The agent reported an error.", event.message
                )
            case ag.TextMessageStartEvent():
                yield from self._start_text(event, is_chunk=False)
            case ag.TextMessageContentEvent():
                yield from self._add_text(event.message_id, event.delta)
            case ag.TextMessageChunkEvent():
                yield from self._add_text(event.message_id or self._last_text, event.delta)
            case ag.TextMessageEndEvent():
                yield from self._end_text(event.message_id)
            case ag.ToolCallStartEvent():
                yield from self._start_call(event, is_chunk=False)
            case ag.ToolCallArgsEvent():
                yield from self._add_arguments(event.tool_call_id, event.delta)
            case ag.ToolCallChunkEvent():
                yield from self._take_call_chunk(event)
            case ag.ToolCallEndEvent():
                yield from self._end_call(event.tool_call_id)
            case ag.ToolCallResultEvent():
                yield from self._take_result(event)
            case _:
                self._note(event)
                yield event

    def close(self) -> Iterator[ag.BaseEvent]:
        """A generator need not bracket its run, but what it began it must have ended."""
        by_chunks = (*self._open_texts.values(), *self._open_calls.values())
        if not self.has_finished and (self._has_started or not all(by_chunks)):
            raise cut_short()
        for message_id in list(self._open_texts):
            yield from self._end_text(message_id)
        for call_id in list(self._open_calls):
            yield from self._end_call(call_id)
        for call in self._calls.values():
            call.function.arguments = call.function.arguments.strip() or "{}"

    def _finish(self, event: ag.RunFinishedEvent) -> None:
        if isinstance(event.outcome, ag.RunFinishedInterruptOutcome):
            # Its open calls await an approval, so they must not run.
            raise RunFailed("interrupt", "The agent asked for input that the runner cannot give.")
        self.has_finished = True
        self.was_cancelled = isinstance(event.outcome, ag.RunFinishedCancelledOutcome)

    def _note(self, event: ag.BaseEvent) -> None:
        match event:
            case ag.StateSnapshotEvent():
                self.state = event.snapshot
            case ag.ReasoningEncryptedValueEvent():  # the model wants it back with its call
                if entity := self._calls.get(event.entity_id) or self._said.get(event.entity_id):
                    entity.encrypted_value = event.encrypted_value
            case ag.MessagesSnapshotEvent():  # some agents show their own tools' results only so
                for message in event.messages:
                    if isinstance(message, ag.ToolMessage) and message.tool_call_id in self._calls:
                        self.resolve(message)

    def _message(self, message_id: str) -> ag.AssistantMessage:
        return self._said.setdefault(message_id, ag.AssistantMessage(id=message_id))

    def _start_text(
        self, event: ag.TextMessageStartEvent, *, is_chunk: bool
    ) -> Iterator[ag.BaseEvent]:
        self._last_text = event.message_id
        if event.message_id not in self._open_texts:
            self._open_texts[event.message_id] = is_chunk
            self._message(event.message_id)
            yield event

    def _add_text(self, message_id: str | None, delta: str | None) -> Iterator[ag.BaseEvent]:
        message_id = message_id or new_id()
        start = ag.TextMessageStartEvent(message_id=message_id, role="assistant")
        yield from self._start_text(start, is_chunk=True)
        if delta:
            message = self._said[message_id]
            message.content = (message.content or "") + delta
            yield ag.TextMessageContentEvent(message_id=message_id, delta=delta)

    def _end_text(self, message_id: str) -> Iterator[ag.BaseEvent]:
        if self._open_texts.pop(message_id, None) is not None:
            yield ag.TextMessageEndEvent(message_id=message_id)

    def _start_call(
        self, event: ag.ToolCallStartEvent, *, is_chunk: bool
    ) -> Iterator[ag.BaseEvent]:
        call_id = self._last_call = event.tool_call_id
        if call_id in self._calls:
            raise RunFailed("bad_event", "The agent gave two tool calls the same id.")
        function = ag.FunctionCall(name=event.tool_call_name, arguments="")
        self._calls[call_id] = call = ag.ToolCall(id=call_id, function=function)
        self._open_calls[call_id] = is_chunk
        parent = self._message(event.parent_message_id or next(reversed(self._said), new_id()))
        parent.tool_calls = [*(parent.tool_calls or ()), call]
        yield event.model_copy(update={"parent_message_id": parent.id})

    def _take_call_chunk(self, event: ag.ToolCallChunkEvent) -> Iterator[ag.BaseEvent]:
        call_id = event.tool_call_id or self._last_call or ""
        if call_id and call_id not in self._calls and event.tool_call_name:
            start = ag.ToolCallStartEvent(
                tool_call_id=call_id,
                tool_call_name=event.tool_call_name,
                parent_message_id=event.parent_message_id,
            )
            yield from self._start_call(start, is_chunk=True)
        yield from self._add_arguments(call_id, event.delta)

    def _add_arguments(self, call_id: str, delta: str | None) -> Iterator[ag.BaseEvent]:
        if call_id not in self._open_calls:
            raise RunFailed("bad_event", "The agent sent arguments for a call that is not open.")
        self._last_call = call_id
        if delta:
            self._calls[call_id].function.arguments += delta
            yield ag.ToolCallArgsEvent(tool_call_id=call_id, delta=delta)

    def _end_call(self, call_id: str) -> Iterator[ag.BaseEvent]:
        if self._open_calls.pop(call_id, None) is not None:
            yield ag.ToolCallEndEvent(tool_call_id=call_id)

    def _take_result(self, event: ag.ToolCallResultEvent) -> Iterator[ag.BaseEvent]:
        """The agent ran this tool itself. A second result, or one for no call, is dropped."""
        call_id = event.tool_call_id
        if call_id in self._calls and call_id not in self._results:
            yield from self._end_call(call_id)
            self.resolve(
                ag.ToolMessage(id=event.message_id, tool_call_id=call_id, content=event.content)
            )
            yield event
