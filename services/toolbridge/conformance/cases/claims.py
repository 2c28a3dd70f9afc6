"""A tool starts only under a granted claim, and keeps its lease."""

import asyncio
import signal

from toolbridge.conformance.calls import TracedCall
from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect, require
from toolbridge.conformance.contract import SHORT_LEASE
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import Frame, every, refusal


@case("P2")
async def claim_before_start(device: Device) -> None:
    """A tool does not start unless its claim is granted."""
    for code in ("already_claimed", "call_ended", "wrong_install", "from_the_future"):
        await _never_starts(device, refusal(code))


async def _never_starts(device: Device, reply: Frame) -> None:
    device.frames.answer = every("claim", reply)
    call = await device.submit("work")
    await device.until(f"the device claims {call}", lambda: call.sent_of("claim") or call.runs)
    call.expect_runs(0, "no claim for it was granted")
    device.frames.answer = lambda frame: reply if frame.get("call_id") == call.id else None
    await device.catch_up_with(call)
    call.expect_runs(0, f"its claim was refused as {reply['code']}")
    await call.cancel()


async def claimed_with_replies_held_up(device: Device, tool: str) -> TracedCall:
    """The claim is granted, but its `ok` waits until `device.link.replies_flow` is set."""

    def hold_up_replies(frame: Frame) -> None:
        if frame["type"] == "claim":
            device.link.replies_flow.clear()

    device.frames.answer = hold_up_replies
    call = await device.submit(tool, pickup_timeout=300)  # so it never comes as an early claim
    await call.until(f"{call} is claimed", lambda call: call.attempt)
    device.frames.answer = lambda frame: None
    return call


@case("P2", seconds=4)
async def slow_claim(device: Device) -> None:
    """A claim whose `ok` took longer than its lease is made again before the tool starts."""
    call = await claimed_with_replies_held_up(device, "work_idempotent")
    await call.lapses()
    await call.cancel()
    device.link.replies_flow.set()
    await device.catch_up_with(call)
    call.expect_runs(0, "the lease had lapsed before the claim's `ok` arrived")


@case("P2", seconds=8)
async def lease(device: Device) -> None:
    """A lease is renewed while the process lives, and taken again after it was frozen."""
    call = await device.hold_claimed("work_idempotent")
    await asyncio.sleep(SHORT_LEASE + 1)
    now = await call.refresh()
    expected = f"`progress` frames keep the lease of {call}, which is {SHORT_LEASE} s"
    require((now.state, now.attempt) == ("running", 1), expected, call.describe())

    device.signal(signal.SIGSTOP)
    await call.lapses()
    device.signal(signal.SIGCONT)
    await call.until(f"the device claims {call} again", lambda call: call.attempt == 2)
    call.open_gate()
    await call.completes(why="a tool that still runs goes on under the new claim")


@case("P2", seconds=5)
async def lost_claim(device: Device) -> None:
    """After `not_claimed`, a running tool goes on under a new claim."""
    call = await device.hold_claimed("work_idempotent")
    device.link.cut()
    await call.lapses()
    device.link.mend()
    await call.until(f"the device claims {call} again", lambda call: call.attempt == 2)
    call.open_gate()
    await call.completes(attempt=2, why="a tool that still runs goes on under the new claim")


@case("P4")
async def expired_while_asleep(device: Device) -> None:
    """A call that ended while the device slept never starts."""
    device.signal(signal.SIGSTOP)
    call = await device.submit("work", timeout=0.2)
    await call.fails("not_picked_up")
    device.signal(signal.SIGCONT)
    await device.catch_up_with(call)
    expect("`may_have_run`", call.latest.may_have_run, False)
    call.expect_runs(0, "its call had expired before it was claimed")


@case("P2", socket_only=True)
async def repeated_frames(device: Device) -> None:
    """A `call` frame that comes again, or late, starts nothing."""
    call = await device.hold("work")
    offer = device.frames.received_of("call", call.id)[0]
    await device.frames.pass_on(offer)
    call.open_gate()
    await call.completes()
    await device.frames.pass_on(offer)
    await device.catch_up_with(call)
    call.expect_runs(1, "the `call` frames were repeats")


@case("P1", socket_only=True)
async def other_install(device: Device) -> None:
    """A call that another install has taken, or that is running elsewhere, is left alone."""
    call = await device.submit("work")
    await call.completes()
    offer = device.frames.received_of("call", call.id)[0]["call"]
    others = {"a" * 32: {"install_id": "another"}, "b" * 32: {"state": "running", "attempt": 1}}
    for call_id, change in others.items():
        await device.frames.pass_on({"type": "call", "call": offer | change | {"id": call_id}})
    await device.catch_up()
    answered = [frame["type"] for frame in device.frames.sent if frame.get("call_id") in others]
    expect("the device's frames about calls that are not its own to run", answered, [])
    call.expect_runs(1, "the other calls were not its own to run")
