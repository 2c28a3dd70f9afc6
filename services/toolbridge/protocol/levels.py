"""API levels: which version of the protocol a peer understands. See docs/compatibility.md."""

from typing import TypeVar, cast

from msgspec.structs import replace

from toolbridge.protocol.api import Timeline, ToolList
from toolbridge.protocol.calls import TimelineEntry
from toolbridge.protocol.errors import Refusal, RefusalCode
from toolbridge.protocol.events import DeadLetter, DeadLetterPage
from toolbridge.protocol.feed import FeedEvent
from toolbridge.protocol.frames import RefusedFrame
from toolbridge.protocol.tool_names import alias_of, under_aliases
from toolbridge.protocol.turns import History, HistoryItem

T = TypeVar("T")

API_HEADER = "toolbridge-api"  # as `api` in `hello`

# The first release's SDKs hang or raise on a code that they do not know.
_LEVEL_1_CODES: dict[str | None, RefusalCode] = {
    "internal": "unavailable",
    "quota_exceeded": "too_large",
}
# Only a request that names a file gets this one, but anybody may read of it afterwards.
_LEVEL_1_RECORDED_CODES: dict[str | None, RefusalCode] = {
    **_LEVEL_1_CODES,
    "unknown_file": "not_found",
}


def for_level(message: T, level: int) -> T:
    """A frame or body as a client at `level` can take it. The original is left as it is."""
    return message if level > 1 else cast(T, _for_level_1(message))


def _for_level_1(message: object) -> object:
    match message:
        case Refusal() | RefusedFrame():
            return _with_code(message, _LEVEL_1_CODES)
        case DeadLetter() | TimelineEntry():
            return _with_code(message, _LEVEL_1_RECORDED_CODES)
        case FeedEvent() if message.error:
            return replace(message, error=_with_code(message.error, _LEVEL_1_RECORDED_CODES))
        case DeadLetterPage():
            return replace(message, dead_letters=list(map(_for_level_1, message.dead_letters)))
        case Timeline():
            return replace(message, timeline=list(map(_for_level_1, message.timeline)))
        # The first release's adapters hand these to a model provider as they are.
        case ToolList():
            return ToolList(under_aliases(message.tools))
        case History():
            return replace(message, items=list(map(_for_level_1, message.items)))
        case HistoryItem() if message.call:
            return replace(message, call=replace(message.call, tool=alias_of(message.call.tool)))
    return message


def _with_code(
    message: Refusal | RefusedFrame | DeadLetter | TimelineEntry,
    codes: dict[str | None, RefusalCode],
) -> object:
    return replace(message, code=codes[message.code]) if message.code in codes else message
