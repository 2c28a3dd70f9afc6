"""Idempotent calls that come already claimed."""

from toolbridge.conformance.calls import TracedCall
from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import Frame


async def until_ready(device: Device) -> None:
    """Reconnect and wait for `ready`.

    An earlier case may have left the old connection without grants.
    """
    device.frames.sent.clear()
    await device.reconnect()
    await device.until(
        "a device that declares `work_early` sends `ready` with some `slots`",
        lambda: any(each.get("slots") and each.reply for each in device.frames.sent_of("ready")),
    )


async def _grant_of(device: Device, call: TracedCall) -> Frame:
    return (await device.until(f"{call} comes as a `grant`", lambda: call.grants))[0]


def _kinds(call: TracedCall) -> list[str]:
    return [frame["type"] for frame in call.sent]


@case("P2", "work_early", socket_only=True)
async def one_round_trip(device: Device) -> None:
    """A grant starts its tool at once. A call that is not idempotent is still claimed."""
    await until_ready(device)
    early = await device.submit("work_early", {"value": 1})
    await early.completes(1, attempt=1)
    expect("the frames about a call that came as a grant", _kinds(early), ["result"])
    once = await device.submit("work")
    await once.completes()
    expect("the frames about any other call", _kinds(once), ["claim", "result"])
    expect("its grants", once.grants, [])


@case("P2", "work_early", socket_only=True, seconds=5)
async def held_up(device: Device) -> None:
    """A grant that was held up for longer than its lease is claimed before its tool starts."""
    await until_ready(device)
    held = device.frames.held = []
    call = await device.submit("work_early")
    grant = await _grant_of(device, call)
    await call.lapses()
    while grant in held:
        await device.frames.pass_on(held.pop(0))
    await device.until("the device answers the grant", lambda: call.sent or call.runs)
    call.expect_runs(0, "its grant may have been held up, and no claim was answered")
    answer = call.sent[0]["type"], call.sent[0].get("claim_id")
    expect("the device's answer to the grant", answer, ("claim", grant["claim_id"]))
    await device.frames.release()
    await call.completes()


@case("P2", "work_early", socket_only=True, seconds=2)
async def taken_up(device: Device) -> None:
    """A slow tool that reports nothing takes up its grant in time."""
    await until_ready(device)
    call = await device.hold("work_long_lease")
    await _grant_of(device, call)
    expected = "the device takes up the grant, by `progress` or `claim`"
    reply = await device.until(expected, lambda: call.sent[0].reply if call.sent else None)
    expect("the reply, to a frame that has 3 s to come", reply["type"], "ok")
    call.open_gate()
    await call.completes(attempt=1)


@case("P5", "work_early", socket_only=True, seconds=3)
async def crash(device: Device) -> None:
    """A grant is journalled, so that after a crash a new claim replaces it."""
    await until_ready(device)
    call = await device.hold_claimed("work_long_lease")
    grant = await _grant_of(device, call)
    await device.kill()
    call.open_gate()
    call_frames = len(call.sent)
    await device.start()
    await call.completes(runs=2, attempt=2)
    claims = [each.get("replaces") for each in call.sent[call_frames:] if each["type"] == "claim"]
    expect("`replaces` in the new process's claims", claims, [grant["claim_id"]])


@case("P4", "work_early", socket_only=True, seconds=2)
async def unanswered(device: Device) -> None:
    """A grant that never reached the device ends as one that may have run."""
    await until_ready(device)
    device.frames.held = []
    call = await device.submit("work_early", timeout=1.5)
    await call.fails("no_result", "never answered")
    expect("`may_have_run`", call.latest.may_have_run, True)
