"""A turn's history in a framework's messages: as remembered, or else as text and calls."""

from collections.abc import Iterator
from typing import Generic

import msgspec
from msgspec.structs import replace

from toolbridge.agent.answering.formats import Format, M
from toolbridge.agent.answering.notes import follow_up_note
from toolbridge.agent.answering.record import Record, Result, digest_of
from toolbridge.agent.observations import Observation
from toolbridge.agent.offering import name_in_history
from toolbridge.agent.turns.history import CallResult, Message, people_as_shown
from toolbridge.agent.turns.turn import Turn
from toolbridge.runtime.log import log

_UNFINISHED = Observation(
    "Error (interrupted): The turn ended before this call did. The tool may have run.", True
)
_GONE = Observation("The result is no longer kept.")


async def history_for_model(turn: Turn, format: Format[M], context: str = "") -> list[M]:
    """The turn's history as a framework's messages, with `context` before the message to answer."""
    said = await people_as_shown(turn.history, turn.bridge.read_file)
    note = turn.trigger and await follow_up_note(turn, turn.trigger)
    if context and note:
        note = replace(note, text=f"{context}\n\n{note.text}")
    elif context and (asked := said.get(turn.message_id)):
        said[turn.message_id] = replace(asked, text=f"{context}\n\n{asked.text}")

    recall = _Recall(turn, format)
    replies = {m.id: whole for m in turn.history if m.data and (whole := recall.reply(m))}
    messages: list[M] = []
    for message in turn.history:
        if result := message.result:
            if result.call.message_id not in (*replies, turn.reply_id):
                messages += recall.plain(result)
        elif message.role == "user":
            messages.append(format.from_person(message.id, said[message.id]))
        elif message.id in replies:
            messages += replies[message.id]
        elif message.text:
            messages.append(format.from_model(message.id, message.text))
    if note:
        messages.append(format.from_person(f"{turn.reply_id}-note", note))
    for result in recall.calls_of(turn.reply_id).values():  # those of an earlier attempt
        messages += recall.plain(result)
    return messages


class _Recall(Generic[M]):
    def __init__(self, turn: Turn, format: Format[M]) -> None:
        self._tools = turn.tools
        self._format = format
        self._calls: dict[str | None, dict[str, CallResult]] = {}
        for result in filter(None, (message.result for message in turn.history)):
            self._calls.setdefault(result.call.message_id, {})[result.call.id] = result

    def calls_of(self, reply_id: str) -> dict[str, CallResult]:
        return self._calls.get(reply_id, {})

    def plain(self, result: CallResult) -> list[M]:
        call, name = result.call, name_in_history(result.call.tool, self._tools)
        return [
            self._format.call(f"{call.id}-call", name, call),
            self._format.result(f"{call.id}-result", call.id, name, _outcome_of(result)),
        ]

    def reply(self, reply: Message) -> list[M]:
        """A reply's remembered messages. Empty if they are another adapter's, or unreadable."""
        if not (isinstance(reply.data, dict) and reply.data.get("format") == self._format.name):
            return []
        try:
            return list(self._replay(reply, msgspec.convert(reply.data, Record)))
        except Exception as error:  # another version of the framework may raise anything
            log.warning("history_unreadable", reply_id=reply.id, cause=type(error).__name__)
            return []

    def _replay(self, reply: Message, record: Record) -> Iterator[M]:
        format, calls = self._format, self.calls_of(reply.id)
        if record.note:
            yield format.from_person(f"{reply.id}-note", Observation(record.note))
        for unasked in self._link([r for step in record.steps for r in step.results], calls):
            yield from self.plain(unasked)
        for number, step in enumerate(record.steps):
            yield from map(format.load, step.messages)
            if step.text:
                yield format.from_model(f"{reply.id}-{number}", step.text)
            for at, result in enumerate(step.results):
                made = calls.get(result.device_call or "")
                if not step.messages:
                    yield from self.plain(made) if made else ()
                elif result.message:
                    yield format.load(result.message)
                else:
                    outcome = _outcome_of(made) if made else _left_of(result)
                    yield format.result(
                        f"{reply.id}-{number}-{at}", result.id, result.name, outcome
                    )
        # What was being written when the turn was stopped, or failed.
        if rest := reply.text.encode()[record.reply_bytes :].decode(errors="ignore").strip():
            yield format.from_model(reply.id, rest)

    def _link(self, results: list[Result], calls: dict[str, CallResult]) -> list[CallResult]:
        """Finds the calls that were open when the record was stored. Returns those left over.

        They are an earlier attempt's, or were made by a server-side tool or a delegate.
        """
        linked = {result.device_call for result in results}
        left = [made for id, made in calls.items() if id not in linked]
        for result in results:
            for made in left if result.open_with else ():
                names = made.call.tool, name_in_history(made.call.tool, self._tools)
                if result.name in names and result.open_with == digest_of(made.call.arguments):
                    result.device_call = made.call.id
                    left.remove(made)
                    break
        return left


def _outcome_of(result: CallResult) -> Observation:
    return Observation(result.text, result.is_error)


def _left_of(result: Result) -> Observation:
    if result.open_with:
        return _UNFINISHED
    return _GONE if result.device_call else Observation(result.text, result.is_error)
