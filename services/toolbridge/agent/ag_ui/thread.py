"""The messages and state that an agent is given back in each round."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import jsonpatch
from ag_ui import core as ag

from toolbridge.agent.ag_ui.ids import Ids
from toolbridge.runtime.log import log

INSTRUCTIONS_ID = "instructions"


class Thread:
    """An agent's messages, under unique ids, and its state.

    Results are kept apart, so that no snapshot makes a call run again.
    """

    def __init__(self, history: Sequence[ag.Message]) -> None:
        self.state: Any = {}
        self.message_ids, self.call_ids = Ids(), Ids()
        self.messages: dict[str, ag.Message] = {}
        self.results: dict[str, ag.ToolMessage] = {}
        self._earlier: set[str] = set()  # the messages that are not this turn's answer
        self.reconcile(history)
        self._earlier.update(self.messages)

    def start_round(self) -> None:
        self.message_ids.start_round()
        self.call_ids.start_round()

    def answer(self) -> list[ag.AssistantMessage]:
        return [
            each for each in _by_assistant(self.messages.values()) if each.id not in self._earlier
        ]

    def call(self, call_id: str) -> ag.ToolCall | None:
        calls = _calls_in(reversed(self.messages.values()))
        return next((call for call in calls if call.id == call_id), None)

    def unresolved(self) -> list[ag.ToolCall]:
        return [call for call in _calls_in(self.answer()) if call.id not in self.results]

    def for_agent(self) -> Iterator[ag.Message]:
        return self._as_given(self.messages.values(), with_open_calls=False)

    def added(self, *, with_open_calls: bool) -> Iterator[ag.Message]:
        """This turn's messages, as the agent would be given them."""
        added = (each for each in self.messages.values() if each.id not in self._earlier)
        own = (each for each in added if each.role in ("assistant", "reasoning"))
        return self._as_given(own, with_open_calls=with_open_calls)

    def _as_given(
        self, messages: Iterable[ag.Message], *, with_open_calls: bool
    ) -> Iterator[ag.Message]:
        """Each call's result comes right behind the message that made it, as providers demand."""
        for kept in messages:
            if isinstance(kept, ag.ActivityMessage):  # it is for the screen only
                continue
            message = kept.model_copy(update={"id": self.message_ids.as_given(kept.id)})
            if not isinstance(message, ag.AssistantMessage):
                yield message
                continue
            calls = [c for c in message.tool_calls or () if with_open_calls or c.id in self.results]
            given = {call.id: self.call_ids.as_given(call.id) for call in calls}
            message.tool_calls = [c.model_copy(update={"id": given[c.id]}) for c in calls] or None
            if message.content or calls or message.encrypted_value:
                yield message
            for call_id, as_given in given.items():
                if result := self.results.get(call_id):
                    yield result.model_copy(update={"tool_call_id": as_given})

    def patch_state(self, event: ag.StateDeltaEvent) -> None:
        """Applies all of a patch, or none of it."""
        operations = event.model_dump(mode="json", by_alias=True)["delta"]
        try:
            self.state = jsonpatch.apply_patch(self.state, operations)
        except Exception as error:  # its text would quote the state
            log.warning("state_delta_skipped", cause=type(error).__name__)

    def reconcile(self, snapshot: Sequence[ag.Message]) -> list[ag.Message]:
        """Known messages are replaced in place, new ones appended, and the rest dropped.

        Reasoning stays unless the snapshot has some. Returns the snapshot under the unique ids.
        """
        renamed = self._with_unique_ids(snapshot)
        listed: dict[str, ag.Message] = {}
        for message in renamed:
            if isinstance(message, ag.ToolMessage):
                self.results[message.tool_call_id] = message
            elif self.message_ids.as_given(message.id) != INSTRUCTIONS_ID:
                listed[message.id] = message.model_copy(deep=True)
            if isinstance(message, ag.UserMessage):
                # An agent with a memory restates earlier turns under ids of its own.
                self._earlier.update(listed.keys() - self.messages.keys())
        has_reasoning = any(isinstance(each, ag.ReasoningMessage) for each in snapshot)
        staying = {
            id: message
            for id, message in self.messages.items()
            if id in listed or (isinstance(message, ag.ReasoningMessage) and not has_reasoning)
        }
        self.messages = staying | listed
        return renamed

    def _with_unique_ids(self, snapshot: Sequence[ag.Message]) -> list[ag.Message]:
        messages = [message.model_copy(deep=True) for message in snapshot]
        others = [each for each in messages if not isinstance(each, ag.ToolMessage)]
        message_ids = iter(self.message_ids.in_snapshot([each.id for each in others]))
        call_ids = iter(self.call_ids.in_snapshot([call.id for call in _calls_in(others)]))
        latest: dict[str, str] = {}
        for message in messages:
            if isinstance(message, ag.ToolMessage):
                given = message.tool_call_id
                message.tool_call_id = latest.get(given) or self.call_ids.latest(given)
                continue
            message.id = next(message_ids)
            for call in _calls_in([message]):
                latest[call.id] = unique = next(call_ids)
                call.id = unique
        return messages


def _by_assistant(messages: Iterable[ag.Message]) -> Iterator[ag.AssistantMessage]:
    return (message for message in messages if isinstance(message, ag.AssistantMessage))


def _calls_in(messages: Iterable[ag.Message]) -> Iterator[ag.ToolCall]:
    return (call for message in _by_assistant(messages) for call in message.tool_calls or ())
