"""The connector's twelve habits, several tabs, and backends that come and go."""

import asyncio

from tests.dialects.mekik.connector import Connector
from tests.support.processes import PATIENCE

DONE = {"ok": True, "result": 1}


async def test_1_old_calls_are_not_rerun_and_new_ones_are_not_dropped(backend, bridge, page, user):
    tab = await page()
    old = await bridge.submit("battery", user_id=user)
    await tab.answer(await tab.running(), DONE)
    await tab.next("tool_call", status="completed")
    await tab.disconnect()
    missed = await bridge.submit("battery", user_id=user)
    for watermark in (0, 10**30):
        reloaded = await page(conversation=tab.conversation, watermark=watermark)
        assert await reloaded.running() == missed.id
        await reloaded.answer(missed.id, DONE)
        new = await bridge.submit("battery", user_id=user)
        assert await reloaded.running() == new.id
        assert old.id not in reloaded.started
        await reloaded.disconnect()
        missed = new


async def test_2_a_call_is_announced_again_only_under_its_id(backend, bridge, page, user):
    tab = await page()
    call = await bridge.submit("battery", user_id=user)
    await tab.running()
    await tab.disconnect()
    await tab.connect(backend)
    await tab.catch_up()
    assert tab.started == [call.id]
    await tab.disconnect()
    reloaded = await page(conversation=tab.conversation)
    assert [pending["id"] for pending in reloaded.welcome["pending"]] == [call.id]
    await reloaded.answer(await reloaded.running(), DONE)
    call = await bridge.get(call.id, wait=PATIENCE)
    assert (call.state, call.attempt) == ("completed", 1)


async def test_2_an_answer_is_sent_once_so_it_outlasts_an_outage(
    start_mekik, own_redis, page, user
):
    with start_mekik(own_redis.url) as backend:
        tab = await page(to=backend)
        async with backend.bridge() as bridge:
            call = await bridge.submit("battery", user_id=user)
            await tab.running()
            own_redis.kill()
            await tab.answer(call.id, DONE)
            late = await Connector(tab.token).connect(backend)
            assert (late.welcome["code"], await late.close_code()) == ("internal", 1013)
            await asyncio.to_thread(own_redis.start)
            await tab.next("tool_call", status="completed")
            assert (await bridge.get(call.id)).output == 1


async def test_3_a_call_goes_to_the_tab_that_has_the_tool(bridge, page, user):
    without = await page(["other"])
    having = await page(["battery"], conversation=without.conversation)
    for _ in range(4):
        call = await bridge.submit("battery", user_id=user)
        assert await having.running() == call.id
    await without.catch_up()
    assert not without.open


async def test_4_open_calls_are_answered_one_at_a_time_in_any_order(bridge, page, user):
    tab = await page()
    calls = [await bridge.submit("battery", user_id=user) for _ in range(3)]
    assert {await tab.running() for _ in calls} == {call.id for call in calls}
    for call in reversed(calls):
        await tab.answer(call.id, {"ok": True, "result": call.id})
        assert (await bridge.get(call.id, wait=PATIENCE)).output == call.id


async def test_5_typed_text_is_chat_and_never_a_result(bridge, page, user):
    tab = await page()
    call = await bridge.submit("battery", user_id=user)
    await tab.running()
    await tab.type("still there?")
    assert await tab.reply() == "You said still there?"
    assert (await bridge.get(call.id)).state == "running"
    await tab.answer(call.id, DONE)
    assert (await bridge.get(call.id, wait=PATIENCE)).output == 1


async def test_5_an_interrupt_is_resolved_when_its_call_expires(backend, bridge, page, user):
    tab = await page()
    await bridge.submit("locate", user_id=user, timeout=3)
    call = await bridge.submit("battery", user_id=user)
    await tab.running()
    await tab.next("tool_call", name="locate", status="error")
    assert list(tab.open) == [call.id]
    await tab.disconnect()
    await bridge.cancel(call.id)  # with nobody connected
    await tab.connect(backend)
    await tab.next("tool_call", name="battery", status="error")
    assert (tab.welcome["pending"], tab.open) == ([], {})


async def test_6_a_notify_fires_once_and_not_again_after_a_reload(bridge, page, user):
    tab = await page()
    for _ in range(2):
        call = await bridge.submit("buzz", {"ms": 80}, user_id=user)
        await tab.next("tool_call", id=call.id, status="completed")
    assert tab.fired == [{"name": "buzz", "params": {"ms": 80}}] * 2
    ends = [f["chunk"]["name"] for f in tab.frames if f["type"] == "genui" and f["done"]]
    assert ends == ["stream_done"] * 2
    await tab.disconnect()
    reloaded = await page(conversation=tab.conversation)
    await reloaded.next("tool_call", id=call.id, status="completed")
    assert (reloaded.fired, reloaded.numbers) == ([], tab.numbers)


async def test_7_the_token_names_the_install(bridge, page, user):
    laptop = await page()
    phone = await page(install="phone", conversation=laptop.conversation)
    await phone.type("call battery")
    call_id = await phone.running()
    await laptop.answer(call_id, {"ok": True, "result": "laptop"})
    await laptop.next("error", code="not_interrupted")
    await phone.answer(call_id, {"ok": True, "result": "phone"})
    assert (await laptop.reply(), laptop.started) == ('completed "phone"', [])


async def test_8_frames_queued_offline_may_follow_hello_at_once(backend, page):
    tab = await page(to=None)
    await tab.type("call battery")
    await tab.connect(backend)
    call_id = await tab.running()
    await tab.disconnect()
    await tab.answer(call_id, DONE)
    await tab.connect(backend)
    assert await tab.reply() == "completed 1"


async def test_9_and_10_every_tab_gets_each_number_once_and_one_runs_the_call(bridge, page, user):
    first = await page()
    tabs = [first, *[await page(conversation=first.conversation) for _ in range(2)]]
    calls = await asyncio.gather(*(bridge.submit("battery", user_id=user) for _ in range(12)))
    for tab in tabs:
        await tab.frame(lambda frame: frame.get("seq") == 24)  # a trace and an interrupt each
    for tab in tabs:
        for call_id in tab.started:
            await tab.answer(call_id, DONE)
    for tab in tabs:
        await tab.frame(lambda frame: frame.get("seq") == 48)
        assert (tab.numbers, tab.strays, tab.open) == (list(range(1, 49)), [], {})
    assert sorted(id for tab in tabs for id in tab.started) == sorted(call.id for call in calls)


async def test_11_a_bad_token_is_refused_for_good(backend):
    for token in ("nonsense", None):
        tab = await Connector(token).connect(backend)
        assert (tab.welcome["code"], await tab.close_code()) == ("unauthorized", 4401)


async def test_12_an_old_build_is_offered_no_tool(page):
    old = await page(None)
    await old.type("tools")
    assert await old.reply() == "[]"


async def test_a_running_call_is_not_moved_to_a_tab_that_was_already_open(bridge, page, user):
    bystander = await page(["other"])
    running = await page(conversation=bystander.conversation)
    call = await bridge.submit("battery", user_id=user)
    await running.running()
    bystander.tools = running.tools
    await bystander.send({"type": "client_tools", "tools": running.tools})
    opened_since = await page(conversation=running.conversation)
    await opened_since.catch_up()
    assert (opened_since.started, opened_since.open) == ([], {})
    await running.disconnect()
    # It may be the same client, back before its old socket was known to be dead.
    assert await opened_since.running() == call.id
    await bystander.catch_up()
    assert not bystander.started


async def test_numbers_and_open_calls_survive_the_death_of_a_backend(
    backend, start_mekik, bridge, page, user
):
    with start_mekik(backend.redis_url) as doomed:
        tab = await page(to=doomed)
        call = await bridge.submit("battery", user_id=user)
        await tab.running()
    await tab.disconnect()
    await tab.answer(call.id, DONE)
    await tab.connect(backend)
    await tab.next("tool_call", status="completed")
    assert (tab.numbers, tab.started, tab.open) == ([1, 2, 3, 4], [call.id], {})
