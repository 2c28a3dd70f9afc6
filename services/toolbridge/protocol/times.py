"""The times that bound a search, as they travel in a query."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated

from msgspec import Meta

from toolbridge.protocol.errors import Refused

TimeText = Annotated[str, Meta(description="ISO 8601: a date, or a time. Without an offset, UTC")]

_EPOCH = datetime.fromtimestamp(0, UTC)
_MILLISECOND = timedelta(milliseconds=1)


def time_text(moment: date | str | None) -> str | None:
    """A time as text for a query. A date or a naive datetime is local time."""
    if isinstance(moment, datetime):
        try:
            return (moment if moment.tzinfo else moment.astimezone()).isoformat()
        except (ValueError, OverflowError):
            raise Refused("bad_request", f"{moment} is out of range for a local time.") from None
    return time_text(datetime.combine(moment, time())) if isinstance(moment, date) else moment


def epoch_milliseconds(name: str, text: str) -> int:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        example = "2026-03-01 or 2026-03-01T09:30:00Z. In a URL, write + as %2B"
        raise Refused("bad_request", f"`{name}` must be a time, as in {example}.") from None
    return -((_EPOCH - moment.replace(tzinfo=moment.tzinfo or UTC)) // _MILLISECOND)  # rounded up
