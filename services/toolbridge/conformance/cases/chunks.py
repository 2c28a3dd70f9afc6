"""Streams: every chunk arrives, once and in order, and the result after the last."""

import asyncio
from typing import Any

from toolbridge.conformance.calls import TracedCall
from toolbridge.conformance.case import case
from toolbridge.conformance.checks import Failure, expect
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import REFUSAL_MESSAGE, Answer, Frame, every, first, refusal

_VALUES: list[object] = ["a line\n", "", None, 0, 2**70, 1.5, [], {}, {"deep": [{"é": "😀"}]}]
_AROUND_THE_GATE = {"before": ["a", "b"], "after": ["c"]}
_ENDLESS = {"to": 10**9}
_STORED: Frame = {"type": "ok", "lease_ms": 3000}  # as a primary says just before it dies


async def read(device: Device, call: TracedCall, count: int | None = None) -> list[Any]:
    """The chunks' values, up to `count` or to the call's end."""
    values: list[Any] = []
    try:
        async with asyncio.timeout(device.patience):
            async for chunk in device.bridge.stream(call.id):
                values.append(chunk.data)
                if len(values) == count:
                    return values
    except TimeoutError:
        pass
    else:
        if count is None:
            return values
    await call.refresh()
    expected = f"{call} streams {f'{count} chunks' if count else 'to its end'}"
    raise Failure(expected, f"after {len(values)} chunks {call.describe()}")


async def _streams(device: Device, call: TracedCall, values: list[Any]) -> None:
    await call.completes(None)
    expect(f"the chunks of {call}", await read(device, call), values)


@case("P5", "recite", "count")
async def values(device: Device) -> None:
    """Any JSON is a chunk, and a stream may be long or empty."""
    call = await device.submit("recite", {"before": _VALUES})
    await _streams(device, call, _VALUES)
    expect("`chunk_count`", call.latest.chunk_count, len(_VALUES))
    for to in (0, 5000):
        await _streams(device, await device.submit("count", {"to": to}), list(range(1, to + 1)))


@case("P5", "recite")
async def while_running(device: Device) -> None:
    """Chunks arrive while their tool runs."""
    call = await device.hold("recite", _AROUND_THE_GATE)
    await read(device, call, 2)
    expect("the call's state", (await call.refresh()).state, "running")
    call.open_gate()
    await _streams(device, call, ["a", "b", "c"])


@case("P5", "recite")
async def error(device: Device) -> None:
    """A failure follows the chunks before it."""
    call = await device.submit("recite", {"before": ["a", "b"], "error": "It broke."})
    await call.fails("tool_error", "It broke.")
    expect("the chunks", await read(device, call), ["a", "b"])


@case("P3", "recite", "count")
async def cancelled(device: Device) -> None:
    """Cancelling stops a stream, whether it waits or never does."""
    for tool, arguments in (("recite", _AROUND_THE_GATE), ("count", _ENDLESS)):
        call = await device.hold(tool, arguments)
        await read(device, call, 2)
        await call.cancel()
        await call.tool_ends("because its call was cancelled")
        await device.catch_up()
        expect(
            "`late_result` of a stream that was stopped", (await call.refresh()).late_result, False
        )


@case("P5", "count", direct=True, seconds=2)
async def cuts(device: Device) -> None:
    """Lost replies and cut links repeat nothing and lose nothing."""
    device.link.delay = 0.002
    call = await device.submit("count", {"to": 20_000})
    await read(device, call, 1000)
    await device.link.drop_replies(0.05)
    await read(device, call, 10_000)
    device.link.drop_connections()
    await _streams(device, call, list(range(1, 20_001)))


@case("P2", "recite_idempotent", seconds=5)
async def new_claim(device: Device) -> None:
    """A new claim gets the whole stream from 1, without another run."""
    call = await device.hold("recite_idempotent", _AROUND_THE_GATE)
    await read(device, call, 2)
    device.link.cut()
    await call.lapses()
    call.open_gate()
    device.link.mend()
    await call.completes(attempt=2)
    resumed = device.bridge.stream(call.id, attempt=1, after=2)
    chunks = [(chunk.attempt, chunk.seq, chunk.data) async for chunk in resumed]
    expect("each chunk's attempt, `seq` and data", chunks, [(2, 1, "a"), (2, 2, "b"), (2, 3, "c")])


def _losing_once(value: str) -> Answer:
    lose = first(1, "chunk", _STORED)
    return lambda frame: lose(frame) if frame.get("data") == value else None


@case("P5", "recite")
async def failover(device: Device) -> None:
    """Chunks that Redis acknowledged and then lost are sent again."""
    for lost in ("a", "c"):
        device.frames.answer = _losing_once(lost)
        call = await device.hold("recite", {"before": ["a"], "after": ["c"]})
        await call.sends("chunk")
        call.open_gate()
        await _streams(device, call, ["a", "c"])


@case("P5", "recite", "recite_idempotent", seconds=3)
async def crash(device: Device) -> None:
    """A result that was saved before a crash never completes half a stream."""

    def store_no_result(frame: Frame) -> Frame | None:
        if frame["type"] == "result":
            return refusal("unavailable")
        return _STORED if frame.get("data") in ("x", "y") else None

    device.frames.answer = store_no_result
    whole = await device.submit("recite", {"before": ["a", "b"]})
    lost = await device.submit("recite", {"before": ["x", "y"]})
    repeatable = await device.submit("recite_idempotent", {"before": ["x", "y"]})
    for call in (whole, lost, repeatable):
        await call.sends("result")
    await device.kill()
    device.frames.answer = lambda frame: None
    await device.start()

    await _streams(device, whole, ["a", "b"])
    await lost.fails("interrupted")
    lost.expect_runs(1, "it is not idempotent")
    expect("the chunks of the interrupted call", await read(device, lost), [])
    await repeatable.completes(runs=2, why="its chunks were lost, and it is idempotent")
    expect("the chunks of the call that ran again", await read(device, repeatable), ["x", "y"])


@case("P3", "count")
async def refused(device: Device) -> None:
    """A chunk that is refused for good stops its tool and fails its call."""
    endings = {"quota_exceeded": "too_large", "bad_request": "tool_error", "later": "tool_error"}
    for code, ending in endings.items():
        device.frames.answer = every("chunk", refusal(code))
        call = await device.submit("count", _ENDLESS)
        await call.fails(ending, REFUSAL_MESSAGE)
        await call.tool_ends(f"because its chunk was refused as {code}")


@case("P8", "recite", "count", seconds=5)
async def limits(device: Device) -> None:
    """The limits on size end a stream, and many streams at once keep within the rate of frames."""
    async with device.on_own_deployment(
        max_stream_bytes=50_000, max_result_bytes=1000, max_frames_per_second=100
    ):
        endless = await device.submit("count", _ENDLESS)
        await endless.fails("too_large", "50000")
        await endless.tool_ends("because its call has ended")

        wide = await device.submit("recite", {"before": ["a", "x" * 1000]})
        await wide.fails("too_large")
        expect("the chunks before the one that was too large", await read(device, wide), ["a"])

        calls = [await device.submit("count", {"to": 10_000}) for _ in range(12)]
        for call in calls:
            done = await call.completes(why="chunks that wait are sent together, in `more`")
            expect("`chunk_count`", done.chunk_count, 10_000)
        limited = [each for each in device.frames.received if each.get("code") == "rate_limited"]
        expect("the number of frames refused as rate_limited", len(limited), 0)
