"""A user's messages count against their quota, and a full Redis still lets turns end."""

import asyncio

import pytest

from tests.bus.support import message
from tests.conversations.direct import LARGE, code_of, say, take, whole_log
from tests.conversations.support import chatting
from tests.support.backend import private_backend
from tests.support.waiting import eventually
from toolbridge import Refused
from toolbridge.core.conversations import turns
from toolbridge.core.conversations.messages import change_members, post_reply, stop_turn
from toolbridge.core.operations.erasure import erase_from_conversations
from toolbridge.protocol.conversations import MemberChange, NewMessage
from toolbridge.protocol.events import DEAD_LETTERS_STREAM
from toolbridge.protocol.limits import MIB
from toolbridge.protocol.turns import EndTurn, HoldTurn, WriteText


async def fill(hub, text=LARGE, conversations=10**6):
    """Sends until the quota refuses. Returns how many messages were stored."""
    for number in range(5000):
        code = await code_of(say(hub, f"c{number % conversations}", text, id=f"m{number}"))
        if code != "ok":
            assert code == "quota_exceeded"
            return number
    raise AssertionError("nothing was refused")


def data_bytes(redis):
    return sum(redis.memory_usage(key, samples=0) for key in redis.scan_iter(count=1000))


async def test_the_default_follows_maxmemory_and_a_given_value_does_not(bare_redis, open_bare_hub):
    async with open_bare_hub() as hub:
        for maxmemory, quota in ((0, 128 * MIB), (250 * MIB, 25 * MIB), (4096 * MIB, 128 * MIB)):
            bare_redis.config_set("maxmemory", maxmemory)
            await hub.current.refresh()
            assert hub.limits.max_device_bytes_per_user == quota
    bare_redis.config_set("maxmemory", 250 * MIB)
    async with open_bare_hub(max_device_bytes_per_user=200 * MIB) as hub:
        assert hub.limits.max_device_bytes_per_user == 200 * MIB


async def test_a_flood_of_messages_refuses_only_its_sender(bare_redis, open_bare_hub):
    bare_redis.config_set("maxmemory", 256 * MIB)
    async with open_bare_hub() as hub:
        codes = await asyncio.gather(*(code_of(say(hub, f"c{n // 9}", LARGE)) for n in range(630)))
        assert set(codes) == {"ok", "quota_exceeded"}
        assert 20 * MIB < data_bytes(bare_redis) < 27 * MIB
        with pytest.raises(Refused, match="--max-device-bytes-per-user"):
            await say(hub, "c0", LARGE)
        assert await code_of(say(hub, "c0", LARGE, user="noah")) == "ok"


@pytest.mark.parametrize(
    ("text", "conversations"),
    [("Hi", 1), ("Hi", 10**6), ("é" * 5000, 3), ("\1" * 5000, 3)],
    ids=["short", "a conversation each", "not ASCII", "escaped"],
)
async def test_messages_count_as_about_the_memory_that_they_take(
    bare_redis, open_bare_hub, text, conversations
):
    async with open_bare_hub(max_device_bytes_per_user=MIB) as hub:
        await fill(hub, text, conversations)
    assert 0.6 * MIB < data_bytes(bare_redis) < 1.25 * MIB


async def test_repeats_and_refused_messages_cost_nothing(open_bare_hub):
    async with open_bare_hub(max_device_bytes_per_user=2 * MIB) as hub:
        await say(hub, "noah's", user="noah")
        for _ in range(10):
            await say(hub, "c0", LARGE, id="m0")
            assert await code_of(say(hub, "noah's", LARGE, is_vouched_for=False)) == "not_member"
        assert await fill(hub) == 3
        again = await say(hub, "c1", LARGE, id="m1")
        assert (again.seq, again.duplicate) == (1, True)
        assert await whole_log(hub, "c3") == []


async def test_what_a_conversation_has_dropped_does_not_count(open_bare_hub):
    async with open_bare_hub(max_device_bytes_per_user=40 * MIB) as hub:
        for _ in range(100):
            posted = await say(hub, "c", LARGE)
        assert posted.seq == 100
        assert await fill(hub) < 10


async def test_the_author_of_replies_has_no_quota(open_bare_hub):
    async with open_bare_hub(max_device_bytes_per_user=MIB) as hub:
        for number in range(5):
            posted = await post_reply(hub, "c", NewMessage(id=str(number), user_id="b", text=LARGE))
        assert posted.seq == 5


async def test_erasure_gives_the_quota_back(bare_redis, open_bare_hub):
    async with open_bare_hub(max_device_bytes_per_user=2 * MIB) as hub:
        stored = await fill(hub)
        await erase_from_conversations(hub, "mia")
        assert bare_redis.keys("*mia*") == []
        assert await fill(hub) == stored


async def test_retention_gives_the_quota_back_while_its_user_goes_on(bare_redis, open_bare_hub):
    async with open_bare_hub(max_device_bytes_per_user=MIB) as hub:
        await say(hub, "kept")
    async with open_bare_hub(max_device_bytes_per_user=MIB, conversation_retention=0.2) as hub:
        await say(hub, "brief", LARGE)
        (ends,) = bare_redis.keys("*:quota-ends:mia")
        ends_at = bare_redis.zscore(ends, "conversation:brief")
        await eventually(lambda: bare_redis.time()[0] > ends_at)
    async with open_bare_hub(max_device_bytes_per_user=MIB) as hub:
        assert await fill(hub) == 1


async def test_the_quota_covers_frames_the_agent_api_and_the_bus(tmp_path, user, cid):
    with private_backend(tmp_path, "--max-device-bytes-per-user", MIB) as backend:
        async with chatting(backend, user, cid, follows=False) as mia:
            assert (await mia.say(LARGE))["type"] == "ok"
            assert "--max-device-bytes-per-user" in (await mia.say(LARGE))["message"]
        body = {"id": "m", "user_id": user, "text": LARGE}
        status, refused = await backend.request(
            "POST", "/v1/conversations/c/messages", body, headers={"Toolbridge-Api": "2"}
        )
        assert (status, refused["error"]["code"]) == (429, "quota_exceeded")

        await backend.request("POST", "/v1/events", message("c", user, "phone", text=LARGE))
        await eventually(lambda: backend.redis.client.xlen(DEAD_LETTERS_STREAM))
        _, letters = await backend.request("GET", "/v1/dead-letters")
        assert "--max-device-bytes-per-user" in str(letters)


async def test_a_full_redis_takes_nothing_new_but_lets_turns_end(bare_redis, bare_hub):
    hub = bare_hub
    await say(hub, "finished")
    await say(hub, "stopped")
    claim = next(t.claim for t in await take(hub) if t.claim.conversation_id == "finished")
    await turns.write_text(hub, WriteText(claim=claim, part=1, text="So far"))
    await say(hub, "waiting")

    bare_redis.config_set("maxmemory", 1)
    for adding in (
        say(hub, "finished"),
        post_reply(hub, "finished", NewMessage(id="r", user_id="bot", text="Hi")),
        change_members(hub, "finished", MemberChange(add=("noah",))),
        turns.write_text(hub, WriteText(claim=claim, part=2, text=", and more")),
        take(hub),
    ):
        assert await code_of(adding) == "unavailable"
    await turns.hold_turn(hub, HoldTurn(claim=claim))
    await turns.end_turn(hub, EndTurn(claim=claim, status="finished"))
    assert (await stop_turn(hub, "stopped")).reply_id
    assert (await change_members(hub, "stopped", MemberChange(remove=("mia",)))).members == []
    reply, end = (await whole_log(hub, "finished"))[-2:]
    assert (reply.text, end.status) == ("So far", "finished")
    assert await erase_from_conversations(hub, "mia") == 3
