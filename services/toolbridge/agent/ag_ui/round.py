"""One answer of the agent: its events put into a regular form, and applied to its thread."""

from ag_ui import core as ag

from toolbridge.agent.ag_ui.sources import RunFailed, cut_short
from toolbridge.agent.ag_ui.streams import REASONING, TEXT, Calls, Events, Messages
from toolbridge.agent.ag_ui.thread import Thread
from toolbridge.runtime.log import log


class Round:
    def __init__(self, thread: Thread) -> None:
        thread.start_round()
        self.has_finished = False
        self.was_cancelled = False
        self._has_started = False
        self._thread = thread
        self._texts = Messages(thread, TEXT)
        self._reasoning = Messages(thread, REASONING)
        self._calls = Calls(thread, self._texts)

    def take(self, event: ag.BaseEvent) -> Events:
        """The events to pass on for one of the agent's."""
        thread = self._thread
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
                yield from self._texts.start(event.message_id, event)
            case ag.TextMessageContentEvent() | ag.TextMessageChunkEvent():
                yield from self._texts.add(event.message_id, event.delta)
            case ag.TextMessageEndEvent():
                yield from self._texts.end(event.message_id)
            case ag.ReasoningMessageStartEvent():
                yield from self._reasoning.start(event.message_id, event)
            case ag.ReasoningMessageContentEvent() | ag.ReasoningMessageChunkEvent():
                yield from self._reasoning.add(event.message_id, event.delta)
            case ag.ReasoningMessageEndEvent():
                yield from self._reasoning.end(event.message_id)
            case ag.ReasoningEncryptedValueEvent():
                yield self._keep_encrypted(event)
            case ag.ToolCallStartEvent():
                yield from self._calls.start(event)
            case ag.ToolCallArgsEvent():
                yield from self._calls.add(event.tool_call_id, event.delta)
            case ag.ToolCallChunkEvent():
                yield from self._calls.take_chunk(event)
            case ag.ToolCallEndEvent():
                yield from self._calls.end(event.tool_call_id)
            case ag.ToolCallResultEvent():
                yield from self._calls.take_result(event)
            case ag.MessagesSnapshotEvent():
                yield event.model_copy(update={"messages": thread.reconcile(event.messages)})
            case ag.StateSnapshotEvent():
                thread.state = event.snapshot
                yield event
            case ag.StateDeltaEvent():
                thread.patch_state(event)
                yield event
            case _:
                yield event

    def close(self) -> Events:
        """End the round.

        A generator may omit the run's start and end events, but must end what it began.
        """
        streams = (self._reasoning, self._texts, self._calls)
        by_chunks = (is_chunk for stream in streams for is_chunk in stream.open.values())
        if not self.has_finished and (self._has_started or not all(by_chunks)):
            raise cut_short()
        for stream in streams:
            for given in list(stream.open):
                yield from stream.end(given)
        for message in self._thread.answer():
            message.content = message.content or None
            for call in message.tool_calls or ():
                call.function.arguments = call.function.arguments.strip() or "{}"

    def _finish(self, event: ag.RunFinishedEvent) -> None:
        if isinstance(event.outcome, ag.RunFinishedInterruptOutcome):
            # Its open calls await an approval, so they must not run.
            raise RunFailed("interrupt", "The agent asked for input that the runner cannot give.")
        self.has_finished = True
        self.was_cancelled = isinstance(event.outcome, ag.RunFinishedCancelledOutcome)

    def _keep_encrypted(self, event: ag.ReasoningEncryptedValueEvent) -> ag.BaseEvent:
        """Store an encrypted value on the call or message that it names.

        The model needs it back.
        """
        thread, given = self._thread, event.entity_id
        entity: ag.ToolCall | ag.Message | None
        if event.subtype == "tool-call":
            unique = thread.call_ids.latest(given)
            entity = thread.call(unique)
        else:
            unique = self._reasoning.unique_ids.get(given) or thread.message_ids.latest(given)
            results = (each for each in reversed(thread.results.values()) if each.id == given)
            entity = thread.messages.get(unique) or next(results, None)
        if entity is None or isinstance(entity, ag.ActivityMessage):
            log.warning("encrypted_value_dropped", cause="it names no message or call")
        else:
            entity.encrypted_value = event.encrypted_value
        return event.model_copy(update={"entity_id": unique})
