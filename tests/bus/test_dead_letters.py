"""What the bus refuses is filed with its code and without any output, and blocks nothing."""

import json

import pytest

from tests.bus.support import (
    DEAD_LETTERS,
    EVENTS,
    Producer,
    aimed,
    fresh,
    invocation,
    message,
    result,
)
from tests.support.backend import Backend
from tests.support.redis_server import RedisServer


@pytest.mark.parametrize(
    ("fields", "code", "named"),
    [
        ({"tool": "locate"}, "bad_request", "$.tool"),
        ({"mode": "soon"}, "bad_request", "$.mode"),
        ({"timeout": 10**9}, "bad_request", "`timeout`"),
        ({"tool": {"name": "teleport"}}, "unknown_tool", "teleport"),
        ({"args": {"precision": 3}}, "invalid_arguments", "precision"),
        ({"args": []}, "invalid_arguments", "`arguments`"),
        ({"args": {"precision": "x" * 400_000}}, "too_large", "`arguments`"),
        ({"type": "message.new", "cid": "c", "message": {"id": "m"}}, "bad_request", "`user`"),
        ({"type": None}, "bad_request", "$.type"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_event_is_filed_and_the_next_is_handled(
    producer, user, phone, fields, code, named
):
    producer.publish({"mark": user, **aimed(user), **fields}, aimed(user, message_id="next"))
    assert (await phone.call())["message_id"] == "next"
    letter = await producer.dead_letter(user)
    assert letter["code"] == code
    assert named in letter["message"]


async def test_entries_that_are_no_json_events_block_nothing(producer, user, phone):
    before = producer.redis.xlen(DEAD_LETTERS)
    producer.redis.xadd(EVENTS, {"data": "{}"})
    producer.redis.xadd(EVENTS, {"__data__": b"\x89BIN\r\n\x1a\n\x00\x01"})
    producer.publish(b"", b"{not json", b"\xff\xfe", b"[]", b"[" * 100_000, aimed(user))
    await phone.call()
    await producer.drained()
    assert [each["code"] for each in producer.entries(DEAD_LETTERS)[before:]] == ["bad_request"] * 7


async def test_unused_event_types_are_skipped_and_counted(backend, producer):
    async def skipped():
        _, text = await backend.request("GET", "/metrics")
        name = 'toolbridge_bus_events_total{outcome="skipped",type="other"} '
        return float(text.partition(name)[2].split()[0])

    counted, filed = await skipped(), producer.redis.xlen(DEAD_LETTERS)
    producer.publish({"type": "typing.start"}, {"type": "reaction.new", "message": 3})
    await producer.drained()
    assert await skipped() == counted + 2
    assert producer.redis.xlen(DEAD_LETTERS) == filed


async def test_results_from_the_wrong_sender_or_too_late_are_refused_with_their_codes(
    producer, bridge, user, phone, laptop
):
    call = await bridge.submit("locate", user_id=user, install_id="phone")
    claim_id = await phone.claim(call.id)

    async def refusal_of(*sender):
        mark = fresh("mark")
        producer.publish(result(call.id, *sender, output="Oslo", summary=mark))
        letter = await producer.dead_letter(mark)
        assert "Oslo" not in json.dumps(letter)
        return letter["code"]

    assert await refusal_of(fresh("noah"), "phone", claim_id) == "unknown_call"
    assert await refusal_of(user, "laptop", claim_id) == "wrong_install"
    assert await refusal_of(user, "phone", "another-claim") == "not_claimed"
    assert (await bridge.cancel(call.id)).state == "cancelled"
    assert await refusal_of(user, "phone", claim_id) == "call_ended"
    assert (await bridge.get(call.id)).late_result


async def test_of_fifty_results_the_first_is_stored(producer, bridge, user, phone):
    call = await bridge.submit("locate", user_id=user, install_id="phone")
    claim_id = await phone.claim(call.id)
    producer.publish(*(result(call.id, user, "phone", claim_id, output=n) for n in range(50)))
    await producer.drained()
    stored = await bridge.get(call.id)
    assert (stored.state, stored.output, stored.revision) == ("completed", 0, 3)


@pytest.mark.parametrize(
    "text",
    [
        '{"type":"client_tool_result","user_id":"MARK","output":"SECRET"}',
        '{"type":"client_tool_result","user_id":"MARK","attachments":[{"data":"SECRET"}]}',
        '{"type":"client_tool_result","user_id":"MARK","outptu":"SECRET"}',
        '{"type":"client_tool_result","user_id":"MARK","output":"SECRET',
        '{"type":"client_tool_result","user_id":"MARK","\\u006futput":"SECRET",}',
        '{"user_id":"MARK","output":"SECRET"}',
        '[{"type":"client_tool_result","user_id":"MARK","output":"SECRET"}]',
        '"{\\"user_id\\":\\"MARK\\",\\"output\\":\\"SECRET\\"}"',
    ],
)
async def test_a_malformed_result_loses_its_output(producer, user, text):
    producer.publish(text.replace("MARK", user).encode())
    assert "SECRET" not in json.dumps(await producer.dead_letter(user))


async def test_a_refusal_reaches_the_feed_without_the_arguments(producer, bridge, user, phone):
    position = await bridge.feed_position()
    [entry_id] = producer.publish({**aimed(user), "args": {"precision": ["SECRET"]}})
    async for event in bridge.feed(position):
        if event.type == "bus.refused" and entry_id in event.error.message:
            break
    assert event.error.code == "invalid_arguments"
    assert "SECRET" not in event.error.message


async def test_a_replayed_invocation_is_judged_anew_and_leaves_the_dead_letters(
    backend, producer, user, cid, phone
):
    producer.publish(invocation(cid, id=user, message_id="r1", reply_to="m1"))
    await producer.dead_letter(user)
    _, page = await backend.request("GET", "/v1/dead-letters", limit=1)
    [letter] = page["dead_letters"]
    assert (letter["code"], letter["key"], letter["replayable"]) == ("no_target", user, True)

    producer.publish(message(cid, user, "phone", "m1"))
    replay = f"/v1/dead-letters/{letter['id']}/replay"
    assert (await backend.request("POST", replay))[0] == 202
    assert (await phone.call())["message_id"] == "r1"
    assert (await backend.request("POST", replay))[0] == 404


async def test_a_result_without_its_output_is_not_replayed(backend, producer, user):
    producer.publish(result("0" * 32, user, "phone", "claim", output="Oslo"))
    letter = await producer.dead_letter(user)
    status, body = await backend.request("POST", f"/v1/dead-letters/{letter['id']}/replay")
    assert (status, body["error"]["code"]) == (422, "bad_request")


async def test_dead_letters_are_paged_newest_first(backend, producer, user):
    for number in range(3):
        producer.publish(f"{user}-{number}".encode())
        await producer.dead_letter(f"{user}-{number}")
    _, first = await backend.request("GET", "/v1/dead-letters", limit=2)
    _, second = await backend.request("GET", "/v1/dead-letters", limit=1, cursor=first["cursor"])
    events = [letter["event"] for letter in first["dead_letters"] + second["dead_letters"]]
    assert events == [f"{user}-{number}" for number in (2, 1, 0)]
    assert (await backend.request("GET", "/v1/dead-letters", cursor="nonsense"))[0] == 422


async def test_dead_letters_are_bounded_in_bytes_and_in_number(tmp_path):
    with RedisServer(tmp_path) as server, Backend(tmp_path, server.url):
        producer = Producer(server)
        producer.publish(*[b"x" * 300_000] * 240)
        await producer.drained()
        assert server.client.xlen(DEAD_LETTERS) == 64 * 2**20 // 300_100
        producer.publish(*[b"x"] * 10_010)
        await producer.drained()
        assert server.client.xlen(DEAD_LETTERS) == 10_000
