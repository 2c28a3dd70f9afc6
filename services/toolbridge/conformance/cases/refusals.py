"""How a device handles temporary and permanent refusals."""

import asyncio
import secrets

from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect, require, shown
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import Frame, every, first, refusal


async def is_sent_again_after(device: Device, reply: Frame) -> None:
    for kind in ("consent", "claim", "result"):
        device.frames.answer = first(1, kind, reply)
        call = await device.submit("work_with_consent", {"decision": "allow_once", "value": 1})
        await call.completes(1, why=f"a `{kind}` frame is sent again after {shown(reply)}")
        expect(f"the number of `{kind}` frames", len(call.sent_of(kind)), 2)


async def _add_tool(device: Device) -> str:
    name = f"added_{secrets.token_hex(4)}"
    await (await device.submit("add_tool", {"name": name})).completes()
    return name


@case("P5", seconds=3)
async def passing(device: Device) -> None:
    """A frame that met `unavailable`, `rate_limited` or `internal` is sent again."""
    for code in ("unavailable", "rate_limited", "internal"):
        await is_sent_again_after(device, refusal(code))


@case("P5", seconds=1)
async def progress(device: Device) -> None:
    """A `progress` frame that met a fault does not stop its tool, and its report still arrives."""
    device.frames.answer = first(2, "progress", refusal("internal"))
    call = await device.hold_claimed("work")
    call.open_gate()
    await call.completes()


@case("P5", socket_only=True, seconds=2)
async def hello(device: Device) -> None:
    """A device states its level, and comes back after a fault at `hello`."""
    device.frames.answer = first(2, "hello", refusal("internal"))
    await device.reconnect()
    levels = [frame.get("api") for frame in device.frames.sent_of("hello")]
    expect("`api` in each `hello`", levels, [2, 2, 2])


@case("P8", seconds=3)
async def backoff(device: Device) -> None:
    """A result that keeps meeting a fault is sent again with pauses."""
    device.frames.answer = every("result", refusal("internal"))
    call = await device.submit("work")
    await call.sends("result", 2)
    await asyncio.sleep(1.5)
    tries = len(call.sent_of("result"))
    require(tries <= 20, "pauses between the tries", f"{tries} tries in about 1.5 s")
    device.frames.answer = lambda frame: None
    await call.completes(why="the device keeps a result that met `internal`")


@case("P8", "add_tool", socket_only=True)
async def claim(device: Device) -> None:
    """A claim that was refused for good is repeated only when the device's tools have changed."""
    for code in ("wrong_install", "from_the_future"):
        device.frames.answer = first(1, "claim", refusal(code))
        call = await device.submit("work")
        await call.sends("claim")
        await device.catch_up()
        offer = device.frames.received_of("call", call.id)[0]
        revised = offer["call"] | {"revision": offer["call"]["revision"] + 1}
        await device.frames.pass_on(offer | {"call": revised})
        await device.catch_up()
        expect(
            f"the frames about a call refused as {code}", [f["type"] for f in call.sent], ["claim"]
        )
        call.expect_runs(0, "its claim was refused")
        await _add_tool(device)
        await call.completes(why="a device claims again when its tools have changed")


@case("P5", "add_tool", seconds=3)
async def declaration(device: Device) -> None:
    """A declaration that may yet be taken is repeated."""
    for code in ("unavailable", "internal"):
        device.frames.sent.clear()
        device.frames.answer = first(3, "tools", refusal(code))
        name = await _add_tool(device)
        await device.until(
            f"the device sends `tools` a fourth time, after three met {code}",
            lambda: any(frame.reply for frame in device.frames.sent_of("tools")[3:]),
        )
        await (await device.submit(name, {"value": "added"})).completes("added")


@case("P8", "add_tool")
async def declaration_past_quota(device: Device) -> None:
    """A declaration that is past the quota is not repeated, and the old tools go on."""
    device.frames.answer = first(1, "tools", refusal("quota_exceeded"))
    await _add_tool(device)
    await device.until("the device sends `tools`", lambda: device.frames.sent_of("tools"))
    await device.catch_up()
    expect("the number of `tools` frames", len(device.frames.sent_of("tools")), 1)
