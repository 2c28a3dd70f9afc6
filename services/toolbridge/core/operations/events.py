"""Putting events on the bus, and reading and replaying those that it refused."""

import re

from msgspec import Raw, Struct

from toolbridge.core.hub import Hub
from toolbridge.ledger.bus import streams
from toolbridge.protocol.conversations import MAX_MESSAGE_BYTES
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import (
    EVENT_TYPES,
    ClientToolResult,
    DeadLetter,
    DeadLetterPage,
    Event,
    Invocation,
    MessageNew,
    OtherEvent,
    Published,
    parse_event,
    stream_for,
)
from toolbridge.protocol.limits import MIB, Limits
from toolbridge.protocol.payloads import NULL, read_as, to_text

_MAX_PAGE = 200
# A page of dead letters ends once their text is this long.
_MAX_PAGE_CHARS = 1 * MIB
_ENTRY_ID = re.compile(r"[0-9]{1,19}-[0-9]{1,19}")
# Room for a message's text with every character escaped, and for the members that it names.
_CHAT_BYTES = 8 * MAX_MESSAGE_BYTES


class EventHead(Struct):
    """What can be told of an event without building the rest."""

    type: str
    id: Raw = NULL


def read_event(data: bytes, limits: Limits) -> Event | OtherEvent:
    """Decode an event. One that is too large for its type is refused without being built."""
    if len(data) > _CHAT_BYTES:
        most = limits.max_frame_bytes
        head = read_as(data, EventHead) if len(data) <= most else None
        if head and head.type in (EVENT_TYPES[MessageNew], EVENT_TYPES[Invocation]):
            most = limits.max_request_bytes + _CHAT_BYTES
        if len(data) > most:
            raise Refused("too_large", f"The event has {len(data)} bytes; the limit is {most}.")
    return parse_event(data)


async def publish_event(hub: Hub, data: bytes, *, letter_id: str | None = None) -> Published:
    """Put one event on its conversation's stream, or refuse it if it is malformed.

    The event of the dead letter `letter_id` is put there only once.
    """
    event = read_event(data, hub.limits)
    to_text(data, "event")
    match event:
        case MessageNew() | Invocation():
            spread_by = event.cid or ""
        case ClientToolResult():
            spread_by = event.tool_call_id
        case _:
            spread_by = ""
    stream = stream_for(spread_by, hub.policy.event_streams)
    ends_call = isinstance(event, ClientToolResult)
    entry_id = await streams.add_event(
        hub.store, stream, data, even_if_full=ends_call, letter_id=letter_id
    )
    return Published(stream, entry_id)


async def list_dead_letters(
    hub: Hub, *, cursor: str | None = None, limit: int = 50
) -> DeadLetterPage:
    """A page of large letters has fewer than `limit`."""
    if not 0 < limit <= _MAX_PAGE:
        raise Refused("bad_request", f"`limit` must be from 1 to {_MAX_PAGE}")
    if cursor and not (_ENTRY_ID.fullmatch(cursor) and cursor.strip("0-")):
        raise Refused("bad_request", "`cursor` is not one that a page gave")
    letters: list[DeadLetter] = []
    chars = 0
    newest = f"({cursor}" if cursor else "+"
    async for letter in streams.dead_letters(hub.store, newest, "-", limit + 1):
        if len(letters) == limit or chars >= _MAX_PAGE_CHARS:
            return DeadLetterPage(letters, letters[-1].id)
        letters.append(letter)
        chars += len(letter.event) + len(letter.message)
    return DeadLetterPage(letters)


async def replay_dead_letter(hub: Hub, letter_id: str) -> Published:
    """Put a letter's event back on the bus and drop the letter. It may be refused again.

    The two streams can be on different servers, so this takes two steps. The first happens once
    however often it is asked for, and so a replay that was cut off can be repeated.
    """
    letter = None
    if _ENTRY_ID.fullmatch(letter_id):
        letter = await anext(streams.dead_letters(hub.store, letter_id, letter_id, 1), None)
    if letter is None:
        raise Refused("not_found", "There is no such dead letter, or it is no longer kept.")
    if not letter.replayable:
        raise Refused(
            "bad_request",
            "This event is malformed or was not kept whole. Its producer must publish it again.",
        )
    published = await publish_event(hub, letter.event.encode(), letter_id=letter.id)
    await streams.drop_dead_letter(hub.store, letter.id)
    return published
