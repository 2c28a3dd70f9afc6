"""Counts calls as the relay passes on their endings, and sums every backend's counts for charts."""

import asyncio
import contextlib
import math
from collections import Counter, defaultdict
from datetime import UTC, datetime
from operator import attrgetter

from toolbridge.core.hub import Hub
from toolbridge.ledger.feed.activity import KEPT_SECONDS, Counts, read_counts, save_counts
from toolbridge.ledger.feed.changes import Change, relay_delay
from toolbridge.protocol.activity import STEP_SECONDS, Activity, ActivityPeriod
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.retries import RETRY_SECONDS

# A backend that is killed loses the counts of about this long.
_GATHER_SECONDS = 0.5
# Each class of latency is this much wider than the last, so a percentile is within 2.5%.
_CLASS_RATIO = 1.05
_SHORTEST = 0.001
_ENDING = attrgetter("event", "status.state", "status.created_at", "status.finished_at")


class ActivityCounter:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._steps: defaultdict[int, Counts] = defaultdict(Counts)
        self._unsaved: set[int] = set()
        self._has_unsaved = asyncio.Event()

    def observe(self, changes: list[Change]) -> None:
        # The calls of one batch share their times, so there are few distinct endings.
        endings = Counter(_ENDING(change) for change in changes if change.status.finished_at)
        for (event, state, created_at, finished_at), calls in endings.items():
            if event != state:
                continue
            start = int(finished_at // STEP_SECONDS) * STEP_SECONDS
            counts = self._steps[start]
            counts.states[state] = counts.states.get(state, 0) + calls
            if state == "completed":
                took = max(finished_at - created_at, _SHORTEST)
                its_class = round(math.log(took / _SHORTEST, _CLASS_RATIO))
                counts.latencies[its_class] = counts.latencies.get(its_class, 0) + calls
            self._unsaved.add(start)
        if self._unsaved:
            self._has_unsaved.set()

    async def save_forever(self) -> None:
        """The first save has no counts, and marks the time from which there are some."""
        try:
            while True:
                try:
                    await self._save()
                except Refused as refusal:
                    if refusal.code != "unavailable":
                        raise
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                await self._has_unsaved.wait()
                await asyncio.sleep(_GATHER_SECONDS)
        finally:
            if self._unsaved:
                with contextlib.suppress(Refused, TimeoutError):
                    await asyncio.wait_for(self._save(), _GATHER_SECONDS)

    async def _save(self) -> None:
        oldest = max(self._steps, default=0) - KEPT_SECONDS
        for start in [start for start in self._steps if start < oldest]:
            del self._steps[start]
        steps = {start: self._steps[start] for start in self._unsaved if start >= oldest}
        self._unsaved.clear()
        self._has_unsaved.clear()
        try:
            await save_counts(self._hub.store, self._hub.process, steps)
        except BaseException:
            self._unsaved.update(steps)
            raise


async def read_activity(hub: Hub) -> Activity:
    stored, lag = await asyncio.gather(read_counts(hub.store), relay_delay(hub.store))
    until = stored.now - lag  # later endings still wait for the relay
    steps = {
        start: counts
        for start, counts in stored.steps.items()
        if stored.counted_from - STEP_SECONDS < start <= until
    }
    return Activity(
        now=_time(stored.now),
        counted_from=_time(stored.counted_from),
        counted_until=_time(until),
        step_seconds=STEP_SECONDS,
        steps=[_period(start, counts) for start, counts in steps.items()],
        total=_period(min(stored.steps), [each for counts in steps.values() for each in counts]),
    )


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _period(start: int, counts: list[Counts]) -> ActivityPeriod:
    states: Counter[str] = Counter()
    latencies: Counter[int] = Counter()
    for each in counts:
        states.update(each.states)
        latencies.update(each.latencies)
    return ActivityPeriod(
        start=_time(start),
        ended=dict(states),
        median=_percentile(latencies, 0.5),
        p95=_percentile(latencies, 0.95),
    )


def _percentile(latencies: Counter[int], fraction: float) -> float | None:
    """By nearest rank."""
    rank = fraction * latencies.total()
    for its_class, count in sorted(latencies.items()):
        rank -= count
        if rank <= 0:
            return round(_SHORTEST * _CLASS_RATIO**its_class, 4)
    return None
