"""Files a refused entry in the dead letters and the feed, without a tool's output or a context."""

import re

import msgspec
from msgspec import Raw

from toolbridge.backend.bus import counters
from toolbridge.backend.bus.deliveries import Delivery
from toolbridge.core.hub import Hub
from toolbridge.ledger.bus import streams
from toolbridge.ledger.feed import events
from toolbridge.protocol.errors import Refusal, Refused
from toolbridge.protocol.events import EVENT_TYPES, ClientToolResult, Invocation, MessageNew
from toolbridge.protocol.limits import ENVELOPE_BYTES, clip
from toolbridge.protocol.payloads import encode, read_as
from toolbridge.runtime.log import log

# Naming what stays, and not what goes, also keeps out an output under a misspelt name.
_KEPT_OF_RESULT = [
    name
    for name in ("type", *ClientToolResult.__struct_fields__)
    if name not in ("output", "attachments", "files")
]
_KeptFields = msgspec.defstruct("_KeptFields", [(name, Raw, Raw()) for name in _KEPT_OF_RESULT])
# In text that is no event we know, something private may start here. An escape could spell a word.
_MAY_START_PRIVATE = re.compile(rb"output|attachments|context|\\u", re.IGNORECASE)
# These messages quote arguments or name users, and the feed holds neither.
_QUOTING_CODES = ("invalid_arguments", "unknown_tool", "no_target")


async def file_dead_letter(hub: Hub, delivery: Delivery, refusal: Refused) -> None:
    event = delivery.event
    most = hub.limits.max_arguments_bytes + ENVELOPE_BYTES
    kept = _without_private(delivery.data, most)
    # Each byte that is not UTF-8 grows to three when it is replaced, so the text is cut again.
    text = kept[:most].decode(errors="replace").encode()[:most]
    key = delivery.outcome_key
    if isinstance(event, ClientToolResult):
        is_whole = bool(event.error or event.failure)
    else:
        is_whole = isinstance(event, MessageNew | Invocation) and kept == delivery.data
    is_new = await streams.add_dead_letter(
        hub.store,
        delivery.name,
        refusal,
        text.decode(errors="ignore"),
        key=key and clip(key),
        replayable=is_whole and text == kept,
    )
    if is_new:
        counters.DEAD_LETTERS.labels(refusal.code).inc()
        log.debug("bus_event_refused", entry=delivery.name, code=refusal.code)
        cause = "Its dead letter says why." if refusal.code in _QUOTING_CODES else refusal.message
        message = clip(f"Entry {delivery.id} of {delivery.stream} was refused. {cause}")
        await events.append_refusal_to_feed(hub.store, Refusal(refusal.code, message))


def _without_private(data: bytes, most: int) -> bytes:
    """Text that is no known event is looked through only as far as its `most` bytes."""
    if known := read_as(data, _KeptFields):
        fields = {name: raw for name, raw in msgspec.structs.asdict(known).items() if len(raw)}
        event_type = read_as(fields.get("type", b""), str)
        if event_type == EVENT_TYPES[ClientToolResult]:
            return encode(fields)
        if event_type == EVENT_TYPES[Invocation]:
            return data
        if event_type == EVENT_TYPES[MessageNew] and (kept := _without_context(data)):
            return kept
    return _MAY_START_PRIVATE.split(data[:most], maxsplit=1)[0]


def _without_context(data: bytes) -> bytes | None:
    """None if the event is so malformed that its context could be anywhere."""
    fields = read_as(data, dict[str, Raw]) or {}
    message = read_as(fields.get("message", b"{}"), dict[str, Raw])
    if not fields or message is None:
        return None
    # A producer may have put it beside the message by mistake.
    if {bytes(each.pop("context", b"null")) for each in (fields, message)} == {b"null"}:
        return data
    return encode({**fields, "message": message})
