"""Faults that users of similar products report. The long disconnect is in test_silence.py."""

import asyncio

import pytest

from tests.conformance.support import (
    ending,
    eventually,
    final,
    refused,
    tool_names,
    until_offline,
    verdict,
    with_connections,
)
from tests.support.devices import socket_device


async def test_two_tabs_do_not_both_run_a_call(submit, device):
    async def take(tab, claim_id):
        await tab.call(call.id)
        return verdict(await tab.ask("claim", call_id=call.id, claim_id=claim_id))

    first, second = await device(), await device()
    call = await submit("echo")
    assert sorted(await asyncio.gather(take(first, "a"), take(second, "b"))) == [
        "already_claimed",
        "ok",
    ]


async def test_one_tabs_hello_does_not_erase_anothers_tools(backend, bridge, submit, device, user):
    await device("phone", ["scan"])
    call = await submit("scan")
    async with socket_device(backend, user, "phone", ["echo"]):
        await device("phone")
        assert await tool_names(bridge, user) == ["echo", "scan"]
        assert (await bridge.get(call.id)).state == "queued"


@with_connections
async def test_tabs_that_return_one_by_one_fail_none_of_each_others_calls(
    bridge, submit, device, user
):
    scanner, echoer = await device("phone", ["scan"]), await device("phone", ["echo"])
    call = await submit("echo")
    await scanner.leave()
    await eventually(lambda: tool_names(bridge, user), ["echo"])
    await echoer.leave()
    await until_offline(bridge, user)
    await device("phone", ["scan"])
    await (await device("phone", ["echo"])).call(call.id, "queued")


async def test_empty_arguments_arrive_as_an_object_and_cut_off_ones_never_arrive(submit, phone):
    for cut_off in '{"city": "Os', '{"city":', "{", '{"a":{}':
        with refused("invalid_arguments", "arguments"):
            await submit("echo", cut_off)
    for empty in None, "", " ", "{}", "null":
        call = await submit("echo", empty)
        assert (await phone.call(call.id))["arguments"] == {}


async def test_an_approval_is_not_replayed_for_a_second_call(bridge, submit, phone):
    first, twin = await submit("locate"), await submit("locate")
    approval = {"call_id": first.id, "decision": "allow_once"}
    await phone.ask("consent", **approval)
    await phone.answer(first.id)
    later = await submit("locate")
    assert (await phone.ask("consent", **approval))["duplicate"]
    for call in twin, later:
        assert (
            verdict(await phone.ask("claim", call_id=call.id, claim_id="c")) == "consent_required"
        )
        assert (await bridge.get(call.id)).state == "awaiting_consent"


@pytest.mark.parametrize("size", [1, 1_000_000])
async def test_results_sent_just_before_the_connection_closes_count(bridge, submit, phone, size):
    calls = [await submit("echo") for _ in range(5)]
    claims = [{"call_id": call.id, "claim_id": await phone.claim(call.id)} for call in calls]
    for claim in claims:
        await phone.send({"type": "result", **claim, "output": "x" * size})
    await phone.leave()
    assert [len((await final(bridge, call)).output) for call in calls] == [size] * 5


async def test_a_result_whose_reply_was_lost_can_be_sent_on_a_new_connection(submit, device, phone):
    call = await submit("echo")
    claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
    await phone.ask("result", **claim, output=1)
    await phone.leave()
    assert (await (await device()).ask("result", **claim, output=1))["duplicate"]


@pytest.mark.parametrize("state", ["awaiting_consent", "queued", "running"])
async def test_a_cancelled_call_has_a_result_for_whoever_waits(bridge, phone, user, state):
    tool = "locate" if state == "awaiting_consent" else "echo"
    waiting = asyncio.create_task(bridge.call(tool, user_id=user, install_id="phone"))
    call_id = (await phone.call())["id"]
    if state == "running":
        await phone.claim(call_id)
    await bridge.cancel(call_id)
    cancelled = await waiting
    assert ending(cancelled) == ("cancelled", "cancelled")
    assert cancelled.error.message
    assert cancelled.may_have_run == (state == "running")
    await phone.call(call_id, "cancelled")
    assert await bridge.cancel(call_id) == cancelled
