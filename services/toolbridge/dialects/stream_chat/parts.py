"""A reply's `tool` and `reasoning` parts as steps. No client runs these."""

from msgspec import UNSET

from toolbridge.dialects.parts import is_object, reasoning_in, tool_in
from toolbridge.dialects.stream_chat.steps import MAX_SHOWN_ARGUMENTS, shortened
from toolbridge.dialects.stream_chat.wire import PART_PREFIX, PartStep
from toolbridge.protocol.conversations import PartEntry

# As Stream's own backend cuts them.
_MAX_SUMMARY_CHARS, _MAX_PREVIEW_CHARS = 140, 500


def step_of_part(part: PartEntry, first_seq: int, *, is_generating: bool) -> PartStep | None:
    """`first_seq` numbers the entry that first had this part."""
    id = f"{PART_PREFIX}{first_seq}"
    if text := reasoning_in(part):
        step = PartStep(type="ai_reasoning", v=1, id=id, status="completed")
        step.summary = shortened(text, _MAX_SUMMARY_CHARS)
        step.preview = shortened(text, _MAX_PREVIEW_CHARS) if step.summary != text else None
        return step
    if not (tool := tool_in(part)):
        return None
    status = "cancelled" if tool.status == "running" and not is_generating else tool.status
    step = PartStep(type="ai_tool_call", v=1, id=id, status=status, executor="server")
    step.name, arguments = shortened(tool.name), tool.arguments
    if arguments is not UNSET and len(arguments) <= MAX_SHOWN_ARGUMENTS and is_object(arguments):
        step.arguments = arguments
    return step
