"""Keeps one connection told of its install's open calls, from notices and from the ledger."""

import asyncio
import itertools
from typing import Protocol

from msgspec import UNSET

from toolbridge.core.calls.reading import peek_all
from toolbridge.core.hub import Hub
from toolbridge.ledger.calls import of_install
from toolbridge.ledger.calls.agent_side import fill_in
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.batching import MAX_BATCH
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import unless_refused


class Recipient(Protocol):
    device: Device

    def catch_up(self) -> None: ...
    def has_tool(self, name: str) -> bool: ...
    def pass_on(self, call: Call) -> None: ...
    async def has_room(self) -> None: ...


class Delivery:
    """Calls are read a page at a time, and large ones singly, as fast as the device takes them."""

    __slots__ = ("_hub", "_recipient", "_wanted", "fetching", "held", "known")

    def __init__(self, hub: Hub, recipient: Recipient) -> None:
        self._hub = hub
        self._recipient = recipient
        self._wanted: dict[str, None] = {}  # an ordered set of the calls to read
        self.known: dict[str, int] = {}  # the revision last passed on, for each open call
        self.held: dict[str, bool] = {}  # what this connection has claimed: whether it knows that
        self.fetching: asyncio.Task[None] | None = None

    def hear(self, call: Call) -> None:
        if call.revision <= self.known.get(call.id, 0):
            return
        if call.raw_arguments is UNSET:
            self._fetch(call.id)
            return
        if call.finished_at or call.install_id not in (None, self._recipient.device.install_id):
            self.known.pop(call.id, None)
        else:
            self.known[call.id] = call.revision
        self._recipient.pass_on(call)

    def hold(self, call_id: str) -> None:
        if call_id in self.known:  # else it has ended meanwhile
            self.held[call_id] = True

    def forget(self, call_id: str) -> None:
        self.known.pop(call_id, None)
        self.held.pop(call_id, None)

    async def review(self, had: str | None = None) -> None:
        """Find the calls that are new to this connection, or have ended unnoticed."""
        unlisted = set(self.known)
        after: int | None = 0
        while after is not None:
            async with self._hub.sessions.turn_of(self._recipient.device.user_id):
                page = await of_install.review(self._hub.store, self._recipient.device, after, had)
            for call_id, _, revision, is_running in page.calls:
                unlisted.discard(call_id)
                is_own_change = is_running and call_id in self.held
                if revision > self.known.get(call_id, 0) and not is_own_change:
                    self._fetch(call_id)
            after = page.next
        for call_id in unlisted & self.known.keys():
            self._fetch(call_id)

    def close(self) -> None:
        self._wanted.clear()
        if self.fetching:
            self.fetching.cancel()

    def _fetch(self, call_id: str) -> None:
        self._wanted[call_id] = None
        if not self.fetching or self.fetching.done():
            self.fetching = self._hub.sessions.spawn(self._fetch_wanted(), self._recipient)

    async def _fetch_wanted(self) -> None:
        hub, recipient = self._hub, self._recipient
        while self._wanted:
            await recipient.has_room()
            async with hub.sessions.turn_of(self._recipient.device.user_id):
                ids = list(itertools.islice(self._wanted, MAX_BATCH))
                for call_id in ids:
                    del self._wanted[call_id]
                calls = await peek_all(hub.store, ids, without_output=True)
            large = []
            for call_id, call in zip(ids, calls, strict=True):
                if not call or not (
                    call.install_id or call.is_final or recipient.has_tool(call.tool)
                ):
                    self.forget(call_id)
                elif call.raw_arguments is UNSET:
                    large.append(call)
                else:
                    self.hear(call)
            for call in large:
                await recipient.has_room()
                if call.id not in self._wanted:  # else it has changed meanwhile, and is read again
                    with unless_refused("unknown_call"):
                        self.hear(await fill_in(hub.store, call, without_output=True))
        self.fetching = None
