"""The `chunk` frame on every transport, and reading a stream back."""

import asyncio
import json

import pytest

from tests.conformance.support import (
    READ_ONLY_KEY,
    deployment,
    ending,
    eventually,
    refused,
    through_a_backend,
    verdict,
)
from tests.conformance.test_leases import requeued
from tests.support.waiting import soon
from toolbridge import BlockingBridge, Bridge


class Stream:
    """A claimed call, from its device's side and from its reader's."""

    def __init__(self, backend, device, call, claim_id):
        self.backend, self.device, self.call, self.claim_id = backend, device, call, claim_id

    async def send(self, seq, data, *more):
        return await self.ask("chunk", seq=seq, data=data, more=more)

    async def ask(self, type, **fields):
        return await self.device.ask(type, call_id=self.call.id, claim_id=self.claim_id, **fields)

    async def page(self, **query):
        status, page = await self.backend.request(
            "GET", f"/v1/calls/{self.call.id}/chunks", **query
        )
        assert status == 200, page
        return page["attempt"], [(c["seq"], c["data"]) for c in page["chunks"]], page["done"]


@pytest.fixture
async def stream(backend, submit, phone):
    call = await submit("echo")
    return Stream(backend, phone, call, await phone.claim(call.id))


@pytest.fixture(scope="module")
def tight(request, tmp_path_factory):
    limits = {"max_stream_bytes": 3000, "max_result_bytes": 2000, **getattr(request, "param", {})}
    folder = tmp_path_factory.mktemp("tight")
    with deployment(folder, max_device_bytes_per_user=5000, **limits) as running:
        yield running


@pytest.fixture
async def tight_stream(tight, device, user):
    phone = await device(to=tight)
    async with tight.bridge() as bridge:

        async def start(tool="echo"):
            call = await bridge.submit(tool, user_id=user)
            return Stream(tight, phone, call, await phone.claim(call.id))

        start.bridge = bridge
        yield start


async def test_chunks_are_read_in_order_and_the_last_page_is_done(bridge, stream):
    assert await stream.page() == (1, [], False)
    assert (await stream.send(1, "a"))["lease_ms"] == 15_000
    await stream.send(2, None, {"b": []}, 2**70)
    everything = [(1, "a"), (2, None), (3, {"b": []}), (4, 2**70)]
    assert await stream.page() == (1, everything, False)
    assert await stream.page(attempt=1, after=2) == (1, everything[2:], False)
    assert verdict(await stream.ask("result", output="out", chunk_count=4)) == "ok"
    assert await stream.page(after=3) == (1, everything[3:], True)
    assert await stream.page(after=9, wait=30) == (1, [], True)
    assert (await bridge.get(stream.call.id)).chunk_count == 4


async def test_a_repeat_changes_nothing_and_a_gap_is_refused(stream):
    assert "duplicate" not in await stream.send(1, "a", "b")
    assert (await stream.send(2, "other"))["duplicate"]
    gap = await stream.send(4, "d")
    assert (gap["code"], "is 3" in gap["message"]) == ("bad_request", True)
    assert verdict(await stream.ask("result", chunk_count=3)) == "bad_request"
    assert "duplicate" not in await stream.send(2, "other", "c")
    assert (await stream.page())[1] == [(1, "a"), (2, "b"), (3, "c")]
    assert (await stream.page(after=1))[1] == [(2, "b"), (3, "c")]
    await stream.ask("result")
    assert (await stream.send(3, "c"))["duplicate"]
    assert verdict(await stream.send(4, "d")) == "call_ended"


async def test_only_the_claims_holder_may_send(backend, device, stream):
    call, claim_id = stream.call, stream.claim_id
    for sender, claim, code in [
        (stream.device, "another", "not_claimed"),
        (await device("tablet"), claim_id, "wrong_install"),
        (await device(user_id="someone else"), claim_id, "unknown_call"),
    ]:
        assert verdict(await Stream(backend, sender, call, claim).send(1, "a")) == code
    assert await stream.page() == (1, [], False)


@through_a_backend
@pytest.mark.parametrize(
    "fields",
    [
        {"seq": 0, "data": 1},
        {"seq": 2**63, "data": 1},
        {"seq": 1},
        {"data": 1},
        {"seq": 1, "data": 1, "more": [1] * 1000},
    ],
)
async def test_a_malformed_chunk_is_refused(stream, fields):
    assert verdict(await stream.ask("chunk", **fields)) == "bad_request"
    assert verdict(await stream.send(1, "a")) == "ok"


async def test_a_held_read_is_answered_by_a_chunk_and_by_the_ending(backend, bridge, stream):
    async def held(**query):
        def is_waiting():
            (key,) = backend.redis.client.keys(f"*:call:{stream.call.id}")
            return b"readers" in backend.redis.client.execute_command(
                "HGET", key, "status", NEVER_DECODE=True
            )

        reading = asyncio.create_task(stream.page(wait=60, **query))
        await eventually(lambda: asyncio.to_thread(is_waiting), True)
        return reading

    # A reader that got no notice would read again only after five seconds.
    reading = await held()
    await stream.send(1, "a")
    assert await asyncio.wait_for(reading, 3) == (1, [(1, "a")], False)
    reading = await held(after=1)
    await bridge.cancel(stream.call.id)
    assert await asyncio.wait_for(reading, 3) == (1, [], True)


async def test_a_new_attempt_starts_the_chunks_over(backend, bridge, submit, device):
    phone = await device("phone", [{"name": "slow", "idempotent": True, "lease": 3}])
    call = await submit("slow")
    earlier = Stream(backend, phone, call, await phone.claim(call.id))
    await earlier.send(1, "a", "b", "c")
    await requeued(bridge, call)
    assert await earlier.page(after=2) == (1, [(3, "c")], False)

    later = Stream(backend, phone, call, await phone.claim(call.id))
    assert await later.page() == (2, [], False)
    assert (await bridge.get(call.id)).chunk_count == 0
    assert verdict(await earlier.send(4, "d")) == "not_claimed"
    assert verdict(await later.send(4, "d")) == "bad_request"
    await later.send(1, "x", "y")
    assert await later.page(attempt=1, after=3) == (2, [(1, "x"), (2, "y")], False)
    assert await later.page(attempt=2, after=1) == (2, [(2, "y")], False)


async def test_chunks_renew_a_lease(backend, bridge, submit, device):
    phone = await device("phone", [{"name": "slow", "idempotent": True, "lease": 3}])
    busy, silent = await submit("slow"), await submit("slow")
    stream, seq = Stream(backend, phone, busy, await phone.claim(busy.id)), 0
    await phone.claim(silent.id)
    lapsing = asyncio.create_task(requeued(bridge, silent))
    while not (await asyncio.wait([lapsing], timeout=0.05))[0]:
        assert (await stream.send(seq := seq + 1, "a"))["lease_ms"] == 3000
    assert verdict(await stream.ask("result")) == "ok"


@pytest.mark.parametrize("transport", ["websocket"])
async def test_a_long_stream_is_paged_and_every_bridge_reads_it_whole(backend, bridge, stream):
    sent = [*range(9000), "x" * 3_000_000, *["y" * 100_000] * 10]
    for start in range(0, 9000, 1000):
        await stream.send(start + 1, *sent[start : start + 1000])
    for seq in range(9001, len(sent) + 1):
        await stream.send(seq, sent[seq - 1])
    await stream.ask("result")
    for after in (0, 9001):
        _, chunks, done = await stream.page(after=after)
        assert (len(chunks) < 5000, len(json.dumps(chunks)) < 400_000, done) == (True, True, False)

    def read_blocking():
        with BlockingBridge(backend.redis_url) as blocking:
            return [chunk.data for chunk in blocking.stream(stream.call.id)]

    assert await asyncio.to_thread(read_blocking) == sent
    async with Bridge(backend.redis_url) as on_redis:
        for each in (bridge, on_redis):
            rest = each.stream(stream.call.id, attempt=1, after=5)
            assert [chunk.data async for chunk in rest] == sent[5:]
            with refused("unknown_call"):
                await anext(each.stream("0" * 32))
            with refused("bad_request", "after"):
                await anext(each.stream(stream.call.id, after=-1))


@pytest.mark.parametrize("transport", ["websocket"])
async def test_chunks_are_as_private_as_the_output(backend, bridge, stream, user):
    position, path = await bridge.feed_position(), f"/v1/calls/{stream.call.id}/chunks"
    await stream.send(1, "a secret")
    await stream.ask("result")
    for key, status in [
        (READ_ONLY_KEY, 200),
        (await backend.token(user, "phone"), 401),
        (None, 401),
    ]:
        assert (await backend.request("GET", path, key=key))[0] == status
    async for event in bridge.feed(position):
        assert "a secret" not in repr(event)
        if event.call and event.call.id == stream.call.id and event.call.is_final:
            break
    assert "a secret" not in backend.output + json.dumps(stream.device.inbox)


@pytest.mark.parametrize(
    ("excess", "naming"),
    [(1, "3001 bytes"), ("x" * 1999, "Chunk 3 has 2001"), (json.loads("[" * 65 + "]" * 65), "")],
    ids=["stream", "chunk", "nesting"],
)
async def test_passing_a_limit_ends_the_call_and_keeps_what_came_before(
    tight_stream, excess, naming
):
    stream, width = await tight_stream(), 1498 if excess == 1 else 1
    assert verdict(await stream.send(1, "x" * width, "y" * width)) == "ok"
    for reply in [await stream.send(3, excess), await stream.send(3, excess)]:
        assert (reply["code"], naming in reply["message"]) == ("too_large", True)
    assert ending(await tight_stream.bridge.get(stream.call.id)) == ("failed", "too_large")
    assert await stream.page() == (1, [(1, "x" * width), (2, "y" * width)], True)


@pytest.mark.parametrize("transport", ["websocket"])
@pytest.mark.parametrize("tight", [{"call_retention": 1}], ids=["forgetful"], indirect=True)
async def test_chunks_count_against_the_quota_until_their_call_is_forgotten(tight, tight_stream):
    first, second = await tight_stream(), await tight_stream()
    assert verdict(await first.send(1, "x" * 1400, "x" * 1400)) == "ok"
    assert verdict(await second.send(1, "y" * 1400, "y" * 1400)) in ("quota_exceeded", "too_large")
    assert (await tight_stream.bridge.get(second.call.id)).state == "running"
    await first.ask("result")

    async def sending():
        return verdict(await second.send(1, "y" * 1400, "y" * 1400))

    async def kept():
        return tight.redis.client.keys(f"*:chunks:{first.call.id}")

    await eventually(sending, "ok")
    await eventually(kept, [])


@pytest.mark.parametrize("transport", ["websocket"])
@pytest.mark.parametrize("has_ended", [False, True])
async def test_erasure_deletes_chunks(backend, bridge, stream, user, has_ended):
    await stream.send(1, "a secret")
    if has_ended:
        await stream.ask("result")
    assert backend.redis.client.keys(f"*:chunks:{stream.call.id}")
    await soon(bridge.erase_user(user))
    assert not backend.redis.client.keys(f"*:chunks:{stream.call.id}")
    assert not backend.redis.client.keys(f"*quota*{user}")


@pytest.mark.parametrize("transport", ["websocket"])
@pytest.mark.parametrize("lost", ["1-0", "2-1", "3-0"])
async def test_a_damaged_stream_is_a_fault_and_never_passes_for_whole(
    backend, bridge, stream, lost
):
    for seq, data in enumerate(["a", "b" * 200_000, "c"], 1):
        await stream.send(seq, data)
    await stream.ask("result")
    (key,) = backend.redis.client.keys(f"*:chunks:{stream.call.id}")
    assert backend.redis.client.xdel(key, lost)
    with refused("internal"):
        async for _ in bridge.stream(stream.call.id):
            pass


@pytest.mark.parametrize("transport", ["websocket"])
async def test_a_full_redis_takes_no_chunks_but_still_reads_them_and_ends_their_call(
    tight, tight_stream
):
    stream = await tight_stream()
    await stream.send(1, "a")
    tight.redis.client.config_set("maxmemory", 1)
    try:
        assert verdict(await stream.send(2, "b")) == "unavailable"
        assert await stream.page() == (1, [(1, "a")], False)
        assert verdict(await stream.ask("result", chunk_count=1)) == "ok"
    finally:
        tight.redis.client.config_set("maxmemory", 0)
