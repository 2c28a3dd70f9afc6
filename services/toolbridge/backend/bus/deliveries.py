"""One entry of an event stream, read as an event."""

from msgspec import Struct

from toolbridge.core.operations.events import EventHead, read_event
from toolbridge.ledger.bus.streams import Entry
from toolbridge.ledger.conversations.records import Sender
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import EVENT_TYPES, Event, Invocation, OtherEvent
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import read_as
from toolbridge.runtime.faults import as_refusal


class Delivery(Struct):
    """`event` is the refusal if the entry is malformed. `size` is that of all its fields.

    An invocation that needs its conversation has a `target` once it is routed.
    """

    stream: str
    id: str
    size: int
    data: bytes
    event: Event | OtherEvent | Refused
    target: Sender | None = None

    @property
    def name(self) -> str:
        """The same for each redelivery, and for no other entry of any stream."""
        return f"{self.stream}:{self.id}"

    @property
    def outcome_key(self) -> str | None:
        """An invocation has one, even if it is malformed."""
        if isinstance(self.event, Invocation):
            return self.event.id or self.id
        head = read_as(self.data, EventHead) if isinstance(self.event, Refused) else None
        if head and head.type == EVENT_TYPES[Invocation]:
            return read_as(head.id, str) or self.id
        return None


class _JsonEnvelope(Struct):
    """What FastStream's publishers wrote before they had the binary envelope."""

    data: str


def read_delivery(stream: str, entry: Entry, limits: Limits) -> Delivery:
    entry_id, fields = entry
    size, data = sum(map(len, fields.values())), b""
    event: Event | OtherEvent | Refused
    try:
        if size > limits.max_frame_bytes:  # too large even to look through
            data = fields.get(b"event", b"")[: limits.max_request_bytes]
            message = f"The entry has {size} bytes; the limit is {limits.max_frame_bytes}."
            raise Refused("too_large", message)
        data = fields[b"event"] if b"event" in fields else _from_faststream(fields)
        event = read_event(data, limits)
    except Exception as error:
        refusal = as_refusal(error, "bus_event_failed")
        event = Refused(refusal.code, refusal.message)  # without the frames, which hold the entry
    return Delivery(stream, entry_id, size, data, event)


def _from_faststream(fields: dict[bytes, bytes]) -> bytes:
    envelope = fields.get(b"__data__")
    if envelope is None:
        raise Refused("bad_request", "The entry has no field `event`.")
    # Imported here, because it is a quarter of the time that a backend takes to start.
    from faststream.redis import BinaryMessageFormatV1

    if envelope.startswith(BinaryMessageFormatV1.IDENTITY_HEADER):
        return BinaryMessageFormatV1.parse(envelope)[0]
    # FastStream's parser would build all of this JSON's values, which is slow if they are many.
    wrapped = read_as(envelope, _JsonEnvelope)
    return wrapped.data.encode() if wrapped else envelope
