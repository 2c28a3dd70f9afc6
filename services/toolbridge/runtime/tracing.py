"""Optional OpenTelemetry spans. A call carries its trace as a W3C `traceparent`."""

import contextlib
import os
import sys
from collections.abc import Iterator

from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.installation import how_to_install

_NO_SPAN = contextlib.nullcontext()
_ENDPOINT_SETTINGS = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")


@contextlib.contextmanager
def exporting(service_name: str) -> Iterator[None]:
    """Export spans over OTLP for the length of the block, if an endpoint is set."""
    if not any(map(os.environ.get, _ENDPOINT_SETTINGS)):
        yield
        return
    try:
        from opentelemetry import trace
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
    except ImportError:
        raise SetupError(
            "An OTLP endpoint is set, but OpenTelemetry is not installed. "
            f"Run {how_to_install('otel')}, or unset OTEL_EXPORTER_OTLP_ENDPOINT."
        ) from None
    name = os.environ.get("OTEL_SERVICE_NAME") or service_name
    provider = TracerProvider(resource=Resource.create({"service.name": name}))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)
    try:
        yield
    finally:
        provider.shutdown()  # sends the spans that are still in memory


def is_tracing() -> bool:
    # Without the SDK no span is recorded, and importing the API only to learn that is slow.
    return "opentelemetry.sdk.trace" in sys.modules


def span(
    name: str, parent: str | None, call_id: str | None, tool: str
) -> contextlib.AbstractContextManager[str | None]:
    """A span under `parent`, or under the current one. Entering it gives its traceparent."""
    return _span(name, parent, call_id, tool) if is_tracing() else _NO_SPAN


@contextlib.contextmanager
def _span(name: str, parent: str | None, call_id: str | None, tool: str) -> Iterator[str | None]:
    from opentelemetry import trace
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    w3c = TraceContextTextMapPropagator()
    attributes = {"gen_ai.tool.name": tool} | ({"toolbridge.call_id": call_id} if call_id else {})
    with trace.get_tracer("toolbridge").start_as_current_span(
        name,
        w3c.extract({"traceparent": parent}) if parent else None,
        attributes=attributes,
        # An exception's text can quote arguments or outputs.
        record_exception=False,
        set_status_on_exception=False,
    ):
        carrier: dict[str, str] = {}
        w3c.inject(carrier)
        yield carrier.get("traceparent")
