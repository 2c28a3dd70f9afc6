"""Optional OpenTelemetry spans. A call carries its trace as a W3C `traceparent`."""

import contextlib
import sys
from collections.abc import Iterator

_NO_SPAN = contextlib.nullcontext()


def _is_tracing() -> bool:
    # Without the SDK no span is recorded, and importing the API only to learn that is slow.
    return "opentelemetry.sdk.trace" in sys.modules


def span(
    name: str, parent: str | None, call_id: str | None, tool: str
) -> contextlib.AbstractContextManager[str | None]:
    """A span under `parent`, or under the current one. Entering it gives its traceparent."""
    return _span(name, parent, call_id, tool) if _is_tracing() else _NO_SPAN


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
