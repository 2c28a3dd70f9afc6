"""Counts tool runs in plain numbers, so that a run pays nothing for a metrics library."""

from collections import defaultdict

from toolbridge.runtime.durations import Durations

_DURATION_BOUNDS = (0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 15.0, 60.0, 300.0)
# Tools can come and go while a worker runs. Past this many names, the rest share one label.
_MOST_TOOL_LABELS = 100
_OTHER_TOOLS = "(other)"


class ToolCounts:
    def __init__(self) -> None:
        self.endings: defaultdict[str, int] = defaultdict(int)
        self.durations = Durations(_DURATION_BOUNDS)


class RunCounts:
    def __init__(self) -> None:
        self.running = 0
        self.tools: dict[str, ToolCounts] = {}

    def of(self, tool: str) -> ToolCounts:
        if tool not in self.tools:
            tool = tool if len(self.tools) < _MOST_TOOL_LABELS else _OTHER_TOOLS
            self.tools.setdefault(tool, ToolCounts())
        return self.tools[tool]

    def count(self, tool: str, ending: str, seconds: float) -> None:
        counts = self.tools.get(tool) or self.of(tool)
        counts.endings[ending] += 1
        counts.durations.observe(seconds)
