"""The benchmark: `uv run --group benchmark python -m tests.benchmark`. Run nothing beside it."""

import argparse
import resource

from tests.benchmark import chart, comparison, growth, memory
from tests.benchmark.tables import print_table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=1.5)
    parser.add_argument("--only", nargs="+", default=[""], help="parts of names, to run just those")
    parser.add_argument("--chart", help="an SVG file to draw the comparison into")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))

    def is_chosen(name):
        return any(part in name for part in options.only)

    if names := list(filter(is_chosen, comparison.CONTENDERS)):
        samples = comparison.measure(names, options.rounds, options.seconds)
        comparison.print_against_peers(samples)
        comparison.print_against_release(samples)
        if options.chart:
            chart.draw(samples, options.chart)
    for study in (memory.memory_per_call, memory.memory_per_device):
        if is_chosen(study.__name__):
            study()
    for study in growth.STUDIES:
        if is_chosen(study.__name__):
            rows = [[name, f"{figure:,.2f}"] for name, figure in study().items()]
            print_table(study.__name__, ["", ""], rows)


if __name__ == "__main__":
    main()
