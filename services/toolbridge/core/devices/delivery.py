"""Sends one connection its install's open calls, from notices and from the ledger."""

import asyncio
import itertools
from typing import Protocol

from msgspec import UNSET

from toolbridge.core.calls.reading import peek_all
from toolbridge.core.hub import Hub
from toolbridge.ledger.calls import device_side, of_install
from toolbridge.ledger.calls.agent_side import fill_in
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.batching import MAX_BATCH
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.limits import SMALL_FRAME_BYTES


class Recipient(Protocol):
    device: Device

    def catch_up(self) -> None: ...
    def has_tool(self, name: str) -> bool: ...
    def pass_on(self, call: Call) -> None: ...
    def is_link_full(self) -> bool: ...
    async def has_room(self) -> None: ...


def may_yet_start(call: Call) -> bool:
    """Whether the call may still start. If not, a device has no use for its arguments."""
    return call.state != "running" and not call.finished_at


class Delivery:
    """Calls are read a page at a time, and large ones singly, as fast as the device takes them."""

    __slots__ = ("_hub", "_read", "_recipient", "_wanted", "fetching", "held", "is_brief", "known")

    def __init__(self, hub: Hub, recipient: Recipient) -> None:
        self._hub = hub
        self._recipient = recipient
        self._wanted: dict[str, None] = {}  # an ordered set of the calls to read
        self._read: dict[str, Call] = {}  # those that were, and wait for room on the link
        self.is_brief = False  # whether large arguments are left out where they are of no use
        self.known: dict[str, int] = {}  # the revision last passed on, for each open call
        self.held: dict[str, str] = {}  # this connection's claims; empty until a grant is taken up
        self.fetching: asyncio.Task[None] | None = None

    def hear(self, call: Call) -> None:
        if call.revision <= self.known.get(call.id, 0):
            return
        arguments = call.raw_arguments
        if arguments is UNSET:
            must_wait = self._needs_arguments(call)
        else:
            must_wait = len(arguments) > SMALL_FRAME_BYTES and self._recipient.is_link_full()
        if must_wait:
            self._fetch(call.id)
            return
        if self._read and self._read.get(call.id, call).revision <= call.revision:
            self._read.pop(call.id, None)
        self._pass_on(call)

    def _needs_arguments(self, call: Call) -> bool:
        return not self.is_brief or may_yet_start(call)

    def _pass_on(self, call: Call) -> None:
        if call.finished_at or call.install_id not in (None, self._recipient.device.install_id):
            self.known.pop(call.id, None)
        else:
            self.known[call.id] = call.revision
        self._recipient.pass_on(call)

    async def renew_held(self) -> None:
        async def renew(call_id: str, claim_id: str) -> None:
            store, device = self._hub.store, self._recipient.device
            try:
                await device_side.progress(store, device, call_id, claim_id, None, None)
            except Refused as refusal:
                if refusal.code != "unavailable" and self.held.get(call_id) == claim_id:
                    del self.held[call_id]

        await asyncio.gather(*(renew(*held) for held in self.held.items() if held[1]))

    def forget(self, call_id: str) -> None:
        self.known.pop(call_id, None)
        self.held.pop(call_id, None)

    async def review(self, had: str | None = None) -> None:
        """Find the calls that are new to this connection, or have ended unnoticed."""
        unlisted = self.known.keys() | self.held.keys()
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
        for call_id in unlisted:
            if call_id in self.known:
                self._fetch(call_id)
            else:  # the reply to its claim came after its ending
                self.held.pop(call_id, None)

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
            self._read = {}
            for call_id, call in zip(ids, calls, strict=True):
                if not call or not (
                    call.install_id or call.is_final or recipient.has_tool(call.tool)
                ):
                    self.forget(call_id)
                else:
                    self._read[call_id] = call
            # The small ones first, which hold nothing up.
            for call in sorted(self._read.values(), key=self._is_large):
                await recipient.has_room()
                with unless_refused("unknown_call"):
                    if self._is_large(call) and self._is_current(call):
                        await fill_in(hub.store, call, without_output=True)
                    if self._is_current(call):
                        self._pass_on(call)
                self._read.pop(call.id, None)
        self.fetching = None

    def _is_large(self, call: Call) -> bool:
        return call.raw_arguments is UNSET and self._needs_arguments(call)

    def _is_current(self, call: Call) -> bool:
        """Whether the call is unchanged since it was read.

        If not, it was sent already, or will be read again.
        """
        is_unchanged = call.id in self._read and call.id not in self._wanted
        return is_unchanged and call.revision > self.known.get(call.id, 0)
