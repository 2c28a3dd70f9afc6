"""Trying again while Redis, a backend or another service is away."""

import random

RETRY_SECONDS = 0.5


def backoff(failures: int, first: float, longest: float, *, least_share: float = 0.5) -> float:
    """A pause that doubles with each failure. Random, so that many do not all return at once."""
    return min(longest, first * 2.0 ** min(failures, 16)) * random.uniform(least_share, 1)
