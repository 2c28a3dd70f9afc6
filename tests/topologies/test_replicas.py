"""Waiting for replicas, and following a primary that changes."""

import asyncio
import contextlib
import signal

import pytest

from tests.support.processes import PATIENCE
from tests.support.redis_server import RedisServer
from tests.support.topologies import Cluster, SentinelGroup, eventually
from toolbridge import Bridge, Refused
from toolbridge.core.devices.installs import revoke_install
from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import open_hub
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol import frames
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.tools import Consent, Tool

CATALOG = (Tool(name="look"), Tool(name="asks", consent=Consent("May I?")))
PHONE = Device(user_id="mia", install_id="phone")
MIAS_KEYS = prefix_of(shard_of("mia"))


def request_for(tool, key):
    return CallRequest(user_id="mia", install_id="phone", tool=tool, idempotency_key=key)


async def code_of(attempt):
    try:
        return getattr(await attempt, "code", "ok")
    except Refused as refusal:
        return refusal.code


async def test_nothing_is_acknowledged_before_a_replica_has_it_not_even_a_repeat(binary, tmp_path):
    async with contextlib.AsyncExitStack() as stack:
        primary = RedisServer(tmp_path / "a", "--repl-diskless-sync-delay", 0, binary=binary)
        replica = RedisServer(
            tmp_path / "b", "--replicaof", "127.0.0.1", primary.port, binary=binary
        )
        stack.enter_context(primary)
        stack.enter_context(replica)
        eventually(lambda: primary.client.set("ready", 1) and primary.client.wait(1, 100))
        policy = Policy(catalog=CATALOG, wait_for_replicas=1)
        hub = await stack.enter_async_context(open_hub(primary.url, policy=policy))
        queued, running, asking, unwanted = [
            (await hub.calls.submit(request_for(tool, str(key))))[0].id
            for key, tool in enumerate(["look", "look", "asks", "look"])
        ]
        await DeviceSession(hub, PHONE).handle(frames.Claim(call_id=running, claim_id="k"))

        async def answers():
            """Each on a new connection, which has no earlier write for Redis to wait for."""
            attempts = [
                lambda on: on.hub.calls.submit(request_for("look", "new")),
                lambda on: on.handle(frames.Claim(call_id=queued, claim_id="k")),
                lambda on: on.handle(frames.Decide(call_id=asking, decision="allow_once")),
                lambda on: on.handle(frames.Result(call_id=running, claim_id="k")),
                lambda on: on.hub.calls.cancel(unwanted),
                lambda on: revoke_install(on.hub, "mia", "laptop"),
            ]
            hubs = [await stack.enter_async_context(open_hub(primary.url)) for _ in attempts]
            made = (act(DeviceSession(own, PHONE)) for act, own in zip(attempts, hubs, strict=True))
            return set(await asyncio.gather(*map(code_of, made)))

        replica.signal(signal.SIGSTOP)
        assert await answers() == {"unavailable"}
        assert await answers() == {"unavailable"}
        replica.signal(signal.SIGCONT)
        assert await answers() == {"ok"}


async def test_writes_leave_a_master_that_sentinel_has_replaced_while_it_is_alive(tmp_path):
    with SentinelGroup(tmp_path) as group:
        old, new = group.servers
        async with open_hub(group.url, policy=Policy(catalog=CATALOG)) as hub:
            # Sentinel demotes the old master seconds later, which would move clients too.
            old.client.execute_command("ACL SETUSER default -slaveof -replicaof -client|kill")
            await asyncio.to_thread(group.hand_over, old)
            async with asyncio.timeout(PATIENCE):
                while not hub.store.topology.failovers:
                    await asyncio.sleep(0.02)
                while await code_of(hub.calls.submit(request_for("look", "after"))) != "ok":
                    await asyncio.sleep(0.02)
        assert len(new.client.keys(f"{MIAS_KEYS}call:*")) == 1
        assert old.client.keys(f"{MIAS_KEYS}call:*") == []

        with pytest.raises(SetupError, match="is a Sentinel"):
            await Bridge(group.sentinels[0].url).__aenter__()


async def test_a_cluster_is_found_from_one_node_and_outlives_a_primary_that_hangs(tmp_path):
    with Cluster(tmp_path, failure_ms=1000) as cluster:
        primary = cluster.primary_of(MIAS_KEYS)
        async with open_hub(primary.url, policy=Policy(catalog=CATALOG)), Bridge(primary.url) as on:
            call = await on.submit("look", user_id="mia", timeout=PATIENCE * 2)
            eventually(
                lambda: primary.client.set(MIAS_KEYS + "x", 1) and primary.client.wait(1, 99)
            )
            primary.signal(signal.SIGSTOP)
            assert (await on.cancel(call.id)).state == "cancelled"
