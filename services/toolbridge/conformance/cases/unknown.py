"""What a later backend may send: frames, fields and codes that the device does not know."""

from toolbridge.conformance.case import case
from toolbridge.conformance.cases.refusals import is_sent_again_after
from toolbridge.conformance.checks import expect
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import Frame, first, refusal


@case("P8", socket_only=True)
async def frames(device: Device) -> None:
    """A frame of an unknown type is ignored, and the connection stays."""
    call = await device.hold("work")
    device.frames.sent.clear()
    await device.frames.pass_on({"type": "from_the_future"})
    await device.frames.pass_on({"type": "from_the_future", "call_id": call.id, "call": [1]})
    await device.catch_up()
    call.open_gate()
    await call.completes()
    expect("the number of new connections", len(device.frames.sent_of("hello")), 0)


def _with_more(frame: Frame) -> Frame:
    inner = {
        name: _with_more(frame[name]) for name in ("call", "limits", "consent") if frame.get(name)
    }
    return frame | inner | {"from_the_future": {"list": [1, None]}}


@case("P8")
async def fields(device: Device) -> None:
    """Unknown fields are ignored, in frames and in what they hold."""
    device.frames.edit = _with_more
    await device.reconnect()
    for tool in ("work_with_consent", "work_idempotent"):
        await (await device.submit(tool, {"decision": "allow_once", "value": 1})).completes(1)


@case("P3")
async def result_code(device: Device) -> None:
    """A result that is refused with an unknown code fails its call, and names the code."""
    device.frames.answer = first(1, "result", refusal("from_the_future"))
    await (await device.submit("work")).fails("tool_error", "from_the_future")


@case("P3")
async def ending_code(device: Device) -> None:
    """A call that ends with an unknown code stops its tool like any other."""

    def with_new_code(frame: Frame) -> Frame:
        if error := frame.get("call", {}).get("error"):
            error["code"] = "from_the_future"
        return frame

    device.frames.edit = with_new_code
    call = await device.hold_claimed("work_long_lease")  # a renewal would tell it too
    await call.cancel()
    await call.tool_ends("because its call has ended")


@case("P5", seconds=2)
async def unreadable_reply(device: Device) -> None:
    """A reply that cannot be read counts as `internal`, so its frame is sent again."""
    await is_sent_again_after(device, {"type": "ok", "lease_ms": "soon"})
    await is_sent_again_after(device, {"type": "refused", "code": 7})
