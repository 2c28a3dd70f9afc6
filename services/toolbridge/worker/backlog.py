"""The queued calls that wait for a free slot, and which of them to claim next."""

import itertools
import random
from collections import OrderedDict, deque
from collections.abc import Set

from toolbridge.protocol.calls import Call
from toolbridge.worker.early_claims import EarlyClaim

# After a lost race, the next claim is one of this many oldest calls. Each win narrows it again.
_SPREAD_AFTER_A_LOSS = 32


class Backlog:
    """The calls that this process could claim.

    Every process of an install hears every call. If all took the oldest, most would lose.
    """

    def __init__(self) -> None:
        self._ready: OrderedDict[str, Call] = OrderedDict()
        self._early: dict[str, EarlyClaim] = {}  # those of `_ready` that are claimed already
        self._set_aside: dict[str, Call] = {}
        self._declined: dict[str, Call] = {}
        self._reruns: deque[tuple[Call, str, None]] = deque()
        self._spread = 1

    def __len__(self) -> int:
        return len(self._ready) + len(self._reruns)

    def should_act_on(self, call: Call, is_queued: bool) -> bool:
        """Whether to act on a frame. If so, what was kept about its call is dropped."""
        places = self._ready, self._set_aside, self._declined
        held = places[0].get(call.id) or places[1].get(call.id) or places[2].get(call.id)
        if held is None:
            return True
        if held.revision >= call.revision:
            return False
        if is_queued and call.id in self._declined:
            self._declined[call.id] = call
            return False
        for place in (*places, self._early):
            place.pop(call.id, None)
        return True

    def add(self, call: Call) -> None:
        self._ready[call.id] = call

    def add_early(self, early: EarlyClaim) -> None:
        """Add a call that came already claimed. It goes first, because nobody else can run it."""
        self._ready[early.call.id], self._early[early.call.id] = early.call, early

    def add_rerun(self, call: Call, dead_claim_id: str) -> None:
        """An idempotent call that a dead process held. It goes ahead of those that never ran."""
        self._reruns.append((call, dead_claim_id, None))

    def set_aside(self, call: Call) -> None:
        """Keep an open call that this process cannot act on now, but may later."""
        self._set_aside[call.id] = call

    def take_set_aside(self) -> list[Call]:
        calls, self._set_aside = self._set_aside, {}
        return list(calls.values())

    def decline(self, call: Call) -> None:
        """Keep a call that this connection may not claim, with its tools as they are."""
        self._declined[call.id] = call

    def reconsider_declined(self) -> None:
        self._set_aside |= self._declined
        self._declined.clear()

    def forget_offers(self) -> None:
        """Forget the queued calls, since a new connection is sent every open call again."""
        for place in (self._ready, self._early, self._set_aside, self._declined):
            place.clear()

    def take(self, held_back: Set[str]) -> tuple[Call, str | None, EarlyClaim | None] | None:
        """The next call, with the claim that it replaces or the one that it came with.

        Calls to the tools that are `held_back` stay.
        """
        if self._early:
            call_id = next(iter(self._early))
            return self._ready.pop(call_id), None, self._early.pop(call_id)
        if self._reruns:
            return self._reruns.popleft()
        if not self._ready:
            return None
        free = (call for call in self._ready.values() if call.tool not in held_back)
        if not (oldest := list(itertools.islice(free, self._spread))):
            return None
        call = random.choice(oldest) if len(oldest) > 1 else oldest[0]
        return self._ready.pop(call.id), None, None

    def won(self) -> None:
        if self._spread > 1:
            self._spread -= 1

    def lost(self) -> None:
        self._spread = _SPREAD_AFTER_A_LOSS
