"""Shows a conversation's members an agent's server-side tool calls and reasoning, as parts."""

from collections.abc import Collection
from time import monotonic
from typing import Any

from toolbridge.agent.answering.formats import Asked, Returned
from toolbridge.agent.answering.options import Shown
from toolbridge.agent.answering.values import clipped, is_storable, parsed
from toolbridge.agent.turns.turn import Turn
from toolbridge.core.tools.toolbox import several
from toolbridge.protocol.conversations import MAX_PART_BYTES
from toolbridge.protocol.limits import KIB

_MAX_NAME_BYTES = 256
_MAX_REASONING_BYTES = MAX_PART_BYTES - KIB
_MAX_FIELD_BYTES = _MAX_REASONING_BYTES // 2  # for each of the arguments and the output
# Each update logs the whole text again, so it waits for some time and for some growth.
_REASONING_SECONDS = 0.25
_REASONING_GROWTH = 1.2


class Parts:
    def __init__(self, turn: Turn, shown: Collection[Shown]) -> None:
        self._turn = turn
        self.shown = set(several(shown))
        self._running: list[tuple[str, str, dict[str, Any]]] = []  # the model's id, ours, data
        self._reasoning_id: str | None = None
        self._reasoning = self._reasoning_sent = ""
        self._reasoning_sent_at = 0.0

    async def start_tool(self, call: Asked) -> None:
        await self.end_reasoning()
        if self.shown <= {"reasoning"}:
            return
        data: dict[str, Any] = {"name": clipped(call.name, _MAX_NAME_BYTES), "status": "running"}
        if "arguments" in self.shown:
            value = parsed(call.arguments)
            fits = is_storable(value, _MAX_FIELD_BYTES)
            data["arguments"] = value if fits else clipped(str(call.arguments), _MAX_FIELD_BYTES)
        # The turn numbers new parts, so their ids are unique whatever the model's are.
        self._running.append((call.id, await self._turn.emit("tool", data), data))

    async def end_tool(self, result: Returned) -> None:
        """Does nothing for a call that was not started here, such as a device's."""
        if running := next((each for each in self._running if each[0] == result.id), None):
            self._running.remove(running)
            _, id, data = running
            data["status"] = "failed" if result.is_error else "completed"
            if "output" in self.shown:
                data["output"] = clipped(result.text, _MAX_FIELD_BYTES)
            await self._turn.emit("tool", data, id=id)

    async def reason(self, text: str) -> None:
        if "reasoning" not in self.shown or len(self._reasoning) > _MAX_REASONING_BYTES:
            return
        self._reasoning += text
        has_grown = len(self._reasoning) > len(self._reasoning_sent) * _REASONING_GROWTH
        if has_grown and monotonic() >= self._reasoning_sent_at + _REASONING_SECONDS:
            await self._send_reasoning()

    async def end_reasoning(self) -> None:
        await self._send_reasoning()
        self._reasoning_id, self._reasoning, self._reasoning_sent = None, "", ""

    async def close(self) -> None:
        """End the open parts. A tool call that is still running will never finish now."""
        await self.end_reasoning()
        while self._running:
            _, id, data = self._running.pop(0)
            await self._turn.emit("tool", data | {"status": "failed"}, id=id)

    async def _send_reasoning(self) -> None:
        if self._reasoning != self._reasoning_sent:
            self._reasoning_sent, self._reasoning_sent_at = self._reasoning, monotonic()
            data = {"text": clipped(self._reasoning, _MAX_REASONING_BYTES)}
            self._reasoning_id = await self._turn.emit("reasoning", data, id=self._reasoning_id)
