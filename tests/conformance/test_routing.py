"""A call reaches the right device, runs once and gets one answer."""

import asyncio
from collections import Counter

import pytest

from tests.conformance.support import ending, final, refused, verdict


async def test_a_call_is_claimed_answered_and_returned(bridge, submit, phone):
    call = await submit("echo", {"text": "hei"})
    offered = await phone.call(call.id, "queued")
    assert offered["arguments"] == {"text": "hei"}
    assert "output" not in offered
    claimed = await phone.ask("claim", call_id=call.id, claim_id="c")
    assert claimed["lease_ms"] == 15_000
    await phone.ask("result", call_id=call.id, claim_id="c", output="hei", summary="Said it")
    done = await final(bridge, call)
    assert (done.state, done.output, done.summary) == ("completed", "hei", "Said it")
    assert (done.attempt, done.may_have_run) == (1, True)


async def test_values_come_out_as_they_went_in(bridge, submit, phone):
    values = {"list": [], "object": {}, "big": 2**63, "nul": "\0", "none": None, "文": 0.1}
    call = await submit("echo", values)
    await phone.answer(call.id, output=(await phone.call(call.id))["arguments"])
    assert (await final(bridge, call)).output == values


async def test_fifty_racing_claims_grant_one(bridge, submit, device):
    tabs = [await device() for _ in range(5)]
    call = await submit("echo")
    claims = (tabs[n % 5].ask("claim", call_id=call.id, claim_id=f"c{n}") for n in range(50))
    assert Counter(map(verdict, await asyncio.gather(*claims))) == {"ok": 1, "already_claimed": 49}
    assert (await bridge.get(call.id)).attempt == 1


async def test_fifty_racing_results_store_one(bridge, submit, device):
    tabs = [await device() for _ in range(5)]
    call = await submit("echo")
    claim = {"call_id": call.id, "claim_id": await tabs[0].claim(call.id)}
    replies = await asyncio.gather(
        *(tabs[n % 5].ask("result", **claim, output=n) for n in range(50))
    )
    assert set(map(verdict, replies)) == {"ok"}
    stored = [n for n, reply in enumerate(replies) if not reply.get("duplicate")]
    assert stored == [(await final(bridge, call)).output]


@pytest.mark.parametrize("code", ["unknown_call", "wrong_install"])
async def test_only_the_target_can_touch_a_call(bridge, submit, device, phone, user, code):
    other = await (device(user_id=f"{user}x") if code == "unknown_call" else device("laptop"))
    call = await submit("locate")
    assert verdict(await other.ask("consent", call_id=call.id, decision="allow_once")) == code
    await phone.ask("consent", call_id=call.id, decision="allow_once")
    assert verdict(await other.ask("claim", call_id=call.id, claim_id="c")) == code
    claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
    assert verdict(await other.ask("progress", **claim)) == code
    assert verdict(await other.ask("result", **claim, output="forged")) == code
    assert (await bridge.get(call.id)).state == "running"
    assert other.inbox == []


async def test_a_result_needs_the_current_claim(submit, phone):
    call = await submit("echo")
    assert verdict(await phone.ask("result", call_id=call.id, claim_id="c")) == "not_claimed"
    await phone.claim(call.id)
    assert verdict(await phone.ask("result", call_id=call.id, claim_id="c")) == "not_claimed"


async def test_a_claim_can_be_repeated_only_while_it_is_current(bridge, submit, phone):
    call = await submit("echo")
    claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
    assert verdict(await phone.ask("claim", **claim)) == "ok"
    await phone.ask("result", **claim)
    assert verdict(await phone.ask("claim", **claim)) == "call_ended"
    assert (await bridge.get(call.id)).attempt == 1


async def test_an_offline_install_gets_its_call_but_not_one_that_expired(bridge, submit, device):
    waiting, overdue = await submit("echo"), await submit("echo", timeout=0.05)
    expired = await final(bridge, overdue)
    assert (*ending(expired), expired.may_have_run) == ("expired", "not_picked_up", False)
    phone = await device()
    assert (await phone.call())["id"] == waiting.id
    assert verdict(await phone.ask("claim", call_id=overdue.id, claim_id="c")) == "call_ended"
    assert verdict(await phone.answer(waiting.id)) == "ok"
    assert overdue.id not in str(phone.inbox)


async def test_an_untargeted_call_goes_to_the_first_install_that_claims(bridge, submit, device):
    phone, laptop = await device("phone", ["echo"]), await device("laptop", ["echo"])
    call = await submit("echo", install_id=None)
    await phone.call(call.id, "queued")
    await laptop.claim(call.id)
    assert (await phone.call(call.id, "running"))["install_id"] == "laptop"
    assert verdict(await phone.ask("claim", call_id=call.id, claim_id="c")) == "wrong_install"


@pytest.mark.parametrize("tools", [None, ["echo"]], ids=["never declared", "declared others"])
async def test_an_untargeted_call_is_not_for_an_install_without_its_tool(submit, device, tools):
    laptop, phone = await device("laptop", ["open_file"]), await device("phone", tools)
    call = await submit("open_file", install_id=None)
    assert verdict(await phone.ask("claim", call_id=call.id, claim_id="c")) == "wrong_install"
    await laptop.answer(call.id)
    await phone.call((await submit("echo")).id)
    assert call.id not in str(phone.inbox)


async def test_a_key_gives_the_same_call_and_cannot_be_reused(submit):
    first = await submit("echo", {"a": 1, "b": 2}, idempotency_key="k")
    assert (await submit("echo", '{"b":2, "a":1}', idempotency_key="k")).id == first.id
    with refused("key_reused"):
        await submit("echo", {"a": 2}, idempotency_key="k")


async def test_a_key_cannot_be_reused_for_another_install(submit, device):
    await device("laptop", ["echo"])
    await submit("echo", install_id="phone", idempotency_key="k")
    with refused("key_reused"):
        await submit("echo", install_id="laptop", idempotency_key="k")


async def test_a_reply_to_an_unknown_message_has_no_target(submit):
    with refused("no_target"):
        await submit("echo", install_id=None, conversation_id="room", reply_to="never-sent")
