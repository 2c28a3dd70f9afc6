"""A device's session: frame in, reply out. Every transport and dialect goes through it."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from msgspec import Raw
from msgspec.structs import replace

from toolbridge.core.calls.claims import claim_call, decide_on_call
from toolbridge.core.calls.results import accept_result
from toolbridge.core.devices.chat import Chat
from toolbridge.core.devices.delivery import Delivery, may_yet_start
from toolbridge.core.devices.early_claims import EarlyClaims
from toolbridge.core.devices.installs import list_grants, withdraw_grants
from toolbridge.core.hub import Hub
from toolbridge.core.tools.declarations import Declarations, read_declarations
from toolbridge.ledger.calls import device_side, of_install
from toolbridge.ledger.calls.device_side import ClaimOptions
from toolbridge.ledger.installs import registry
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.installs.registry import Connected
from toolbridge.protocol import frames
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import BackendFrame, DeviceFrame, Ok, RefusedFrame, Reply
from toolbridge.protocol.limits import clip
from toolbridge.protocol.tools import Rejection, Scope
from toolbridge.runtime.faults import as_refusal

# How long `open` waits for the open calls to be found, and then to be sent. A user with a great
# many gets `welcome` first, and the rest of them afterwards.
_OPENING_SECONDS = 0.25
_PAGE_LINGER_SECONDS = 10.0  # time for a reload


class Outlet(Protocol):
    """The transport's side of a session. Neither method may block or raise."""

    def send(self, frame: BackendFrame, /) -> None:
        """Deliver a frame that the device did not ask for."""

    def revoked(self, refusal: Refused) -> None:
        """The install was revoked: hang up."""


class Pace(Protocol):
    """What a transport knows of how much of what was sent has reached the device."""

    def is_behind(self) -> bool: ...
    async def has_room(self) -> None: ...


def check_protocol(hello: frames.Hello) -> None:
    if hello.protocol != frames.PROTOCOL_VERSION:
        raise Refused("bad_request", f"`protocol` must be {frames.PROTOCOL_VERSION}")


class DeviceSession:
    """`handle` works on its own, as plain HTTP uses it. `open` also makes calls arrive."""

    __slots__ = (
        "_catching_up",
        "_chat",
        "_declarations",
        "_declared_at",
        "_delivery",
        "_digest",
        "_early_claims",
        "_is_behind",
        "_names",
        "_opening",
        "_outlet",
        "_pace",
        "_page_digest",
        "_page_linger",
        "_renewing",
        "device",
        "hub",
        "on_close",
    )

    def __init__(self, hub: Hub, device: Device) -> None:
        hub.limits.check_ids(user_id=device.user_id, install_id=device.install_id)
        self.hub = hub
        self.device = device
        self.on_close: list[Callable[[], object]] = []
        self._outlet: Outlet | None = None
        self._pace: Pace | None = None
        self._renewing: asyncio.Task[None] | None = None
        self._delivery = Delivery(hub, self)
        self._early_claims: EarlyClaims | None = None
        self._chat: Chat | None = None
        self._declarations: Declarations | None = None  # this connection's
        self._digest: str | None = None  # of those, as they were stored
        self._page_digest: str | None = None  # likewise, of those that belong to its page
        self._page_linger = _PAGE_LINGER_SECONDS
        self._names: str | None = None  # the whole install's tools, between spaces
        self._declared_at: str | None = None  # when those were declared
        self._opening: tuple[asyncio.Event, list[Call]] | None = None  # until `welcome` is out
        self._catching_up: asyncio.Task[None] | None = None
        self._is_behind = False

    async def open(
        self,
        outlet: Outlet,
        tools: list[Raw] | None = None,
        *,
        pace: Pace | None = None,
        level: int = 1,
        page_id: str | None = None,
        page_linger: float = _PAGE_LINGER_SECONDS,
    ) -> None:
        """Send `welcome`, then every open call, and from then on each change.

        The page's tools stay for `page_linger` seconds after its last connection has closed.
        """
        self.hub.limits.check_ids(page_id=page_id)
        self._page_linger = page_linger
        sessions, welcomed, early = self.hub.sessions, asyncio.Event(), list[Call]()
        self._outlet, self._pace, self._opening = outlet, pace, (welcomed, early)
        self._delivery.is_brief = level >= 2
        connection = sessions.new_connection()
        self.device = replace(self.device, connection=connection, page_id=page_id)
        sessions.add(connection, self)
        try:
            connected, rejected = await self._connect(tools)
            if connected.has_open_calls:
                self._catching_up = sessions.spawn(self._delivery.review(connected.had), self)
                await asyncio.wait([self._catching_up], timeout=_OPENING_SECONDS)
            outlet.send(self.welcome(rejected))
            self._opening = None
            welcomed.set()
            for call in early:
                self.pass_on(call)
            if self._is_behind:
                self.catch_up()
            if self._delivery.fetching:
                await asyncio.wait([self._delivery.fetching], timeout=_OPENING_SECONDS)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self.device.connection:
            self.hub.sessions.remove(self.device.connection)
        self._outlet = None
        self._delivery.close()
        if self._catching_up:
            self._catching_up.cancel()
        while self.on_close:
            self.on_close.pop()()

    def welcome(self, rejected: list[Rejection]) -> frames.Welcome:
        return frames.Welcome(
            user_id=self.device.user_id,
            install_id=self.device.install_id,
            limits=self.hub.limits,
            rejected=rejected,
            api=frames.API_LEVEL,
        )

    def send(self, frame: BackendFrame) -> None:
        if self._outlet:
            self._outlet.send(frame)

    def hear(self, call: Call) -> None:
        self._delivery.hear(call)

    def hear_of_offer(self, call: Call, *, in_catalog: bool) -> None:
        """Handle a notice about a call that has no target, or just got one.

        Such notices go to all of the user's installs.
        """
        if call.install_id or call.finished_at:
            is_ours = call.install_id == self.device.install_id or call.id in self._delivery.known
        else:
            is_ours = in_catalog if self._names is None else self.has_tool(call.tool)
        if self._opening and self._names is None:  # its tools may be on their way
            self._is_behind = True
        elif is_ours and self._outlet:
            self._delivery.hear(call)

    def has_tool(self, name: str) -> bool:
        return self._names is None or f" {name} " in self._names

    async def has_room(self) -> None:
        if self._opening:
            await self._opening[0].wait()
        if self._pace:
            await self._pace.has_room()

    def is_link_full(self) -> bool:
        return self._pace is not None and self._pace.is_behind()

    def renew_leases(self) -> None:
        """Renew leases for a device whose own renewals or replies wait behind a large frame."""
        if self._delivery.held and (not self._renewing or self._renewing.done()):
            self._renewing = self.hub.sessions.spawn(self._delivery.renew_held())

    def pass_on(self, call: Call) -> None:
        if self._opening:
            return self._opening[1].append(call)
        if (
            self.device.page_id
            and not call.page_id
            and may_yet_start(call)
            and self._scope_of(call) == "page"
        ):
            return self._delivery.forget(call.id)  # it is for another tab's tool of that name
        early_claims = self._early_claims
        if call.state != "running":
            was_taken_up = self._delivery.held.pop(call.id, True)
            if early_claims and call.state == "queued" and not was_taken_up:
                early_claims.slots = 0  # the socket may be dead
        if self._outlet and not (early_claims and self._runs(call) and early_claims.takes(call)):
            self._outlet.send(frames.CallFrame(call=call))
        return None

    def _runs(self, call: Call) -> bool:
        return not self._declarations or call.tool in self._declarations.tools

    def _scope_of(self, call: Call) -> Scope | None:
        return (
            self._declarations.scope_of(call.tool, self.hub.toolbox) if self._declarations else None
        )

    def revoked(self) -> None:
        outlet = self._outlet
        self.close()
        if outlet:
            outlet.revoked(Refused("unauthorized", "This install was signed out."))

    def catch_up(self) -> None:
        """Read what notices may have missed, and register again if Redis has forgotten us."""
        self._is_behind, earlier = True, self._catching_up
        if self._outlet is None or self._opening:
            return
        if earlier and not earlier.done():
            earlier.remove_done_callback(self._catch_up_again)
            earlier.add_done_callback(self._catch_up_again)
        else:
            self._is_behind = False
            self._catching_up = self.hub.sessions.spawn(self._read_ledger(), self)

    def _catch_up_again(self, _: object) -> None:
        self.catch_up()

    async def caught_up(self) -> None:
        """As `catch_up`, and returns when all that was found has been sent."""
        await self._read_ledger()
        if self._delivery.fetching:
            await asyncio.wait([self._delivery.fetching])

    async def _read_ledger(self) -> None:
        hub = self.hub
        try:
            async with hub.sessions.turn_of(self.device.user_id):
                connected = await registry.check_in(hub.store, self.device, self._declared_at)
            self._note_tools(connected)
            # Which definitions are stored depends on the policy, which may have changed too.
            declarations = self._declarations
            if connected.is_new:
                self._page_digest = None
            if declarations and (
                connected.is_new or declarations.as_set(hub.toolbox).digest != self._digest
            ):
                connected = await self._store_declarations(declarations)
            else:
                await self._store_page()
        except Refused as refusal:
            if refusal.code != "unauthorized":
                raise
            return self.revoked()
        if connected.has_open_calls or self._delivery.known or self._delivery.held:
            await self._delivery.review(connected.had)
        return None

    async def _connect(self, tools: list[Raw] | None) -> tuple[Connected, list[Rejection]]:
        hub = self.hub
        if tools is None:
            return self._note_tools(await registry.connect(hub.store, self.device)), []
        declarations, rejected = await read_declarations(
            tools, self.device.user_id, hub.toolbox, hub.limits, has_page=bool(self.device.page_id)
        )
        return await self._store_declarations(declarations), rejected

    async def _store_declarations(self, declarations: Declarations) -> Connected:
        declared = declarations.as_set(self.hub.toolbox)
        connected = await registry.connect(self.hub.store, self.device, declared)
        self._declarations, self._digest = declarations, declared.digest
        self._note_tools(connected)
        await self._store_page()
        return connected

    async def _store_page(self) -> None:
        if not (self.device.page_id and self._declarations):
            return
        declared, earlier = self._declarations.as_set(self.hub.toolbox, "page"), self._page_digest
        if declared.digest != earlier:
            self._page_digest = ""  # unknown, if the answer is lost
            await registry.declare_page(
                self.hub.store, self.device, declared, self._page_linger, is_first=earlier is None
            )
            self._page_digest = declared.digest

    def _note_tools(self, connected: Connected) -> Connected:
        if connected.names is not None or connected.declared is None:
            self._declared_at = connected.declared
            self._names = connected.declared and f" {connected.names} "
        return connected

    async def declare(self, tools: list[Raw] | None) -> list[Rejection]:
        connected, rejected = await self._connect(tools)
        if connected.has_open_calls and self._outlet:
            await self._delivery.review(connected.had)
        elif connected.has_open_calls:
            await of_install.review_all(self.hub.store, self.device, connected.had)
        return rejected

    async def handle(self, frame: DeviceFrame) -> Reply:
        reply: Reply
        calls = self.hub.calls
        try:
            if isinstance(frame, frames.Claim):
                limits, options = calls.current.limits, None
                limits.check_claim(frame.call_id, frame.claim_id)
                if frame.replaces is not None:
                    limits.check_ids(replaces=frame.replaces)
                    options = ClaimOptions(replaces=frame.replaces)
                lease = await claim_call(calls, self.device, frame.call_id, frame.claim_id, options)
                assert isinstance(lease, int)
                self._delivery.held[frame.call_id] = frame.claim_id
                reply = Ok(lease_ms=lease)
            elif isinstance(frame, frames.Result):
                reply = Ok(duplicate=await accept_result(calls, self.device, frame))
                self._delivery.forget(frame.call_id)
            else:
                reply = await self._act(frame)
        except Exception as error:
            refusal = as_refusal(error, "frame_failed")
            reply = RefusedFrame.of(refusal)
            self.hub.refusals[refusal.code] += 1
        reply.ref = frame.ref
        return reply

    async def _act(self, frame: DeviceFrame) -> Ok:
        hub, device = self.hub, self.device
        match frame:
            case frames.ReportProgress(call_id=call_id, claim_id=claim_id):
                hub.limits.check_claim(call_id, claim_id)
                message = frame.message and clip(frame.message)
                lease_ms = await device_side.progress(
                    hub.store, device, call_id, claim_id, message, frame.fraction
                )
                self._delivery.held[call_id] = claim_id
                return Ok(lease_ms=lease_ms)
            case frames.SendChunk():
                reply = await hub.chunks.accept(device, frame)
                if reply.lease_ms:
                    self._delivery.held[frame.call_id] = frame.claim_id
                return reply
            case frames.Decide(call_id=call_id, decision=decision, reason=reason):
                is_repeat = await decide_on_call(hub.calls, device, call_id, decision, reason)
                return Ok(duplicate=is_repeat)
            case frames.Ready():
                if self._outlet:  # over plain HTTP there is nothing to send a grant on
                    self._early_claims = EarlyClaims(
                        hub, device, self._delivery, self.send, frame.slots
                    )
                return Ok()
            case frames.Ping():
                return Ok(limits=hub.limits)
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
                await of_install.revoke(hub.store, device)
                # After this reply has gone out.
                asyncio.get_running_loop().call_soon(self.revoked)
                return Ok()
            case _ if isinstance(frame, frames.ChatFrame):
                if self._chat is None:  # most connections never chat
                    self._chat = Chat(hub, self.send if self._outlet else None)
                    self.on_close.append(self._chat.close)
                return await self._chat.handle(device, frame)
        raise Refused("bad_request", "This connection has already said `hello`.")
