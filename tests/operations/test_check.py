"""The deployment check names what is wrong, and the fix."""

import asyncio
import json
import signal

import pytest

from tests.operations.probes import log_of
from tests.support.backend import API_KEY, TOKEN_SECRET, Backend
from tests.support.processes import free_port
from tests.support.redis_server import RedisServer
from toolbridge.core.operations import diagnosis
from toolbridge.core.operations.diagnosis import check_server, diagnose
from toolbridge.ledger.redis.servers import Server

SECRETS = {"TOOLBRIDGE_API_KEY": API_KEY, "TOOLBRIDGE_TOKEN_SECRET": TOKEN_SECRET}


async def faults(url, secrets=SECRETS):
    return {each.check: each for each in await diagnose(url, secrets) if each.status != "ok"}


async def test_a_sound_deployment_passes_until_its_consumer_is_stuck(tmp_path, own_redis):
    with Backend(tmp_path, own_redis.url) as backend:
        assert await faults(own_redis.url) == {}
        assert not [line for line in log_of(backend) if line["level"] == "warning"]

        backend.signal(signal.SIGSTOP)
        own_redis.client.xadd("toolbridge:events:0", {"event": json.dumps({"type": "x"})}, id="1-1")
        (finding,) = (await faults(own_redis.url)).values()
        assert (finding.check, finding.status) == ("consumer", "problem")
        assert "toolbridge:events:0" in finding.message
        assert "restart" in finding.fix


async def test_eviction_and_missing_persistence_are_found_and_warned_of_at_start(tmp_path):
    with (
        RedisServer(tmp_path, "--maxmemory-policy", "allkeys-lru") as redis,
        Backend(tmp_path, redis.url) as backend,
    ):
        found = await faults(redis.url)
        assert set(found) == {"eviction", "persistence"}
        assert "allkeys-lru" in found["eviction"].message
        assert "maxmemory-policy noeviction" in found["eviction"].fix
        assert "appendonly yes" in found["persistence"].fix
        backend.wait_until(lambda: "redis_persistence" in backend.output)
        warnings = [line["fix"] for line in log_of(backend) if line["level"] == "warning"]
        assert warnings == [found["eviction"].fix, found["persistence"].fix]


async def test_a_full_redis_with_no_backend_is_found(own_redis):
    assert "No backend is reading" in (await faults(own_redis.url))["consumer"].message
    own_redis.client.config_set("maxmemory", 1)
    assert (await faults(own_redis.url))["memory"].status == "problem"


async def test_a_turn_that_no_agent_takes_is_a_warning(backend, user, monkeypatch):
    monkeypatch.setattr(diagnosis, "STUCK_SECONDS", 0)
    message = {"id": "m1", "user_id": user, "text": "Hello?"}
    status, _ = await backend.request("POST", f"/v1/conversations/{user}/messages", message)
    assert status < 300
    await asyncio.sleep(0.01)  # ages are in whole milliseconds
    assert (await faults(backend.redis_url))["agents"].status == "warning"
    await backend.request("POST", "/v1/users/erase", {"user_id": user})


async def test_a_redis_that_is_down_is_a_finding_without_its_password():
    (finding,) = (await faults(f"redis://:hunter2@127.0.0.1:{free_port()}")).values()
    assert finding.check == "redis"
    assert "hunter2" not in finding.message


@pytest.mark.parametrize(("version", "status"), [("6.2.14", "problem"), ("10.0.0", "ok")])
def test_redis_must_be_version_seven_or_later(version, status):
    finding = check_server(Server("redis:6379", version, "noeviction", True, False, 0, 0))[0]
    assert (finding.check, finding.status) == ("version", status)


@pytest.mark.parametrize(
    ("secret", "cause"),
    [(None, "not set"), ("changeme", "8 characters"), ("ab" * 20, "guessed"), (API_KEY, "same as")],
)
async def test_a_weak_secret_is_named_and_not_shown(shared_redis, secret, cause):
    finding = (await faults(shared_redis.url, {**SECRETS, "TOOLBRIDGE_TOKEN_SECRET": secret}))[
        "secrets"
    ]
    assert finding.message.startswith("TOOLBRIDGE_TOKEN_SECRET")
    assert cause in finding.message
    assert str(secret) not in finding.message


async def test_data_and_processes_of_the_first_release_are_found(own_redis):
    with own_redis.client.pubsub() as old_process:
        old_process.subscribe("toolbridge:process:0123")
        old_process.get_message(timeout=None)
        assert "Upgrade those" in (await faults(own_redis.url))["releases"].fix
    own_redis.client.set("toolbridge:format", 1)
    assert "Upgrade from the first release" in (await faults(own_redis.url))["redis"].fix
