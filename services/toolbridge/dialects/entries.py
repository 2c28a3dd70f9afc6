"""Reads a conversation's log as far as it now goes."""

from collections.abc import AsyncIterator

from toolbridge.core.conversations.following import read_entries
from toolbridge.core.hub import Hub
from toolbridge.protocol.conversations import Entry


async def entries_after(hub: Hub, conversation_id: str, after: int) -> AsyncIterator[Entry]:
    while (page := await read_entries(hub, conversation_id, after=after)).entries:
        for entry in page.entries:
            yield entry
        if (after := page.entries[-1].seq) == page.last:
            return
