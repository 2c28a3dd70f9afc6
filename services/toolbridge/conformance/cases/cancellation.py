"""A tool stops when its call ends."""

from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import LOST, every


@case("P3")
async def cancelled(device: Device) -> None:
    """Cancelling a call stops its tool."""
    call = await device.hold("work")
    await call.cancel()
    await call.tool_ends("because its call was cancelled")


@case("P3", seconds=3)
async def deadline(device: Device) -> None:
    """A tool stops when its call expires."""
    for timeout in (2, device.patience):  # on a busy machine the first may expire unstarted
        call = await device.submit_gated("work", timeout=timeout)
        await call.until(f"{call} expires", lambda call: call.is_final, timeout + device.patience)
        if call.runs:
            break
    await call.fails("no_result")
    await call.tool_ends("because its call expired")


@case("P3", seconds=2)
async def while_away(device: Device) -> None:
    """A device that was away when a call was cancelled finds out, and stops the tool."""
    call = await device.hold("work_idempotent")
    device.link.cut()
    await call.cancel()
    device.link.mend()
    await call.tool_ends("because a `progress` frame is refused as call_ended")


@case("P4", seconds=1)
async def late_result(device: Device) -> None:
    """A finished result is sent even if its call has ended, so that the agent learns of it."""
    device.frames.answer = every("result", LOST)
    call = await device.submit("work", {"value": "done"})
    await call.sends("result")
    device.link.cut()
    await call.cancel()
    device.frames.answer = lambda frame: None
    device.link.mend()

    async def has_late_result() -> bool:
        return (await call.refresh()).late_result

    expected = f"the device sends the unanswered result of {call} again, though it has ended"
    await device.until_async(expected, has_late_result)
    expect("the state and output", (call.latest.state, call.latest.output), ("cancelled", None))
