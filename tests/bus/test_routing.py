"""An invocation reaches the install that its conversation points to, or is refused."""

import json

import pytest
from faststream.redis import RedisBroker

from tests.bus.support import EVENTS, aimed, fresh, invocation, message, reply, result


async def test_events_added_with_redis_cli_end_in_one_call_on_the_sending_install(
    producer, bridge, user, cid, phone, laptop
):
    producer.publish_with_cli(
        message(cid, user, "phone"), reply(cid, "r1"), invocation(cid, message_id="r1", id=cid)
    )
    call = await phone.call(state="queued")
    claim_id = await phone.claim(call["id"])
    producer.publish_with_cli(result(call["id"], user, "phone", claim_id, output={"city": "Oslo"}))

    [outcome] = await producer.outcomes(cid)
    assert (outcome["state"], outcome["output"]) == ("completed", {"city": "Oslo"})
    assert (outcome["id"], outcome["install_id"]) == (call["id"], "phone")
    assert (outcome["conversation_id"], outcome["message_id"]) == (cid, "r1")
    assert len((await bridge.calls(user_id=user)).calls) == 1
    assert laptop.inbox == []


async def test_a_reply_keeps_the_install_that_had_spoken_last_when_it_was_first_seen(
    producer, user, cid, phone, laptop
):
    producer.publish(
        message(cid, user, "phone"),
        reply(cid, "r1"),
        message(cid, user, "laptop"),
        invocation(cid, message_id="r1"),
        invocation(cid, message_id="r2"),
        message(cid, user, "phone"),
        invocation(cid, message_id="r2"),
    )
    assert (await phone.call())["message_id"] == "r1"
    assert [(await laptop.call())["message_id"] for _ in range(2)] == ["r2", "r2"]


async def test_a_repeated_message_does_not_become_the_latest(producer, user, cid, phone, laptop):
    first = message(cid, user, "phone")
    producer.publish(first, message(cid, user, "laptop"), first, invocation(cid))
    assert (await laptop.call())["install_id"] == "laptop"


@pytest.mark.parametrize("pointer", ["reply_to", "quoted_message_id", "parent_id"])
async def test_in_a_group_the_call_goes_to_whoever_is_answered(producer, user, cid, phone, pointer):
    on_reply, on_invocation = (
        ({}, {pointer: "m1"}) if pointer == "reply_to" else ({pointer: "m1"}, {})
    )
    producer.publish(
        message(cid, user, "phone", "m1"),
        message(cid, fresh("noah"), "tablet"),
        reply(cid, "r1", **on_reply),
        invocation(cid, message_id="r1", **on_invocation),
    )
    assert (await phone.call())["user_id"] == user


@pytest.mark.parametrize("known_by", ["messages", "members", "channel", "the invocation"])
async def test_a_group_chat_with_no_target_is_refused(producer, bridge, user, cid, phone, known_by):
    noah = fresh("noah")
    named = {"members": [{"user_id": user}, {"user_id": noah}]}
    earlier = [message(cid, noah, "tablet")] if known_by == "messages" else []
    on_message = {"members": named, "channel": {"channel": named}}.get(known_by, {})
    producer.publish(
        *earlier,
        {**message(cid, user, "phone"), **on_message},
        invocation(cid, id=cid, **(named if known_by == "the invocation" else {})),
    )
    assert (await producer.dead_letter(cid))["code"] == "ambiguous_target"
    assert (await bridge.calls(user_id=user)).calls == []


async def test_a_bot_among_the_members_does_not_make_a_group(producer, user, cid, phone):
    both = [user, "bot"]
    producer.publish(
        message(cid, user, "phone", members=both),
        reply(cid, "r1", members=both),
        invocation(cid, message_id="r1", members=[{"user_id": "bot"}]),
    )
    assert (await phone.call())["message_id"] == "r1"


async def test_an_unclear_target_is_refused_and_never_guessed(producer, bridge, user, cid, phone):
    quiet, anonymous = fresh("quiet"), fresh("anonymous")
    unclear = [
        invocation(quiet),
        invocation(),
        invocation(anonymous),
        invocation(cid, reply_to="never-sent"),
        invocation(cid, reply_to="r1"),
        invocation(cid, reply_to="m1", target_user_id=fresh("noah")),
    ]
    earlier = [message(anonymous, user, None), message(cid, user, "phone", "m1"), reply(cid, "r1")]
    # The message that follows is too late for the invocation that came before it.
    entry_ids = producer.publish(*earlier, *unclear, message(quiet, user, "phone"))
    for entry_id in entry_ids[len(earlier) : -1]:
        assert (await producer.dead_letter(entry_id))["code"] == "no_target"
    assert (await bridge.calls(user_id=user)).calls == []


async def test_reply_to_finds_the_install_without_a_conversation(producer, user, cid, laptop):
    producer.publish(
        message(cid, user, "laptop", "m1"), invocation(target_user_id=user, reply_to="m1")
    )
    assert (await laptop.call())["install_id"] == "laptop"


async def test_a_user_alone_leaves_the_call_to_any_of_their_installs(producer, user, phone):
    producer.publish(invocation(target_user_id=user, mode="async", timeout=30))
    call = await phone.call()
    assert (call["install_id"], call["mode"]) == (None, "async")


async def test_a_star_makes_one_notify_call_per_install(producer, user, phone, laptop):
    producer.publish(aimed(user, "*", id=user))
    for device in (phone, laptop):
        await device.answer((await device.call())["id"], output="shown")
    outcomes = await producer.outcomes(user, 2)
    assert {(each["install_id"], each["mode"]) for each in outcomes} == {
        ("phone", "notify"),
        ("laptop", "notify"),
    }


async def test_an_id_makes_one_call_and_without_one_each_entry_does(producer, bridge, user, phone):
    producer.publish(*[aimed(user, id=user)] * 3, *[aimed(user)] * 2)
    await producer.drained()
    assert len((await bridge.calls(user_id=user)).calls) == 3


async def test_repeating_a_finished_invocation_brings_its_outcome_again(producer, user, phone):
    producer.publish(aimed(user, id=user))
    await phone.answer((await phone.call())["id"], output=7)
    await producer.outcomes(user)
    producer.publish(aimed(user, id=user))
    first, second = await producer.outcomes(user, 2)
    assert first == second


async def test_an_expired_invocation_has_an_outcome_under_its_entry_id(producer, user, phone):
    [entry_id] = producer.publish(aimed(user, timeout=0.05))
    [outcome] = await producer.outcomes(entry_id)
    assert outcome["error"]["code"] == "not_picked_up"


async def test_values_come_out_as_they_went_in(producer, user, phone):
    values = {"empty": [], "big": 2**63, "nul": "\0", "data": "text"}
    producer.publish({**aimed(user, id=user), "args": json.dumps(values)})
    call = await phone.call()
    producer.publish(
        result(call["id"], user, "phone", await phone.claim(call["id"]), output=values)
    )
    [outcome] = await producer.outcomes(user)
    assert call["arguments"] == outcome["arguments"] == outcome["output"] == values


async def test_a_faststream_publisher_is_understood(producer, user, phone):
    async with RedisBroker(producer.server.url, logger=None) as broker:
        await broker.publish(aimed(user), stream=EVENTS)
    assert (await phone.call())["tool"] == "locate"


async def test_an_event_can_be_published_over_http(backend, user, phone):
    status, published = await backend.request("POST", "/v1/events", aimed(user))
    assert (status, published["stream"]) == (202, EVENTS)
    assert (await phone.call())["tool"] == "locate"

    status, refused = await backend.request("POST", "/v1/events", aimed(7))
    assert (status, refused["error"]["code"]) == (422, "bad_request")
    assert "target_user_id" in refused["error"]["message"]
