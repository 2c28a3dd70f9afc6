"""The SDK in a browser: several tabs, reloads, lost networks and restarted backends."""

import asyncio

import pytest
import redis

from tests.browser.browsers import PLAIN_HOST, in_every_browser
from tests.browser.storage import in_storage, until_stored
from tests.browser.tabs import Tab
from tests.browser.waiting import reaches
from tests.support.backend import Backend
from tests.support.proxy import Proxy

pytestmark = in_every_browser


@pytest.fixture(params=["127.0.0.1", PLAIN_HOST], ids=["secure context", "plain http"])
def origin(request, backend):
    return f"http://{request.param}:{backend.port}"


async def test_three_tabs_are_one_install_and_run_each_call_once(profile, backend, bridge, user):
    tabs = [await Tab.open(profile, backend, user, headStartMs=0) for _ in range(3)]
    calls = await asyncio.gather(*(bridge.call("echo", {"n": n}, user_id=user) for n in range(20)))

    assert [call.output for call in calls] == [{"n": n} for n in range(20)]
    assert len({tab.install_id for tab in tabs}) == 1
    runs = [call_id for tab in tabs for call_id in await tab.run("app.runs")]
    assert sorted(runs) == sorted(call.id for call in calls)
    assert [await tab.run("app.seen('warning').map(String)") for tab in tabs] == [[], [], []]


async def test_the_tab_in_use_gets_the_first_chance(profile, backend, bridge, user):
    tabs = [await Tab.open(profile, backend, user, headStartMs=600_000) for _ in range(3)]
    for tab in tabs:  # each has asked for the front on connecting
        await tab.run("navigator.locks.query()")
    for tab in (tabs[1], tabs[0], tabs[2]):
        await tab.page.mouse.click(5, 5)
        await tab.run("navigator.locks.query()")
        call = await bridge.call("echo", user_id=user)
        assert [call.id in await each.run("app.runs") for each in tabs] == [
            each is tab for each in tabs
        ]


async def test_another_tab_steps_in_when_the_one_in_use_lacks_the_tool(
    profile, backend, bridge, user
):
    behind = await Tab.open(profile, backend, user)
    in_use = await Tab.open(profile, backend, user)
    await in_use.run("app.device.unregister('echo')")
    await in_use.run("app.device.close().then(() => app.device.connect())")
    call = await bridge.call("echo", user_id=user)
    assert await behind.run("app.runs") == [call.id]


async def test_a_reload_interrupts_a_call_and_does_not_run_it_again(
    profile, backend, bridge, user, origin
):
    tab = await Tab.open(profile, backend, user, origin=origin)
    install_id = tab.install_id
    call = await bridge.submit("hold", user_id=user)
    await tab.until("app.runs.length")
    await tab.reload()

    call = await reaches(bridge, call, "failed")
    assert (call.error.code, call.may_have_run) == ("interrupted", True)
    assert await tab.run("app.runs") == []
    assert tab.install_id == install_id


async def test_after_a_reload_an_idempotent_call_runs_again_without_waiting_for_its_lease(
    profile, backend, bridge, user
):
    tab = await Tab.open(profile, backend, user, lease=3600)
    call = await bridge.submit("hold_idempotent", user_id=user)
    await tab.until("app.runs.length")
    await tab.reload()
    await tab.until("app.runs.length")
    await tab.run("app.finish('second')")

    call = await reaches(bridge, call, "completed")
    assert (call.output, call.attempt) == ("second", 2)


async def test_after_a_reload_a_finished_result_is_sent_again(profile, backend, bridge, user):
    async with Proxy(backend.port) as relay:
        tab = await Tab.open(profile, backend, user, url=relay.url)
        call = await bridge.submit("hold", user_id=user)
        await tab.until("app.runs.length")
        relay.cut()
        await tab.run("app.finish('x'.repeat(6e6))")  # more than localStorage could hold
        await tab.until("app.seen('done').length")
        await tab.run(in_storage("count()"))  # waits behind the write
        await tab.page.reload()
        assert (await bridge.get(call.id)).state == "running"
        relay.mend()
        await tab.start()

        assert (await reaches(bridge, call, "completed")).output == "x" * 6_000_000
        assert await tab.run("app.runs") == []


async def test_a_live_tabs_call_is_left_alone_and_a_closed_tabs_is_taken_over(
    profile, backend, bridge, user, origin
):
    first = await Tab.open(profile, backend, user, origin=origin, lease=3600)
    call = await bridge.submit("hold_idempotent", user_id=user)
    await first.until("app.runs.length")
    second = await Tab.open(profile, backend, user, origin=origin, lease=3600)
    await bridge.call("echo", user_id=user)
    assert (await bridge.get(call.id)).attempt == 1

    await first.page.goto("about:blank")
    await second.until(f"app.runs.includes('{call.id}')")
    await second.run("app.finish('taken over')")
    assert (await reaches(bridge, call, "completed")).attempt == 2


async def test_a_page_that_is_left_while_it_writes_holds_up_no_other_tab(
    profile, backend, bridge, user
):
    first = await Tab.open(profile, backend, user)
    call = await bridge.submit("hold", user_id=user)
    await first.until("app.runs.length")
    second = await Tab.open(profile, backend, user)
    await first.run("addEventListener('pagehide', () => app.finish('saved as the page goes'))")
    await first.page.goto("about:blank")

    assert (await bridge.call("echo", user_id=user)).state == "completed"
    await reaches(bridge, call, lambda call: call.is_final)
    assert call.id not in await second.run("app.runs")


async def test_consent_is_asked_in_every_tab_and_one_answer_closes_the_others(
    profile, backend, bridge, user
):
    tabs = [await Tab.open(profile, backend, user) for _ in range(2)]
    call = await bridge.submit("private", user_id=user)
    for tab in tabs:
        await tab.until("app.prompt?.message === 'Share it?'")
    assert (await bridge.get(call.id)).state == "awaiting_consent"

    await tabs[0].run("app.prompt.answer('allow_always')")
    assert (await reaches(bridge, call, "completed")).output == "shared"
    await tabs[1].until("!app.prompt")
    assert await tabs[1].run("app.device.grants().then(([grant]) => grant.tool)") == "private"

    await tabs[1].run("app.device.withdrawGrant('private')")
    assert (await bridge.submit("private", user_id=user)).state == "awaiting_consent"


async def test_a_prompt_closes_if_its_call_ended_while_the_tab_was_offline(
    profile, backend, bridge, user
):
    async with Proxy(backend.port) as relay:
        tab = await Tab.open(profile, backend, user, url=relay.url)
        call = await bridge.submit("private", user_id=user)
        await tab.until("app.prompt")
        relay.cut()
        await bridge.cancel(call.id)
        relay.mend()
        await tab.until("!app.prompt && app.device.status === 'online' && app.device.interruptible")


@pytest.mark.parametrize(
    "waking", ["dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event('resume'))"]
)
async def test_a_page_that_wakes_leaves_a_dead_socket(profile, backend, bridge, user, waking):
    async with Proxy(backend.port) as relay:
        tab = await Tab.open(profile, backend, user, url=relay.url)
        relay.go_half_open()
        await tab.run(waking)
        # An idle socket is not given up this soon.
        assert (await bridge.call("echo", user_id=user, timeout=19)).state == "completed"


async def test_a_call_outlives_a_restart_of_the_backend(profile, own_redis, tmp_path, user):
    with Backend(tmp_path, own_redis.url) as backend:
        tab = await Tab.open(profile, backend, user)
        async with backend.bridge() as bridge:
            call = await bridge.submit("hold", user_id=user)
            await tab.until("app.device.running.length")
            backend.kill()
            await tab.until("app.device.status === 'connecting' && !app.device.running.length")
            backend.start()
            await tab.run("dispatchEvent(new Event('online'))")
            await tab.until("app.device.running.length")
            await tab.run("app.finish('kept')")

            assert (await reaches(bridge, call, "completed")).output == "kept"
            assert await tab.run("app.runs") == [call.id]


async def test_a_claim_that_redis_forgot_does_not_run_the_tool_twice(
    profile, own_redis, tmp_path, user
):
    with Backend(tmp_path, own_redis.url) as backend, redis.from_url(own_redis.url) as store:
        async with backend.bridge() as bridge, Proxy(backend.port) as relay:
            first = await Tab.open(profile, backend, user, url=relay.url)
            relay.cut()
            call = await bridge.submit("hold", user_id=user)
            [key] = store.keys(f"*call:{call.id}")
            unclaimed = store.dump(key)
            relay.mend()
            await first.until("app.runs.length")
            store.restore(key, 0, unclaimed, replace=True)  # as after a failover

            second = await Tab.open(profile, backend, user, headStartMs=0)
            await second.run("app.device.grants()")
            await bridge.call("echo", user_id=user)
            await first.run("app.finish('once')")
            assert (await reaches(bridge, call, "completed")).output == "once"
            assert call.id not in await second.run("app.runs")


async def test_each_user_has_an_install_and_signing_out_ends_only_theirs(
    profile, backend, bridge, user
):
    tab, sibling = [await Tab.open(profile, backend, user) for _ in range(2)]
    other = await Tab.open(profile, backend, f"{user}/other")
    assert other.install_id != tab.install_id
    call = await bridge.submit("hold", user_id=user)
    await reaches(bridge, call, "running")

    await tab.run("app.device.signOut()")
    await sibling.until("app.device.status === 'signed_out'")
    assert (await bridge.get(call.id)).error.code == "install_revoked"
    assert await bridge.installs(user) == []
    assert await other.run("app.device.status") == "online"
    # The sibling drops the entry of the call that it ran.
    await until_stored(tab.page, f"values.join() === '{other.install_id}'")
