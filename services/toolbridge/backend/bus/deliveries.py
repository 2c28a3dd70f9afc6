"""One entry of an event stream, read as an event."""

from dataclasses import dataclass

from faststream.redis.parser import BinaryMessageFormatV1

from toolbridge.ledger.bus.streams import StreamEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import Event, Invocation, OtherEvent, parse_event


@dataclass(slots=True)
class Delivery:
    """`event` is the refusal if the entry is malformed."""

    stream: str
    id: str
    data: bytes
    event: Event | OtherEvent | Refused

    @property
    def name(self) -> str:
        """The same for each redelivery, and for no other entry of any stream."""
        return f"{self.stream}:{self.id}"

    @property
    def outcome_key(self) -> str | None:
        return (self.event.id or self.id) if isinstance(self.event, Invocation) else None


def read_delivery(stream: str, entry: StreamEntry) -> Delivery:
    data = entry.fields.get(b"event")
    if data is None and b"__data__" in entry.fields:  # as a FastStream publisher writes it
        data, _ = BinaryMessageFormatV1.parse(entry.fields[b"__data__"])
    event: Event | OtherEvent | Refused
    if data is None:
        event = Refused("bad_request", "The entry has no field `event`.")
    else:
        try:
            event = parse_event(data)
        except Refused as refusal:
            event = refusal
    return Delivery(stream, entry.id.decode(), data or b"", event)
