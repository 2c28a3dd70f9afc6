"""A device's session: frame in, reply out. Every transport and dialect goes through it."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from msgspec import Raw
from msgspec.structs import replace

from toolbridge.core.calls.results import accept_result
from toolbridge.core.devices.chat import Chat
from toolbridge.core.devices.installs import list_grants, withdraw_grants
from toolbridge.core.hub import Hub
from toolbridge.core.tools.declarations import read_declarations
from toolbridge.ledger.calls import device_side
from toolbridge.ledger.calls.device_side import ClaimItem, DecideItem, ProgressItem
from toolbridge.ledger.installs import registry
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.installs.registry import DeclaredSet, Updates
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol import frames
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import BackendFrame, DeviceFrame, Ok, RefusedFrame, Reply
from toolbridge.protocol.limits import clip
from toolbridge.protocol.tools import Rejection


class Outlet(Protocol):
    """The transport's side of a session. Neither method may block or raise."""

    def send(self, frame: BackendFrame) -> None:
        """Deliver a frame that the device did not ask for."""

    def revoked(self, refusal: Refused) -> None:
        """The install was revoked: hang up."""


def check_protocol(hello: frames.Hello) -> None:
    if hello.protocol != frames.PROTOCOL_VERSION:
        raise Refused("bad_request", f"`protocol` must be {frames.PROTOCOL_VERSION}")


class DeviceSession:
    """`handle` works on its own, as plain HTTP uses it. `open` also makes calls arrive."""

    __slots__ = ("_chat", "_declared", "_early", "_known", "_outlet", "device", "hub", "on_close")

    def __init__(self, hub: Hub, device: Device) -> None:
        hub.limits.check_ids(user_id=device.user_id, install_id=device.install_id)
        self.hub = hub
        self.device = device
        self.on_close: list[Callable[[], object]] = []
        self._outlet: Outlet | None = None
        self._chat: Chat | None = None
        self._declared: DeclaredSet | None = None
        self._known: dict[str, int] = {}  # the revision last sent of each open call
        self._early: list[Call] | None = None  # notices that came before `welcome` went out

    async def open(self, outlet: Outlet, tools: list[Raw] | None = None) -> None:
        """Send `welcome`, then every open call, and from then on each change."""
        hub = self.hub
        self._outlet, self._early = outlet, []
        connection = hub.sessions.add(self, shard_of(self.device.user_id))
        self.device = replace(self.device, connection=connection)
        try:
            updates, rejected = await self._connect(tools)
        except BaseException:
            self.close()
            raise
        outlet.send(self.welcome(rejected))
        early, self._early = self._early, None
        for call in (*updates.calls, *early):
            self.deliver(call)

    def close(self) -> None:
        if self.device.connection:
            self.hub.sessions.remove(self.device.connection, shard_of(self.device.user_id))
        self._outlet = None
        while self.on_close:
            self.on_close.pop()()

    def welcome(self, rejected: list[Rejection]) -> frames.Welcome:
        device, limits = self.device, self.hub.limits
        return frames.Welcome(
            user_id=device.user_id,
            install_id=device.install_id,
            limits=limits,
            rejected=rejected,
            api=frames.API_LEVEL,
        )

    def send(self, frame: BackendFrame) -> None:
        if self._outlet:
            self._outlet.send(frame)

    def deliver(self, call: Call) -> None:
        if self._early is not None:
            self._early.append(call)
        elif call.revision > self._known.get(call.id, 0):
            if call.is_final or call.install_id not in (None, self.device.install_id):
                self._known.pop(call.id, None)
            else:
                self._known[call.id] = call.revision
            self.send(frames.CallFrame(call=call))

    def revoked(self) -> None:
        outlet = self._outlet
        self.close()
        if outlet:
            outlet.revoked(Refused("unauthorized", "This install was signed out."))

    async def catch_up(self) -> None:
        """Read what notices may have missed, and register again if Redis has forgotten us."""
        if self._outlet is None or self._early is not None:
            return
        store = self.hub.store
        try:
            updates = await registry.connect(store, self.device, known=dict(self._known))
            if updates.is_new and self._declared and self._outlet:
                self._take(updates)
                updates = await registry.connect(
                    store, self.device, declared=self._declared, known=dict(self._known)
                )
        except Refused as refusal:
            if refusal.code != "unauthorized":
                raise
            self.revoked()
        else:
            self._take(updates)

    def _take(self, updates: Updates) -> None:
        for call_id in updates.gone:
            self._known.pop(call_id, None)
        for call in updates.calls:
            self.deliver(call)

    async def _connect(self, tools: list[Raw] | None) -> tuple[Updates, list[Rejection]]:
        hub, declared, rejected = self.hub, None, list[Rejection]()
        if tools is not None:
            declared, rejected = read_declarations(tools, hub.toolbox, hub.limits)
        known = dict(self._known)
        updates = await registry.connect(hub.store, self.device, declared=declared, known=known)
        self._declared = declared or self._declared
        return updates, rejected

    async def declare(self, tools: list[Raw] | None) -> list[Rejection]:
        updates, rejected = await self._connect(tools)
        if self._outlet:
            self._take(updates)
        return rejected

    async def handle(self, frame: DeviceFrame) -> Reply:
        try:
            reply: Reply = await self._act(frame)
        except Refused as refusal:
            reply = RefusedFrame.of(refusal)
            self.hub.refusals[refusal.code] += 1
        reply.ref = frame.ref
        return reply

    async def _act(self, frame: DeviceFrame) -> Ok:
        hub, device = self.hub, self.device
        match frame:
            case frames.Claim(call_id=call_id, claim_id=claim_id, replaces=replaces):
                hub.limits.check_ids(call_id=call_id, claim_id=claim_id, replaces=replaces)
                claim = ClaimItem(
                    device=device, call_id=call_id, claim_id=claim_id, replaces=replaces
                )
                return Ok(lease_ms=await device_side.claim(hub.store, claim))
            case frames.Result():
                duplicate = await accept_result(hub.calls, device, frame)
                self._known.pop(frame.call_id, None)
                return Ok(duplicate=duplicate)
            case frames.ReportProgress():
                hub.limits.check_ids(call_id=frame.call_id, claim_id=frame.claim_id)
                progress = ProgressItem(
                    device=device,
                    call_id=frame.call_id,
                    claim_id=frame.claim_id,
                    message=frame.message and clip(frame.message),
                    fraction=frame.fraction,
                )
                return Ok(lease_ms=await device_side.progress(hub.store, progress))
            case frames.Decide():
                hub.limits.check_ids(call_id=frame.call_id)
                decision = DecideItem(
                    device=device,
                    call_id=frame.call_id,
                    decision=frame.decision,
                    reason=frame.reason and clip(frame.reason),
                )
                return Ok(duplicate=await device_side.decide(hub.store, decision))
            case frames.Ready():
                return Ok()
            case frames.Declare():
                return Ok(rejected=await self.declare(frame.tools))
            case frames.ListGrants():
                grants = await list_grants(hub, device.user_id, device.install_id, asker=device)
                return Ok(grants=grants)
            case frames.WithdrawGrant():
                await withdraw_grants(
                    hub, device.user_id, device.install_id, frame.tool, asker=device
                )
                return Ok()
            case frames.SignOut():
                await registry.revoke(hub.store, device)
                # After this reply has gone out.
                asyncio.get_running_loop().call_soon(self.revoked)
                return Ok()
            case frames.Hello():
                raise Refused("bad_request", "This connection has already said `hello`.")
        if self._chat is None:  # most connections never chat
            self._chat = Chat(hub, self.send if self._outlet else None)
            self.on_close.append(self._chat.close)
        return await self._chat.handle(device, frame)
