"""The benchmark's figures as a picture for the docs."""

import matplotlib
from matplotlib.figure import Figure

from tests.benchmark.comparison import median

_PANELS = (
    ("per_second", "Calls a second, 64 in flight (more is better)", "{:,.0f}"),
    ("p50_ms", "Median ms, 1 in flight (less is better)", "{:.2f}"),
)


def draw(figures, path):
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "toolbridge"})
    names = [name for name in reversed(figures) if "floor" not in name]
    colours = ["#4f46e5" if name.startswith("toolbridge") else "#94a3b8" for name in names]
    picture = Figure(figsize=(10, 3.8), layout="constrained")
    for axes, (key, title, form) in zip(picture.subplots(1, 2, sharey=True), _PANELS, strict=True):
        bars = axes.barh(names, [median(figures[name], key) for name in names], color=colours)
        axes.bar_label(bars, fmt=form.format, padding=3)
        axes.set_title(title, fontsize=10, loc="left")
        axes.margins(x=0.15)
        axes.set_xticks([])
        axes.tick_params(length=0)
        axes.spines[:].set_visible(False)
    picture.savefig(path, metadata={"Date": None})
