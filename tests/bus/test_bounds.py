"""Nothing that one producer sends stops another user's events, or is loaded without a bound."""

import asyncio
import json
import struct

import pytest

from tests.bus.support import DEAD_LETTERS, EVENTS, OUTCOMES, Producer, aimed, invocation, message
from tests.support.backend import Backend
from tests.support.devices import socket_device
from tests.support.redis_server import RedisServer
from tests.support.waiting import eventually, soon
from toolbridge.backend.bus import actions
from toolbridge.backend.bus.reader import StreamReader
from toolbridge.core.hub import open_hub
from toolbridge.core.operations.events import list_dead_letters, replay_dead_letter
from toolbridge.ledger.bus import streams
from toolbridge.ledger.bus.reading import open_reader
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import MIB, Limits
from toolbridge.runtime.tasks import alongside

ENVELOPE = b"\x89BIN\r\n\x1a\n\x00\x01"


@pytest.fixture
async def hub(tmp_path):
    """A hub on a Redis that no backend reads. Its `producer` is on the same one."""
    with RedisServer(tmp_path) as server:
        async with open_hub(server.url) as opened:
            opened.producer = Producer(server)
            yield opened


async def test_a_read_stops_at_its_bytes_however_many_entries_wait(hub):
    large = b"x" * 2 * MIB
    sent = hub.producer.publish(*[b"small"] * 300, *[large] * 6, *[b"small"] * 300)
    for is_new in (True, False):  # the second reader finds them all pending
        async with open_reader(hub.store, EVENTS) as reader:
            assert not is_new or await reader.read_pending() == []
            read = []
            while len(read) < len(sent):
                entries = await (reader.read_new() if is_new else reader.read_pending())
                assert sum(fields[b"event"] == large for _, fields in entries) <= 2
                read += [entry_id for entry_id, _ in entries]
        assert read == sent


async def test_trimming_and_status_pull_no_entry_into_a_script(hub):
    redis = hub.producer.redis
    redis.xgroup_create(EVENTS, "toolbridge", 0, mkstream=True)
    hub.producer.publish(b"unread")
    with redis.monitor() as monitor:
        assert await streams.trim_events(hub.store, EVENTS) == 1
        assert (await streams.status_of(hub.store, EVENTS)).lag == 1
        redis.echo("end")
        in_scripts = set()
        while (seen := monitor.next_command())["command"] != "ECHO end":
            if seen["client_type"] == "lua":
                in_scripts.add(seen["command"].split()[0])
    assert "XTRIM" in in_scripts
    assert not in_scripts & {"XRANGE", "XREVRANGE", "XREADGROUP"}


async def test_entries_past_their_limits_are_refused(producer, user, phone):
    padded = {**aimed(user, id=user), "padding": "x" * 3 * MIB}
    endless = f"{user}-endless".encode().ljust(Limits().max_frame_bytes + 1, b"\xff")
    producer.publish(padded, endless, aimed(user, message_id="next"))
    assert (await phone.call())["message_id"] == "next"
    await producer.drained()
    letters = [each for each in producer.entries(DEAD_LETTERS) if user in each["event"][:200]]
    assert {(each["code"], each.get("key"), each["replayable"]) for each in letters} == {
        ("too_large", user, "0"),
        ("too_large", None, "0"),
    }
    assert max(len(each["event"].encode()) for each in letters) <= 320 * 1024


async def test_broken_envelopes_block_nothing(producer, user, phone):
    for envelope in (
        ENVELOPE + struct.pack(">IIH", 18, 2**32 - 1, 2**16 - 1),
        ENVELOPE + struct.pack(">IIH", 2**32 - 1, 0, 1),
        b'{"data": 7}',
        b'{"data": "\\ud800"}',
        b"[" * 100_000,
    ):
        producer.redis.xadd(EVENTS, {"__data__": envelope})
    older = {"data": json.dumps(aimed(user, message_id="older")), "headers": {}}
    producer.redis.xadd(EVENTS, {"__data__": json.dumps(older)})
    assert (await phone.call())["message_id"] == "older"
    await producer.drained()


async def test_a_malformed_invocation_is_filed_under_its_key(producer, user):
    producer.publish(aimed("someone", id=user, timeout="soon"))
    assert (await producer.dead_letter(user))["key"] == user


@pytest.fixture
def posting(monkeypatch):
    """Records the messages that are posted. Those in `faults` raise instead, while they are."""
    take_message = actions.take_message

    async def post(hub, event):
        if fault := post.faults.get(event.message.id):
            raise fault
        await take_message(hub, event)
        post.ids.append(event.message.id)

    post.faults, post.ids = {}, []
    monkeypatch.setattr(actions, "take_message", post)
    return post


async def test_a_conversation_that_keeps_failing_holds_up_only_itself(hub, posting, user):
    stuck = [f"stuck-{number}" for number in range(1500)]
    posting.faults[stuck[0]] = Refused("unavailable", "Its server is down.")
    hub.producer.publish(*(message("stuck", user, "phone", id) for id in stuck))
    hub.producer.publish(message("other", "noah", "phone", "other"))
    async with alongside(StreamReader(hub, EVENTS).run()):
        assert await eventually(lambda: posting.ids) == ["other"]
        posting.faults.clear()
        await hub.producer.drained()
    assert posting.ids == ["other", *stuck]
    assert hub.producer.entries(DEAD_LETTERS) == []


@pytest.mark.parametrize("fault", [KeyError("SECRET"), Refused("internal", "A script failed.")])
async def test_a_fault_is_filed_as_internal_and_blocks_nothing(hub, posting, user, fault):
    posting.faults["first"] = fault
    hub.producer.publish(*(message("room", user, "phone", id) for id in ("first", "second")))
    async with alongside(StreamReader(hub, EVENTS).run()):
        await hub.producer.drained()
    [letter] = hub.producer.entries(DEAD_LETTERS)
    assert (letter["code"], letter["replayable"], posting.ids) == ("internal", "1", ["second"])
    assert "SECRET" not in letter["message"]


async def test_a_star_reaches_a_fleet_up_to_the_limit_on_open_calls(tmp_path, own_redis, user):
    options = {"catalog": [{"name": "locate"}], "max_open_calls_per_user": 40}
    producer = Producer(own_redis)
    with Backend(tmp_path, own_redis.url, **options) as backend:
        for number in range(50):
            async with socket_device(backend, user, f"install-{number}"):
                pass
        producer.publish(aimed(user, "*", id="fleet"), aimed("noah"))
        assert (await producer.dead_letter("fleet"))["code"] == "too_many_calls"
        await producer.drained()
        async with backend.bridge() as bridge:
            fleet = (await bridge.calls(user_id=user, limit=100)).calls
            assert len({call.install_id for call in fleet}) == len(fleet) == 40
            assert len((await bridge.calls(user_id="noah")).calls) == 1


async def file_letter(hub, entry, event, code="no_target"):
    refusal = Refused(code, "It was refused.")
    await streams.add_dead_letter(hub.store, entry, refusal, event, key=None, replayable=True)
    return hub.producer.entries(DEAD_LETTERS)[-1]["id"]


async def test_two_replays_at_once_publish_one_entry(hub):
    letter_id = await file_letter(hub, "entry", json.dumps(invocation("room")))
    first, second = await asyncio.gather(*(replay_dead_letter(hub, letter_id) for _ in range(2)))
    assert [entry["id"] for entry in hub.producer.entries(EVENTS)] == [first.id] == [second.id]
    assert hub.producer.entries(DEAD_LETTERS) == []


@pytest.mark.parametrize("step", ["add_event", "drop_dead_letter"])
async def test_a_replay_that_was_cut_off_is_repeated_without_loss(hub, monkeypatch, step):
    def cut_off(*_, **__):
        raise Refused("unavailable", "The connection is closed.")

    letter_id = await file_letter(hub, "entry", json.dumps(invocation("room")))
    with monkeypatch.context() as patch, pytest.raises(Refused):
        patch.setattr(streams, step, cut_off)
        await replay_dead_letter(hub, letter_id)
    await replay_dead_letter(hub, letter_id)
    assert (len(hub.producer.entries(EVENTS)), hub.producer.entries(DEAD_LETTERS)) == (1, [])


async def test_pages_of_large_dead_letters_are_short_and_miss_none(hub):
    filed = [await file_letter(hub, str(number), "x" * 300_000) for number in range(10)]
    pages = [await list_dead_letters(hub, limit=200)]
    while pages[-1].cursor:
        pages.append(await list_dead_letters(hub, cursor=pages[-1].cursor, limit=200))
    assert [len(page.dead_letters) for page in pages] == [4, 4, 2]
    assert [letter.id for page in pages for letter in page.dead_letters] == filed[::-1]


async def test_old_dead_letters_leave_the_stream_and_its_sum_of_bytes(hub):
    redis, sum_key = hub.producer.redis, f"toolbridge:{{{DEAD_LETTERS}}}:bytes"
    for number in range(1, 6):
        redis.xadd(DEAD_LETTERS, {"event": "x" * 299_995}, id=f"{number}-0")
    redis.set(sum_key, 5 * 300_000)
    newest = await file_letter(hub, "entry", "new")
    size = int(redis.get(sum_key)) - 5 * 300_000
    await streams.trim_dead_letters(hub.store)
    assert [letter["id"] for letter in hub.producer.entries(DEAD_LETTERS)] == [newest]
    assert int(redis.get(sum_key)) == size


async def test_a_full_redis_files_only_faults(hub):
    hub.producer.redis.config_set("maxmemory", 1)
    with pytest.raises(Refused, match="unavailable"):
        await file_letter(hub, "refused", "event")
    await file_letter(hub, "fault", "event", "internal")
    assert [letter["code"] for letter in hub.producer.entries(DEAD_LETTERS)] == ["internal"]


async def test_a_walk_over_large_outcomes_loads_them_one_at_a_time(hub):
    redis = hub.producer.redis
    added = [redis.xadd(OUTCOMES, {"call": "x" * MIB}).decode() for _ in range(5)]
    walk = streams.entries_of(hub.store, OUTCOMES)
    assert (await soon(anext(walk)))[0] == added.pop()
    redis.xdel(OUTCOMES, added.pop())  # it would still come if it had been loaded already
    assert [entry_id async for entry_id, _ in walk] == added[::-1]
