"""A backend's Prometheus metrics. docs/monitoring.md lists them.

A backend's counters hold its own share, so queries sum them. The gauges that are read from Redis
describe the whole deployment and are alike on every backend, so queries take their maximum.
"""

import asyncio
from collections.abc import Iterable, Iterator
from heapq import nlargest
from operator import itemgetter
from typing import get_args

from prometheus_client import REGISTRY, CollectorRegistry, disable_created_metrics, generate_latest
from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import Metric
from prometheus_client.registry import Collector

from toolbridge.backend.metrics.calls import CallMetrics
from toolbridge.core.files.service import Files
from toolbridge.core.hub import Hub
from toolbridge.ledger.audit import buffer as audit_buffer
from toolbridge.ledger.bus import streams
from toolbridge.ledger.calls import periodic
from toolbridge.ledger.feed import changes
from toolbridge.ledger.files import records as file_records
from toolbridge.ledger.redis import servers
from toolbridge.ledger.redis.shards import SHARDS
from toolbridge.ledger.turns import turns
from toolbridge.protocol.errors import RefusalCode
from toolbridge.protocol.states import OPEN_STATES
from toolbridge.runtime.faults import FAULTS, as_refusal

# A scrape must be answered while Redis is silent: that is when it matters most.
_REDIS_PATIENCE = 2.0
_AGENTS_SHOWN = 100  # a device may be allowed to make up names


class Metrics:
    def __init__(self, hub: Hub, files: Files | None) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._hub = hub
        self._files = files
        self._counted = CollectorRegistry()
        self.observe = CallMetrics(self._counted, hub.toolbox.catalog).observe

    async def render(self) -> bytes:
        """Everything, in Prometheus's text format."""
        shared, is_up = list[Metric](), True
        try:
            async with asyncio.timeout(_REDIS_PATIENCE):
                shared = await _of_deployment(self._hub)
        except TimeoutError:
            is_up = False
        except Exception as error:  # a fault must not hide the metric that counts it
            is_up = as_refusal(error, "scrape_failed").code != "unavailable"
        up = Gauge("toolbridge_redis_up", "1 if Redis answered this scrape.", int(is_up))
        read = _Read([up, *shared, *_of_process(self._hub), *_of_files(self._files)])
        return b"".join(map(generate_latest, (REGISTRY, self._counted, read)))


class _Read(Collector):
    def __init__(self, metrics: list[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterable[Metric]:
        return self._metrics


def _labelled(family: Counter | Gauge, values: Iterable[tuple[str, float]]) -> Metric:
    for label, value in values:
        family.add_metric((label,), value)
    return family


def _of_process(hub: Hub) -> Iterator[Metric]:
    yield Gauge("toolbridge_device_sockets", "Devices connected here.", len(hub.sessions))
    failures = hub.store.batcher.failures
    yield Counter("toolbridge_redis_errors", "Requests that Redis did not answer.", failures)
    yield _labelled(
        Counter("toolbridge_refusals", "Requests and frames refused.", labels=("code",)),
        ((code, hub.refusals[code]) for code in get_args(RefusalCode)),
    )
    yield Counter("toolbridge_faults", "Bugs and unreadable records met here.", FAULTS.total())
    yield _labelled(
        Gauge("toolbridge_task_healthy", "0 while it is dead or stalled.", labels=("task",)),
        ((name, int(not problem)) for name, problem in hub.supervisor.problems().items()),
    )


def _of_files(files: Files | None) -> Iterator[Metric]:
    yield _labelled(
        Counter("toolbridge_file_bytes", "Bytes of files moved here.", labels=("direction",)),
        ((direction, files.moved[direction] if files else 0) for direction in ("in", "out")),
    )
    failures = files.objects.failures if files else 0
    yield Counter("toolbridge_file_store_errors", "Requests that the file store failed.", failures)


async def _of_deployment(hub: Hub) -> list[Metric]:
    store = hub.store
    shards = await asyncio.gather(*(periodic.census(store, shard) for shard in SHARDS))
    statuses = await streams.event_streams(store, hub.policy.event_streams)
    primaries = await servers.primaries(store)
    delays = await turns.turn_delays(store)
    audit = await audit_buffer.backlog(store)
    return [
        _labelled(
            Gauge("toolbridge_open_calls", "Calls that have not ended.", labels=("state",)),
            ((state, sum(getattr(s, state) for s in shards)) for state in sorted(OPEN_STATES)),
        ),
        Gauge(
            "toolbridge_oldest_open_call_age_seconds",
            "Age of the oldest open call.",
            max(shard.oldest_open_age for shard in shards),
        ),
        Gauge(
            "toolbridge_online_installs",
            "Installs with a live connection.",
            sum(shard.online_installs for shard in shards),
        ),
        _labelled(
            Gauge("toolbridge_bus_lag_events", "Events not yet handled.", labels=("stream",)),
            ((status.stream, status.lag) for status in statuses),
        ),
        _labelled(
            Gauge("toolbridge_bus_lag_seconds", "Age of the oldest of them.", labels=("stream",)),
            ((status.stream, status.oldest_age) for status in statuses),
        ),
        Gauge(
            "toolbridge_relay_lag_seconds",
            "Age of the oldest change that has not reached the feed.",
            await changes.relay_delay(store),
        ),
        _labelled(
            Gauge(
                "toolbridge_turn_wait_seconds",
                "Age of the oldest turn that no agent holds.",
                labels=("agent",),
            ),
            nlargest(_AGENTS_SHOWN, delays.items(), key=itemgetter(1)),
        ),
        Gauge(
            "toolbridge_audit_lag_seconds",
            "How long the oldest record or erasure has waited for the audit database.",
            audit.age,
        ),
        Gauge("toolbridge_audit_lag_records", "Records that wait for it.", audit.records),
        Counter("toolbridge_audit_lost_records", "Records that it will never have.", audit.lost),
        Gauge(
            "toolbridge_file_store_bytes",
            "What files and uploads take of the file store.",
            await file_records.stored_bytes(store),
        ),
        Gauge(
            "toolbridge_redis_memory_used_ratio",
            "Share of maxmemory in use on the fullest primary; 0 with no limit.",
            max((s.used_bytes / s.max_bytes for s in primaries if s.max_bytes), default=0),
        ),
    ]
