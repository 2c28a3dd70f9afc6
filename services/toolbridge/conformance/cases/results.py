"""What a tool returns reaches its caller."""

from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect
from toolbridge.conformance.device import Device
from toolbridge.protocol.limits import Limits

_VALUES: list[object] = [
    *(None, False, 0, 1.5, "", "\0", "日本語 😀", [], {}, 2**63, -(2**63) - 1, 1e300),
    *('\\" 12345678901234567890', {"__proto__": [2**53 + 1, 0.1234567890123456]}),
]


@case("P5")
async def values(device: Device) -> None:
    """Any JSON value comes out as it went in, and no value is null."""
    for value in _VALUES:
        await (await device.submit("work", {"value": value})).completes(value)
    await (await device.submit("work")).completes(None)


@case("P3")
async def error(device: Device) -> None:
    """A tool that fails ends its call with its message, which may be clipped."""
    call = await device.submit("work", {"error": "No camera."})
    expect("the error's message", await call.fails("tool_error"), "No camera.")
    call = await device.submit("work", {"error": "😀" * 5000})
    message = await call.fails("tool_error")
    expect("the start of a long message", message[:2000], "😀" * 2000)


@case("P3", "not_json")
async def not_json(device: Device) -> None:
    """An output that is not JSON fails its call."""
    await (await device.submit("not_json")).fails("invalid_output")


@case("P3", direct=True, seconds=2)
async def size_limit(device: Device) -> None:
    """The limit on a result counts bytes, and one far past it still ends its call."""
    most = (Limits().max_result_bytes - len('""')) // len("é".encode())
    why = "the device must check a result against `limits.max_result_bytes` before it sends it"
    for length in (most + 1, 3 * most):
        await (await device.submit("work", {"length": length})).fails("too_large", why=why)
    await (await device.submit("work", {"length": most})).completes("é" * most)


@case("P5", seconds=2)
async def raised_limit(device: Device) -> None:
    """A device asks for the limits again before it reports `too_large`."""
    larger_than_a_frame = {"length": 1_000_000}
    async with device.on_own_deployment(max_result_bytes=1000):
        await (await device.submit("work", larger_than_a_frame)).fails("too_large")
        async with device.backend.deployment.backend(max_result_bytes=3_000_000):
            await device.catch_up()
            call = await device.submit("work", larger_than_a_frame)
            await call.completes(why="a `ping` would have shown that the limit was raised")


@case("P5", "photo")
async def attachments(device: Device) -> None:
    """A summary and attachments arrive."""
    call = await (await device.submit("photo")).completes({"width": 1})
    expect("the summary", call.summary, "Took a photo")
    attached = [(each.mime_type, each.data) for each in call.attachments]
    expect("the attachments", attached, [("image/png", bytes(range(256)))])


@case("P8")
async def progress(device: Device) -> None:
    """Progress arrives while its tool runs, and other calls run meanwhile."""
    call = await device.hold("work", {"progress": "At the gate"})
    report = (await call.shows_progress()).progress
    expect("the progress", report and (report.message, report.fraction), ("At the gate", 0.5))
    await device.catch_up()
    call.open_gate()
    await call.completes()
