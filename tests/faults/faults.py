"""The things that go wrong. Each takes the stage and its dice, and leaves the stage whole."""

import asyncio
import signal
import time
from functools import partial

from tests.faults.plan import USERS
from toolbridge.ledger.redis import liveness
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


async def kill_backend(stage, dice):
    """Ends when it is back, so that only one is down at a time."""
    backend = dice.choice(stage.backends)
    with stage.outage_of(backend):
        stage.held_down.add(backend)
        stage.kill(backend)
        await asyncio.to_thread(backend.start)
        stage.held_down.remove(backend)


def _pause(group):
    async def fault(stage, dice):
        # Up to longer than a tool's or a turn's lease, and than a backend's hold on the bus.
        process, seconds = dice.choice(getattr(stage, group)), dice.choice([0.3, 1.5, 1.5, 3.5])
        with stage.outage_of(process):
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


async def throttle_link(stage, dice):
    link = dice.choice(stage.proxies)
    link.bits_per_second = dice.choice([1_000_000, 4_000_000])
    await asyncio.sleep(dice.uniform(1, 3))
    link.bits_per_second = None


async def delay_link(stage, dice):
    link = dice.choice(stage.proxies)
    link.delay = dice.uniform(0.05, 0.6)
    await asyncio.sleep(dice.uniform(1, 3))
    link.delay = 0


async def half_open_link(stage, dice):
    """Other faults go on meanwhile. The longest silence is one that an end must notice itself."""
    link, seconds = dice.choice(stage.proxies), dice.choice([1, 2, 6, 30])
    stage.mend_later(seconds, partial(link.drop_connections, link.go_half_open()))


def _on_redis(act):
    """`act` gets the deployment and a busy key, and may block."""

    async def fault(stage, dice):
        with stage.outage():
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
    """Redis 7.0 is away for longer if a child is rewriting its file.

    That child keeps the killed sockets open, so they are silent until it ends or the clients
    give up on them.
    """
    server, given_up_at = redis.primary_of(key), time.monotonic() + liveness.TIMEOUT
    for kind in ("normal", "pubsub"):
        server.client.client_kill_filter(_type=kind)
    server.wait_until(
        lambda: (
            not server.client.info("persistence")["aof_rewrite_in_progress"]
            or time.monotonic() > given_up_at
        )
    )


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
    "kill_backend": kill_backend,
    "kill_worker": _kill("workers"),
    "kill_agent": _kill("agents"),
    "kill_answerer": _kill("answerers"),
    "pause_backend": _pause("backends"),
    "pause_worker": _pause("workers"),
    "pause_agent": _pause("agents"),
    "pause_answerer": _pause("answerers"),
}
LINK_FAULTS = {
    fault.__name__: fault
    for fault in (cut_connections, drop_replies, throttle_link, delay_link, half_open_link)
}


def redis_faults(topology, *, failovers):
    """Only `failovers` can make Redis lose a write that it has acknowledged."""
    acts = [flush_scripts, kill_redis_connections, fill_memory, pause_redis]
    acts += {
        "single": [restart_redis],
        "managed": [hand_over],
        "sentinel": [],
        "cluster": [move_slot, hand_over],
    }[topology]
    if failovers:
        acts = [fail_over, fail_over_to_a_lagging_replica]
    return {act.__name__: _on_redis(act) for act in acts}
