"""A histogram in plain numbers. Prometheus's own takes two locks for each observation."""

import itertools
from bisect import bisect_left


class Durations:
    __slots__ = ("_bounds", "_counts", "seconds")

    def __init__(self, bounds: tuple[float, ...]) -> None:
        self.seconds = 0.0
        self._bounds = bounds
        self._counts = [0] * (len(bounds) + 1)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(self._bounds, seconds)] += 1
        self.seconds += seconds

    def buckets(self) -> list[tuple[str, float]]:
        """The cumulative buckets, as a `HistogramMetricFamily` takes them."""
        labels = [*(str(float(bound)) for bound in self._bounds), "+Inf"]
        return list(zip(labels, itertools.accumulate(self._counts), strict=True))
