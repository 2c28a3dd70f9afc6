"""Every contender under the same load, in rounds."""

import statistics
from collections.abc import Callable
from typing import NamedTuple

from tests.benchmark import versions
from tests.benchmark.contenders import (
    celery_queue,
    faststream_request,
    floor,
    mcp_server,
    taskiq_queue,
    toolbridge_paths,
)
from tests.benchmark.stage import Stage
from tests.benchmark.tables import print_table, times


class Contender(NamedTuple):
    set_up: Callable
    version: str = versions.TODAY
    is_peer: bool = False


_PATHS = {
    "Redis to Redis worker": toolbridge_paths.redis_to_redis,
    "bus to Redis worker": toolbridge_paths.bus_to_redis,
    "Redis to 64 sockets": toolbridge_paths.redis_to_sockets,
    "HTTP to 64 sockets": toolbridge_paths.http_to_sockets,
}
CONTENDERS = {
    # The two versions of a path are neighbours, so they are measured within seconds of each other.
    **{
        f"{version}: {path}": Contender(set_up, version)
        for path, set_up in _PATHS.items()
        for version in versions.BOTH
    },
    "toolbridge: Redis to 64 bare sockets": Contender(toolbridge_paths.redis_to_bare_sockets),
    "toolbridge: HTTP to 64 bare sockets": Contender(toolbridge_paths.http_to_bare_sockets),
    "taskiq": Contender(taskiq_queue.set_up, is_peer=True),
    "FastStream request": Contender(faststream_request.set_up, is_peer=True),
    "MCP SDK": Contender(mcp_server.set_up, is_peer=True),
    "Celery": Contender(celery_queue.set_up, is_peer=True),
    "MCP SDK server, hand-written client": Contender(mcp_server.set_up_by_hand),
    "bare-Redis floor": Contender(floor.set_up),
}


def measure(names, rounds, seconds):
    """Each round measures every contender once, on a fresh Redis. Returns each one's runs."""
    samples = {name: [] for name in names}
    for number in range(rounds):
        for name in versions.in_turn(names, number):
            contender = CONTENDERS[name]
            with Stage(contender.version) as stage:
                caller = contender.set_up(stage)
                alone, busy = caller.measure(1, seconds / 3), caller.measure(64, seconds)
            cpu = busy["cpu_us"]
            totals = {"all_cpu_us": sum(cpu.values()), "redis_cpu_us": cpu["redis"]}
            samples[name].append({**busy, **totals, "p50_ms": alone["p50_ms"]})
    return samples


def median(runs, figure):
    return statistics.median(run[figure] for run in runs)


def print_against_peers(samples):
    peers = [runs for name, runs in samples.items() if CONTENDERS[name].is_peer]
    fastest = max((median(runs, "per_second") for runs in peers), default=None)
    quickest = min((median(runs, "p50_ms") for runs in peers), default=None)
    rows = []
    for name, runs in samples.items():
        rate, p50 = median(runs, "per_second"), median(runs, "p50_ms")
        rates, cpu = [run["per_second"] for run in runs], [run["cpu_us"] for run in runs]
        rows.append(
            [
                name,
                f"{rate:,.0f} ({min(rates):,.0f} to {max(rates):,.0f})",
                times(rate / fastest) if peers else "",
                f"{p50:.2f}",
                times(p50 / quickest) if peers else "",
                ", ".join(f"{role} {median(cpu, role):.0f}" for role in cpu[0]),
            ]
        )
    heads = ["", "calls/s (range)", "to fastest peer", "p50 ms", "to best peer", "CPU µs per call"]
    print_table("All figures", heads, rows)


def print_against_release(samples):
    """Each ratio is the median of the rounds' own ratios, with their range."""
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
            rows.append([path, *(_ratio(today, release, figure) for figure in figures)])
    if rows:
        print_table("Against the release", ["", *figures.values()], rows)


def _ratio(today, release, figure):
    ratios = [ours[figure] / its[figure] for ours, its in zip(today, release, strict=True)]
    return f"{times(statistics.median(ratios))} ({min(ratios):.2f} to {max(ratios):.2f})"
