"""Adds outcomes to their stream, many in one item."""

from collections.abc import Awaitable, Sequence

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.events import OUTCOMES_STREAM

_ADD_OUTCOMES = Script(__package__, "add_outcomes", read=int, replicated=True)


def add_outcomes(store: Store, keys: Sequence[str], calls: Sequence[bytes]) -> Awaitable[int]:
    """`calls` are JSON, one for each key."""
    return store.run(_ADD_OUTCOMES, OUTCOMES_STREAM, (OUTCOMES_STREAM, keys), *calls)
