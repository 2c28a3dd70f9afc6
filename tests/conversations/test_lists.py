"""Listing, renaming, deleting and regenerating."""

import asyncio

import pytest
from msgspec import Raw

from tests.conversations.direct import code_of, say
from tests.conversations.support import Person, chatting, recording, running, stored_text
from tests.support.processes import PATIENCE
from tests.support.waiting import soon
from toolbridge.core.conversations.lists import delete_conversation, list_conversations
from toolbridge.core.conversations.messages import change_members, post_message
from toolbridge.ledger.conversations import lists
from toolbridge.protocol.conversations import MemberChange, NewMessage


async def ids_of(bridge, user, **paging):
    return [each.id for each in (await bridge.conversations(user, **paging)).conversations]


async def until_listed(bridge, user, ids):
    """A list may lag, and nothing tells when it has caught up."""
    async with asyncio.timeout(PATIENCE):
        while await ids_of(bridge, user) != ids:
            await asyncio.sleep(0.02)


async def test_a_list_has_the_latest_first_in_pages(any_bridge, mia, user):
    ids = [f"{mia.cid}/{number}" for number in range(5)]
    for id in [*ids, ids[1]]:
        await Person(mia.device, id).say(f"\n About\t\x1b\u202e{id} " + "é" * 100)
    found, cursor = [], None
    for size in (2, 2, 1):
        page = await mia.device.ask("conversations", limit=2, cursor=cursor)
        assert len(page["conversations"]) == size
        found, cursor = found + page["conversations"], page["cursor"]
    assert cursor is None
    assert [each["id"] for each in found] == [ids[number] for number in (1, 4, 3, 2, 0)]
    assert [each["id"] for each in found] == await ids_of(any_bridge, user)
    assert found[0].keys() == {"id", "title", "agent", "updated_at"}
    assert (found[0]["title"], found[0]["agent"]) == (f"About {ids[1]} {'é' * 80}"[:80], "default")
    assert await code_of(any_bridge.conversations(user, cursor="x")) == "bad_request"
    assert await code_of(any_bridge.conversations(user, limit=201)) == "bad_request"


@pytest.mark.parametrize("id", ["a\nb", "ends\n", "..", "a/info", "%2F?#", "größe 👩"])
async def test_any_id_can_be_used_on_either_kind_of_url(any_bridge, user, id):
    cid = user + id
    await any_bridge.send_message(cid, "Hi", user_id=user, agent="first")
    assert (await any_bridge.change_conversation(cid, title="T")).id == cid
    assert [message.text for message in await any_bridge.messages(cid)] == ["Hi"]
    for named, agent in [(None, "first"), ("second", "second")]:
        await any_bridge.delete_conversation(cid)
        await any_bridge.send_message(cid, "Anew", user_id=user, agent=named)
        assert (await any_bridge.conversation(cid)).agent == agent


async def test_conversations_written_at_the_same_moment_are_each_listed_once(bare_hub):
    await asyncio.gather(*(say(bare_hub, f"c{number}") for number in range(300)))
    found, cursor = [], None
    while cursor or not found:
        page = await list_conversations(bare_hub, "mia", cursor, 7)
        found, cursor = found + [each.id for each in page.conversations], page.cursor
    assert sorted(found) == sorted(f"c{number}" for number in range(300))


async def test_a_page_costs_the_same_commands_among_many_conversations(bare_redis, bare_hub):
    async def commands_among(count):
        await asyncio.gather(*(say(bare_hub, f"c{number}", id="m") for number in range(count)))
        await list_conversations(bare_hub, "mia", None, 50)
        bare_redis.config_resetstat()
        await list_conversations(bare_hub, "mia", None, 50)
        stats = bare_redis.info("commandstats")
        return sum(stats[f"cmdstat_{name}"]["calls"] for name in ("zrange", "hmget", "sismember"))

    assert await commands_among(100) == await commands_among(2000)


async def test_every_members_list_follows_a_group(bridge, user, cid):
    members = [f"{user}-{number}" for number in range(700)]
    await bridge.change_members(cid, add=members)
    await bridge.send_message(cid + "/own", "Hi", user_id=members[1])
    await until_listed(bridge, members[1], [cid + "/own", cid])
    await bridge.send_message(cid, "Hi", user_id=members[0])
    await until_listed(bridge, members[1], [cid, cid + "/own"])
    for member in members[2::20]:
        await until_listed(bridge, member, [cid])
    await bridge.change_members(cid, remove=[members[2]])
    assert await ids_of(bridge, members[2]) == []
    await bridge.delete_conversation(cid)
    assert [await ids_of(bridge, member) for member in members[2::20]] == [[]] * 35


async def test_only_a_member_renames_and_only_the_sole_member_deletes(backend, bridge, mia, cid):
    assert (await mia.ask("rename_conversation", title="Early"))["code"] == "not_found"
    await mia.say("Hi")
    async with chatting(backend, "noah", cid, follows=False) as noah:
        frames = [("rename_conversation", {"title": "X"}), ("regenerate", {"id": "g"})]
        for type, fields in [*frames, ("delete_conversation", {})]:
            assert (await noah.ask(type, **fields))["code"] == "not_member"
        await bridge.change_members(cid, add=["noah"])
        renamed = await noah.ask("rename_conversation", title="Plans")
        await mia.say("Later")
        assert renamed["conversation"]["title"] == (await bridge.conversation(cid)).title == "Plans"
        assert (await mia.ask("delete_conversation"))["code"] == "forbidden"
        await bridge.change_members(cid, remove=["noah"])
    assert (await mia.ask("delete_conversation"))["type"] == "ok"


async def test_deleting_stops_the_turn_and_leaves_only_what_followers_need(
    backend, chat_redis, any_bridge, mia, user, cid
):
    secret, was_stopped = f"secret-{user}", asyncio.Event()

    async def agent(turn):
        if turn.text == "Anew":
            return str([message.text for message in turn.history])
        await turn.remember(secret)
        await turn.emit("card", secret)
        await turn.call("scan", {"what": secret}, follow_up=True)
        try:
            await turn.call("locate", {"what": secret})
            await asyncio.Event().wait()
        finally:
            was_stopped.set()

    async with running(agent, any_bridge):
        first = await mia.say(secret, id="m1", context=secret)
        await mia.say(secret)
        slow, blocking = await mia.device.call(), await mia.device.call()
        await mia.until_step(id=blocking["id"])
        for _ in range(2):
            await any_bridge.delete_conversation(cid)
        deleted = await mia.until(kind="deleted")
        await soon(was_stopped.wait())
        await mia.device.call(blocking["id"], "cancelled")
        await mia.device.answer(slow["id"], output=secret)
        await any_bridge.erase_user("nobody")  # which waits for the relay

        assert secret not in stored_text(chat_redis.client)
        _, log = await backend.request("GET", f"/v1/conversations/{cid}/entries")
        assert log == {"entries": [deleted], "last": deleted["seq"]}
        resent = await mia.say(secret, id="m1")
        assert (resent["seq"], resent["duplicate"]) == (first["seq"], True)
        assert await ids_of(any_bridge, user) == []
        assert await code_of(any_bridge.conversation(cid)) == "not_found"
        assert await code_of(any_bridge.regenerate(cid)) == "bad_request"
        assert await code_of(any_bridge.send_message(cid, "Hi", user_id="noah")) == "not_member"

        assert (await mia.say("Anew"))["seq"] == deleted["seq"] + 1
        assert await mia.answer() == "['Anew']"
    assert [c.title for c in (await any_bridge.conversations(user)).conversations] == ["Anew"]
    assert await code_of(any_bridge.delete_conversation("unknown")) == "not_found"


async def test_a_late_word_of_a_deletion_does_not_unlist_what_was_written_since(bare_hub):
    await say(bare_hub, "c")
    deleted = await lists.delete(bare_hub.store, "c", None)
    await say(bare_hub, "c", "Anew")
    await lists.update(bare_hub.store, "mia", deleted.relisting)
    page = await list_conversations(bare_hub, "mia", None, 9)
    assert [each.title for each in page.conversations] == ["Anew"]


async def test_a_removed_member_leaves_no_trace_in_their_list(bare_redis, bare_hub):
    await say(bare_hub, "c")
    assert bare_redis.keys("*:conversations-of:mia")
    await change_members(bare_hub, "c", MemberChange(remove=("mia",)))
    assert not bare_redis.keys("*:conversations-of:mia")


async def test_contexts_count_against_the_quota_and_deleting_frees_it(open_bare_hub):
    def post(hub, cid):
        message = NewMessage(
            id="m", user_id="mia", text="Hi", context=Raw(b'"%b"' % (b"x" * 60_000))
        )
        return code_of(post_message(hub, cid, message))

    async with open_bare_hub(max_device_bytes_per_user=100_000) as hub:
        assert [await post(hub, "a"), await post(hub, "b")] == ["ok", "quota_exceeded"]
        await delete_conversation(hub, "a")
        assert await post(hub, "b") == "ok"


async def test_regenerating_answers_anew_once_without_the_earlier_reply(any_bridge, mia, cid):
    seen = []

    async def agent(turn):
        seen.append((turn.context, [(m.text, m.data) for m in turn.history]))
        if turn.text == "Where?":
            await turn.remember(len(seen))
            return (await turn.call("locate")).text
        return "Hello"

    async with running(agent, any_bridge):
        await mia.say("Hi")
        await mia.say("Where?", context="/map")
        call = await mia.device.call(state="queued")
        assert await code_of(any_bridge.regenerate(cid)) == "bad_request"
        await mia.device.answer(call["id"], output="Oslo")
        assert [await mia.answer(), await mia.answer()] == ["Hello", "Oslo"]
        replaced = mia.log[-1]["message_id"]

        for place in ("Rome", "Bern"):
            anew = await any_bridge.regenerate(cid, id=place)
            again = await mia.ask("regenerate", id=place)
            assert (again["reply_id"], again["duplicate"]) == (anew.reply_id, True)
            started = await mia.until(kind="turn")
            assert (started["message_id"], started["replaces"]) == (anew.reply_id, replaced)
            await mia.device.answer((await mia.device.call(state="queued"))["id"], output=place)
            assert (await mia.answer(), seen[-1]) == (place, seen[1])
            replaced = anew.reply_id
        await mia.say("Thanks")
        await mia.answer()
    assert [each for each in seen[-1][1] if each[0] in ("Oslo", "Rome", "Bern")] == [
        ("Bern", None),
        ("Bern", 4),
    ]
    texts = [message.text for message in await any_bridge.messages(cid)]
    assert texts == ["Hi", "Hello", "Where?", "Bern", "Thanks", "Hello"]


async def test_a_replaced_replys_call_neither_returns_to_the_history_nor_follows_up(bridge, mia):
    lengths = []

    async def agent(turn):
        lengths.append(len(turn.history))
        if len(lengths) == 1:
            await turn.call("scan", follow_up=True)
        return "Ok"

    async with running(agent, bridge):
        await mia.say("Scan")
        await mia.answer()
        await mia.ask("regenerate", id="g")
        await mia.answer()
        await mia.device.answer((await mia.device.call())["id"])
        await bridge.erase_user("nobody")  # which waits for the relay
        await mia.say("Thanks")
        await mia.answer()
    assert lengths == [1, 1, 3]
    assert [m.text for m in await bridge.messages(mia.cid)] == ["Scan", "Ok", "Thanks", "Ok"]


@pytest.mark.parametrize(("sender", "code"), [("own", None), ("noah", "forbidden")])
async def test_a_device_regenerates_only_for_its_own_user(bridge, mia, user, cid, sender, code):
    await bridge.change_members(cid, add=[user, "noah"])
    async with running(recording()[0], bridge):
        await bridge.send_message(cid, "Hi", user_id=user if sender == "own" else sender)
        await mia.answer()
        assert (await mia.ask("regenerate", id="g")).get("code") == code
