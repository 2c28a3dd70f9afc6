"""Notes which of Stream's messages must be written again. Nothing here waits on Stream."""

import asyncio
import contextlib
from functools import partial

from toolbridge.core.conversations.following import end_of, pages_after, read_entries
from toolbridge.core.conversations.watching import grown_conversations
from toolbridge.core.hub import Hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.dialects.stream_chat import storage
from toolbridge.dialects.stream_chat.storage import LatestTurn
from toolbridge.dialects.stream_chat.webhook import thread_of
from toolbridge.dialects.stream_chat.wire import is_cid
from toolbridge.ledger.feed.changes import Change
from toolbridge.protocol.conversations import DeletedEntry, DeltaEntry, Entry, PartEntry, TurnEntry
from toolbridge.protocol.errors import unless_refused
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.retries import RETRY_SECONDS


async def note_calls(hub: Hub, changes: list[Change]) -> None:
    """Note the messages of the relay's changed calls.

    The writer finds out whether Stream has such a message.
    """
    calls = {each.head.id: each.head for each in changes if each.event == each.status.state}

    async def note(cid: str, message_id: str, call_id: str) -> None:
        with unless_refused("internal"):  # logged, and must not hold up the relay
            await storage.note_change(hub.store, cid, message_id, call_id=call_id)

    await asyncio.gather(
        *(
            note(call.conversation_id, call.message_id, call.id)
            for call in calls.values()
            if call.conversation_id and call.message_id and is_cid(call.conversation_id)
        )
    )


async def follow_turns(hub: Hub) -> None:
    async def follow() -> None:
        async with contextlib.aclosing(grown_conversations(hub, "stream-chat")) as growth:
            async for conversation_ids in growth:
                await asyncio.gather(*(_catch_up(hub, id) for id in conversation_ids if is_cid(id)))

    await while_leased(hub, storage.TAG, "turns", follow)


async def _catch_up(hub: Hub, cid: str) -> None:
    position_name, retention = f"read:{cid}", hub.limits.conversation_retention
    while True:
        try:
            after = int(await storage.recall(hub.store, position_name) or 0)
            async for page in pages_after(partial(read_entries, hub, cid), after):
                await _note_entries(hub, cid, page.entries)
                await storage.remember(hub.store, [position_name], str(end_of(page)), retention)
            return
        except Exception as error:
            if as_refusal(error, "stream_catch_up_failed").code != "unavailable":
                return  # the other channels go on, and this one is read again when it next grows
            await asyncio.sleep(RETRY_SECONDS)


async def _note_entries(hub: Hub, cid: str, entries: list[Entry]) -> None:
    store, retention = hub.store, hub.limits.conversation_retention
    # Kept apart from the log, because a deletion can take a turn's end before it has been read.
    generating = f"generating:{cid}"
    for deleted in (entry for entry in entries if isinstance(entry, DeletedEntry)):
        if reply_id := await storage.recall(store, generating):
            await storage.note_change(store, cid, reply_id, turn=LatestTurn(deleted.seq, "stopped"))
            await storage.remember(store, [generating], "", retention)

    turns = [entry for entry in entries if isinstance(entry, TurnEntry)]
    starts = {entry.message_id: entry.seq for entry in turns if entry.status == "started"}
    for reply_id, entry in {entry.message_id: entry for entry in turns}.items():
        # Only a message from the channel is answered there, not one from a device's own socket.
        if (thread := await thread_of(hub, cid, entry.reply_to)) is None:
            continue
        turn = LatestTurn(entry.seq, entry.status, thread or None, entry.replaces)
        await storage.note_change(store, cid, reply_id, turn=turn, started=starts.get(reply_id))
        if entry.status == "started":
            await storage.remember(store, [generating], reply_id, retention)
        elif await storage.recall(store, generating) == reply_id:
            await storage.remember(store, [generating], "", retention)
    for reply_id in {e.message_id for e in entries if isinstance(e, DeltaEntry | PartEntry)}:
        await storage.note_change(store, cid, reply_id)
