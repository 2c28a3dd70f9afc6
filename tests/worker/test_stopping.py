"""Cancellation and expiry reach a running tool."""

import asyncio
import queue
import threading

import pytest

from tests.support.waiting import soon
from tests.worker.support import final, until
from toolbridge.worker import CallEnded, ToolContext, Worker


async def test_cancellation_reaches_sync_and_async_tools(serve, link, bridge, user):
    worker, events = Worker(), queue.Queue()

    @worker.tool
    async def plain():
        events.put("started")
        try:
            await asyncio.Future()
        finally:
            events.put("cancelled")

    @worker.tool
    async def watching(context: ToolContext):
        events.put("started")
        await context.wait_cancelled()
        events.put(context.reason)
        context.raise_if_cancelled()

    @worker.tool
    def blocking(context: ToolContext):
        events.put("started")
        try:
            context.sleep(30)
        except CallEnded:
            events.put(context.reason)
            raise

    await serve(worker, link, concurrency=1)
    calls = []
    for tool in worker.tools:
        calls.append(await bridge.submit(tool.name, user_id=user))
        assert await asyncio.to_thread(events.get, timeout=30) == "started"
        await bridge.cancel(calls[-1].id)
        assert await asyncio.to_thread(events.get, timeout=30) == "cancelled"
    await worker.grants()  # a round trip behind any result
    assert not any([(await bridge.get(call.id)).late_result for call in calls])


async def test_a_tool_that_finishes_after_expiry_is_noted_on_the_call(serve, link, bridge, user):
    worker, reasons = Worker(), []

    @worker.tool
    async def stubborn(context: ToolContext):
        await context.wait_cancelled()
        reasons.append(context.reason)
        return "done anyway"

    await serve(worker, link)
    call = await bridge.submit("stubborn", user_id=user, timeout=1.5)
    call = await until(bridge, call, lambda call: call.late_result)
    assert (call.state, call.output, reasons) == ("expired", None, ["expired"])


async def test_a_cancelled_sync_tool_keeps_its_slot_until_it_returns(serve, bridge, user):
    worker, started, gate = Worker(), threading.Event(), threading.Event()
    worker.tool(lambda: started.set() or gate.wait(30), name="deaf")
    await serve(worker, concurrency=1)
    first = await bridge.submit("deaf", user_id=user)
    assert await asyncio.to_thread(started.wait, 30)
    await bridge.cancel(first.id)
    second = await bridge.submit("deaf", user_id=user)
    await worker.grants()
    assert (await bridge.get(second.id)).state == "queued"

    gate.set()
    assert (await final(bridge, second)).state == "completed"
    await until(bridge, first, lambda call: call.late_result)


@pytest.mark.parametrize("ending", ["expired", "cancelled"])
async def test_an_ending_during_a_disconnect_reaches_the_tool(serve, wire, bridge, user, ending):
    worker, started, reason = Worker(), asyncio.Event(), asyncio.Future()

    @worker.tool
    async def watching(context: ToolContext):
        started.set()
        await context.wait_cancelled()
        reason.set_result(context.reason)

    await serve(worker, through=wire)
    call = await bridge.submit("watching", user_id=user, timeout=1.5 if ending == "expired" else 60)
    await soon(started.wait())
    wire.cut()
    if ending == "cancelled":
        await bridge.cancel(call.id)
        wire.mend()
    assert await soon(reason) == ending
    wire.mend()
    await until(bridge, call, lambda call: call.late_result)
