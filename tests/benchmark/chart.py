"""The benchmark's figures as a picture for the docs."""

import matplotlib
from matplotlib.figure import Figure

from tests.benchmark import versions
from tests.benchmark.comparison import CONTENDERS, SYNCED, label
from tests.benchmark.tables import median

_PANELS = (
    ("per_second", "Calls a second, 64 in flight (more is better)", "{:,.0f}"),
    ("p50_ms", "Median ms, 1 in flight (less is better)", "{:.2f}"),
)


def _colour(name):
    if name.startswith(versions.TODAY):
        return "#4f46e5"
    return "#64748b" if CONTENDERS[name].stores else "#cbd5e1"


def draw(samples, path):
    """A row of panels for each Redis setting. The release and the floor are left out."""
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "toolbridge"})
    shown = [n for n in reversed(samples) if "floor" not in n and versions.RELEASE not in n]
    groups = {
        "appendfsync always": [name for name in shown if CONTENDERS[name].is_synced],
        "No persistence": [name for name in shown if not CONTENDERS[name].is_synced],
    }
    groups = {setting: names for setting, names in groups.items() if names}
    picture = Figure(figsize=(11, 0.6 * len(groups) + 0.28 * len(shown)), layout="constrained")
    heights = [len(names) for names in groups.values()]
    grid = picture.subplots(
        len(groups), 2, sharex="col", sharey="row", squeeze=False, height_ratios=heights
    )
    for row, (setting, names) in zip(grid, groups.items(), strict=True):
        labels = [label(name).replace(SYNCED, "") for name in names]
        row[0].set_ylabel(setting, fontweight="bold")
        for axes, (figure, _, form) in zip(row, _PANELS, strict=True):
            lengths = [median(samples[name], figure) for name in names]
            bars = axes.barh(labels, lengths, color=[_colour(name) for name in names])
            axes.bar_label(bars, fmt=form.format, padding=3)
            axes.margins(x=0.15)
            axes.set_xticks([])
            axes.tick_params(length=0)
            axes.spines[:].set_visible(False)
    for axes, (_, title, _) in zip(grid[0], _PANELS, strict=True):
        axes.set_title(title, fontsize=10, loc="left")
    picture.align_ylabels()
    picture.savefig(path, metadata={"Date": None})
