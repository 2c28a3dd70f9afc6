"""A turn's reply as it now stands, read from its conversation's log."""

from collections.abc import Sequence
from typing import NamedTuple

from toolbridge.core.conversations.following import read_entries
from toolbridge.core.hub import Hub
from toolbridge.dialects.stream_chat.delivery import Delivery
from toolbridge.dialects.stream_chat.storage import LatestTurn
from toolbridge.protocol.conversations import DeltaEntry, MessageEntry, TurnEntry


class ReplyText(NamedTuple):
    """`parts` is the text, cut to the length of Stream's messages. There is at least one."""

    parts: list[str]
    is_generating: bool
    error: str | None = None

    def withheld(self) -> "ReplyText":
        """What stands in for a text that Stream will not take, so that the message still ends."""
        error = None if self.is_generating else "Stream Chat rejected this reply's text."
        return ReplyText([error or ""], self.is_generating, error)


def indicator_of(reply: ReplyText, deliveries: Sequence[Delivery]) -> dict[str, str]:
    """The event that shows what the agent is doing."""
    blocking = [d for d in deliveries if d.call.mode == "blocking" and not d.call.is_final]
    if reply.error:
        state = "ERROR"
    elif not reply.is_generating:
        return {"type": "ai_indicator.clear"}
    elif any(each.shows_sources and each.call.state == "running" for each in blocking):
        state = "EXTERNAL_SOURCES"
    else:
        state = "GENERATING" if reply.parts[0] and not blocking else "THINKING"
    return {"type": "ai_indicator.update", "ai_state": f"AI_STATE_{state}"}


async def read_reply(
    hub: Hub, cid: str, reply_id: str, turn: LatestTurn, max_chars: int
) -> ReplyText:
    if turn.status == "started":
        return ReplyText(
            [await _draft(hub, cid, reply_id, turn.seq, max_chars)], is_generating=True
        )
    text, error = "", None
    # The whole text is logged just before the turn's end.
    for seq in (turn.seq - 1, turn.seq):
        for entry in (await read_entries(hub, cid, after=max(seq - 1, 0))).entries[:1]:
            if isinstance(entry, MessageEntry) and entry.id == reply_id:
                text = entry.text
            elif isinstance(entry, TurnEntry) and entry.message_id == reply_id:
                error = entry.error
    if turn.status == "failed":
        error = error or "The agent failed."
    text = text or error or ""
    parts = [text[start : start + max_chars] for start in range(0, len(text), max_chars)]
    return ReplyText(parts or [""], is_generating=False, error=error)


async def _draft(hub: Hub, cid: str, reply_id: str, after: int, max_chars: int) -> str:
    text = ""
    while len(text) < max_chars and (page := await read_entries(hub, cid, after=after)).entries:
        for entry in page.entries:
            if isinstance(entry, DeltaEntry) and entry.message_id == reply_id:
                text += entry.text
            elif isinstance(entry, TurnEntry) and entry.message_id == reply_id:
                return text[:max_chars]  # its change is on its way
        after = page.entries[-1].seq
        if after == page.last:
            break
    return text[:max_chars]
