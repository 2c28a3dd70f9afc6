"""Who does the work that one backend at a time should do."""

import asyncio

from tests.support.waiting import soon
from toolbridge.core.hub import open_hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.ledger.calls.notices import channel_of
from toolbridge.ledger.redis.leases import hold


async def test_a_lease_is_free_as_soon_as_redis_has_lost_its_holder(own_redis):
    async with open_hub(own_redis.url) as second:
        async with open_hub(own_redis.url) as first:
            assert await hold(first.store, "feed", "work", first.process, 3600)
            assert not await hold(second.store, "feed", "work", second.process, 1, channel_of(""))
        await soon(while_leased(second, "feed", "work", lambda: asyncio.sleep(0)))
