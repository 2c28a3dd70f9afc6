"""What devices see of a short outage."""

import asyncio
import contextlib

from tests.conformance.support import CATALOG, greet, token_for, verdict
from tests.support.backend import Backend
from tests.support.devices import DEVICES

SLOW = {"name": "slow", "idempotent": True, "lease": 3, "timeout": 600}


async def claim_on_every_transport(backend, bridge, user):
    async with contextlib.AsyncExitStack() as stack:
        devices = [
            await stack.enter_async_context(connect(backend, user, "phone"))
            for connect in DEVICES.values()
        ]
        claims = []
        for device in devices:
            call = await bridge.submit("slow", user_id=user, install_id="phone")
            claims.append({"call_id": call.id, "claim_id": await device.claim(call.id)})
        return claims


async def test_a_redis_outage_signs_nobody_out_and_requeues_no_healthy_job(
    tmp_path, own_redis, user
):
    with Backend(tmp_path, own_redis.url, catalog=[*CATALOG, SLOW]) as backend:
        async with backend.bridge() as bridge:
            claims = await claim_on_every_transport(backend, bridge, user)
            own_redis.kill()
            for transport in "websocket", "http":
                assert verdict(await greet(backend, transport, token_for(user))) == "unavailable"
            await asyncio.sleep(SLOW["lease"])  # the outage itself
            await asyncio.to_thread(own_redis.start)

            # By the time the sweeper ends this call, it has seen the overdue leases too.
            witness = await bridge.call("echo", user_id=user, install_id="away", timeout=0.05)
            assert witness.state == "expired"
            for connect, claim in zip(DEVICES.values(), claims, strict=True):
                async with connect(backend, user, "phone") as device:
                    assert verdict(await device.ask("result", **claim)) == "ok"
