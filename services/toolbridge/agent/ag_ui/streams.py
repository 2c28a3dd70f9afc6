"""The messages and tool calls that an agent streams in one round, gathered into its thread.

Chunks become START, content and END events, because clients refuse interleaved chunks.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ag_ui import core as ag
from msgspec import Raw

from toolbridge.agent.ag_ui.ids import new_id
from toolbridge.agent.ag_ui.sources import RunFailed
from toolbridge.agent.ag_ui.thread import Thread
from toolbridge.protocol.payloads import read_as

Events = Iterator[ag.BaseEvent]


class Kind(NamedTuple):
    """The classes for one role's messages."""

    role: str
    message: Any
    start: Any
    content: Any
    end: Any


TEXT = Kind(
    "assistant",
    ag.AssistantMessage,
    ag.TextMessageStartEvent,
    ag.TextMessageContentEvent,
    ag.TextMessageEndEvent,
)
REASONING = Kind(
    "reasoning",
    ag.ReasoningMessage,
    ag.ReasoningMessageStartEvent,
    ag.ReasoningMessageContentEvent,
    ag.ReasoningMessageEndEvent,
)


class Messages:
    """The streamed messages of one kind.

    Methods take the agent's ids. A message that has ended may start again.
    """

    def __init__(self, thread: Thread, kind: Kind) -> None:
        self.unique_ids: dict[str, str] = {}
        self.open: dict[str, bool] = {}  # whether a chunk began it, which no END has to follow
        self._thread = thread
        self._kind = kind
        self._last: str | None = None

    def message(self, given: str) -> Any:
        messages, ids = self._thread.messages, self._thread.message_ids
        if given not in self.unique_ids:
            known = ids.in_this_round(given)  # from a snapshot, or of the other kind
            is_same = known and isinstance(messages.get(known), self._kind.message)
            self.unique_ids[given] = known if known and is_same else ids.new(given)
        unique = self.unique_ids[given]
        if not isinstance(messages.get(unique), self._kind.message):
            messages[unique] = self._kind.message(id=unique, content="")
        return messages[unique]

    def start(self, given: str, event: ag.BaseEvent | None = None) -> Events:
        self._last = given
        if given not in self.open:
            self.open[given] = event is None
            message = self.message(given)
            event = event or self._kind.start(message_id=given, role=self._kind.role)
            message.metadata = event.metadata or message.metadata
            yield event.model_copy(update={"message_id": message.id})

    def add(self, given: str | None, delta: str | None) -> Events:
        given = given or self._last or new_id()
        yield from self.start(given)
        if delta:
            message = self.message(given)
            message.content = (message.content or "") + delta
            yield self._kind.content(message_id=message.id, delta=delta)

    def end(self, given: str) -> Events:
        if self.open.pop(given, None) is not None:
            yield self._kind.end(message_id=self.unique_ids[given])


class Calls:
    """The streamed tool calls.

    Methods take the agent's ids. A call that has ended may start again.
    """

    def __init__(self, thread: Thread, texts: Messages) -> None:
        self.open: dict[str, bool] = {}  # as for messages
        self._thread = thread
        self._texts = texts
        self._parents: dict[str, str] = {}  # by unique id, as is the next
        self._restarted_at: dict[str, int] = {}  # how long its arguments were then
        self._last = ""

    def start(self, event: ag.ToolCallStartEvent, *, is_chunk: bool = False) -> Events:
        thread, given = self._thread, event.tool_call_id
        yield from self.end(given)
        known = thread.call_ids.in_this_round(given)
        call = thread.call(known) if known and known not in thread.results else None
        if call and call.function.name == event.tool_call_name:
            self._restarted_at[call.id] = len(call.function.arguments)
        else:  # the same id for another tool, or after its result, is another call
            function = ag.FunctionCall(name=event.tool_call_name, arguments="")
            call = ag.ToolCall(id=thread.call_ids.new(given), function=function)
            parent = self._parent(event.parent_message_id, is_apart=known is not None)
            parent.tool_calls = [*(parent.tool_calls or ()), call]
            self._parents[call.id] = parent.id
        self._last, self.open[given] = given, is_chunk
        ids = {"tool_call_id": call.id, "parent_message_id": self._parents.get(call.id)}
        yield event.model_copy(update=ids)

    def _parent(self, given: str | None, *, is_apart: bool) -> Any:
        """One message cannot hold two calls of one id."""
        if given and not is_apart:
            return self._texts.message(given)
        last = next(reversed(self._thread.messages), None)
        if last in self._texts.unique_ids.values() and last and not is_apart:
            return self._thread.messages[last]
        return self._texts.message(new_id())

    def take_chunk(self, event: ag.ToolCallChunkEvent) -> Events:
        given, name = event.tool_call_id or self._last, event.tool_call_name
        call = self._thread.call(self._thread.call_ids.latest(given))
        if given and name and (given not in self.open or (call and call.function.name != name)):
            start = ag.ToolCallStartEvent(
                tool_call_id=given, tool_call_name=name, parent_message_id=event.parent_message_id
            )
            yield from self.start(start, is_chunk=True)
        yield from self.add(given, event.delta)

    def add(self, given: str, delta: str | None) -> Events:
        if given not in self.open:
            raise RunFailed("bad_event", "The agent sent arguments for a call that is not open.")
        self._last = given
        if delta and (call := self._thread.call(self._thread.call_ids.latest(given))):
            call.function.arguments += delta
            yield ag.ToolCallArgsEvent(tool_call_id=call.id, delta=delta)

    def end(self, given: str) -> Events:
        if self.open.pop(given, None) is None:
            return
        unique = self._thread.call_ids.latest(given)
        if (at := self._restarted_at.pop(unique, 0)) and (call := self._thread.call(unique)):
            # The specification appends, and the official client starts over. Agents do both.
            whole = call.function.arguments
            if not _is_json(whole) and _is_json(whole[at:]):
                call.function.arguments = whole[at:]
        yield ag.ToolCallEndEvent(tool_call_id=unique)

    def take_result(self, event: ag.ToolCallResultEvent) -> Events:
        """The agent ran this tool itself. A second result, or one for no call, is dropped."""
        thread = self._thread
        unique = thread.call_ids.in_this_round(event.tool_call_id)
        if unique and unique not in thread.results:
            yield from self.end(event.tool_call_id)
            thread.results[unique] = ag.ToolMessage(
                id=event.message_id, tool_call_id=unique, content=event.content
            )
            ids = {"tool_call_id": unique, "message_id": thread.message_ids.new(event.message_id)}
            yield event.model_copy(update=ids)


def _is_json(text: str) -> bool:
    return read_as(text.encode(errors="replace"), dict[str, Raw]) is not None
