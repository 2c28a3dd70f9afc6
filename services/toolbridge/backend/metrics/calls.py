"""Counts and times calls from their changes, which one backend at a time gets from the relay."""

from collections.abc import Iterable

from prometheus_client import CollectorRegistry, Counter, Histogram

from toolbridge.ledger.feed.changes import Change
from toolbridge.protocol.calls import Call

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
        self.run_time = metrics.run_time.labels(tool)
        self.ended = {
            (state, code): metrics.ended.labels(tool, state, code)
            for state, codes in ENDINGS.items()
            for code in codes
        }


class CallMetrics:
    def __init__(self, registry: CollectorRegistry, catalog: Iterable[str]) -> None:
        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"toolbridge_{name}", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str, *labels: str) -> Histogram:
            return Histogram(
                f"toolbridge_{name}", meaning, labels, registry=registry, buckets=_SECONDS
            )

        self.accepted = counter("calls_accepted_total", "Calls accepted.", "tool")
        self.ended = counter("calls_ended_total", "Calls ended.", "tool", "state", "code")
        self.redeliveries = counter("call_redeliveries_total", "Claims after a call's first.")
        self.late_results = counter("late_results_total", "Results that came after the ending.")
        self.wait_time = histogram("call_wait_seconds", "From queued to the first claim.")
        self.consent_time = histogram("call_consent_seconds", "From asking to the answer.")
        self.run_time = histogram("call_run_seconds", "From the first claim to the end.", "tool")
        self._others = _ToolSeries(self, OTHER_TOOLS)
        self._tools: dict[str, _ToolSeries] = {}
        for tool in catalog:
            self._series_of(tool)

    def _series_of(self, tool: str) -> _ToolSeries:
        series = self._tools.get(tool)
        if series is None and len(self._tools) < MAX_TOOL_LABELS:
            series = self._tools[tool] = _ToolSeries(self, tool)
        return series or self._others

    def observe(self, changes: list[Change]) -> None:
        for change in changes:
            call, event = change.call, change.event
            if call.revision == 1:
                self._series_of(call.tool).accepted.inc()
            if event == "running":
                self._claimed(call)
            elif event in ENDINGS:
                self._ended(call)
            elif event == "queued" and call.allowed_at and not call.attempt:
                self.consent_time.observe((call.allowed_at - call.created_at).total_seconds())
            elif event == "late_result":
                self.late_results.inc()

    def _claimed(self, call: Call) -> None:
        # A call that another call's grant released has no time for that, and so is not timed.
        queued_at = call.allowed_at if call.consent else call.created_at
        if call.attempt > 1:
            self.redeliveries.inc()
        elif call.started_at and queued_at:
            self.wait_time.observe((call.started_at - queued_at).total_seconds())

    def _ended(self, call: Call) -> None:
        series = self._series_of(call.tool)
        ending = (call.state, call.error.code if call.error else "none")
        (series.ended.get(ending) or self.ended.labels(series.label, *ending)).inc()
        if call.finished_at and call.started_at:
            series.run_time.observe((call.finished_at - call.started_at).total_seconds())
        elif call.finished_at and call.state == "denied":
            self.consent_time.observe((call.finished_at - call.created_at).total_seconds())
