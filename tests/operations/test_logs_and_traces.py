"""Logs name calls and never quote them. A trace follows one call across three processes."""

import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.operations.probes import log_of
from tests.support.backend import API_KEY, TOKEN_SECRET, Backend
from tests.support.devices import socket_device
from tests.support.processes import TOOLBRIDGE, Process
from toolbridge.backend.logs import MAX_ENDINGS_PER_SECOND

MARK = "private-8f3a"
TOOL = {"name": "read", "description": "Reads."}


async def test_logs_hold_call_ids_and_no_arguments_outputs_tokens_or_users(
    tmp_path, own_redis, user
):
    with Backend(tmp_path, own_redis.url, catalog=[TOOL], log_level="debug") as backend:
        async with backend.bridge() as bridge, socket_device(backend, user, "phone") as phone:
            good, bad = [await bridge.submit("read", {"a": MARK}, user_id=user) for _ in range(2)]
            await phone.answer(good.id, output=MARK, summary=MARK)
            await backend.request("GET", "/v1/calls", key=MARK, token=MARK)
            own_redis.client.xadd("toolbridge:events:0", {"event": f'{{"output": "{MARK}"'})
            await phone.answer(bad.id, error={"message": MARK})
        backend.wait_until(lambda: "call_failed" in backend.output)
        assert backend.stop() == 0

    about_good = [line["event"] for line in log_of(backend) if line.get("call_id") == good.id]
    assert about_good == ["call_queued", "call_running", "call_completed"]
    (failed,) = log_of(backend, "call_failed")
    assert (failed["level"], failed["call_id"], failed["code"]) == ("info", bad.id, "tool_error")
    for private in (MARK, user, API_KEY, TOKEN_SECRET, "eyJ"):
        assert private not in backend.output


def run_with_logging(tmp_path, code, log_format="json"):
    setup = "import logging, structlog; from toolbridge.backend import logs\n"
    setup += "from toolbridge.runtime.log_output import configure_logging\n"
    setup += f"configure_logging('info', {log_format!r})\n"
    with Process([sys.executable, "-c", setup + code], tmp_path / "log") as process:
        assert process.popen.wait() == 0, process.output
    return process


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_an_exception_is_logged_without_its_text_and_text_stays_text(tmp_path, log_format):
    code = f"""
try:
    int({MARK!r})
except ValueError:
    logging.getLogger("uvicorn.error").exception("from a library")
    structlog.get_logger().exception("ours", tool="\\x1b[2J")
logging.getLogger("uvicorn.access").info("GET /?token={MARK}")
"""
    process = run_with_logging(tmp_path, code, log_format)
    assert process.output.count("ValueError") == 2
    assert MARK not in process.output
    assert "\x1b" not in process.output
    if log_format == "json":
        assert [line["event"] for line in log_of(process)] == ["from a library", "ours"]


def test_a_flood_of_bad_endings_is_counted_instead_of_logged(tmp_path):
    code = """
from tests.support.changes import change
from toolbridge import CallError
call_log = logs.CallLog()
call_log.observe([change("failed", error=CallError("offline", ""))] * 1000)
logs.monotonic = lambda: float("inf")
call_log.observe([])
"""
    process = run_with_logging(tmp_path, code)
    assert len(log_of(process, "call_failed")) == MAX_ENDINGS_PER_SECOND
    assert log_of(process, "call_endings_not_logged")[0]["count"] == 1000 - MAX_ENDINGS_PER_SECOND


@pytest.fixture
def collector():
    """An OTLP endpoint that keeps each span with its service's name."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            for batch in ExportTraceServiceRequest.FromString(body).resource_spans:
                about = {each.key: each.value.string_value for each in batch.resource.attributes}
                for scope in batch.scope_spans:
                    server.spans += [(about["service.name"], span) for span in scope.spans]
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.spans = []
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


TRACED_TOOL = """
from opentelemetry import trace
from toolbridge import Worker

worker = Worker()

@worker.tool
def read(a: str) -> str:
    "Reads."
    with trace.get_tracer("mine").start_as_current_span("open the file"):
        return a
"""
TRACED_AGENT = f"""
import sys
from toolbridge import BlockingBridge
from toolbridge.runtime.tracing import exporting

with exporting("my-agent"), BlockingBridge(sys.argv[1], api_key={API_KEY!r}) as bridge:
    assert bridge.call("read", {{"a": {MARK!r}}}, user_id="mia").state == "completed"
"""


async def test_one_trace_runs_from_the_agent_through_the_backend_into_the_tool(
    tmp_path, own_redis, collector
):
    otel = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.server_port}"}
    (tmp_path / "traced.py").write_text(TRACED_TOOL)
    backend = Backend(tmp_path, own_redis.url, catalog=[TOOL])
    backend.env |= otel
    with backend:
        command = [*TOOLBRIDGE, "worker", "traced:worker", "--url", backend.url]
        command += ["--token", await backend.token("mia", "laptop"), "--state-dir", tmp_path]
        calling = [sys.executable, "-c", TRACED_AGENT, backend.url]
        with (
            Process(command, tmp_path / "worker.log", env=otel, cwd=tmp_path) as worker,
            Process(calling, tmp_path / "agent.log", env=otel) as agent,
        ):
            assert agent.popen.wait() == 0, agent.output + worker.output
            assert (worker.stop(), backend.stop()) == (0, 0)

    chain, parent = [], b""
    while children := [each for each in collector.spans if each[1].parent_span_id == parent]:
        ((service, span),) = children
        chain.append((service, span.name))
        parent = span.span_id
    assert chain == [
        ("my-agent", "toolbridge call"),
        ("toolbridge-backend", "toolbridge backend"),
        ("toolbridge-worker", "execute_tool read"),
        ("toolbridge-worker", "open the file"),
    ]
    assert len({span.trace_id for _, span in collector.spans}) == 1
    assert MARK not in str(collector.spans)


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path):
    code = """
import os
log, full = os.dup(2), os.open("/dev/full", os.O_WRONLY)
os.dup2(full, 2)
structlog.get_logger().warning("while_full")
os.dup2(log, 2)
structlog.get_logger().warning("with_room")
"""
    assert "with_room" in run_with_logging(tmp_path, code).output
