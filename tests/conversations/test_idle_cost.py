"""Agents and watchers ask Redis only about the shard that a wake-up names."""

import asyncio
import contextlib
from collections import Counter

import pytest

from tests.conversations.direct import key_of, say, take
from tests.conversations.support import chatting
from tests.support.topologies import Cluster, Single
from tests.support.waiting import eventually
from toolbridge.core.conversations import turns
from toolbridge.core.conversations.messages import change_members
from toolbridge.core.conversations.watching import grown_conversations
from toolbridge.core.hub import open_hub
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.protocol.conversations import MemberChange
from toolbridge.protocol.turns import EndTurn, WriteText


@pytest.fixture(scope="module", params=[Single, Cluster])
def any_redis(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("idle")) as servers:
        yield servers


@pytest.fixture
async def hub(any_redis):
    """Its `items` counts what it asks of each script."""
    async with open_hub(any_redis.url) as hub:
        hub.items, run = Counter(), hub.store.run

        def counting(script, *arguments):
            hub.items[script.name] += 1
            return run(script, *arguments)

        hub.store.run = counting
        yield hub


async def test_a_waiting_agent_takes_a_turn_with_one_item(hub):
    async def answer(cid):
        waiting = asyncio.create_task(take(hub, wait=60, lease=600))
        await say(hub, cid)
        (turn,) = await waiting
        await turns.end_turn(hub, EndTurn(claim=turn.claim, status="finished"))

    for number in range(5):  # by then it has subscribed, and looked at every shard
        await answer(f"first-{number}")
    hub.items.clear()
    for number in range(20):
        await answer(f"c{number}")
    assert (hub.items["take_turns"], hub.items["next_turns"]) == (20, 0)


async def test_a_watcher_lists_only_the_shard_that_has_grown(hub):
    async def grow(cid):
        await say(hub, cid)
        while cid not in await anext(lists):
            pass

    async with contextlib.aclosing(grown_conversations(hub, "watcher")) as lists:
        for number in range(3):
            await grow(f"early-{number}")
        hub.items.clear()
        for number in range(10):
            await grow(f"later-{number}")
    assert 10 <= hub.items["list_conversations"] < len(SHARDS)
    while await take(hub, lease=3600):  # so that no other test finds these turns
        pass


async def test_a_turn_whose_wake_up_was_lost_is_still_found(bare_redis, bare_hub):
    await say(bare_hub, "c")
    assert [turn.attempt for turn in await take(bare_hub, lease=3600)] == [1]
    (index,) = bare_redis.keys("*:turns")
    bare_redis.zadd(index, {"c": 0})
    assert [turn.attempt for turn in await take(bare_hub, lease=3600)] == [2]

    waiting = asyncio.create_task(take(bare_hub, wait=60))
    bare_redis.zadd(index, {"c": 0})
    await eventually(lambda: bare_redis.client_kill_filter(_type="pubsub"))
    assert [turn.attempt for turn in await waiting] == [3]


async def test_a_write_sets_the_expiry_only_of_what_it_may_have_created(bare_redis, bare_hub):
    await say(bare_hub, "c")
    (turn,) = await take(bare_hub)
    bare_redis.config_resetstat()
    await turns.write_text(bare_hub, WriteText(claim=turn.claim, part=1, text="Hi"))
    assert bare_redis.info("commandstats")["cmdstat_pexpireat"]["calls"] == 2

    def expiries():
        return {bare_redis.pexpiretime(key) for key in bare_redis.keys("*:conversation:*")}

    (expiry,) = expiries()
    bare_redis.pexpireat(key_of("head", "c"), expiry - 61_000)
    await say(bare_hub, "c")
    (renewed,) = expiries()
    assert renewed >= expiry > 0


async def test_a_follower_who_is_made_a_member_is_woken(backend, chat_redis, user, cid, mia):
    channel = f"toolbridge:conversation:{cid}"
    async with chatting(backend, "noah", cid) as noah, open_hub(backend.redis_url) as hub:
        await mia.say("Hi")
        await mia.until(seq=1)
        with chat_redis.client.pubsub(ignore_subscribe_messages=True) as listener:
            listener.subscribe(channel)
            listener.get_message(timeout=10)
            await change_members(hub, cid, MemberChange(add=("noah",)))
            assert listener.get_message(timeout=10)["channel"] == channel.encode()
        assert (await noah.until(seq=1))["text"] == "Hi"
