"""Builds dashboards/toolbridge.json: uv run python deploy/grafana/build_dashboard.py"""

from pathlib import Path
from typing import Any

from grafana_foundation_sdk.builders import common, dashboard, prometheus, stat, timeseries
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models.dashboard import (
    DashboardCursorSync,
    DataSourceRef,
    Threshold,
    ThresholdsMode,
)

TARGET = Path(__file__).parent / "dashboards" / "toolbridge.json"
PROMETHEUS = DataSourceRef(type_val="prometheus", uid="prometheus")

# Whose fault each bad ending is. A denial or a cancellation is a choice, and nobody's fault.
BLAME = {
    "tool": "tool_error|invalid_output|too_large|not_implemented",
    "device or worker": "offline|not_picked_up|no_result|interrupted",
    "no consent in time": "no_consent",
}


def rate(counter: str, by: str = "") -> str:
    return f"sum{f' by ({by}) ' if by else ''}(rate(toolbridge_{counter}[$__rate_interval]))"


def quantile(share: float, histogram: str, by: str = "le") -> str:
    return f"histogram_quantile({share}, {rate(f'{histogram}_bucket', by)})"


def ended(selector: str, by: str = "") -> str:
    return rate(f"calls_ended_total{{{selector}}}", by)


def _panel(kind: Any, title: str, unit: str, meaning: str, queries: dict[str, str]) -> Any:
    panel = kind.Panel().title(title).description(meaning).unit(unit).datasource(PROMETHEUS).min(0)
    for letter, (legend, expression) in zip("ABCDEF", queries.items(), strict=False):
        query = prometheus.Dataquery().expr(expression).legend_format(legend).ref_id(letter)
        panel.with_target(query.instant() if kind is stat else query.range())
    return panel


def figure(title: str, unit: str, meaning: str, query: str, *colours: str | float) -> Any:
    """`colours` is a colour, then each value at which it changes and the colour from there."""
    steps = [
        Threshold(value=value, color=colour)
        for value, colour in zip((None, *colours[1::2]), colours[::2], strict=True)
    ]
    return (
        _panel(stat, title, unit, meaning, {title: query})
        .thresholds(dashboard.ThresholdsConfig().mode(ThresholdsMode.ABSOLUTE).steps(steps))
        .reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
        .span(4)
        .height(4)
    )


def chart(title: str, unit: str, meaning: str, queries: dict[str, str]) -> Any:
    legend = common.VizLegendOptions().show_legend(True)
    return _panel(timeseries, title, unit, meaning, queries).legend(legend).span(8).height(7)


def percentiles(histogram: str) -> dict[str, str]:
    return {f"p{percent}": quantile(percent / 100, histogram) for percent in (50, 95, 99)}


def is_it_working() -> list[Any]:
    decided = ended('state=~"completed|failed|expired"')
    return [
        figure(
            "Calls completed",
            "percentunit",
            "Of the calls that ended, leaving out those denied or cancelled.",
            ended('state="completed"') + f" / {decided}",
            *("red", 0.9, "orange", 0.95, "green"),
        ),
        figure("Calls a second", "short", "Accepted.", rate("calls_accepted_total"), "blue"),
        figure(
            "Backends",
            "short",
            "Those that answer and reach Redis.",
            "sum(toolbridge_redis_up) or vector(0)",
            *("red", 1, "orange", 2, "green"),
        ),
        figure(
            "Workers",
            "short",
            "Those that reach the ledger.",
            "sum(toolbridge_worker_connected) or vector(0)",
            *("red", 1, "green"),
        ),
        figure(
            "Installs online",
            "short",
            "Installs with a socket, or a worker on Redis.",
            "max(toolbridge_online_installs)",
            "blue",
        ),
        figure(
            "Oldest open call",
            "s",
            "A call to a sleeping phone is open until its deadline.",
            "max(toolbridge_oldest_open_call_age_seconds)",
            *("green", 300, "orange"),
        ),
        chart("Endings", "ops", "By final state.", {"{{state}}": ended("", "state")}),
        chart(
            "Open calls",
            "short",
            "A line that keeps rising shows where calls are held up.",
            {"{{state}}": "max by (state) (toolbridge_open_calls)"},
        ),
        chart(
            "Device sockets",
            "short",
            "On each backend.",
            {"{{instance}}": "toolbridge_device_sockets"},
        ),
    ]


def is_it_slow() -> list[Any]:
    return [
        chart(
            "Waiting for a device",
            "s",
            "From queued to claimed. It rises when devices sleep or workers are full.",
            percentiles("call_wait_seconds"),
        ),
        chart(
            "Waiting for consent",
            "s",
            "From asking to the person's answer.",
            percentiles("call_consent_seconds"),
        ),
        chart(
            "Running, p95 by tool",
            "s",
            "From the first claim to the ending.",
            {"{{tool}}": quantile(0.95, "call_run_seconds", "le, tool") + " > 0"},
        ),
    ]


def whose_fault() -> list[Any]:
    bad_by_tool = ended('state=~"failed|expired"', "tool, code")
    return [
        chart(
            "Bad endings, by who caused them",
            "ops",
            "Start here, then read the panel that is named for the cause.",
            {who: ended(f'code=~"{codes}"') for who, codes in BLAME.items()},
        ),
        chart(
            "Tools: the worst ten",
            "ops",
            "Failed and expired calls, by tool and error code.",
            {"{{tool}} {{code}}": f"topk(10, {bad_by_tool})"},
        ),
        chart(
            "Callers: refusals",
            "ops",
            "Requests and frames refused. `already_claimed` is usual among tabs of one install.",
            {"{{code}}": f"topk(6, {rate('refusals_total', 'code')})"},
        ),
        chart(
            "Workers: saturation",
            "percentunit",
            "The share of slots in use. Add workers when it stays above 80%.",
            {
                "in use": "sum(avg_over_time(toolbridge_worker_running_tools[$__rate_interval]))"
                " / sum(avg_over_time(toolbridge_worker_concurrency_slots[$__rate_interval]))"
            },
        ),
        chart(
            "Workers: runs",
            "ops",
            "By replica. Each should have a share.",
            {"{{instance}}": rate("worker_runs_total", "instance")},
        ),
        chart(
            "Devices: lost claims",
            "ops",
            "A device died or stalled while it ran a tool.",
            {
                "run again": rate("call_redeliveries_total"),
                "result came too late": rate("late_results_total"),
            },
        ),
        chart(
            "Producers: the bus",
            "ops",
            "Dead letters are events that were malformed or refused.",
            {
                "events": rate("bus_events_total"),
                "redelivered": rate("bus_redeliveries_total"),
                "dead letters": rate("bus_dead_letters_total"),
            },
        ),
        chart(
            "Backends: lag",
            "s",
            "The age of the oldest unhandled event, and of the oldest change not in the feed.",
            {
                "{{stream}}": "max by (stream) (toolbridge_bus_lag_seconds)",
                "feed": "max(toolbridge_relay_lag_seconds)",
            },
        ),
        chart(
            "Backends: CPU",
            "percentunit",
            "A backend uses one core. Add backends when it stays above 70%.",
            {"{{instance}}": 'rate(process_cpu_seconds_total{job="backend"}[$__rate_interval])'},
        ),
        chart(
            "Redis: errors",
            "ops",
            "Requests that Redis did not answer, by backend.",
            {"{{instance}}": rate("redis_errors_total", "instance")},
        ),
        chart(
            "Redis: memory",
            "percentunit",
            "Of maxmemory, on the fullest primary. At 100% new calls are refused.",
            {"in use": "max(toolbridge_redis_memory_used_ratio)"},
        ),
        chart(
            "Audit trail: lag",
            "s",
            "How long the oldest record has waited in Redis for the audit database.",
            {"oldest": "max(toolbridge_audit_lag_seconds)"},
        ),
    ]


def build() -> str:
    board = (
        dashboard.Dashboard("toolbridge")
        .uid("toolbridge")
        .refresh("10s")
        .time("now-30m", "now")
        .tooltip(DashboardCursorSync.CROSSHAIR)
    )
    rows = {
        "Is it working?": is_it_working(),
        "Is it slow?": is_it_slow(),
        "Whose fault is it?": whose_fault(),
    }
    for row_number, (question, panels) in enumerate(rows.items(), 1):
        board.with_row(dashboard.Row(question).id(100 * row_number))
        for number, panel in enumerate(panels, 1):
            board.with_panel(panel.id(100 * row_number + number))
    return JSONEncoder(sort_keys=True, indent=2).encode(board.build()) + "\n"


if __name__ == "__main__":
    TARGET.write_text(build())
