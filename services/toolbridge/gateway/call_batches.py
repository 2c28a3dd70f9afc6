"""Many calls in one request, each answered as soon as it would be on its own."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from toolbridge.gateway.calls import SHORT_WAIT, WaitingForEnd, submit_traced
from toolbridge.protocol.api import BatchAnswer, CallBatch
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.keys import Caller
from toolbridge.protocol.payloads import encode, parse
from toolbridge.web.answers import refusal_for
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.long_requests import EVENT_STREAM_HEADERS
from toolbridge.web.services import Services

endpoints = Endpoints()

_REQUESTS = msgspec.json.Decoder(CallRequest)
# JSON has line breaks only between its tokens, and an event's data must be one line.
_ON_ONE_LINE = bytes.maketrans(b"\r\n", b"  ")


class WaitingBriefly(WaitingForEnd):
    wait: Annotated[
        float, msgspec.Meta(ge=0, le=SHORT_WAIT, description="Seconds to wait for each call")
    ] = 0


@endpoints.add(
    "POST",
    "/v1/calls/batch",
    returns=BatchAnswer,
    max_body=lambda limits: limits.max_request_bytes,
)
async def make_calls(
    services: Services, request: Request, caller: Caller, query: WaitingBriefly, body: CallBatch
) -> Response:
    """Make several calls. Each gets one server-sent event, with the call or its refusal."""
    events = _answers(services, request, caller, query, body.calls)
    return StreamingResponse(events, media_type="text/event-stream", headers=EVENT_STREAM_HEADERS)


async def _answers(
    services: Services,
    request: Request,
    caller: Caller,
    query: WaitingBriefly,
    items: list[msgspec.Raw],
) -> AsyncIterator[bytes]:
    ready: asyncio.Queue[BatchAnswer] = asyncio.Queue()

    async def answer(index: int, item: msgspec.Raw) -> None:
        try:
            asked = parse(_REQUESTS, item)
            await services.pacer.turn(asked.user_id, len(item))
            call, created = await submit_traced(services, caller, asked, query)
            ready.put_nowait(BatchAnswer(index, call, created))
        except Exception as error:
            ready.put_nowait(BatchAnswer(index, error=refusal_for(request, error, "call_failed")))

    tasks = [asyncio.create_task(answer(*numbered)) for numbered in enumerate(items)]
    try:
        left = len(tasks)
        while left:
            answers = [await ready.get(), *(ready.get_nowait() for _ in range(ready.qsize()))]
            left -= len(answers)
            yield b"".join(b"data: %b\n\n" % encode(a).translate(_ON_ONE_LINE) for a in answers)
    finally:
        for task in tasks:
            task.cancel()
