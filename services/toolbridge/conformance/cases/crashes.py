"""The journal: what a new process does with the work of one that was killed."""

import asyncio

from toolbridge.conformance.calls import TracedCall
from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect, require
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import FrameProxy


@case("P2", seconds=3)
async def no_rerun(device: Device) -> None:
    """After a crash only an idempotent call runs again. Any other ends `interrupted`."""
    once, again = await device.hold("work"), await device.hold_claimed("work_long_lease")
    await device.kill()
    waiting = await device.submit("work")
    once.open_gate()
    again.open_gate()
    await device.start()

    await once.until(f"the new process ends {once} as interrupted", lambda call: call.is_final)
    once.expect_runs(1, "it is not idempotent, and had started before the crash")
    await once.fails("interrupted")
    await again.completes(runs=2, attempt=2, why="the new process claims it with `replaces`")
    await waiting.completes()


@case("P5", seconds=6)
async def saved_result(device: Device) -> None:
    """A result that was finished with no network outlives a crash, and is not computed again."""
    calls = [await device.hold_claimed(t, {"value": "kept"}) for t in ("work", "work_idempotent")]
    device.link.cut()
    for call in calls:
        call.open_gate()
    for call in calls:
        await call.tool_ends()
    await asyncio.gather(calls[1].lapses(), asyncio.sleep(2))  # time to write the journal
    await device.kill()
    device.link.mend()
    await device.start()
    for call in calls:
        await call.completes("kept", why="its result was in the journal")


@case("P2", seconds=3)
async def forgotten_call(device: Device) -> None:
    """A finished call that Redis lost and offers again is answered without another run."""

    async def make(arguments: dict[str, object]) -> TracedCall:
        return await device.submit("work", arguments, idempotency_key="the same")

    async def forget(call: TracedCall) -> None:
        await device.catch_up()  # by its end the device has had its `ok`
        await device.backend.deployment.forget(call.id)

    original = await make({"value": 1})
    await original.completes(1)
    for is_restarted in (False, True):
        await forget(original)
        if is_restarted:
            await device.kill()
            await device.start()
        again = await make(original.arguments)
        await again.completes(1, why="the device remembers a finished call for 10 minutes")
        expect("the id of the call that was offered again", again.id, original.id)
        is_new = again.latest.created_at > original.latest.created_at
        require(is_new, "Redis has forgotten the call", "it has not")

    await forget(original)
    other = await make(original.arguments | {"value": 2})
    await other.completes(2, runs=2, why="other arguments make it another call, with the same id")


@case("P2", seconds=3)
async def two_processes(device: Device) -> None:
    """A second process leaves a live one's journal alone, and each call runs once."""
    held = await device.hold("work")
    async with FrameProxy(device.backend.port) as frames:
        second = device.spawn(frames.url)
        try:
            await device.until(
                "a second process on the same TOOLBRIDGE_STATE_DIR connects, or exits",
                lambda: frames.received or second.status is not None,
                2 * device.patience,
            )
            calls = await asyncio.gather(*(device.submit("work") for _ in range(30)))
            for call in calls:
                await call.completes()
            held.open_gate()
            await held.completes(why="the process that ran it was alive all along")
        finally:
            await second.kill()
