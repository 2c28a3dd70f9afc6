"""A reply's parts as reasoning and activity messages. A front end runs neither as a tool.

Each run reads the attempt from its start, so it gives every message the id that it had before.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from toolbridge.dialects.ag_ui.wire import event
from toolbridge.dialects.parts import ServerTool, is_object, reasoning_in, tool_in
from toolbridge.protocol.conversations import PartEntry


class PartEvents:
    """`reasoning_shown` says how many characters of each reasoning message the front end has."""

    def __init__(self, reasoning_shown: Mapping[str, int]) -> None:
        self._shown = dict(reasoning_shown)
        self._activities: dict[str, str] = {}  # message ids, by part
        self._reasoning: dict[str, tuple[str, str]] = {}  # a message's id and text, by part
        self._running: dict[str, ServerTool] = {}  # by message

    def is_new(self, part: PartEntry) -> bool:
        return part.id not in self._activities and part.id not in self._reasoning

    def take(self, part: PartEntry) -> bytes:
        new_id = f"{part.message_id}:part-{part.seq}"
        if (text := reasoning_in(part)) is not None:
            return b"".join(self._reason(part.id, new_id, text))
        id = self._activities.setdefault(part.id, new_id)
        self._running.pop(id, None)
        if (tool := tool_in(part)) and tool.status == "running":
            self._running[id] = tool
        data = part.raw_data
        return _activity(id, part.type, data if is_object(data) else {"value": data})

    def end_attempt(self) -> Iterator[bytes]:
        """End the attempt's open parts.

        Messages cannot be retracted, but no tool may stay running.
        """
        for id, tool in self._running.items():
            yield _activity(id, "tool", replace(tool, status="failed"))
        self._activities, self._reasoning, self._running = {}, {}, {}

    def _reason(self, part_id: str, new_id: str, text: str) -> Iterator[bytes]:
        """A reasoning message can only grow, so any other change makes a new one."""
        id, earlier = self._reasoning.get(part_id, (new_id, ""))
        id = id if text.startswith(earlier) else new_id
        self._reasoning[part_id] = id, text
        if unsent := text[self._shown.get(id, 0) :]:
            self._shown[id] = len(text)
            yield event("REASONING_START", messageId=id)
            yield event("REASONING_MESSAGE_START", messageId=id, role="reasoning")
            yield event("REASONING_MESSAGE_CONTENT", messageId=id, delta=unsent)
            yield event("REASONING_MESSAGE_END", messageId=id)
            yield event("REASONING_END", messageId=id)


def _activity(id: str, type: str, content: object) -> bytes:
    return event("ACTIVITY_SNAPSHOT", messageId=id, activityType=type, content=content)
