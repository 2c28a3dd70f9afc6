"""Asks a backend for idempotent calls that are claimed already, which saves them a round trip."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic
from typing import NoReturn

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import MAX_SLOTS, GrantFrame, Ok, Ready, Welcome
from toolbridge.runtime.tasks import wait_for
from toolbridge.worker import clocks
from toolbridge.worker.connection import Connection
from toolbridge.worker.functions import ToolFunction

# The backend takes back a grant that it hears nothing of for a few seconds.
TAKE_UP_SECONDS = 1.0
# Over a longer round trip every grant would be taken back, which costs more than a claim.
_LONGEST_ROUND_TRIP = 2.0
_READIES_PER_LEASE = 2
_SHORTEST_PAUSE = 0.5
_LONGEST_PAUSE = 30.0


@dataclass(slots=True)
class EarlyClaim:
    """A `grant` frame as it arrived. `call.attempt` is as it stood before the claim."""

    call: Call
    claim_id: str
    lease: float
    made_after: clocks.Moment  # when the device sent a frame that was answered ahead of the grant
    take_up_by: float

    def may_start_at_once(self) -> bool:
        return monotonic() < self.take_up_by and clocks.is_within(self.lease, self.made_after)


class EarlyClaims:
    """Sends `ready` repeatedly, because only a recent answer shows that a grant was not delayed."""

    def __init__(
        self, connection: Connection, functions: Mapping[str, ToolFunction], slots: int
    ) -> None:
        self._connection = connection
        self._functions = functions
        self._slots = min(slots, MAX_SLOTS)
        self._is_offered = False  # by this backend, on this link
        self._is_asking = False  # as far as the backend knows
        self._is_far = False  # then `ready` asks for nothing, and only measures the round trip
        self._default_lease = 0.0
        self._leases: dict[str, float] = {}  # as claims showed them: the catalog may differ
        self._answered = connection.hello_sent
        self._changed = asyncio.Event()

    def welcomed(self, welcome: Welcome) -> None:
        self._is_offered = welcome.api >= 2 and self._connection.carries_grants
        self._is_asking, self._answered = False, self._connection.hello_sent
        self._default_lease = welcome.limits.default_lease
        self.ask_again()

    def receive(self, grant: GrantFrame) -> EarlyClaim:
        grant.call.attempt -= 1
        lease, take_up_by = grant.lease_ms / 1000, monotonic() + TAKE_UP_SECONDS
        return EarlyClaim(grant.call, grant.claim_id, lease, self._answered, take_up_by)

    def note_lease(self, idempotent_tool: str, lease: float) -> None:
        if self._leases.get(idempotent_tool) != lease:
            self._leases[idempotent_tool] = lease
            self.ask_again()

    def ask_again(self) -> None:
        """Send `ready` again.

        Needed when the tools change, and after a void grant, which makes the backend stop granting.
        """
        self._changed.set()

    def stop(self) -> None:
        self._slots = 0
        self.ask_again()

    async def keep_asking(self) -> NoReturn:
        while True:
            self._changed.clear()
            lease = self._shortest_lease() if self._is_offered else None
            slots = 0 if lease is None else self._slots
            sent = clocks.now()
            if slots or self._is_asking:
                self._is_asking = True
                # Sent only once, because the next connection may be to an older backend.
                ready = Ready(slots=0 if self._is_far else slots)
                if isinstance(await self._connection.ask_once(ready), Ok):
                    self._answered, self._is_asking = sent, slots > 0
                    if self._is_far != (is_far := monotonic() - sent[0] > _LONGEST_ROUND_TRIP):
                        self._is_far = is_far
                        self.ask_again()
            if self._is_asking:
                pause = min((lease or 0) / _READIES_PER_LEASE, _LONGEST_PAUSE)
                await wait_for(self._changed, max(sent[0] + pause - monotonic(), _SHORTEST_PAUSE))
            else:
                await self._changed.wait()

    def _shortest_lease(self) -> float | None:
        """The shortest lease among the idempotent tools, if there are any."""
        tools = [function.tool for function in list(self._functions.values())]
        self._leases = {t.name: self._leases[t.name] for t in tools if t.name in self._leases}
        declared = {t.name: t.lease or self._default_lease for t in tools if t.idempotent}
        return min((declared | self._leases).values(), default=None)
