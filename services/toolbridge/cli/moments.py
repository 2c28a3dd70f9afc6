"""A flag that takes a time, or an age such as 10m."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from pydantic import BeforeValidator

_AGE = re.compile(r"(\d+(?:\.\d+)?) ?([a-z]+)(?: ago)?")
_UNITS = ("seconds", "minutes", "hours", "days", "weeks")


def _moment(typed: Any) -> datetime | None:
    if typed is None:
        return None
    text = str(typed).strip().lower()
    if re.search(r"\d ?M\b", str(typed)):
        raise ValueError("M could mean months, so give minutes as 90m, and a month as 30d")
    try:
        if text in ("today", "yesterday"):
            midnight = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0)
            return (midnight - timedelta(days=text == "yesterday")).astimezone()
        if age := _AGE.fullmatch(text):
            (unit,) = (unit for unit in _UNITS if unit.startswith(age[2]))
            return datetime.now(UTC) - timedelta(**{unit: float(age[1])})
        return datetime.fromisoformat(text.upper()).astimezone()
    except (ValueError, OverflowError):
        raise ValueError(
            "give an age such as 90m, 12h, 30d or 2w, or a time such as 2026-03-01, "
            '"2026-03-01 09:30" or yesterday'
        ) from None


Moment = Annotated[datetime | None, BeforeValidator(_moment)]
