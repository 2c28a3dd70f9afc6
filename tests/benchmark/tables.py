"""Markdown tables, as docs/performance.md has them."""

import statistics


def print_table(title, heads, rows):
    """The first column names the row, and the others hold figures."""
    lines = [heads, ["---", *["--:"] * (len(heads) - 1)], *rows]
    print(f"\n## {title}\n")
    print("\n".join(f"| {' | '.join(cells)} |" for cells in lines), flush=True)


def times(ratio):
    return f"{ratio:.2f} \N{MULTIPLICATION SIGN}"


def median(runs, figure):
    return statistics.median(run[figure] for run in runs)


def ratio_by_round(today, release, figure):
    """The median of the rounds' own ratios, with their range."""
    ratios = [ours[figure] / its[figure] for ours, its in zip(today, release, strict=True)]
    return f"{times(statistics.median(ratios))} ({min(ratios):.2f} to {max(ratios):.2f})"
