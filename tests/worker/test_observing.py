"""Metrics, logs and traces."""

import asyncio

import aiohttp
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from prometheus_client.parser import text_string_to_metric_families
from structlog.testing import capture_logs

from tests.support.processes import free_port
from tests.worker.support import final
from toolbridge.worker import Worker


async def scrape_until(port, **wanted):
    async with asyncio.timeout(30):
        while True:
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
                families = text_string_to_metric_families(await response.text())
            samples = {
                "/".join([s.name.removeprefix("toolbridge_worker_"), *s.labels.values()]): s.value
                for family in families
                for s in family.samples
            }
            if wanted.items() <= samples.items():
                return samples
            await asyncio.sleep(0.02)


async def test_metrics_show_saturation_endings_and_the_connection(serve, wire, bridge, user):
    worker, gate, port = Worker(), asyncio.Event(), free_port()

    @worker.tool
    async def divide(by: int):
        await gate.wait()
        return 1 / by

    await serve(worker, through=wire, concurrency=1, metrics_port=port)
    calls = [await bridge.submit("divide", {"by": by}, user_id=user) for by in (0, 1, 2)]
    await scrape_until(port, running_tools=1, concurrency_slots=1, waiting_calls=2, connected=1)
    wire.cut()
    await scrape_until(port, connected=0, reconnects_total=0)
    wire.mend()
    gate.set()
    for call in calls:
        await final(bridge, call)

    samples = await scrape_until(port, running_tools=0, waiting_calls=0, reconnects_total=1)
    assert samples["runs_total/completed/divide"] == 2
    assert samples["runs_total/tool_error/divide"] == 1
    assert samples["run_duration_seconds_count/divide"] == 3


async def test_logs_name_the_call_and_hold_nothing_of_its_content(serve, bridge, user):
    worker = Worker()
    worker.tool(lambda text: int(text), name="parse")
    with capture_logs() as lines:
        await serve(worker)
        await bridge.call("parse", {"text": "918273645"}, user_id=user)
        failed = await bridge.call("parse", {"text": "top secret"}, user_id=user)
    assert "top secret" in failed.error.message
    assert [line["call_id"] for line in lines if "call_id" in line] == [failed.id]
    assert not any(private in str(lines) for private in ("top secret", "918273645", "eyJ"))


async def test_a_tool_runs_inside_its_callers_trace(serve, bridge, user, monkeypatch):
    tracer, worker = TracerProvider().get_tracer("test"), Worker()
    monkeypatch.setattr(trace, "get_tracer", lambda name: tracer)

    @worker.tool
    def where():
        span = trace.get_current_span()
        return [span.name, str(span.get_span_context().trace_id)]

    await serve(worker)
    with tracer.start_as_current_span("turn") as turn:
        call = await bridge.call("where", user_id=user)
    assert call.output == ["execute_tool where", str(turn.get_span_context().trace_id)]
