"""An item, a record or a script that goes wrong for one user fails nobody else's call."""

import asyncio
import re

import msgspec
import pytest

from tests.bus.support import DEAD_LETTERS, Producer, aimed
from tests.support.devices import socket_device
from tests.support.scripts import edit_scripts
from tests.support.waiting import eventually, soon
from toolbridge import Refused
from toolbridge.core.calls.results import accept_result
from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.calls.record import Head
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol.frames import Result
from toolbridge.runtime.faults import FAULTS

# The first two share a shard, and with it the indexes and the sweeper's pages.
MIA, NOAH, FAR = "mia", next(n for n in map(str, range(999)) if shard_of(n) == shard_of("mia")), "x"


@pytest.fixture
def producer(local):
    return Producer(local.redis)


@pytest.fixture
async def noah(local):
    async with socket_device(local, NOAH, "phone", ["locate"]) as device:
        yield device


@pytest.fixture
async def mia(local):
    async with socket_device(local, MIA, "phone", ["locate"]) as device:
        yield device


async def verdicts(*requests):
    """Asked in one tick of the loop, and so in one batch."""
    answers = await asyncio.gather(*requests, return_exceptions=True)
    return [each.code if isinstance(each, Refused) else "ok" for each in answers]


async def assert_unharmed(local, agent, noah, producer):
    """Noah's calls complete, expire, are listed and get their outcomes."""
    overdue = await agent.submit("locate", user_id=NOAH, timeout=0.05)
    producer.publish(aimed(NOAH, id="key", args={"from": "the bus"}))
    call = (await noah.frame(lambda frame: "the bus" in str(frame)))["call"]
    await noah.answer(call["id"], output="Oslo")
    assert [each["output"] for each in await producer.outcomes("key")] == ["Oslo"]
    await noah.call(overdue.id, "expired")
    assert {call["id"], overdue.id} <= {each.id for each in (await agent.calls()).calls}
    assert (await local.request("GET", "/readyz"))[0] == 200


@pytest.mark.parametrize("other", [NOAH, FAR], ids=["same shard", "another shard"])
async def test_anothers_result_ahead_in_the_batch_does_not_hide_the_call(local, agent, mia, other):
    call = await agent.submit("locate", user_id=MIA)
    result = Result(call_id=call.id, claim_id=await mia.claim(call.id), output=msgspec.Raw(b"1"))
    devices = (Device(user_id=user, install_id="phone") for user in (other, MIA))
    sent = (accept_result(local.hub.calls, device, result) for device in devices)
    assert await verdicts(*sent) == ["unknown_call", "ok"]
    assert (await agent.get(call.id)).output == 1


async def test_a_request_with_a_typo_is_not_stored(local, agent, mia, noah, producer):
    typo = agent.submit("locate", user_id=MIA, mode="sync")
    assert await verdicts(typo, agent.submit("locate", user_id=NOAH)) == ["bad_request", "ok"]
    assert (await agent.calls(user_id=MIA)).calls == []
    await assert_unharmed(local, agent, noah, producer)


async def test_a_limit_past_64_bits_is_rejected_when_it_is_declared(local, agent):
    tools = [{"name": "huge", "max_output_bytes": 2**64}, "locate"]
    async with socket_device(local, MIA, "phone", tools) as device:
        (rejected,) = device.welcome["rejected"]
    assert (rejected["name"], "max_output_bytes" in rejected["message"]) == ("huge", True)
    calls = (agent.submit(tool, user_id=MIA) for tool in ("huge", "locate"))
    assert await verdicts(*calls) == ["unknown_tool", "ok"]


async def test_an_item_that_cannot_be_encoded_fails_alone(local, agent, noah):
    call, store = await agent.submit("locate", user_id=NOAH), local.hub.store
    reads = (agent_side.peek(store, call.id, without_output=each) for each in (0, 2**64, 0))
    assert await verdicts(*reads) == ["ok", "internal", "ok"]
    assert store.batcher.failures == 0


def with_mode_sync(head):
    fields = msgspec.msgpack.decode(head)
    fields[Head.__struct_fields__.index("rules")]["mode"] = "sync"
    return msgspec.msgpack.encode(fields)


DAMAGE = {
    "head": lambda redis, key: redis.hset(key, "head", b"\xc1 no msgpack"),
    "status": lambda redis, key: redis.hset(key, "status", redis.hget(key, "status")[:9]),
    "type": lambda redis, key: redis.set(key, "no hash"),
    # Scripts can read this one, and so they pass it on to the relay.
    "mode": lambda redis, key: redis.hset(key, "head", with_mode_sync(redis.hget(key, "head"))),
}


@pytest.mark.parametrize("part", DAMAGE)
async def test_an_unreadable_call_fails_alone(local, agent, mia, noah, producer, part):
    redis, prefix = producer.redis, prefix_of(shard_of(MIA))
    damaged, own, theirs = [await agent.submit("locate", user_id=user) for user in (MIA, MIA, NOAH)]
    DAMAGE[part](redis, f"{prefix}call:{damaged.id}")

    reads = (agent.get(call.id) for call in (own, damaged, theirs))
    assert await verdicts(*reads) == ["ok", "internal", "ok"]
    assert {call.id for call in (await agent.calls()).calls} == {own.id, theirs.id}
    async with socket_device(local, MIA, "phone") as again:
        await again.call(own.id)
    assert await verdicts(agent.cancel(damaged.id), agent.cancel(theirs.id)) == ["internal", "ok"]
    if part == "mode":
        assert (await producer.dead_letter("call_change"))["code"] == "internal"

    redis.zadd(f"{prefix}due", {damaged.id: 0})  # as when its deadline has passed
    await eventually(lambda: redis.zscore(f"{prefix}due", damaged.id) is None)
    assert redis.ttl(f"{prefix}call:{damaged.id}") > 0
    await assert_unharmed(local, agent, noah, producer)


async def test_an_unreadable_install_fails_alone(local, agent, mia, noah, producer):
    producer.redis.set(f"{prefix_of(shard_of(MIA))}install:3:miaphone", "no hash")
    calls = (agent.submit("locate", user_id=user, install_id="phone") for user in (MIA, NOAH))
    assert await verdicts(*calls) == ["internal", "ok"]
    await assert_unharmed(local, agent, noah, producer)


async def test_the_relay_sets_an_unreadable_entry_aside(local, agent, noah, producer):
    producer.redis.xadd(prefix_of("0") + "changes", {"changes": "no msgpack"})
    await assert_unharmed(local, agent, noah, producer)
    assert [letter["code"] for letter in producer.entries(DEAD_LETTERS)] == ["internal"]


@pytest.mark.parametrize("script", ["submit", "claim", "settle"])
async def test_an_error_in_a_script_fails_its_item_and_is_counted(
    local, agent, mia, noah, producer, monkeypatch, script
):
    def plant(name, source):
        error = f'assert(call.user_id ~= "{MIA}", "planted")\n' * (name == script)
        return re.sub(r"local function store\(call.*\n", lambda line: line[0] + error, source)

    async def whole_call(user, device):
        call = await agent.submit("locate", user_id=user)
        for frame in ("claim", "result"):
            reply = await device.ask(frame, call_id=call.id, claim_id="c")
            if reply["type"] == "refused":  # This device states no level.
                assert reply["code"] == "unavailable"
                raise Refused("internal", reply["message"])

    edit_scripts(monkeypatch, plant)
    faults = FAULTS["script_failed"]
    ended = await soon(verdicts(whole_call(MIA, mia), whole_call(NOAH, noah)))
    assert (ended, FAULTS["script_failed"] - faults) == (["internal", "ok"], 1)
    await assert_unharmed(local, agent, noah, producer)
