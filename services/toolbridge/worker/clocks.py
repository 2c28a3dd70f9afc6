"""Measures elapsed time, allowing for the machine having been asleep."""

from time import monotonic, time

# The monotonic clock stands still while a machine sleeps. A gap this wide shows that it did.
_SLEPT_SECONDS = 1.0

Moment = tuple[float, float]  # by the monotonic clock, and by the wall clock


def now() -> Moment:
    return monotonic(), time()


def is_within(seconds: float, since: Moment) -> bool:
    """Whether the time since is within the limit. False if the two clocks disagree about it."""
    took, on_the_wall = monotonic() - since[0], time() - since[1]
    return took <= seconds >= on_the_wall and abs(on_the_wall - took) < _SLEPT_SECONDS
