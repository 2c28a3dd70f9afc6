"""Putting events on the bus, and reading and replaying those that it refused."""

import re

from toolbridge.core.hub import Hub
from toolbridge.ledger.bus import streams
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import (
    ClientToolResult,
    DeadLetterPage,
    Invocation,
    MessageNew,
    Published,
    parse_event,
    stream_for,
)
from toolbridge.protocol.payloads import to_text

_MAX_PAGE = 200
_ENTRY_ID = re.compile(r"[0-9]{1,19}-[0-9]{1,19}")


async def publish_event(hub: Hub, data: bytes) -> Published:
    """Put one event on its conversation's stream, or refuse it if it is malformed."""
    event = parse_event(data)
    match event:
        case MessageNew() | Invocation():
            spread_by = event.cid or ""
        case ClientToolResult():
            spread_by = event.tool_call_id
        case _:
            spread_by = ""
    stream = stream_for(spread_by, hub.policy.event_streams)
    is_new_call = isinstance(event, Invocation)
    text = to_text(data, "event")
    return Published(
        stream, await streams.add_event(hub.store, stream, text, even_if_full=not is_new_call)
    )


async def list_dead_letters(
    hub: Hub, *, cursor: str | None = None, limit: int = 50
) -> DeadLetterPage:
    if not 0 < limit <= _MAX_PAGE:
        raise Refused("bad_request", f"`limit` must be from 1 to {_MAX_PAGE}")
    if cursor and not (_ENTRY_ID.fullmatch(cursor) and cursor.strip("0-")):
        raise Refused("bad_request", "`cursor` is not one that a page gave")
    letters = await streams.read_dead_letters(
        hub.store, f"({cursor}" if cursor else "+", "-", limit + 1
    )
    return DeadLetterPage(letters[:limit], letters[limit - 1].id if len(letters) > limit else None)


async def replay_dead_letter(hub: Hub, letter_id: str) -> Published:
    """Put a letter's event back on the bus and drop the letter. It may be refused again."""
    letters = []
    if _ENTRY_ID.fullmatch(letter_id):
        letters = await streams.read_dead_letters(hub.store, letter_id, letter_id, 1)
    if not letters:
        raise Refused("not_found", "There is no such dead letter, or it is no longer kept.")
    if not letters[0].replayable:
        raise Refused(
            "bad_request",
            "This event is malformed or was not kept whole. Its producer must publish it again.",
        )
    published = await publish_event(hub, letters[0].event.encode())
    await streams.drop_dead_letter(hub.store, letter_id)
    return published
