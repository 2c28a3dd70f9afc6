"""A limit on frames per second."""

from time import monotonic


class Allowance:
    """A token bucket that holds one second's worth."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left = float("inf")
        self._at = monotonic()

    def take(self, per_second: int) -> bool:
        now = monotonic()
        self._left = min(per_second, self._left + (now - self._at) * per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
