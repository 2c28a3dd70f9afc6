"""A limit on frames per second."""

from functools import lru_cache
from time import monotonic

from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.errors import Refused
from toolbridge.web.services import Services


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


@lru_cache(maxsize=10_000)
def _allowance_of(install: int) -> Allowance:
    return Allowance()


def check_rate(services: Services, device: Device) -> None:
    """Count one HTTP request against its install."""
    rate = services.hub.limits.max_frames_per_second
    # By hash, because the ids have not been checked for length yet.
    if not _allowance_of(hash((device.user_id, device.install_id))).take(rate):
        raise Refused("rate_limited", f"The limit is {rate} requests a second.")
