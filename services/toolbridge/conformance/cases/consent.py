"""The person's answer decides whether a tool runs."""

import asyncio

from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect
from toolbridge.conformance.device import Device


@case("P6")
async def decisions(device: Device) -> None:
    """A denial runs nothing, `allow_once` runs one call, and `allow_always` the later ones too."""
    steps = ("deny", 0), ("allow_once", 1), ("deny", 0), ("allow_always", 1), ("deny", 1)
    for decision, runs in steps:  # at the last, nobody is asked any more
        call = await device.submit("work_with_consent", {"decision": decision, "value": "allowed"})
        if runs:
            await call.completes("allowed")
        else:
            await call.fails("denied")
            call.expect_runs(0, "consent was denied")
            expect("`may_have_run` after a denial", call.latest.may_have_run, False)
    await device.bridge.withdraw_grants(device.user)


@case("P6", seconds=1)
async def silence(device: Device) -> None:
    """An open prompt grants nothing and holds up no other call, and another tab may answer it."""
    call = await device.submit("work_with_consent")
    await device.catch_up()
    await asyncio.sleep(1)
    expect(
        "the state of a call that nobody answered", (await call.refresh()).state, "awaiting_consent"
    )
    call.expect_runs(0, "nobody has consented")
    allowed = {"type": "consent", "call_id": call.id, "decision": "allow_once"}
    await device.request("POST", "/v1/device", allowed)
    await call.completes(why="another client of the install allowed it")


@case("P6")
async def cancelled_prompt(device: Device) -> None:
    """A prompt whose call has ended makes way for the next."""
    unanswered = await device.submit("work_with_consent")
    await device.catch_up()
    await unanswered.cancel()
    await (await device.submit("work_with_consent", {"decision": "allow_once"})).completes()
    unanswered.expect_runs(0, "nobody consented")


@case("P6", "decline")
async def asking_later(device: Device) -> None:
    """A tool that asks the person itself reports a refusal as `denied`."""
    call = await device.submit("decline", {"error": "No camera."})
    message = await call.fails("denied")
    expect("the state and message", (call.latest.state, message), ("denied", "No camera."))
