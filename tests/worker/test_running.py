"""A worker runs calls, on every link."""

import asyncio
import sys
import threading

import pytest

from tests.support.waiting import soon
from tests.worker.support import final, until
from toolbridge.worker import Attachment, Denied, ToolContext, ToolResult, Worker


async def test_sync_and_async_tools_answer_with_values_as_they_went_in(serve, link, bridge, user):
    worker, value = Worker(), {"empty": [], "large": 2**63, "odd": "\x00é🙂"}

    @worker.tool
    async def echo(value: dict):
        return value

    @worker.tool()
    def thread(context: ToolContext):
        return [threading.current_thread() is threading.main_thread(), context.call.user_id]

    await serve(worker, link)
    assert (await bridge.call("echo", {"value": value}, user_id=user)).output == value
    assert (await bridge.call("thread", user_id=user)).output == [False, user]


@pytest.mark.parametrize("kind", ["sync", "async"])
async def test_whatever_a_tool_raises_ends_only_its_own_call(serve, bridge, user, kind):
    worker = Worker()
    raised = {
        ("failed", "tool_error", "disk is full"): OSError("disk is full"),
        ("failed", "tool_error", "KeyError"): KeyError(),
        ("failed", "tool_error", "SystemExit: 3"): SystemExit(3),
        ("failed", "tool_error", "CancelledError"): asyncio.CancelledError(),
        ("failed", "tool_error", "odd ?"): ValueError("odd \udcff"),
        ("failed", "not_implemented", "not here"): NotImplementedError("not here"),
        ("denied", "denied", "not now"): Denied("not now"),
    }

    def fail(which: int):
        raise list(raised.values())[which]

    async def fail_async(which: int):
        fail(which)

    worker.tool(fail if kind == "sync" else fail_async, name="fail")
    await serve(worker)
    for which, expected in enumerate(raised):
        call = await bridge.call("fail", {"which": which}, user_id=user)
        assert (call.state, call.error.code, call.error.message) == expected


async def test_attachments_travel_whole(serve, link, bridge, user):
    worker, image = Worker(), Attachment("image/png", bytes(range(256)) * 4096)
    note = Attachment("text/plain", b"")
    worker.tool(lambda: image, name="one")
    worker.tool(lambda: [image, note], name="two")
    worker.tool(lambda: ToolResult({"n": 1}, "Took a photo", [note]), name="all")
    await serve(worker, link)

    one, two, everything = [await bridge.call(name, user_id=user) for name in ("one", "two", "all")]
    assert (one.output, one.attachments) == (None, (image,))
    assert two.attachments == (image, note)
    assert (everything.output, everything.summary) == ({"n": 1}, "Took a photo")
    assert everything.attachments == (note,)


async def test_an_output_that_cannot_be_sent_still_ends_its_call(serve, link, bridge, user):
    worker, deep = Worker(), []
    for _ in range(100):
        deep = [deep]
    worker.tool(lambda: "x" * 20_000_000, name="huge")
    worker.tool(lambda: "x" * 100, name="capped", max_output_bytes=50)
    worker.tool(lambda: deep, name="deep")
    worker.tool(lambda: sys.stdout.__class__, name="odd")
    worker.tool(lambda: Attachment("image/png", "not bytes"), name="text")
    worker.tool(lambda: 1, name="off_schema", output_schema={"type": "string"})
    await serve(worker, link)

    codes = [(await bridge.call(tool.name, user_id=user)).error.code for tool in worker.tools]
    assert codes == ["too_large"] * 3 + ["invalid_output"] * 3


async def test_no_more_calls_are_claimed_than_there_are_slots(serve, link, bridge, user):
    worker, started, gate = Worker(), asyncio.Queue(), asyncio.Event()

    @worker.tool
    async def hold():
        started.put_nowait(None)
        await gate.wait()

    await serve(worker, link, concurrency=2)
    calls = [await bridge.submit("hold", user_id=user) for _ in range(5)]
    await soon(started.get()), await soon(started.get())
    await worker.grants()  # a round trip behind any further claim
    states = [(await bridge.get(call.id)).state for call in calls]
    assert sorted(states) == ["queued"] * 3 + ["running"] * 2
    gate.set()
    assert {(await final(bridge, call)).state for call in calls} == {"completed"}


async def test_progress_shows_on_the_call(serve, link, bridge, user):
    worker, gate = Worker(), threading.Event()

    @worker.tool
    def copy(context: ToolContext):
        for done in range(501):
            context.progress(f"{done} files", done / 1000)
        gate.wait(30)

    await serve(worker, link)
    call = await bridge.submit("copy", user_id=user)
    call = await until(bridge, call, lambda call: call.progress and call.progress.fraction == 0.5)
    assert call.progress.message == "500 files"
    gate.set()


async def test_a_tool_that_outlasts_its_lease_keeps_its_claim(serve, link, bridge, user):
    worker = Worker()

    @worker.tool(idempotent=True, lease=3)
    async def slow():
        await asyncio.sleep(4.5)

    await serve(worker, link)
    call = await bridge.call("slow", user_id=user)
    assert (call.state, call.attempt) == ("completed", 1)


async def test_tools_come_and_go_while_the_worker_runs(serve, link, bridge, user):
    worker, gate = Worker(), asyncio.Event()
    await serve(worker, link, concurrency=1)

    @worker.tool
    async def hold():
        await gate.wait()

    await worker.wait_connected()
    assert [tool.name for tool in await bridge.tools(user)] == ["hold"]
    running = await bridge.submit("hold", user_id=user)
    await until(bridge, running, lambda call: call.state == "running")
    waiting = await bridge.submit("hold", user_id=user)

    worker.remove_tool("hold")
    assert (await final(bridge, waiting)).error.code == "not_implemented"
    gate.set()
    assert (await final(bridge, running)).state == "completed"


async def test_an_untargeted_call_runs_on_one_install(serve, link, bridge, user):
    runs = []
    for install_id in ("laptop", "desk"):
        worker = Worker()
        worker.tool(lambda n, here=install_id: runs.append(n) or here, name="where")
        await serve(worker, link, install_id)

    asked = (bridge.call("where", {"n": n}, user_id=user) for n in range(20))
    assert all(call.output == call.install_id for call in await asyncio.gather(*asked))
    assert sorted(runs) == list(range(20))
