"""Measures time in a way that a sleeping machine does not fool."""

from time import monotonic, time

# The monotonic clock stands still while a machine sleeps. A gap this wide shows that it did.
_SLEPT_SECONDS = 1.0

Moment = tuple[float, float]  # by the monotonic clock, and by the wall clock


def now() -> Moment:
    return monotonic(), time()


def is_within(seconds: float, since: Moment) -> bool:
    """False also if the clocks disagree on how long it has been, since neither is then sure."""
    took, on_the_wall = monotonic() - since[0], time() - since[1]
    return took <= seconds >= on_the_wall and abs(on_the_wall - took) < _SLEPT_SECONDS
