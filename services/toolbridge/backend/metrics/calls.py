"""Counts and times calls from their changes, which one backend at a time gets from the relay."""

import collections
from collections.abc import Iterable, Iterator

from prometheus_client import CollectorRegistry, Counter
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector

from toolbridge.ledger.calls.record import NO_EXTRA, Extra, Status
from toolbridge.ledger.feed.changes import Change
from toolbridge.runtime.durations import Durations

# Devices can declare any name, so tools past this many share one label, which no tool can have.
MAX_TOOL_LABELS = 100
OTHER_TOOLS = "(other)"

ENDINGS = {
    "completed": ("none",),
    "failed": (
        "tool_error",
        "not_implemented",
        "invalid_output",
        "too_large",
        "interrupted",
        "offline",
    ),
    "expired": ("not_picked_up", "no_consent", "no_result"),
    "denied": ("denied",),
    "cancelled": ("cancelled", "install_revoked"),
}
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600)


class _ToolSeries:
    """One tool's series, looked up once.

    All start at zero, because Prometheus cannot see the rise of a series that is born at one.
    """

    def __init__(self, metrics: "CallMetrics", tool: str) -> None:
        self.label = tool
        self.accepted = metrics.accepted.labels(tool)
        self.run_time = Durations(_SECONDS)
        for state, codes in ENDINGS.items():
            for code in codes:
                metrics.ended.labels(tool, state, code)


class CallMetrics(Collector):
    def __init__(self, registry: CollectorRegistry, catalog: Iterable[str]) -> None:
        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"toolbridge_{name}", meaning, labels, registry=registry)

        self.accepted = counter("calls_accepted_total", "Calls accepted.", "tool")
        self.ended = counter("calls_ended_total", "Calls ended.", "tool", "state", "code")
        self.redeliveries = counter("call_redeliveries_total", "Claims after a call's first.")
        self.late_results = counter("late_results_total", "Results that came after the ending.")
        self.chunks = counter("chunks_total", "Chunks that ended calls had sent.")
        self.chunk_bytes = counter("chunk_bytes_total", "Their size as JSON.")
        self.wait_time, self.consent_time = Durations(_SECONDS), Durations(_SECONDS)
        self._others = _ToolSeries(self, OTHER_TOOLS)
        self._tools: dict[str, _ToolSeries] = {}
        for tool in catalog:
            self._series_of(tool)
        registry.register(self)

    def collect(self) -> Iterator[HistogramMetricFamily]:
        for name, meaning, durations in (
            ("toolbridge_call_wait_seconds", "From queued to the first claim.", self.wait_time),
            ("toolbridge_call_consent_seconds", "From asking to the answer.", self.consent_time),
        ):
            yield HistogramMetricFamily(name, meaning, durations.buckets(), durations.seconds)
        runs = HistogramMetricFamily(
            "toolbridge_call_run_seconds", "From the first claim to the end.", labels=("tool",)
        )
        for series in (self._others, *self._tools.values()):
            runs.add_metric((series.label,), series.run_time.buckets(), series.run_time.seconds)
        yield runs

    def _series_of(self, tool: str) -> _ToolSeries:
        series = self._tools.get(tool)
        if series is None and len(self._tools) < MAX_TOOL_LABELS:
            series = self._tools[tool] = _ToolSeries(self, tool)
        return series or self._others

    def observe(self, changes: list[Change]) -> None:
        accepted: list[str] = []
        endings: list[tuple[str, str, str]] = []
        for change in changes:
            tool, status, event = change.head.tool, change.status, change.event
            extra = status.extra or NO_EXTRA
            if status.revision == 1:
                accepted.append(tool)
            if event == "running":
                self._claimed(status, extra)
            elif event in ENDINGS:
                endings.append((tool, event, extra.error.code if extra.error else "none"))
                self._ended(tool, status)
                if extra.chunks:
                    self.chunks.inc(extra.chunks.count)
                    self.chunk_bytes.inc(extra.chunks.bytes)
            elif event == "queued" and extra.allowed_at and not status.attempt:
                self.consent_time.observe(extra.allowed_at - status.created_at)
            elif event == "late_result":
                self.late_results.inc()
        for tool, count in collections.Counter(accepted).items():
            self._series_of(tool).accepted.inc(count)
        for (tool, state, code), count in collections.Counter(endings).items():
            self.ended.labels(self._series_of(tool).label, state, code).inc(count)

    def _claimed(self, status: Status, extra: Extra) -> None:
        # A call that another call's grant released has no time for that, and so is not timed.
        queued_at = extra.allowed_at if extra.consent else status.created_at
        if status.attempt > 1:
            self.redeliveries.inc()
        elif status.started_at and queued_at:
            self.wait_time.observe(status.started_at - queued_at)

    def _ended(self, tool: str, status: Status) -> None:
        if status.finished_at and status.started_at:
            self._series_of(tool).run_time.observe(status.finished_at - status.started_at)
        elif status.finished_at and status.state == "denied":
            self.consent_time.observe(status.finished_at - status.created_at)
