"""Stores a turn's messages as it goes, since nothing can be stored once it has been stopped."""

from collections.abc import Iterable
from typing import Any, Generic

from msgspec import Raw

from toolbridge.agent.answering.formats import Format, M, Returned
from toolbridge.agent.answering.notes import ending_of
from toolbridge.agent.answering.record import Record, Result, Step, digest_of, fitted
from toolbridge.agent.answering.values import clipped, is_storable
from toolbridge.agent.offering import name_in_history
from toolbridge.agent.turns.history import CallResult
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.turns import MAX_REMEMBERED_BYTES
from toolbridge.runtime.log import log

_NO_RESULT_TEXT = "The result is not text, and is no longer kept."


class Memory(Generic[M]):
    def __init__(self, turn: Turn, format: Format[M], *, is_on: bool) -> None:
        self._turn = turn
        self._format = format
        self.is_on = is_on
        self._device_calls: list[tuple[str, CallResult]] = []
        self._stored: bytes | None = None

    def link(self, model_id: str, result: CallResult) -> None:
        """Note which call of a device answered the model's call of this id."""
        self._device_calls.append((model_id, result))

    async def keep(self, messages: Iterable[M]) -> None:
        """Store `messages`, which are all that the turn has added so far."""
        turn = self._turn
        if not self.is_on:
            return
        note = ending_of(turn.trigger, turn.tools) if turn.trigger else ""
        try:
            if not (steps := self._steps(messages)):
                return
            json = fitted(Record(self._format.name, steps, turn._reply.size, note))
            if json != self._stored:
                await turn.remember(json and Raw(json))
                self._stored = json
        except (Refused, ValueError) as error:
            if isinstance(error, Refused) and error.code in ("not_claimed", "unavailable"):
                raise
            # Later turns still have what was stored before, and the rest as text and calls.
            log.warning("history_not_kept", reply_id=turn.reply_id, cause=type(error).__name__)

    def _steps(self, messages: Iterable[M]) -> list[Step]:
        steps: list[Step] = []
        leading: list[M] = []
        unlinked = list(self._device_calls)
        for message in messages:
            read = self._format.read(message)
            if isinstance(read, Returned):
                results = (result for step in reversed(steps) for result in step.results)
                if result := next((r for r in results if r.id == read.id and r.open_with), None):
                    self._fill(result, message, read, self._take(unlinked, result.name, read))
            elif read.belongs_to_next:
                leading.append(message)
            else:
                dumped = [self._dumped(each) for each in (*leading, message)]
                asked = [Result(c.id, c.name, digest_of(c.arguments)) for c in read.calls]
                text = clipped(read.text, MAX_REMEMBERED_BYTES)
                steps.append(Step(dumped if all(dumped) else [], text, asked))
                leading = []
        return steps

    def _fill(self, result: Result, message: M, read: Returned, made: CallResult | None) -> None:
        result.open_with, result.is_error = None, read.is_error
        if made is None:
            result.text = clipped(read.text, MAX_REMEMBERED_BYTES) or _NO_RESULT_TEXT
            result.message = self._dumped(message)
            return
        call, result.device_call = made.call, made.call.id
        # Left to the history: a call that may yet answer, or whose files may be deleted.
        is_settled = call.mode == "blocking" and not call.error and not call.files
        if is_settled and not (read.is_only_text and read.text == made.text):
            result.message = self._dumped(message)

    def _dumped(self, message: M) -> Any:
        try:
            dumped = self._format.dump(message)
        except (TypeError, ValueError):  # it holds something that is not JSON
            return None
        return dumped if is_storable(dumped, MAX_REMEMBERED_BYTES) else None

    def _take(
        self, unlinked: list[tuple[str, CallResult]], name: str, read: Returned
    ) -> CallResult | None:
        """The device's call behind a result. Ids can repeat, and a refusal has no call."""
        alike = [
            (model_id, made)
            for model_id, made in unlinked
            if model_id == read.id
            and name in (made.call.tool, name_in_history(made.call.tool, self._turn.tools))
        ]
        found = [each for each in alike if each[1].text in read.text]
        if not (found or read.is_error):  # the app has rewritten the result
            found = alike[-1:]
        if not found:
            return None
        unlinked.remove(found[0])
        return found[0][1]
