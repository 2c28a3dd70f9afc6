"""What backends count, and what they say while Redis is away."""

import asyncio
import signal
from typing import get_args

import pytest
from prometheus_client import CollectorRegistry

from tests.deploy.programs import run
from tests.operations.probes import scrape, scrape_when
from tests.support.backend import Backend
from tests.support.changes import change
from tests.support.devices import socket_device
from tests.support.missing import program
from tests.support.processes import ROOT
from toolbridge import Refused
from toolbridge.backend.metrics.calls import ENDINGS, MAX_TOOL_LABELS, CallMetrics
from toolbridge.protocol.errors import ErrorCode

CATALOG = [
    {"name": "plain", "description": "Plain."},
    {"name": "asks", "description": "Asks.", "consent": {"message": "May I?"}},
    {"name": "again", "description": "Idempotent.", "idempotent": True},
]


@pytest.fixture
def pair(tmp_path, own_redis):
    with (
        Backend(tmp_path, own_redis.url, catalog=CATALOG) as first,
        Backend(tmp_path, own_redis.url, catalog=CATALOG) as second,
    ):
        yield first, second


async def test_two_backends_together_count_each_call_once(pair, user):
    first, second = pair
    async with first.bridge() as bridge, socket_device(second, user, "phone") as phone:

        async def submit(tool):
            return (await bridge.submit(tool, user_id=user, install_id="phone")).id

        for _ in range(5):
            await phone.answer(await submit("plain"), output=1)
        claim = {
            "call_id": (failing := await submit("plain")),
            "claim_id": await phone.claim(failing),
        }
        await phone.ask("chunk", **claim, seq=1, data="ab", more=[1])
        await phone.ask("result", **claim, error={"message": "no"})
        await phone.ask("consent", call_id=await submit("asks"), decision="deny")
        await phone.ask("consent", call_id=await submit("asks"), decision="allow_once")
        await submit("asks")
        rerun = await submit("again")
        await phone.ask("claim", call_id=rerun, claim_id="2", replaces=await phone.claim(rerun))
        late = await submit("plain")
        claim_id = await phone.claim(late)
        await bridge.cancel(late)
        await phone.ask("result", call_id=late, claim_id=claim_id, output=1)
        with pytest.raises(Refused):
            await submit("absent")

        both = await scrape_when(lambda s: s.total("late_results_total") == 1, *pair)
        assert both.total("calls_accepted_total") == 11
        assert both.total("calls_ended_total") == 8
        assert both.total("calls_ended_total", tool="plain", state="completed") == 5
        assert both.total("calls_ended_total", tool="plain", code="tool_error") == 1
        assert both.total("calls_ended_total", tool="asks", state="denied") == 1
        assert both.total("call_wait_seconds_count") == 8
        assert both.total("call_consent_seconds_count") == 2
        assert both.total("call_run_seconds_count") == 7
        assert both.total("call_redeliveries_total") == 1
        assert (both.total("chunks_total"), both.total("chunk_bytes_total")) == (2, 5)
        assert both.total("refusals_total", code="unknown_tool") == 1
        assert both.total("refusals_total", code="call_ended") == 1
        assert both.total("device_sockets") == 1
        for backend in pair:
            one = await scrape(backend)
            for state in ("awaiting_consent", "queued", "running"):
                assert one.total("open_calls", state=state) == 1
            assert one.total("online_installs") == 1
            assert one.total("oldest_open_call_age_seconds") > 0
        values = {value for sample in both.samples for value in sample.labels.values()}
        assert not values & {user, "phone", late, "absent"}


async def test_metrics_follow_prometheus_conventions_and_are_documented(backend):
    _, text = await backend.request("GET", "/metrics", key=None)
    run(program("promtool", "prometheus"), "check", "metrics", input=text)
    page = (ROOT / "docs/monitoring.md").read_text()
    names = [line.split()[2] for line in text.splitlines() if line.startswith("# TYPE toolbridge")]
    assert [name for name in names if f"`{name}`" not in page] == []


async def test_a_silent_redis_fails_readyz_and_shows_in_the_metrics(tmp_path, own_redis):
    with Backend(tmp_path, own_redis.url) as backend:
        own_redis.signal(signal.SIGSTOP)
        (status, body), scraped = await asyncio.gather(
            backend.request("GET", "/readyz"), scrape(backend)
        )
        assert (status, body["error"]["code"]) == (503, "unavailable")
        assert scraped.total("redis_up") == 0
        assert not any(sample.name == "toolbridge_open_calls" for sample in scraped.samples)
        assert (await backend.request("GET", "/healthz"))[0] == 200

        own_redis.kill()
        scraped = await scrape_when(lambda s: s.total("redis_errors_total") > 0, backend)
        assert scraped.total("refusals_total") == 0
        own_redis.start()
        backend.wait_until(backend.is_ready)
        assert (await scrape(backend)).total("redis_up") == 1


def test_time_is_split_between_consent_waiting_and_running():
    registry = CollectorRegistry()
    allowed = {"consent": {"message": "May I?"}, "allowed_at": 1020}
    started = {**allowed, "attempt": 1, "started_at": 1023}
    CallMetrics(registry, ()).observe(
        [
            change("queued", revision=2, **allowed),
            change("running", revision=3, **started),
            change("completed", revision=4, finished_at=1024, **started),
        ]
    )
    assert registry.get_sample_value("toolbridge_call_consent_seconds_sum") == 20
    assert registry.get_sample_value("toolbridge_call_wait_seconds_sum") == 3
    assert registry.get_sample_value("toolbridge_call_run_seconds_sum", {"tool": "plain"}) == 1


def test_tool_labels_are_bounded_and_the_catalog_gets_them_first():
    registry = CollectorRegistry()
    metrics = CallMetrics(registry, ["listed"])
    metrics.observe([change("queued", f"tool_{number}") for number in range(500)])
    counts = {
        sample.labels["tool"]: sample.value
        for sample in metrics.accepted.collect()[0].samples
        if sample.name.endswith("_total")
    }
    assert len(counts) == MAX_TOOL_LABELS + 1
    assert counts["listed"] == 0
    assert sum(counts.values()) == 500


def test_every_error_code_has_a_series_before_its_first_use():
    assert {code for codes in ENDINGS.values() for code in codes} == {"none", *get_args(ErrorCode)}
