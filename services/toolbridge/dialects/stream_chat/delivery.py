"""How each of a message's calls reaches its install: as a step, as an event, or not by us."""

from dataclasses import dataclass
from typing import Literal

from toolbridge.core.devices.installs import list_tools
from toolbridge.core.hub import Hub
from toolbridge.dialects.claiming import Claimant
from toolbridge.dialects.stream_chat import channel_tools
from toolbridge.dialects.stream_chat.settings import StreamSettings
from toolbridge.dialects.stream_chat.steps import CLAIMED_STATUSES, is_claimed_as_step
from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Call, CallError
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, ErrorCode, Refused
from toolbridge.protocol.states import State
from toolbridge.protocol.tools import Tool

# Stored with the claim, so a call that went out as an event never becomes a step as well.
_AS_EVENT = "event"
_EVENT_STATUSES: dict[State, str] = dict.fromkeys(CLAIMED_STATUSES, _AS_EVENT)


@dataclass
class Delivery:
    """How one call reaches its install.

    Without an `install_id` there is no client to name, and the call cannot be claimed yet.
    """

    hub: Hub
    call: Call
    way: Literal["step", "event", "elsewhere"]
    install_id: str | None = None
    is_registered: bool = True
    shows_sources: bool = True

    @property
    def claimant(self) -> Claimant:
        assert self.install_id
        return claimant_for(self.hub, Device(user_id=self.call.user_id, install_id=self.install_id))

    @property
    def is_unclaimed(self) -> bool:
        return self.call.state in ("awaiting_consent", "queued")

    async def claim(self) -> None:
        """Try to claim the call. Whoever wins, `call` then has its current state."""
        statuses = _EVENT_STATUSES if self.way == "event" else CLAIMED_STATUSES
        try:
            await self.claimant.claim(self.call.id, dialect_statuses=statuses)
        except Refused as refusal:
            if refusal.code in UNKNOWN_OUTCOME_CODES:
                raise
        self.call = await agent_side.get(self.hub.store, self.call.id, without_output=True)

    async def fail(self, code: ErrorCode, message: str) -> None:
        self.call = await agent_side.end(
            self.hub.store, self.call.id, "failed", CallError(code, message)
        )

    async def fail_unless_registered(self) -> None:
        """A runner never answers for a tool that it lacks, so the agent would wait in vain."""
        if self.is_unclaimed and not self.is_registered:
            problem = f"The device has not registered the tool {self.call.tool} in this channel."
            await self.fail("not_implemented", problem)

    async def tool(self) -> Tool:
        tools = await list_tools(self.hub, self.call.user_id, self.install_id)
        name = self.call.tool
        return next((tool for tool in tools if tool.name == name), Tool(name=name))


def claimant_for(hub: Hub, device: Device) -> Claimant:
    return Claimant(hub, device, "stream-chat")


def is_claimed_as_event(call: Call) -> bool:
    return call.dialect_status == _AS_EVENT


async def plan_delivery(hub: Hub, settings: StreamSettings, call: Call) -> Delivery:
    if is_claimed_as_event(call):
        return Delivery(hub, call, "event", call.install_id)
    is_ours = is_claimed_as_step(call)
    if call.may_have_run and (call.is_final or not is_ours):
        return Delivery(hub, call, "step" if is_ours else "elsewhere")

    reaches = await channel_tools.reach(hub.store, call)
    if not is_ours and any(each.way == "native" for each in reaches):
        return Delivery(hub, call, "elsewhere")
    delivery = Delivery(hub, call, "step")
    if len(reaches) == 1:  # among several we cannot tell which is awake, and do not guess
        [reach] = reaches
        if reach.way == "revoked" and delivery.is_unclaimed:
            return Delivery(hub, call, "elsewhere")
        delivery.install_id, delivery.shows_sources = reach.install_id, reach.shows_sources
        delivery.is_registered = reach.way != "not_registered"

    may_be_event = settings.notify_as == "event" and call.mode == "notify" and not is_ours
    # Every listening device runs an event, and only one of them could have given consent.
    if (
        may_be_event
        and delivery.install_id
        and not (call.consent or (await delivery.tool()).consent)
    ):
        delivery.way = "event"
    return delivery
