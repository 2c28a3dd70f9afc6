"""The queued calls that wait for a free slot, and which of them to claim next."""

import itertools
import random
from collections import OrderedDict, deque

from toolbridge.protocol.calls import Call

# After a lost race, the next claim is one of this many oldest calls. Each win narrows it again.
_SPREAD_AFTER_A_LOSS = 32


class Backlog:
    """Every process of an install hears every call. If all took the oldest, most would lose."""

    def __init__(self) -> None:
        self._ready: OrderedDict[str, Call] = OrderedDict()
        self._set_aside: dict[str, Call] = {}
        self._reruns: deque[tuple[Call, str]] = deque()
        self._spread = 1

    def __len__(self) -> int:
        return len(self._ready) + len(self._reruns)

    def get(self, call_id: str) -> Call | None:
        return self._ready.get(call_id) or self._set_aside.get(call_id)

    def add(self, call: Call) -> None:
        self._ready[call.id] = call

    def add_rerun(self, call: Call, dead_claim_id: str) -> None:
        """An idempotent call that a dead process held. It goes first."""
        self._reruns.append((call, dead_claim_id))

    def set_aside(self, call: Call) -> None:
        """Keep an open call that this process cannot act on now, but may later."""
        self._set_aside[call.id] = call

    def take_set_aside(self) -> list[Call]:
        calls, self._set_aside = self._set_aside, {}
        return list(calls.values())

    def remove(self, call_id: str) -> None:
        self._ready.pop(call_id, None)
        self._set_aside.pop(call_id, None)

    def forget_offers(self) -> None:
        """A new connection is told afresh what is open."""
        self._ready.clear()
        self._set_aside.clear()

    def take(self) -> tuple[Call, str | None]:
        """The next call, and the claim that it replaces."""
        if self._reruns:
            return self._reruns.popleft()
        if self._spread == 1:
            return self._ready.popitem(last=False)[1], None
        place = random.randrange(min(self._spread, len(self._ready)))
        return self._ready.pop(next(itertools.islice(self._ready, place, None))), None

    def won(self) -> None:
        self._spread = max(1, self._spread - 1)

    def lost(self) -> None:
        self._spread = _SPREAD_AFTER_A_LOSS
