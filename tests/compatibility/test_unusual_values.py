"""Values that the first release took, though few programs pass them, still mean the same."""

import json
import subprocess
import sys
from pathlib import Path

from tests.support.backend import API_KEY, Backend
from tests.support.devices import device_with_token
from tests.support.processes import PATIENCE, clean_environment
from tests.support.redis_server import RedisServer
from tests.support.release import unpack_release

HUGE = 10**30


async def seen_on_the_wire(backend):
    token = await backend.token("mia", "phone", ttl=1e308)
    async with device_with_token(backend, token) as device:
        await device.ask("message", conversation_id="c", id="m", text="Hi")
        followed = await device.ask("follow", conversation_id="c", after=HUGE)
    seen = {"follow": followed["seq"]}
    for path, key in {"/v1": API_KEY, "/v1/device": token}.items():
        _, page = await backend.request(
            "GET", f"{path}/conversations/c/entries", key=key, after=str(HUGE)
        )
        seen[path] = [entry["text"] for entry in page["entries"]]
    _, call = await backend.request("POST", "/v1/calls", {"user_id": "mia", "tool": "ping"})
    _, read = await backend.request("GET", f"/v1/calls/{call['id']}", after=str(HUGE))
    status, _ = await backend.request("POST", "/v1/agent-tokens", {"user_id": "mia", "ttl": HUGE})
    return seen | {"call": read["state"], "agent token": status}


async def seen_under(folder, **env):
    with RedisServer(folder / "redis") as redis:
        backend = Backend(folder, redis.url, catalog=[{"name": "ping"}], dialects="mcp")
        backend.env |= env
        with backend:
            program = [sys.executable, Path(__file__).with_name("unusual_program.py")]
            printed = subprocess.check_output(
                [*program, backend.url, redis.url, API_KEY],
                env=clean_environment(**env),
                timeout=PATIENCE,
            )
            return json.loads(printed) | await seen_on_the_wire(backend)


async def test_a_program_sees_what_it_saw_on_the_first_release(tmp_path):
    then = await seen_under(tmp_path / "then", PYTHONPATH=str(unpack_release(tmp_path)))
    assert (then["user int"], then["limit '2'"], then["agent token"]) == ([3, []], 2, 200)
    assert await seen_under(tmp_path / "now") == then
