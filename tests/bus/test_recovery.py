"""No event is lost, doubled or overtaken, whatever happens to the reader or to Redis."""

import asyncio
import json
import signal
from zlib import crc32

import pytest

from tests.bus.support import (
    DEAD_LETTERS,
    EVENTS,
    OUTCOMES,
    Producer,
    aimed,
    invocation,
    message,
    result,
)
from tests.support.backend import Backend
from tests.support.devices import socket_device
from tests.support.proxy import Proxy
from tests.support.topologies import Cluster, SentinelGroup
from tests.support.waiting import eventually

CATALOG = [{"name": "locate"}]


@pytest.fixture
def producer(own_redis):
    return Producer(own_redis)


@pytest.fixture
def backend(tmp_path, own_redis):
    with Backend(tmp_path, own_redis.url, catalog=CATALOG) as running:
        yield running


async def targets(backend, user):
    """Which install each reply's call went to."""
    async with backend.bridge() as bridge:
        page = await bridge.calls(user_id=user, limit=500)
    return sorted((call.message_id, call.install_id) for call in page.calls)


def alternating(cid, user, count):
    """Events whose calls go to the wrong install if any two neighbours change places."""
    expected = [(f"r{n:03}", ("phone", "laptop")[n % 2]) for n in range(count)]
    pairs = [(message(cid, user, to), invocation(cid, message_id=id)) for id, to in expected]
    return [event for pair in pairs for event in pair], expected


async def test_events_from_before_the_first_backend_are_handled(tmp_path, producer, user, cid):
    producer.publish(message(cid, user, "phone"), invocation(cid, id="early"))
    with Backend(tmp_path, producer.server.url, catalog=CATALOG) as backend:
        async with socket_device(backend, user, "phone") as phone:
            await phone.answer((await phone.call())["id"], output="Oslo")
        [outcome] = await producer.outcomes("early")
    assert (outcome["state"], outcome["install_id"]) == ("completed", "phone")


async def test_what_a_dead_reader_left_pending_comes_first(tmp_path, producer, user, cid):
    events, expected = alternating(cid, user, 200)
    producer.publish(*events)
    producer.redis.xgroup_create(EVENTS, "toolbridge", 0)
    producer.redis.xreadgroup("toolbridge", "backend", {EVENTS: ">"}, count=301)
    with Backend(tmp_path, producer.server.url, catalog=CATALOG) as backend:
        await producer.drained()
        assert await targets(backend, user) == expected
        assert (
            "toolbridge_bus_redeliveries_total 301.0"
            in (await backend.request("GET", "/metrics"))[1]
        )


async def test_a_redelivery_keeps_its_route_and_its_refusal(backend, producer, user, cid):
    producer.redis.xgroup_create(EVENTS, "auditor", 0)  # keeps the entries from being trimmed
    producer.publish(
        invocation(cid),
        message(cid, user, "phone"),
        invocation(cid),
        message(cid, "noah", "tablet"),
    )

    async def handled():
        last = producer.publish({"type": "typing.start"})[0].encode()

        def group():
            return next(
                g for g in producer.redis.xinfo_groups(EVENTS) if g["name"] == b"toolbridge"
            )

        await eventually(lambda: (g := group())["last-delivered-id"] == last and not g["pending"])

    await handled()
    producer.redis.xgroup_setid(EVENTS, "toolbridge", 0)
    await handled()
    assert await targets(backend, user) == [(None, "phone")]
    assert [letter["code"] for letter in producer.entries(DEAD_LETTERS)] == ["no_target"]


async def test_trimming_waits_for_every_group(backend, producer):
    producer.redis.xgroup_create(EVENTS, "auditor", 0)
    ids = producer.publish(*[{"type": "typing.start"}] * 3)
    producer.redis.xreadgroup("auditor", "a", {EVENTS: ">"}, count=2)
    producer.redis.xack(EVENTS, "auditor", ids[0])
    await eventually(lambda: producer.redis.xlen(EVENTS) < 3)
    assert [entry["id"] for entry in producer.entries(EVENTS)] == ids[1:]


async def test_another_backend_takes_over_and_no_dead_consumer_stays(
    tmp_path, backend, producer, user, cid
):
    events, expected = alternating(cid, user, 300)
    with Backend(tmp_path, backend.redis_url, catalog=CATALOG) as second:
        producer.publish(*events)
        backend.kill()
        await producer.drained()
        assert await targets(second, user) == expected
    assert len(producer.redis.xinfo_consumers(EVENTS, "toolbridge")) == 1


async def test_the_reader_outlives_a_lost_group_and_a_restart(backend, producer, user):
    # With `everysec` Redis acknowledges writes that it holds back while the disk is slow.
    producer.redis.config_set("appendfsync", "always")
    producer.redis.delete(EVENTS)
    producer.publish(aimed(user, message_id="after the stream was deleted"))
    await producer.drained()

    backend.signal(signal.SIGSTOP)
    producer.publish(aimed(user, message_id="before the restart"))
    producer.server.kill()
    backend.signal(signal.SIGCONT)
    assert (await backend.request("GET", "/readyz"))[0] == 503
    producer.server.start()
    await producer.drained()
    assert len(await targets(backend, user)) == 2


async def test_readiness_fails_while_a_stream_cannot_be_read(backend, producer):
    producer.redis.set(EVENTS, "not a stream")
    status, body = await backend.request("GET", "/readyz")
    assert (status, body["error"]["message"]) == (503, f"No backend is reading {EVENTS}.")
    producer.redis.delete(EVENTS)
    backend.wait_until(backend.is_ready)


async def test_entries_whose_reply_was_lost_are_not_overtaken(tmp_path, producer, user, cid):
    events, expected = alternating(cid, user, 20)
    async with Proxy(producer.server.port) as proxy:
        backend = Backend(tmp_path, f"redis://127.0.0.1:{proxy.port}", catalog=CATALOG)
        await asyncio.to_thread(backend.start)
        try:
            losing = asyncio.create_task(proxy.drop_replies(0.3))
            await asyncio.sleep(0)
            producer.publish(*events[:19])
            await losing
            producer.publish(*events[19:])
            await producer.drained()
            assert await targets(backend, user) == expected
        finally:
            backend.kill()


async def test_a_full_redis_holds_back_all_but_results(backend, producer, user, cid):
    events, expected = alternating(cid, user, 100)
    async with socket_device(backend, user, "phone") as phone:
        producer.publish(aimed(user, id="open", message_id="open"))
        call = await phone.call()
        claim_id = await phone.claim(call["id"])

        backend.signal(signal.SIGSTOP)
        # More than a reader takes in hand, so that the result is read while they are held back.
        held = [aimed(f"{user}-{number % 3}", message_id="held") for number in range(1200)]
        producer.publish(b"malformed", *held, *events)
        producer.redis.config_set("maxmemory", 1)
        backend.signal(signal.SIGCONT)
        ending = result(call["id"], user, "phone", claim_id, output="Oslo")
        assert (await backend.request("POST", "/v1/events", ending))[0] == 202
        for adds_data in (aimed(user), message(cid, user, "phone"), {"type": "typing.start"}):
            assert (await backend.request("POST", "/v1/events", adds_data))[0] == 503

        assert (await producer.outcomes("open"))[0]["output"] == "Oslo"
        assert len(await targets(backend, user)) == 1
        assert producer.entries(DEAD_LETTERS) == []
        producer.redis.config_set("maxmemory", 0)
        await producer.drained()
    assert await targets(backend, user) == [("open", "phone"), *expected]
    for number in range(3):
        assert len(await targets(backend, f"{user}-{number}")) == 400
    assert [letter["event"] for letter in producer.entries(DEAD_LETTERS)] == ["malformed"]


async def test_entries_that_another_reader_took_are_not_overtaken(backend, producer, user, cid):
    events, expected = alternating(cid, user, 20)
    with producer.redis.pipeline() as transaction:
        for event in events:
            transaction.xadd(EVENTS, {"event": json.dumps(event)})
        transaction.xreadgroup("toolbridge", "backend", {EVENTS: ">"}, count=19)
        transaction.execute()
    await producer.drained()
    assert await targets(backend, user) == expected


async def test_a_conversation_stays_on_one_stream_and_none_is_stranded(tmp_path, producer, user):
    left_behind = "toolbridge:events:3"
    producer.publish(aimed(user, message_id="left"), stream=left_behind)
    with Backend(tmp_path, producer.server.url, catalog=CATALOG, event_streams=3) as backend:
        for cid in ("a", "b", "c", "d", "e", "f", "g"):
            for event in (message(cid, user, "phone"), invocation(cid, message_id=cid)):
                _, published = await backend.request("POST", "/v1/events", event)
                assert published["stream"] == f"toolbridge:events:{crc32(cid.encode()) % 3}"
        for number in range(4):
            await producer.drained(f"toolbridge:events:{number}")
        assert len(await targets(backend, user)) == 8


@pytest.mark.parametrize("deployment", [SentinelGroup, Cluster])
async def test_the_bus_runs_on_sentinel_and_cluster(tmp_path, deployment, user, cid):
    with deployment(tmp_path) as redis, Backend(tmp_path, redis.url, catalog=CATALOG) as backend:
        async with socket_device(backend, user, "phone") as phone:
            events = (b"malformed", message(cid, user, "phone"), invocation(cid, id="first"))
            Producer(redis.primary_of(EVENTS)).publish(*events)
            await phone.answer((await phone.call())["id"], output="Oslo")
        [outcome] = await Producer(redis.primary_of(OUTCOMES)).outcomes("first")
        assert outcome["output"] == "Oslo"
        _, page = await backend.request("GET", "/v1/dead-letters")
        assert [letter["event"] for letter in page["dead_letters"]] == ["malformed"]
