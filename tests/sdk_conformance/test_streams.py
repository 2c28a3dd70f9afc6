"""Generator tools: every chunk arrives, once and in order, and the result after the last."""

import re

import pytest

from tests.browser.waiting import reaches
from tests.sdk_conformance.conftest import Install
from tests.sdk_conformance.proxy import FrameProxy, first, refusal
from tests.support.backend import Backend, private_backend
from tests.support.proxy import Proxy
from tests.support.release import unpack_release
from tests.support.waiting import eventually, soon
from toolbridge import Refused

VALUES = ["a line\n", "", None, 0, 2**70, 1.5, [], {}, {"deep": [{"é": "😀"}]}]
GATED = {"before": ["a", "b"], "after": ["c"]}


async def chunks_of(bridge, call):
    async def read():
        return [chunk async for chunk in bridge.stream(call.id)]

    return await soon(read())


async def data_of(bridge, call):
    return [chunk.data for chunk in await chunks_of(bridge, call)]


async def until_streamed(bridge, call, count):
    async def read():
        async for chunk in bridge.stream(call.id):
            if chunk.seq == count:
                return

    await soon(read())


def furthest(process):
    return int(re.findall(r"yielding (\d+)\n", process.output)[-1])


async def test_any_json_is_a_chunk_and_the_output_is_null(bridge, device):
    call = await bridge.call("recite", {"before": VALUES}, user_id=device.user)
    assert (call.state, call.output, call.chunk_count) == ("completed", None, len(VALUES))
    assert await data_of(bridge, call) == VALUES


async def test_a_sync_generator_streams_and_returns_its_output(bridge, device):
    call = await bridge.submit("count", {"to": 5000}, user_id=device.user)
    chunks = await chunks_of(bridge, call)
    assert [(c.attempt, c.seq, c.data) for c in chunks] == [(1, n, n) for n in range(1, 5001)]
    assert (await bridge.get(call.id)).output == "counted"


async def test_a_generator_may_yield_nothing(bridge, device):
    call = await bridge.call("count", {"to": 0}, user_id=device.user)
    assert (call.output, await data_of(bridge, call)) == ("counted", [])


async def test_chunks_arrive_while_the_tool_runs(bridge, device):
    call = await bridge.submit("recite", GATED, user_id=device.user)
    await until_streamed(bridge, call, 2)
    assert (await bridge.get(call.id)).state == "running"
    device.open_gate(call)
    assert await data_of(bridge, call) == ["a", "b", "c"]


async def test_a_yielded_result_ends_the_tool(bridge, device):
    call = await bridge.call("recite", {"before": ["a"], "then": "result"}, user_id=device.user)
    assert (call.output, call.summary) == ("recited", "Said it all")
    assert await data_of(bridge, call) == ["a"]
    assert f"closed {call.id}" in device.processes[0].output


@pytest.mark.parametrize(
    ("then", "code", "naming"),
    [("raise", "tool_error", "It broke."), ("not_json", "invalid_output", "Chunk 3")],
)
async def test_a_failure_follows_the_chunks_before_it(bridge, device, then, code, naming):
    call = await bridge.call("recite", {"before": ["a", "b"], "then": then}, user_id=device.user)
    assert (call.error.code, naming in call.error.message) == (code, True)
    assert await data_of(bridge, call) == ["a", "b"]


@pytest.mark.parametrize(("tool", "arguments"), [("recite", GATED), ("count", {"to": 10**9})])
async def test_cancelling_closes_the_generator(bridge, device, tool, arguments):
    call = await bridge.submit(tool, arguments, user_id=device.user)
    await until_streamed(bridge, call, 2)
    await bridge.cancel(call.id)
    await device.until(lambda: f"closed {call.id}" in device.processes[0].output)
    assert not (await bridge.get(call.id)).late_result


async def test_a_tool_waits_for_a_link_that_does_not_answer(bridge, install, proxy):
    process = await install.start(proxy.url)

    def hold_replies(frame):
        if frame["type"] == "chunk" and frame["seq"] == 1:
            proxy.held = []

    proxy.answer = hold_replies
    call = await bridge.submit("count", {"to": 1000, "width": 10_000}, user_id=install.user)
    await eventually(lambda: proxy.held)
    # Another call's whole run gives the first tool time to run ahead, if it would.
    proxy.answer, unanswered, proxy.held = (lambda frame: None), proxy.held, None
    await bridge.call("echo", user_id=install.user)
    assert furthest(process) <= 14  # two frames of 64 KiB
    for frame in unanswered:
        await proxy.pass_on(frame)
    assert [int(data) for data in await data_of(bridge, call)] == list(range(1, 1001))


async def test_lost_replies_and_cut_links_repeat_and_lose_nothing(backend, bridge, install):
    async with Proxy(backend.port, delay=0.002) as link:
        await install.start(link.url)
        call = await bridge.submit("count", {"to": 20_000}, user_id=install.user)
        await until_streamed(bridge, call, 1000)
        await link.drop_replies(0.05)
        await until_streamed(bridge, call, 10_000)
        link.drop_connections()
        assert await data_of(bridge, call) == list(range(1, 20_001))
    assert install.runs_of(call) == 1


async def test_a_new_claim_gets_the_whole_stream_without_another_run(backend, bridge, install):
    async with Proxy(backend.port) as link:
        await install.start(link.url)
        call = await bridge.submit("recite_idempotent", GATED, user_id=install.user)
        reader = bridge.stream(call.id)
        read = [await soon(anext(reader)) for _ in "ab"]
        link.cut()
        await reaches(bridge, call, "queued")
        install.open_gate(call)
        link.mend()
        read += [chunk async for chunk in reader]
    expected = [(1, 1, "a"), (1, 2, "b"), (2, 1, "a"), (2, 2, "b"), (2, 3, "c")]
    assert [(chunk.attempt, chunk.seq, chunk.data) for chunk in read] == expected
    assert ((await bridge.get(call.id)).state, install.runs_of(call)) == ("completed", 1)


@pytest.mark.parametrize("lost", ["a", "c"])
async def test_chunks_that_a_failover_lost_are_sent_again(bridge, install, proxy, lost):
    """The proxy answers for the backend, as a primary does just before it dies."""
    await install.start(proxy.url)
    swallow = first(1, "chunk", {"type": "ok", "lease_ms": 15_000})
    proxy.answer = lambda frame: swallow(frame) if frame.get("data") == lost else None
    call = await bridge.submit("recite", {"before": ["a"], "after": ["c"]}, user_id=install.user)
    await eventually(lambda: proxy.sent_of("chunk"))
    install.open_gate(call)
    assert await data_of(bridge, call) == ["a", "c"]
    assert ((await bridge.get(call.id)).state, install.runs_of(call)) == ("completed", 1)


@pytest.mark.parametrize(
    ("tool", "are_chunks_stored", "ending", "runs"),
    [
        ("recite", True, "completed", 1),
        ("recite", False, "interrupted", 1),
        ("recite_idempotent", False, "completed", 2),
    ],
)
async def test_a_result_saved_before_a_crash_never_completes_half_a_stream(
    bridge, install, proxy, tool, are_chunks_stored, ending, runs
):
    process = await install.start(proxy.url)
    swallowed = {} if are_chunks_stored else {"chunk": {"type": "ok", "lease_ms": 2000}}
    proxy.answer = lambda frame: {"result": refusal("unavailable"), **swallowed}.get(frame["type"])
    call = await bridge.submit(tool, {"before": ["a", "b"]}, user_id=install.user)
    await eventually(lambda: proxy.sent_of("result"))
    process.kill()
    await install.start()
    assert await data_of(bridge, call) == (["a", "b"] if ending == "completed" else [])
    call = await bridge.get(call.id)
    assert (call.error.code if call.error else call.state, install.runs_of(call)) == (ending, runs)


@pytest.mark.parametrize(
    ("code", "ending"),
    [("quota_exceeded", "too_large"), ("bad_request", "tool_error"), ("from_later", "tool_error")],
)
async def test_a_refused_chunk_stops_the_tool_and_fails_the_call(
    bridge, install, proxy, code, ending
):
    process = await install.start(proxy.url)
    proxy.answer = lambda frame: refusal(code) if frame["type"] == "chunk" else None
    call = await soon(bridge.call("count", {"to": 10**9}, user_id=install.user))
    assert (call.error.code, "Refused for the test." in call.error.message) == (ending, True)
    assert f"closed {call.id}" in process.output


async def test_the_limits_end_the_call_and_many_streams_keep_within_the_rate(program, tmp_path):
    limits = {"max_stream_bytes": 50_000, "max_result_bytes": 1000, "max_frames_per_second": 100}
    with (
        private_backend(tmp_path, **limits) as backend,
        Install(program, backend, tmp_path) as install,
    ):
        async with backend.bridge() as bridge, FrameProxy(backend) as proxy:
            process, user = await install.start(proxy.url), install.user
            endless = await bridge.call("count", {"to": 10**9}, user_id=user)
            assert (endless.error.code, "50000" in endless.error.message) == ("too_large", True)
            await install.until(lambda: f"closed {endless.id}" in process.output)

            wide = await bridge.call("recite", {"before": ["a", "x" * 1000]}, user_id=user)
            assert (wide.error.code, "Chunk 2" in wide.error.message) == ("too_large", True)
            assert await data_of(bridge, wide) == ["a"]

            calls = [await bridge.submit("count", {"to": 10_000}, user_id=user) for _ in range(12)]
            for call in calls:
                assert (await reaches(bridge, call, "completed")).chunk_count == 10_000
            assert "rate_limited" not in {frame.get("code") for frame in proxy.received}


async def test_on_the_first_releases_backend_a_generator_says_why_it_cannot_run(
    program, backend, own_redis, tmp_path
):
    old = Backend(tmp_path, own_redis.url)
    old.env["PYTHONPATH"] = str(unpack_release(tmp_path / "release"))
    with old, Install(program, old, tmp_path) as install:
        async with old.bridge() as bridge, FrameProxy(old, sdk_from=backend) as proxy:
            process = await install.start(proxy.url)
            call = await bridge.call("count", {"to": 1, "width": 1}, user_id=install.user)
            assert (call.error.code, "too old" in call.error.message) == ("not_implemented", True)
            assert "yielding" not in process.output
            with pytest.raises(Refused, match="too old for streams"):
                await data_of(bridge, call)
