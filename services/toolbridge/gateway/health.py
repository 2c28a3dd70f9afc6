"""The API level, liveness, readiness and metrics. None needs a key."""

import asyncio

from starlette.responses import Response

from toolbridge.ledger.redis.clock import clock
from toolbridge.protocol.api import Version
from toolbridge.protocol.errors import Refusal, Refused
from toolbridge.protocol.frames import API_LEVEL
from toolbridge.web.answers import error_response
from toolbridge.web.bodies import json_response
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

_READY_SECONDS = 2.0
_PROMETHEUS_TEXT = "text/plain; version=0.0.4"

endpoints = Endpoints()


@endpoints.add("GET", "/v1/version")
async def get_version() -> Version:
    """This backend's API level. One at level 1 answers 404."""
    return Version(API_LEVEL)


@endpoints.add("GET", "/healthz")
async def healthz() -> dict[str, str]:
    """The process is up."""
    return {"status": "ok"}


@endpoints.add("GET", "/readyz", returns=dict[str, str], refuses=("unavailable",))
async def readyz(services: Services) -> Response:
    """Redis answers, the bus is being consumed, and no background task is dead or stalled."""
    if problem := await _problem_of(services):
        # Returned and not raised, so that probes are not counted among callers' refusals.
        return error_response(Refusal("unavailable", problem))
    return json_response({"status": "ok"})


async def _problem_of(services: Services) -> str | None:
    if problems := list(filter(None, services.hub.supervisor.problems().values())):
        return " ".join(problems)
    try:
        async with asyncio.timeout(_READY_SECONDS):
            await clock(services.hub.store, "")
            for check in services.backend.checks:
                if problem := await check():
                    return problem
    except Refused as refusal:
        return refusal.message
    except TimeoutError:
        return f"Redis gave no answer in {_READY_SECONDS:g} s."
    return None


@endpoints.add("GET", "/metrics", returns=str)
async def metrics(services: Services) -> Response:
    """Metrics for Prometheus."""
    return Response(await services.backend.metrics.render(), media_type=_PROMETHEUS_TEXT)
