"""Calls to all of a user's installs."""

import asyncio
from collections import Counter

import pytest

from tests.agent_conformance.driver import Thrown, thrown_by
from tests.support.backend import private_backend
from tests.support.fleets import calls_of, fleet_of, named
from tests.support.proxy import Proxy
from tests.support.waiting import eventually, soon
from toolbridge.agent.fleet import CONCURRENCY

MAX_OPEN = 8
STRICT = {"name": "echo", "parameters": {"type": "object", "required": ["unit"]}}


@pytest.fixture(scope="module")
def cramped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cramped")
    with private_backend(folder, max_open_calls_per_user=MAX_OPEN) as running:
        yield running


@pytest.fixture
async def fleet(backend, user):
    async with fleet_of(backend, user) as opened:
        yield opened


async def states_of(bridge, user):
    return Counter(call.state for call in await calls_of(bridge, user))


async def test_a_fleet_is_called_once_and_its_offline_tenth_last(sdk, remote, fleet, user):
    # The backend's part is the same for both, so the second needs only several pages and rounds.
    everyone = named("kiosk", 2000 if sdk.language == "python" else 300)
    offline = everyone[::10]
    online = sorted(set(everyone) - set(offline))
    await fleet.add(online)
    await fleet.add(offline, online=False)
    await fleet.add(["printer"], ["print"])
    assert [each["install_id"] for each in await remote.installs(user)] == [*everyone, "printer"]

    run = await remote.call_all("echo", {}, user_id=user, if_offline="fail", rate=10_000)
    calls = []
    while call := await run.next():
        calls.append(call)
    outcomes = {call["install_id"]: call.get("output") or call["error"]["code"] for call in calls}
    assert outcomes == {each: each for each in online} | dict.fromkeys(offline, "offline")
    assert (len(calls), sorted(fleet.offered)) == (len(everyone), online)
    first_made = sorted(calls, key=lambda call: call["created_at"])[: len(online) - CONCURRENCY]
    assert {call["state"] for call in first_made} == {"completed"}


async def test_offline_installs_hold_up_no_other_and_leave_half_of_the_limit(sdk, cramped, user):
    async with fleet_of(cramped, user) as fleet, cramped.bridge() as bridge:
        await fleet.add(named("asleep", 3 * MAX_OPEN), online=False)
        await fleet.add(online := named("awake", 3 * MAX_OPEN))
        run = await (await sdk.bridge(cramped.url)).call_all("echo", {}, user_id=user, timeout=600)
        assert sorted([(await run.next())["output"] for _ in online]) == online
        await soon(calls_of(bridge, user, len(online) + MAX_OPEN // 2))
        for _ in range(MAX_OPEN // 2):
            await bridge.submit("echo", user_id=user, install_id="asleep-0000", timeout=600)

        await run.leave()
        expected = {"completed": len(online), "cancelled": MAX_OPEN // 2, "queued": MAX_OPEN // 2}
        assert await states_of(bridge, user) == expected


async def test_too_many_calls_is_waited_out(sdk, cramped, user):
    async with (
        fleet_of(cramped, user) as fleet,
        cramped.bridge() as bridge,
        Proxy(cramped.port) as proxy,
    ):
        await fleet.add(["busy"], ["other"], answers=False)
        await fleet.add(online := named("kiosk", 6))
        others = [await bridge.submit("other", user_id=user) for _ in range(MAX_OPEN)]
        refused = asyncio.Event()
        proxy.on_reply = lambda data: b"too_many_calls" in data and refused.set()
        calling = (await (await sdk.bridge(proxy.url)).call_all("echo", {}, user_id=user)).rest()
        await soon(refused.wait())
        await bridge.cancel(others[0].id)
        assert sorted(call["output"] for call in await calling) == online


async def test_an_installs_own_refusal_ends_no_other_call_and_is_told(sdk, remote, fleet, user):
    await fleet.add(["a-strict"], [STRICT])
    await fleet.add(others := named("kiosk", 3))
    run = await remote.call_all("echo", {}, user_id=user)
    assert sorted([(await run.next())["output"] for _ in others]) == others
    with pytest.raises(Thrown, match=r"invalid_arguments: .*1 of 4 installs, first for 'a-strict'"):
        await run.next()

    run = await remote.call_all("echo", {}, user_id=user, on_refused=user)
    assert len(await run.rest()) == 3
    assert await sdk.answer(user) == ["a-strict", "invalid_arguments"]


async def test_a_stop_tells_of_the_calls_that_were_made_but_not_read(
    sdk, remote, bridge, fleet, user
):
    await fleet.add(["a"])
    await fleet.add(["b"], answers=False)
    run = await remote.call_all("echo", {}, user_id=user, on_stopped=user)
    assert (await run.next())["output"] == "a"
    await soon(calls_of(bridge, user, 2))
    await run.leave()
    assert await sdk.answer(user) == ["cancelled", False]


async def test_a_call_that_could_not_be_cancelled_may_have_run(sdk, backend, bridge, fleet, user):
    await fleet.add(ids := named("kiosk", 3), answers=False)
    key = await bridge.create_key("fleet", ["call"])
    remote = await sdk.bridge(backend.url, api_key=key.key)
    calling = (await remote.call_all("echo", {}, user_id=user, on_stopped=user)).rest()
    await soon(calls_of(bridge, user, len(ids)))
    await bridge.delete_key(key.id)
    assert await thrown_by(calling) == "unauthorized"
    assert [await sdk.answer(user) for _ in ids] == [["queued", True]] * len(ids)


async def test_a_stop_names_an_install_whose_request_got_no_answer(sdk, proxy, fleet, user):
    await fleet.add(["kiosk"], answers=False)
    remote = await sdk.bridge(proxy.url, retry_for=0)
    proxy.on_reply = lambda data: b"201 Created" in data and proxy.cut()
    run = await remote.call_all("echo", {}, user_id=user, on_refused=user)
    assert await thrown_by(run.rest()) == "unavailable"
    assert await sdk.answer(user) == ["kiosk", "unavailable"]


async def test_large_arguments_are_sent_a_few_at_a_time(sdk, proxy, bridge, fleet, user):
    await fleet.add(ids := named("kiosk", 12))
    remote = await sdk.bridge(proxy.url)
    proxy.on_reply = lambda data: b"201 Created" in data and proxy.replies_flow.clear()
    arguments = {"text": "é" * 120_000}  # four of these fit in a MiB
    calling = (await remote.call_all("echo", arguments, user_id=user, rate=10_000)).rest()
    await eventually(lambda: len(fleet.offered) >= 4)
    for _ in range(20):  # round trips, in which a run that did not wait would send the rest
        await bridge.installs(user)
    assert len(fleet.offered) == 4
    proxy.on_reply = lambda data: None
    proxy.replies_flow.set()
    assert sorted(call["output"] for call in await calling) == ids


async def test_installs_may_be_revoked_meanwhile(sdk, remote, bridge, fleet, user):
    await fleet.add(["a", "b"], answers=False)
    await fleet.add(["c"])
    run = await remote.call_all("echo", {}, user_id=user, concurrency=1, on_refused=user)
    calling = run.rest()
    await soon(calls_of(bridge, user, 1))
    await bridge.revoke(user, "b")
    await bridge.revoke(user, "a")
    revoked, completed = await calling
    assert (revoked["error"]["code"], completed["output"]) == ("install_revoked", "c")
    assert await sdk.answer(user) == ["b", "unknown_tool"]


async def test_a_key_makes_the_run_repeatable_in_either_language(remote, bridge, fleet, user):
    await fleet.add(ids := ['é"😀', "a,b"], ["notes.read"])
    options = {"user_id": user, "idempotency_key": "k", "metadata": {"run": 7}, "mode": "async"}
    first = await (await remote.call_all("notes__read", {"a": 1}, **options)).rest()
    assert [(call["state"], call["metadata"]) for call in first] == [("completed", {"run": 7})] * 2
    again = [call.id async for call in bridge.call_all("notes.read", {"a": 1}, **options)]
    assert sorted(again) == sorted(call["id"] for call in first)
    assert sorted(fleet.offered) == sorted(ids)


async def test_a_slow_reader_holds_back_the_calls(remote, bridge, fleet, user):
    await fleet.add(named("kiosk", 50))
    run = await remote.call_all("echo", {}, user_id=user, concurrency=2, rate=10_000)
    await run.next()
    await soon(calls_of(bridge, user, 3))
    for _ in range(5):  # round trips, in which a run that did not wait would go far ahead
        await bridge.call("echo", user_id=user, install_id="kiosk-0049")
    await run.leave()
    assert len(await calls_of(bridge, user)) <= 4 + 5


async def test_an_abort_cancels_a_call_whose_answer_is_on_its_way(sdk, proxy, bridge, fleet, user):
    await fleet.add(["kiosk"], answers=False)
    remote = await sdk.bridge(proxy.url)
    proxy.on_reply = lambda data: b"201 Created" in data and proxy.replies_flow.clear()
    calling = remote.read_all("echo", {}, user_id=user)
    await soon(calls_of(bridge, user, 1))
    await eventually(lambda: not proxy.replies_flow.is_set())
    await calling.signal()
    proxy.replies_flow.set()
    assert await thrown_by(calling) == "aborted"
    assert await states_of(bridge, user) == {"cancelled": 1}


async def test_a_narrowed_key_is_enough_and_mistakes_are_named(sdk, backend, bridge, fleet, user):
    key = await bridge.create_key("fleet", ["call"], tools=["ec*"], users=[f"{user}*"])
    remote = await sdk.bridge(backend.url, api_key=key.key)
    await fleet.add(["kiosk"], ["echo", "wipe"])

    async def run(tool, arguments=None, **options):
        return await (await remote.call_all(tool, arguments, **{"user_id": user} | options)).rest()

    assert [(call["caller"], call["output"]) for call in await run("echo")] == [("fleet", "kiosk")]
    assert await thrown_by(run("wipe")) == "unknown_tool"
    assert await thrown_by(run("echo", user_id="another")) == "forbidden"
    assert await thrown_by(run("echo", user_id=f"{user}-new")) == "no_target"
    assert await thrown_by(run("echo", {"a": "$nan"})) == "invalid_arguments"
    assert await thrown_by(run("echo", timeout=-1, on_refused=user)) == "bad_request"
    for wrong in ({"install_id": "kiosk"}, {"concurrency": 0}, {"rate": 0}):
        assert await thrown_by(run("echo", **wrong)) in ("bad_request", "SetupError")
    assert fleet.offered == ["kiosk"]
