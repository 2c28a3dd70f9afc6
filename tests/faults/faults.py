"""The things that go wrong. Each takes the stage and its dice, and leaves the stage whole."""

import asyncio
import signal
import time

from tests.faults.plan import USERS
from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol.events import OUTCOMES_STREAM, event_stream

BUSY_KEYS = [prefix_of(tag) for tag in (*map(shard_of, USERS), "feed")]
BUSY_KEYS += [event_stream(0), OUTCOMES_STREAM]
REPLICA_LAG = 0.3


def _kill(group):
    async def fault(stage, dice):
        stage.kill(dice.choice(getattr(stage, group)))

    return fault


def _pause(group):
    async def fault(stage, dice):
        # Up to longer than a tool's lease, and than a backend's hold on the bus.
        process, seconds = dice.choice(getattr(stage, group)), dice.choice([0.3, 1.5, 1.5, 3.5])
        await _freeze(process, seconds)

    return fault


async def _freeze(process, seconds):
    process.signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(seconds)
    finally:
        process.signal(signal.SIGCONT)


async def cut_connections(stage, dice):
    dice.choice(stage.proxies).drop_connections()


async def drop_replies(stage, dice):
    await dice.choice(stage.proxies).drop_replies(dice.uniform(0.1, 0.6))


def _on_redis(act):
    """`act` gets the deployment and a busy key, and may block."""

    async def fault(stage, dice):
        await asyncio.to_thread(act, stage.redis, dice.choice(BUSY_KEYS))

    return fault


def restart_redis(redis, key):
    server = redis.primary_of(key)
    server.kill()
    server.start()


def pause_redis(redis, key):
    asyncio.run(_freeze(redis.primary_of(key), 1.5))


def flush_scripts(redis, key):
    redis.primary_of(key).client.script_flush()


def kill_redis_connections(redis, key):
    for kind in ("normal", "pubsub"):
        redis.primary_of(key).client.client_kill_filter(_type=kind)


def fill_memory(redis, key):
    client, ballast = redis.primary_of(key).client, key if "{" in key else f"{{{key}}}"
    client.config_set("maxmemory", client.info("memory")["used_memory"] + 4 * 2**20)
    client.setrange(ballast + "ballast", 16 * 2**20, "x")
    time.sleep(1)
    client.delete(ballast + "ballast")
    client.config_set("maxmemory", 0)


def move_slot(redis, key):
    redis.move_slot(key)


def hand_over(redis, key):
    redis.hand_over(redis.primary_of(key))


def fail_over(redis, key):
    redis.crash_over(redis.primary_of(key))


def fail_over_to_a_lagging_replica(redis, key):
    redis.crash_over(redis.primary_of(key), lag=REPLICA_LAG)


PROCESS_FAULTS = {
    "kill_backend": _kill("backends"),
    "kill_worker": _kill("workers"),
    "kill_agent": _kill("agents"),
    "pause_backend": _pause("backends"),
    "pause_worker": _pause("workers"),
    "pause_agent": _pause("agents"),
    "cut_connections": cut_connections,
    "drop_replies": drop_replies,
}


def redis_faults(topology, *, failovers):
    """Only `failovers` can make Redis lose a write that it has acknowledged."""
    acts = [flush_scripts, kill_redis_connections, fill_memory, pause_redis]
    acts += {"single": [restart_redis], "sentinel": [], "cluster": [move_slot, hand_over]}[topology]
    if failovers:
        acts = [fail_over, fail_over_to_a_lagging_replica]
    return {act.__name__: _on_redis(act) for act in acts}
