"""Who may read and write a conversation, and what its log promises."""

import asyncio
import contextlib
import json

import pytest

from tests.conversations.support import chatting, running
from tests.support.backend import API_KEY, Backend
from tests.support.waiting import eventually
from toolbridge import Refused
from toolbridge.core.conversations.following import entries_after, read_entries
from toolbridge.core.conversations.messages import post_message
from toolbridge.core.conversations.watching import grown_conversations
from toolbridge.core.devices.polling import MAX_POLL_SECONDS
from toolbridge.core.hub import open_hub
from toolbridge.core.operations.erasure import erase_from_conversations
from toolbridge.ledger.conversations.records import channel_of_conversation
from toolbridge.protocol.conversations import MAX_MESSAGE_BYTES, NewMessage


@pytest.fixture
def noah(user):
    return f"noah-{user}"


@pytest.fixture
async def hub(backend):
    async with open_hub(backend.redis_url) as opened:
        yield opened


async def change_members(backend, cid, **change):
    return await backend.request("POST", f"/v1/conversations/{cid}/members", change)


async def test_only_the_first_sender_and_those_named_are_members(backend, user, noah, cid, mia):
    await mia.say("Mine")
    async with chatting(backend, noah, cid, follows=False) as other:
        for refused in (await other.say("Hi"), await other.ask("follow"), await other.ask("stop")):
            assert refused["code"] == "not_member"

        _, changed = await change_members(backend, cid, add=[noah])
        assert changed == {"id": cid, "members": [noah, user], "last": 1}
        assert (await other.ask("follow"))["seq"] == 1
        assert (await other.until(seq=1))["text"] == "Mine"
        assert (await other.say("Hi"))["seq"] == 2
    assert (await backend.request("GET", "/v1/conversations/none/members"))[0] == 404


async def test_a_follower_gets_nothing_while_not_a_member(backend, noah, cid, mia):
    async with chatting(backend, noah, cid) as early:  # before the conversation exists
        await mia.say("Private")
        await mia.until(seq=1)
        await early.device.ask("grants")  # an entry for them would have come before this answer
        assert early.device.inbox == []

        await change_members(backend, cid, add=[noah])
        await mia.say("Shared")
        await early.until(seq=2)
        await change_members(backend, cid, remove=[noah])
        await mia.say("Private again")
        await mia.until(seq=3)
        await early.device.ask("grants")
        assert early.device.inbox == []


async def test_a_device_resumes_from_a_number_without_gaps_or_repeats(backend, user, cid, mia):
    async def write(count):
        for _ in range(count):
            await mia.say("More")

    await write(300)
    async with chatting(backend, user, cid, "laptop", follows=False) as laptop:
        await asyncio.gather(write(100), laptop.ask("follow", after=7))
        await laptop.until(seq=400)
        assert [entry["seq"] for entry in laptop.log] == list(range(8, 401))

        await laptop.ask("unfollow")
        await write(1)
        await mia.until(seq=401)
        await laptop.device.ask("grants")
        assert laptop.device.inbox == []


async def test_a_message_sent_again_changes_nothing(backend, noah, cid, mia):
    text = 'A "quote", a \\, a \0, an / and 🙂'
    assert (await mia.say(text, id="m1"))["seq"] == 1
    again = await mia.say("Edited", id="m1")
    assert (again["seq"], again["duplicate"]) == (1, True)
    assert (await mia.until(seq=1))["text"] == text

    await change_members(backend, cid, add=[noah])
    async with chatting(backend, noah, cid) as other:
        assert (await other.say("Mine", id="m1"))["code"] == "key_reused"


async def test_a_message_past_its_limits_is_refused(mia):
    assert (await mia.say("x" * (MAX_MESSAGE_BYTES + 1)))["code"] == "too_large"
    assert (await mia.say("Hi", id="m" * 257))["code"] == "bad_request"


@pytest.mark.parametrize("route", ["/v1/conversations", "/v1/device/conversations"])
async def test_a_poll_for_entries_ends_when_its_client_leaves(
    backend, chat_redis, user, cid, route
):
    def listeners():
        return chat_redis.client.pubsub_numsub(channel_of_conversation(cid))[0][1]

    key = await backend.token(user, "phone") if "device" in route else API_KEY
    polling = asyncio.create_task(
        backend.request("GET", f"{route}/{cid}/entries", key=key, wait=3600)
    )
    await eventually(listeners)
    polling.cancel()
    async with asyncio.timeout(MAX_POLL_SECONDS / 2):  # so it did not just run out
        await eventually(lambda: not listeners())


async def test_a_device_chats_over_plain_http_until_it_is_revoked(backend, bridge, user, noah, cid):
    token, path = await backend.token(user, "phone"), f"/v1/device/conversations/{cid}/entries"
    frame = {"type": "message", "conversation_id": cid, "id": "m1", "text": "Hi"}
    waiting = asyncio.create_task(backend.request("GET", path, key=token, wait=30))
    assert (await backend.request("POST", "/v1/device", frame, key=token))[1]["seq"] == 1
    assert [entry["text"] for entry in (await waiting)[1]["entries"]] == ["Hi"]
    assert (await backend.request("GET", path, key=token, after=1))[1] == {"entries": [], "last": 1}
    assert (await backend.request("GET", path, key=await backend.token(noah, "phone")))[0] == 403

    await bridge.revoke(user, "phone")
    assert (await backend.request("POST", "/v1/device", frame, key=token))[0] == 401
    assert (await backend.request("GET", path, key=token))[0] == 401


async def test_reply_to_targets_the_install_that_sent_the_message(
    backend, bridge, user, noah, cid, mia
):
    async def target(user_id=user, **request):
        try:
            return (await bridge.submit("locate", user_id=user_id, **request)).install_id
        except Refused as refusal:
            return refusal.code

    await mia.say("Here", id="m1")
    assert await target(reply_to="m1") == "phone"
    assert await target(reply_to="m2") == "no_target"
    assert await target(noah, reply_to="m1") == "no_target"
    assert await target(noah, reply_to="m1", conversation_id=cid) == "no_target"

    async with chatting(backend, user, f"{cid}/other", "laptop") as laptop:
        await laptop.say("The same id", id="m1")
    assert await target(reply_to="m1") == "no_target"
    assert await target(reply_to="m1", conversation_id=cid) == "phone"


async def test_a_watcher_hears_again_of_growth_that_it_did_not_get_past(hub, user, cid, mia):
    async def heard(until):
        seen = set()
        async with contextlib.aclosing(grown_conversations(hub, user)) as lists:
            async for ids in lists:
                seen.update(ids)
                if until in ids:
                    break
                if cid in ids:
                    await post_message(hub, until, NewMessage(id="m", user_id=user, text="Hi"))
        return seen

    await mia.say("Hi")
    assert cid in await heard(until=cid)
    assert cid in await heard(until=f"{cid}/2")
    # Other tests' conversations may grow meanwhile, as their calls expire.
    ours = {id for id in await heard(until=f"{cid}/2") if id.startswith(cid)}
    assert ours == {f"{cid}/2"}


async def test_the_log_is_bounded_and_keeps_its_numbers(hub, user, cid):
    for number in range(70):
        message = NewMessage(id=str(number), user_id=user, text="x" * MAX_MESSAGE_BYTES)
        await post_message(hub, cid, message)
    page = await read_entries(hub, cid)
    assert (page.entries[0].seq, page.last) == (8, 70)
    assert (await read_entries(hub, cid, after=20)).entries[0].id == "20"
    assert len(page.entries) < 63  # so reading it all takes several pages
    # A number past the end is from a log that has expired since, so reading starts over.
    for after, first in (0, 8), (20, 21), (70, 71), (999, 8):
        numbers = [entry.seq async for entry in entries_after(hub, cid, after)]
        assert numbers == list(range(first, 71))


async def test_everything_about_a_conversation_expires(tmp_path, own_redis, user, cid):
    async def agent(turn):
        await turn.say("Hello")
        await turn.submit("locate")
        await asyncio.Event().wait()

    with Backend(tmp_path, own_redis.url, conversation_retention=500) as backend:
        async with (
            backend.bridge() as bridge,
            chatting(backend, user, cid) as mia,
            running(agent, bridge),
        ):
            await mia.say("One")
            await mia.say("Two")
            await mia.until(kind="step")
    patterns = ("*:conversation*", "*:turns", "*:senders:*", "*:sent:*")
    keys = [key for pattern in patterns for key in own_redis.client.keys(pattern)]
    assert len(keys) > 10
    assert all(0 < own_redis.client.ttl(key) <= 500 for key in keys)


async def test_erasing_a_user_leaves_the_others_entries_and_no_gap(
    backend, bridge, hub, chat_redis, user, noah, cid, mia
):
    async def agent(turn):
        if turn.user_id == user:
            return (await turn.call("locate", {"near": "SECRET"})).text
        return json.dumps([each.text for each in turn.history])

    await change_members(backend, cid, add=[user, noah])
    async with running(agent, bridge), chatting(backend, noah, cid) as other:
        await mia.say("SECRET")
        await mia.device.answer((await mia.device.call())["id"], output="SECRET")
        assert await other.answer() == "SECRET"
        await post_message(hub, f"{cid}/alone", NewMessage(id="m", user_id=user, text="SECRET"))

        assert await erase_from_conversations(hub, user) == 2
        await other.say("Anyone?")
        assert json.loads(await other.answer()) == ["Anyone?"]

    _, page = await backend.request("GET", f"/v1/conversations/{cid}/entries")
    assert [entry["seq"] for entry in page["entries"]] == list(range(1, page["last"] + 1))
    assert page["entries"][0]["kind"] == "erased"
    redis = chat_redis.client
    redis.config_set("rdbcompression", "no")
    stored = b"".join(redis.dump(key) for key in redis.keys(f"*:conversation:*{cid}*"))
    assert b"Anyone?" in stored
    assert b"SECRET" not in stored
    assert user.encode() not in stored.replace(noah.encode(), b"")
    assert redis.keys(f"*{cid}/alone") == []


async def test_messages_and_stops_of_one_socket_take_effect_in_order(mia):
    frames = [mia.say("x" * 250_000, id="large"), mia.say("Hi", id="small"), mia.ask("stop")]
    large, small, _ = await asyncio.gather(*frames)
    assert (large["seq"], small["seq"]) == (1, 2)
    assert (await mia.until(kind="turn"))["reply_to"] == "large"


async def test_a_repeated_stop_frame_does_not_stop_the_next_turn(mia, bridge):
    for text in ("First", "Second"):
        await mia.say(text)
    for _ in range(2):
        assert (await mia.ask("stop", stop_id="once"))["type"] == "ok"
    replies = [each for each in await bridge.messages(mia.cid) if each.status == "stopped"]
    assert len(replies) == 1
    assert await bridge.stop_turn(mia.cid) not in (None, replies[0].id)
