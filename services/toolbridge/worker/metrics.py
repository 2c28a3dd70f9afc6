"""A worker's Prometheus metrics, read from its runner when they are scraped."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import HistogramMetricFamily as Histogram
from prometheus_client.core import Metric
from prometheus_client.registry import Collector

from toolbridge.protocol.errors import SetupError
from toolbridge.worker.runner import Runner

_PREFIX = "toolbridge_worker_"


class _RunnerCollector(Collector):
    """Runs on the metrics server's thread, so it copies each dict before it walks it."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def collect(self) -> Iterator[Metric]:
        runner, connection = self._runner, self._runner.connection
        is_connected = connection.is_open.is_set() and connection.is_answered
        for name, meaning, value in (
            ("running_tools", "Tools running now.", runner.counts.running),
            ("concurrency_slots", "Tools that may run at once.", runner.concurrency),
            ("waiting_calls", "The install's calls that wait for a slot.", len(runner.backlog)),
            ("connected", "1 while the worker can reach the ledger.", int(is_connected)),
        ):
            yield Gauge(_PREFIX + name, meaning, value)
        yield Counter(_PREFIX + "reconnects", "Connections after the first.", connection.reconnects)

        runs = Counter(_PREFIX + "runs", "Tool runs, by ending.", labels=("tool", "ending"))
        durations = Histogram(_PREFIX + "run_duration_seconds", "Time in a tool.", labels=("tool",))
        for tool, counts in list(runner.counts.tools.items()):
            for ending, count in {"completed": 0, **counts.endings}.items():
                runs.add_metric((tool, ending), count)
            durations.add_metric((tool,), counts.durations.buckets(), counts.durations.seconds)
        yield runs
        yield durations


@contextlib.asynccontextmanager
async def serve_metrics(runner: Runner, host: str, port: int) -> AsyncIterator[None]:
    registry = CollectorRegistry()
    registry.register(_RunnerCollector(runner))
    ProcessCollector(registry=registry)
    try:
        server, _ = start_http_server(port, host, registry)
    except (OSError, OverflowError) as error:
        raise SetupError(f"Cannot serve metrics on {host}:{port}: {error}") from None
    try:
        yield
    finally:
        await asyncio.to_thread(server.shutdown)
        server.server_close()
