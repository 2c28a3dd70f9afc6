"""Alike calls of one batch are changed together. One that differs must be met on its own."""

import asyncio

import pytest
from msgspec import Raw

from tests.support.redis_server import RedisServer
from toolbridge import Bridge, Refused
from toolbridge.agent import bridge as bridge_module
from toolbridge.core.calls import admission
from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import open_hub
from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.calls.agent_side import Terms
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol import frames
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Tool

MOST_OPEN = 12


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("alike")) as server:
        yield server


@pytest.fixture
async def hub(redis):
    catalog = Tool(name="echo", max_output_bytes=20), Tool(name="other")
    policy = Policy(catalog=catalog, limits=Limits(max_open_calls_per_user=MOST_OPEN))
    async with open_hub(redis.url, policy=policy) as opened:
        yield opened


@pytest.fixture
def device(hub, user):
    return DeviceSession(hub, Device(user_id=user, install_id="phone"))


async def submit_together(hub, user, keys, tools=None):
    """Gives each call's id, and "new", "repeat" or the code of its refusal."""
    heads, answers = [], []
    for key, tool in zip(keys, tools or ["echo"] * len(keys), strict=True):
        arguments = Raw(encode({"key": key}))
        request = CallRequest(user_id=user, tool=tool, arguments=arguments, idempotency_key=key)
        checked = admission.check_request(request, hub.limits)
        heads.append(admission.admit_as_sent(checked, hub.toolbox.catalog[tool]).head)
        terms = Terms("catalog", "phone", 60, None, True, False, None)
        answers.append(agent_side.submit(hub.store, heads[-1], checked.arguments, terms))
    return [head.id for head in heads], [
        answer.code if isinstance(answer, Refused) else "new" if answer.created else "repeat"
        for answer in await asyncio.gather(*answers, return_exceptions=True)
    ]


async def send_together(device, sent):
    return [
        getattr(reply, "code", None) or ("duplicate" if reply.duplicate else "ok")
        for reply in await asyncio.gather(*map(device.handle, sent))
    ]


def claim(call_id, claim_id=None):
    return frames.Claim(call_id=call_id, claim_id=claim_id or f"claim-{call_id}")


def result(call_id, output, claim_id=None):
    claim_id = claim_id or f"claim-{call_id}"
    return frames.Result(call_id=call_id, claim_id=claim_id, output=Raw(encode(output)))


async def test_each_keeps_its_own_arguments_claim_result_and_place(redis, hub, user, device):
    keys = list("abcdefghij")
    ids, answers = await submit_together(hub, user, keys)
    assert answers == ["new"] * 10
    assert await send_together(device, map(claim, ids)) == ["ok"] * 10
    assert await send_together(device, map(result, ids, keys)) == ["ok"] * 10

    async with Bridge(redis.url) as bridge:
        listed = (await bridge.calls(user_id=user)).calls
        assert [call.id for call in listed] == ids[::-1]
        assert (await bridge.calls(user_id=user, state="running")).calls == []
    calls = [await hub.calls.get(each) for each in ids]
    assert [(call.arguments["key"], call.output) for call in calls] == [(k, k) for k in keys]
    assert await send_together(device, map(result, ids, keys)) == ["duplicate"] * 10


async def test_a_repeat_among_new_calls_makes_no_second_call(hub, user, device):
    (earlier,), _ = await submit_together(hub, user, ["c"])
    await send_together(device, [claim(earlier)])
    _, answers = await submit_together(hub, user, list("abacde"))
    assert answers == ["new", "new", "repeat", "repeat", "new", "new"]
    assert (await hub.calls.get(earlier)).state == "running"


async def test_the_limit_on_open_calls_falls_inside_a_batch(hub, user):
    _, answers = await submit_together(hub, user, [str(n) for n in range(MOST_OPEN + 2)])
    assert answers == ["new"] * MOST_OPEN + ["too_many_calls"] * 2


async def test_two_claims_on_one_call_have_one_winner(hub, user, device):
    (a, b, c), _ = await submit_together(hub, user, list("abc"))
    sent = claim(a), claim(b, "first"), claim(b, "second"), claim(c)
    assert await send_together(device, sent) == ["ok", "ok", "already_claimed", "ok"]
    assert await send_together(device, [result(b, 1, "first")]) == ["ok"]


async def test_a_call_that_is_cancelled_damaged_or_anothers_is_refused_alone(
    redis, hub, user, device
):
    (a, cancelled, b, damaged, c), _ = await submit_together(hub, user, list("abcde"))
    (anothers,), _ = await submit_together(hub, user + "-2", ["a"])
    await hub.calls.cancel(cancelled)
    redis.client.set(f"{prefix_of(shard_of(user))}call:{damaged}", "not a hash")
    answers = await send_together(device, map(claim, (a, cancelled, b, damaged, c, anothers)))
    assert answers == ["ok", "call_ended", "ok", "internal", "ok", "unknown_call"]


async def test_a_result_is_held_to_its_own_claim_and_its_own_tools_limit(hub, user, device):
    tools = ["other", "echo", "echo", "echo", "echo", "echo"]
    ids, _ = await submit_together(hub, user, list("abcdef"), tools)
    await send_together(device, map(claim, ids))
    long = "x" * 30
    sent = [result(ids[0], long), result(ids[1], long), result(ids[2], 1), result(ids[3], long)]
    sent += [result(ids[4], 1), result(ids[5], 1, "not its claim"), result(ids[4], 2)]
    expected = ["ok", "too_large", "ok", "too_large", "ok", "not_claimed", "duplicate"]
    assert await send_together(device, sent) == expected
    assert (await hub.calls.get(ids[4])).output == 1


async def test_only_a_key_that_was_given_outlives_its_call(redis, hub, user):
    async with Bridge(redis.url) as bridge:
        given = await bridge.submit("echo", user_id=user, idempotency_key="mine")
        made_up = await bridge.submit("echo", user_id=user)
        await asyncio.gather(bridge.cancel(given.id), bridge.cancel(made_up.id))
    used = f"{prefix_of(shard_of(user))}used:"
    assert [redis.client.exists(used + call.id) for call in (given, made_up)] == [1, 0]


async def test_a_bridge_that_slept_past_the_retention_does_not_make_its_call_again(
    redis, hub, user, monkeypatch
):
    monkeypatch.setattr(bridge_module, "time", lambda: 1.0)  # when it made its key up
    async with Bridge(redis.url) as bridge:
        with pytest.raises(Refused, match="result_gone"):
            await bridge.submit("echo", user_id=user)
        assert (await bridge.calls(user_id=user)).calls == []
