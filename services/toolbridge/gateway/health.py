"""Liveness, readiness and metrics. None needs a key."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import Response

from toolbridge.ledger.upkeep import clock
from toolbridge.protocol.errors import Refused
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.site import Site

endpoints = Endpoints()


@endpoints.add("GET", "/healthz", "none")
async def healthz() -> dict[str, str]:
    """The process is up."""
    return {"status": "ok"}


@endpoints.add("GET", "/readyz", "none", refuses=("unavailable",))
async def readyz(site: Site) -> dict[str, str]:
    """Redis answers, and the bus is being consumed."""
    await clock(site.hub.store, "")
    for check in site.backend.checks:
        if problem := await check():
            raise Refused("unavailable", problem)
    return {"status": "ok"}


@endpoints.add("GET", "/metrics", "none", returns=str)
async def metrics() -> Response:
    """Metrics for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
