"""AG-UI at POST /ag-ui, for front ends that run tools themselves.

A run's new user message starts a turn in the conversation that `threadId` names, and whichever
agent processes are running answer it. A turn spans as many runs as it has rounds of calls.
"""

import asyncio
import contextlib

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import BaseRoute
from starlette.types import Receive, Scope, Send

from toolbridge.dialects.ag_ui.run import Run
from toolbridge.dialects.ag_ui.wire import RunInput, UrlOptions
from toolbridge.dialects.cut_text import parse_despite_cuts
from toolbridge.ledger.installs.device import Device
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.tasks import cancel_tasks, first_of
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.long_requests import EVENT_STREAM_HEADERS
from toolbridge.web.rate import check_rate
from toolbridge.web.services import Services

endpoints = Endpoints()


def mount(services: Services) -> list[BaseRoute]:
    return [*endpoints.routes]


@endpoints.add(
    "POST",
    "/ag-ui",
    max_body=lambda limits: limits.max_frame_bytes,
    parse_body=parse_despite_cuts,
)
async def run_agent(
    services: Services, request: Request, device: Device, body: RunInput
) -> Response:
    """One AG-UI run, as server-sent events. What is refused before it starts is an HTTP error."""
    check_rate(services, device)
    query = request.query_params
    options = UrlOptions(query.get("agent") or None, query.get("scope"))
    run = Run(services.hub, services.backend.files, device, body, options)
    await run.open()
    return _RunResponse(run, request)


class _RunResponse(StreamingResponse):
    """Watches for the client to hang up, which is how AG-UI says stop."""

    def __init__(self, run: Run, request: Request) -> None:
        self._run = run
        self._frames = run.frames(request)
        super().__init__(self._frames, media_type="text/event-stream", headers=EVENT_STREAM_HEADERS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        tasks = [
            asyncio.create_task(self.stream_response(send)),
            asyncio.create_task(self.listen_for_disconnect(receive)),
        ]
        try:
            done = await first_of(*tasks)
        finally:
            self._run.close()
            await cancel_tasks(tasks)
            await self._frames.aclose()
        for task in done:
            with contextlib.suppress(OSError):
                task.result()
        try:
            await self._run.stop_if_unfinished()
        except Exception as error:  # nobody is left to tell
            as_refusal(error, "ag_ui_failed")
