"""How many calls ended in the last five minutes, how they ended, and how long they took."""

from datetime import datetime

from msgspec import Struct

STEP_SECONDS = 5
STEPS = 60


class ActivityPeriod(Struct, kw_only=True):
    """`ended` counts by final state. Latencies are seconds from creation to completion."""

    start: datetime
    ended: dict[str, int]
    median: float | None
    p95: float | None


class Activity(Struct, kw_only=True):
    """`steps` are oldest first, and leave out the time for which there are no counts.

    That is the time before `counted_from`, and from `counted_until` on. `total` sums the steps.
    """

    now: datetime
    counted_from: datetime
    counted_until: datetime
    step_seconds: int
    steps: list[ActivityPeriod]
    total: ActivityPeriod
