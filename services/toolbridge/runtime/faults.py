"""Turns an exception that nobody expected into the refusal `internal`."""

from collections import Counter
from time import monotonic

from toolbridge.protocol.errors import Refused
from toolbridge.runtime.log import log

# A client that repeats a request which meets a fault must not fill the disk with stacks.
MAX_LOGGED_PER_SECOND = 10

# This process's faults by `event`, for its metrics.
FAULTS: Counter[str] = Counter()
# For each event: when its current second began, and its count of faults at that time.
_seconds: dict[str, tuple[float, int]] = {}


def note_fault(event: str, **details: object) -> None:
    """Log and count a fault. `event` is a fixed name for where it happened: `route_failed`."""
    now = monotonic()
    if event not in _seconds or now - _seconds[event][0] >= 1:
        _seconds[event] = now, FAULTS[event]
    FAULTS[event] += 1
    if FAULTS[event] - _seconds[event][1] <= MAX_LOGGED_PER_SECOND:
        log.error(event, **details)


def internal_error(error: BaseException, event: str) -> Refused:
    """Note an exception as a fault, and give the refusal for it.

    The exception's text goes neither to the log nor to the client, because it can quote a payload.
    """
    note_fault(event, exc_info=error)
    message = f"toolbridge met a fault ({type(error).__name__}). Its log has more under `{event}`."
    return Refused("internal", message)


def as_refusal(error: BaseException, event: str) -> Refused:
    """The refusal that `error` is, or that a task group wrapped. Anything else is a fault."""
    if isinstance(error, BaseExceptionGroup) and error.split(Refused)[1] is None:
        return as_refusal(error.exceptions[0], event)
    return error if isinstance(error, Refused) else internal_error(error, event)
