"""A turn's reply as it now stands, read from its conversation's log."""

from collections.abc import Sequence
from typing import NamedTuple

from toolbridge.core.conversations.following import entries_after
from toolbridge.core.hub import Hub
from toolbridge.dialects.stream_chat.delivery import Delivery
from toolbridge.dialects.stream_chat.parts import step_of_part
from toolbridge.dialects.stream_chat.storage import HeldMessage, LatestTurn
from toolbridge.dialects.stream_chat.wire import PartStep
from toolbridge.protocol.conversations import (
    DeletedEntry,
    DeltaEntry,
    MessageEntry,
    PartEntry,
    TurnEntry,
)


class Reply(NamedTuple):
    """`texts` is its text, cut to the length of Stream's messages. There is at least one.

    `parts` go by the number of the entry that began each.
    """

    texts: list[str]
    parts: dict[int, PartStep]
    is_generating: bool
    error: str | None = None
    is_deleted: bool = False

    def withheld(self) -> "Reply":
        """What stands in for a text that Stream will not take, so that the message still ends."""
        error = None if self.is_generating else "Stream Chat rejected this reply's text."
        return self._replace(texts=[error or ""], parts={}, error=error)


def indicator_of(reply: Reply, deliveries: Sequence[Delivery]) -> dict[str, str]:
    """The event that shows what the agent is doing."""
    blocking = [d for d in deliveries if d.call.mode == "blocking" and not d.call.is_final]
    runs_on_device = any(each.shows_sources and each.call.state == "running" for each in blocking)
    if reply.error:
        state = "ERROR"
    elif not reply.is_generating:
        return {"type": "ai_indicator.clear"}
    elif runs_on_device or not all(part.is_final for part in reply.parts.values()):
        state = "EXTERNAL_SOURCES"
    else:
        state = "GENERATING" if reply.texts[0] and not blocking else "THINKING"
    return {"type": "ai_indicator.update", "ai_state": f"AI_STATE_{state}"}


async def read_reply(hub: Hub, message: HeldMessage, turn: LatestTurn, max_chars: int) -> Reply:
    is_generating = turn.status == "started"
    text, error = "", None
    first_seqs: dict[str, int] = {}
    parts: dict[int, PartStep | None] = {}
    # A turn that never started has no parts, and a whole text is logged just before a turn's end.
    after = turn.seq if is_generating else message.started or max(turn.seq - 2, 0)
    async for entry in entries_after(hub, message.cid, after):
        match entry:
            case DeletedEntry() if entry.seq >= turn.seq:
                return Reply([""], {}, is_generating, is_deleted=True)
            case DeltaEntry(message_id=message.id) if is_generating:
                text = (text + entry.text)[:max_chars]
            case PartEntry(message_id=message.id):
                first = first_seqs.setdefault(entry.id, entry.seq)
                parts[first] = step_of_part(entry, first, is_generating=is_generating)
            case MessageEntry(id=message.id) if not is_generating:
                text = entry.text
            case TurnEntry(message_id=message.id) if is_generating:
                break  # its change is on its way
            case TurnEntry(message_id=message.id):
                error = entry.error
        if not is_generating and entry.seq >= turn.seq:
            break
    if turn.status == "failed":
        error = error or "The agent failed."
    text = text or error or ""
    texts = [text[start : start + max_chars] for start in range(0, len(text), max_chars)]
    steps = {first: step for first, step in parts.items() if step}
    return Reply(texts or [""], steps, is_generating, error)
