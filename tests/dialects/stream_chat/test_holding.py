"""The ledger's hold on a message, which is what makes its writer the only one."""

import pytest

from toolbridge.core.hub import open_hub
from toolbridge.dialects.stream_chat import storage
from toolbridge.dialects.stream_chat.storage import Release


@pytest.fixture
async def store(own_redis):
    async with open_hub(own_redis.url) as hub:
        await storage.note_change(hub.store, "messaging:r1", "a/b", call_id="c1")
        yield hub.store


async def take(store, seconds=60):
    return (await storage.take(store, most=8, seconds=seconds)).messages


async def test_a_change_during_a_hold_waits_for_its_end_and_is_not_lost(store):
    [held] = await take(store)
    await storage.note_change(store, held.cid, held.id, call_id="c2")
    assert await take(store) == []
    await storage.release(store, held, Release(0, done_with=["c1"]))
    [again] = await take(store)
    assert (again.cid, again.id, again.call_ids) == ("messaging:r1", "a/b", ["c2"])
    await storage.release(store, again, Release(0))
    assert await take(store) == []


async def test_a_writer_that_outlives_its_hold_is_stopped_and_its_work_is_redone(store):
    [paused] = await take(store, seconds=0)
    [successor] = await take(store)
    assert not await storage.renew(store, paused, 60)
    await storage.release(store, successor, Release(0))
    await storage.release(store, paused, Release(0))
    [repairing] = await take(store)
    assert repairing.repairs == 1
