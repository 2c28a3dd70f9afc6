"""Every contender under the same load, in rounds."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import NamedTuple

from tests.benchmark import versions
from tests.benchmark.contenders import (
    celery_queue,
    faststream_request,
    floor,
    mcp_server,
    nats_request,
    taskiq_queue,
)
from tests.benchmark.contenders import toolbridge_paths as paths
from tests.benchmark.stage import Stage
from tests.benchmark.tables import median, print_table, ratio_by_round, times

SYNCED = ", appendfsync always"


class Contender(NamedTuple):
    set_up: Callable
    version: str = versions.TODAY
    is_peer: bool = False
    stores: bool = True
    is_synced: bool = False


_PATHS = {
    "Redis to Redis worker": paths.redis_to_redis,
    "bus to Redis worker": paths.bus_to_redis,
    "Redis to 64 sockets": paths.redis_to_sockets,
    "HTTP to 64 sockets": paths.http_to_sockets,
}
CONTENDERS = {
    # The two versions of a path are neighbours, so they are measured within seconds of each other.
    **{
        f"{version}: {path}": Contender(set_up, version)
        for path, set_up in _PATHS.items()
        for version in versions.BOTH
    },
    "toolbridge: Redis to 64 users on Redis": Contender(paths.redis_to_many_on_redis),
    "toolbridge: Redis to 64 bare sockets": Contender(paths.redis_to_bare_sockets),
    "taskiq": Contender(taskiq_queue.set_up, is_peer=True),
    "Celery": Contender(celery_queue.set_up, is_peer=True),
    "FastStream request": Contender(faststream_request.set_up, is_peer=True, stores=False),
    "MCP SDK": Contender(mcp_server.set_up, is_peer=True, stores=False),
    "MCP SDK server, hand-written client": Contender(mcp_server.set_up_by_hand, stores=False),
    "core NATS request": Contender(nats_request.set_up, stores=False),
    "bare-Redis floor": Contender(floor.set_up),
}
# What stores nothing writes nothing to the disk, so it is not measured a second time.
CONTENDERS |= {
    name + SYNCED: CONTENDERS[name]._replace(is_synced=True)
    for name in (
        "toolbridge: Redis to Redis worker",
        "toolbridge: bus to Redis worker",
        "toolbridge: Redis to 64 sockets",
        "taskiq",
        "Celery",
    )
}


def measure(names, rounds, seconds):
    """Each round measures every contender once, on a fresh Redis. Returns each one's runs."""
    samples = {name: [] for name in names}
    for number in range(rounds):
        for name in versions.in_turn(names, number):
            contender = CONTENDERS[name]
            with Stage(contender.version, durable=contender.is_synced) as stage:
                caller = contender.set_up(stage)
                alone, busy = caller.measure(1, seconds / 3), caller.measure(64, seconds)
            samples[name].append({**busy, "p50_ms": alone["p50_ms"]})
    return samples


def label(name):
    return name if CONTENDERS[name].stores else f"{name} (stores nothing)"


def _print_figures(title, samples, peer_groups):
    """`peer_groups` maps a heading, such as "peer", to the peers whose best is its yardstick."""
    heads, rows = ["", "calls/s (range)", "p50 ms"], []
    for name, runs in samples.items():
        rates = [run["per_second"] for run in runs]
        rate = f"{statistics.median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f})"
        rows.append([label(name).replace(SYNCED, ""), rate, f"{median(runs, 'p50_ms'):.2f}"])
    for group, peers in peer_groups.items():
        for figure, head, best in (
            ("per_second", "calls/s to the fastest", max),
            ("p50_ms", "p50 to the best", min),
        ):
            if peers:
                figures = {name: median(runs, figure) for name, runs in peers.items()}
                peer = best(figures, key=figures.get)
                heads.append(f"{head} {group} ({peer.removesuffix(SYNCED)})")
                for row, runs in zip(rows, samples.values(), strict=True):
                    row.append(times(median(runs, figure) / figures[peer]))
    for row, runs in zip(rows, samples.values(), strict=True):
        cpu = [run["cpu_us"] for run in runs]
        row.append(", ".join(f"{role} {median(cpu, role):.0f}" for role in cpu[0]))
    print_table(title, [*heads, "CPU µs per call"], rows)


def _sync_ms():
    """Shown because a disk that syncs in no time, such as one in memory, proves nothing."""
    spent = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(200):
            began = time.perf_counter()
            file.write(b"x" * 1024)
            os.fdatasync(file)
            spent.append(time.perf_counter() - began)
    return statistics.median(spent) * 1000


def print_against_peers(samples):
    def those(condition):
        return {name: runs for name, runs in samples.items() if condition(CONTENDERS[name])}

    if plain := those(lambda each: not each.is_synced):
        peers = those(lambda each: each.is_peer and not each.is_synced)
        _print_figures("Redis without persistence", plain, {"peer": peers})
    if synced := those(lambda each: each.is_synced):
        durable = those(lambda each: each.is_peer and each.is_synced)
        others = those(lambda each: each.is_peer and not each.stores)
        title = f"Redis with `appendfsync always`, on a disk that syncs in {_sync_ms():.2f} ms"
        _print_figures(title, synced, {"durable peer": durable, "of all peers": durable | others})


def print_against_release(samples):
    figures = {
        "all_cpu_us": "CPU per call, all processes",
        "redis_cpu_us": "Redis CPU per call",
        "per_second": "calls/s",
        "p50_ms": "p50",
    }
    rows = []
    for path in _PATHS:
        today, release = (samples.get(f"{version}: {path}") for version in versions.BOTH)
        if today and release:
            rows.append([path, *(ratio_by_round(today, release, each) for each in figures)])
    if rows:
        print_table("Against the release", ["", *figures.values()], rows)
