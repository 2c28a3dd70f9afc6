"""One user's backlog of overdue calls does not keep the sweeper from the other shards."""

import asyncio

from toolbridge.core.hub import open_hub
from toolbridge.ledger.calls import periodic
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.batching import MAX_BATCH
from toolbridge.ledger.redis.shards import SHARDS, shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.tools import Tool

TIMEOUT = 1000


async def sweep_and_check(store):
    sweep = periodic.sweep(store, shard_of("ivan"), 0)
    return await asyncio.gather(sweep, *(periodic.check_due(store, shard, 0) for shard in SHARDS))


async def test_checks_beside_a_long_sweep_take_no_more_commands_than_alone(ledger_redis):
    async with open_hub(ledger_redis.url, policy=Policy(catalog=(Tool(name="look"),))) as hub:
        users = ["ivan"] * 200 + ["omar"]
        requests = [CallRequest(user_id=user, tool="look", timeout=TIMEOUT) for user in users]
        await asyncio.gather(*map(hub.calls.submit, requests))
        await sweep_and_check(hub.store)  # so that Redis has both scripts
    ledger_redis.advance_clock(TIMEOUT + 1)
    ledger_redis.client.config_resetstat()

    store = await Store.open(ledger_redis.url)  # unlike a hub, it runs no scripts of its own
    try:
        has_more, *checks = await sweep_and_check(store)
    finally:
        await store.close()

    assert has_more
    due = {shard for shard, check in zip(SHARDS, checks, strict=True) if check.is_due}
    assert due == {shard_of("ivan"), shard_of("omar")}
    scripts_run = ledger_redis.client.info("commandstats")["cmdstat_evalsha"]["calls"]
    assert scripts_run == 1 + len(SHARDS) // MAX_BATCH
