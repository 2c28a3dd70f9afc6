"""A stream on Redis Cluster, while its slot moves."""

import asyncio

from tests.support.topologies import Cluster
from tests.support.waiting import soon
from toolbridge import Bridge, Worker
from toolbridge.core.hub import open_hub
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.shards import shard_of


async def test_a_stream_is_whole_after_its_slot_has_moved(tmp_path):
    worker, has_moved, sent = Worker(), asyncio.Event(), []

    @worker.tool
    async def count():
        while not has_moved.is_set() or len(sent) % 100:
            sent.append(len(sent))
            yield sent[-1]
            await asyncio.sleep(0.001)

    install = {"user_id": "mia", "install_id": "laptop", "state_dir": tmp_path / "state"}
    with Cluster(tmp_path) as cluster:
        async with (
            open_hub(cluster.url, policy=Policy(accept_declarations=("all",))),
            worker.running(cluster.url, **install),
            Bridge(cluster.url) as bridge,
        ):
            call = await bridge.submit("count", user_id="mia")
            chunks = bridge.stream(call.id)
            first = await soon(anext(chunks))
            await asyncio.to_thread(cluster.move_slot, prefix_of(shard_of("mia")))
            has_moved.set()
            assert [first.data, *[chunk.data async for chunk in chunks]] == sent
            assert (await bridge.get(call.id)).state == "completed"
