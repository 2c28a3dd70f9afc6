"""Markdown tables, as docs/performance.md has them."""


def print_table(title, heads, rows):
    """The first column names the row, and the others hold figures."""
    lines = [heads, ["---", *["--:"] * (len(heads) - 1)], *rows]
    print(f"\n## {title}\n")
    print("\n".join(f"| {' | '.join(cells)} |" for cells in lines), flush=True)


def times(ratio):
    return f"{ratio:.2f} \N{MULTIPLICATION SIGN}"
