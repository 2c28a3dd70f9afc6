"""The benchmark: `uv run --group benchmark python -m tests.benchmark`. Run nothing beside it."""

import argparse
import resource
import sys
import time

from tests.benchmark import (
    audit,
    chart,
    comparison,
    far_device,
    files,
    growth,
    memory,
    streams,
    turns,
    versions,
)
from tests.benchmark.bystanders import scenarios

STUDIES = {
    study.__name__: study
    for study in (
        memory.memory_per_call,
        memory.memory_per_device,
        turns.chat_turns,
        turns.idle_chat,
        far_device.far_device,
        growth.idle_devices,
        growth.open_calls,
        growth.listed_conversations,
        growth.large_results,
        growth.more_workers,
        streams.streams,
        files.large_file,
        audit.audit_cost,
        audit.audit_pages,
    )
} | scenarios.STUDIES
NAMES = [*comparison.CONTENDERS, *STUDIES]


def _read_options():
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="names:\n  " + "\n  ".join(NAMES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=1, help="of each timed run")
    parser.add_argument("--only", nargs="+", default=[""], help="parts of the names to run")
    parser.add_argument("--skip", nargs="+", default=[], help="parts of the names to leave out")
    parser.add_argument("--bystanders-on", choices=versions.BOTH, default=versions.TODAY)
    parser.add_argument("--chart", help="an SVG file to draw the comparison into")
    options = parser.parse_args()
    for part in options.only + options.skip:
        if not any(part in name for name in NAMES):
            parser.error(f"No name has {part!r} in it. See --help for the names.")
    return options


def main():
    options, began = _read_options(), time.monotonic()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))

    def chosen(names):
        wanted = (name for name in names if any(part in name for part in options.only))
        return [name for name in wanted if not any(part in name for part in options.skip)]

    def note(what):
        print(f"({what} done at {time.monotonic() - began:.0f} s)", file=sys.stderr)

    if names := chosen(comparison.CONTENDERS):
        samples = comparison.measure(names, options.rounds, options.seconds)
        comparison.print_against_peers(samples)
        comparison.print_against_release(samples)
        if options.chart:
            chart.draw(samples, options.chart)
        note("comparison")
    for name in chosen(STUDIES):
        STUDIES[name](options)
        note(name)


if __name__ == "__main__":
    main()
