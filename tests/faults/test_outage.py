"""While Redis is away, callers are told so, devices stay, and afterwards the work goes on."""

import asyncio
import signal

import pytest

from tests.support.backend import Backend
from tests.support.devices import socket_device


@pytest.mark.parametrize("outage", ["killed", "frozen"])
async def test_an_outage_of_redis_refuses_callers_and_keeps_devices(own_redis, tmp_path, outage):
    request = {"user_id": "mia", "install_id": "phone", "tool": "look", "timeout": 300}
    with Backend(tmp_path, own_redis.url) as backend:
        async with socket_device(backend, "mia", "phone", ["look"]) as phone:
            _, running = await backend.request("POST", "/v1/calls", request)
            result = {"call_id": running["id"], "claim_id": await phone.claim(running["id"])}

            own_redis.signal(signal.SIGKILL if outage == "killed" else signal.SIGSTOP)
            request["idempotency_key"] = "during"
            (status, body), (readiness, _), (liveness, _), reply = await asyncio.gather(
                backend.request("POST", "/v1/calls", request, wait=30),
                backend.request("GET", "/readyz"),
                backend.request("GET", "/healthz"),
                phone.ask("result", **result, output=1),
            )
            assert (status, body["error"]["code"]) == (503, "unavailable")
            assert (readiness, liveness, reply["code"]) == (503, 200, "unavailable")

            if outage == "killed":
                own_redis.kill()
                await asyncio.to_thread(own_redis.start)
            own_redis.signal(signal.SIGCONT)
            await asyncio.to_thread(backend.wait_until, backend.is_ready)
            assert (await phone.ask("result", **result, output=1))["type"] == "ok"
            _, repeated = await backend.request("POST", "/v1/calls", request)
            await phone.call(repeated["id"], "queued")  # on the socket that it had all along
            _, listed = await backend.request("GET", "/v1/calls")
            assert [call["state"] for call in listed["calls"]] == ["queued", "completed"]
