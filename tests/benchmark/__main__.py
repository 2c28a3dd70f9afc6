"""The benchmark: `uv run --group benchmark python -m tests.benchmark`. Run nothing beside it."""

import argparse
import resource
import statistics

from tests.benchmark import chart, growth
from tests.benchmark.contenders import (
    celery_queue,
    faststream_request,
    floor,
    mcp_server,
    taskiq_queue,
    toolbridge_paths,
)
from tests.benchmark.stage import Stage

PEERS = {
    "taskiq": taskiq_queue.set_up,
    "FastStream request": faststream_request.set_up,
    "MCP SDK": mcp_server.set_up,
    "Celery": celery_queue.set_up,
}
CONTENDERS = {
    "toolbridge: Redis to Redis worker": toolbridge_paths.redis_to_redis,
    "toolbridge: bus to Redis worker": toolbridge_paths.bus_to_redis,
    "toolbridge: Redis to 64 sockets": toolbridge_paths.redis_to_sockets,
    "toolbridge: HTTP to 64 sockets": toolbridge_paths.http_to_sockets,
    "toolbridge: Redis to 64 bare sockets": toolbridge_paths.redis_to_bare_sockets,
    "toolbridge: HTTP to 64 bare sockets": toolbridge_paths.http_to_bare_sockets,
    **PEERS,
    "MCP SDK server, hand-written client": mcp_server.set_up_by_hand,
    "bare-Redis floor": floor.set_up,
}


def compare(names, rounds, seconds, durable):
    """Each round measures every contender once, on a fresh Redis. Returns the medians."""
    samples = {name: [] for name in names}
    for number in range(rounds):
        for name in names[::-1] if number % 2 else names:
            with Stage(durable=durable) as stage:
                caller = CONTENDERS[name](stage)
                alone, busy = caller.measure(1, seconds / 3), caller.measure(64, seconds)
            samples[name].append({**busy, "p50_ms": alone["p50_ms"]})
    return {name: _medians(runs) for name, runs in samples.items()}


def _medians(runs):
    rates = [run["per_second"] for run in runs]
    return {
        "per_second": statistics.median(rates),
        "spread": (min(rates), max(rates)),
        "p50_ms": statistics.median(run["p50_ms"] for run in runs),
        "cpu_us": {
            role: statistics.median(run["cpu_us"][role] for run in runs)
            for role in runs[0]["cpu_us"]
        },
    }


def print_comparison(figures):
    peers = [figures[name] for name in PEERS if name in figures] or list(figures.values())
    fastest = max(peer["per_second"] for peer in peers)
    quickest = min(peer["p50_ms"] for peer in peers)
    print("| | calls/s (range) | x fastest peer | p50 ms | x best peer | CPU us per call |")
    print("|---|--:|--:|--:|--:|---|")
    for name, figure in figures.items():
        rate, (low, high), p50 = figure["per_second"], figure["spread"], figure["p50_ms"]
        cpu = ", ".join(f"{role} {used:.0f}" for role, used in figure["cpu_us"].items())
        print(
            f"| {name} | {rate:,.0f} ({low:,.0f} to {high:,.0f}) | {rate / fastest:.1f} "
            f"| {p50:.2f} | {p50 / quickest:.2f} | {cpu} |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=3)
    parser.add_argument("--only", nargs="+", default=[""], help="parts of names, to run just those")
    parser.add_argument("--append-only", action="store_true", help="give Redis an append-only file")
    parser.add_argument("--chart", help="an SVG file to draw the comparison into")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))

    def is_chosen(name):
        return any(part in name for part in options.only)

    if names := list(filter(is_chosen, CONTENDERS)):
        figures = compare(names, options.rounds, options.seconds, options.append_only)
        print_comparison(figures)
        if options.chart:
            chart.draw(figures, options.chart)
    for study in growth.STUDIES:
        if is_chosen(study.__name__):
            for name, figure in study().items():
                print(f"{name}: {figure:,.2f}", flush=True)


if __name__ == "__main__":
    main()
