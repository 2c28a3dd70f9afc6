"""The agent API for calls."""

from collections.abc import Awaitable, Coroutine
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.calls import history, reading
from toolbridge.ledger.redis.shards import user_suffix_in
from toolbridge.protocol.api import Timeline
from toolbridge.protocol.calls import Call, CallPage, CallQuery, CallRequest
from toolbridge.protocol.chunks import MAX_SEQ, ChunkPage
from toolbridge.protocol.keys import Caller
from toolbridge.runtime import tracing
from toolbridge.web.bodies import json_response
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.long_requests import until_client_leaves
from toolbridge.web.services import Services

endpoints = Endpoints()

T = TypeVar("T")
SHORT_WAIT = 30.0

# It may be `inf`, which reaches no timer and no script, because a wait is made of short ones.
Wait = Annotated[float, Meta(ge=0, description="Seconds to hold the request")]
Payloads = Annotated[
    reading.Payloads, Meta(description="Which arguments and results to give; `small` is to 32 KiB")
]


class Waiting(Struct):
    wait: Wait = 0


class WaitingForEnd(Waiting):
    if_blocking: Annotated[bool, Meta(description="Wait only if the mode is blocking")] = False


class WaitingForChange(Waiting):
    after: Annotated[int, Meta(description="Also return at a revision above this")] | None = None
    payloads: Payloads = "all"


class WaitingForChunks(Waiting):
    attempt: (
        Annotated[int, Meta(ge=0, le=MAX_SEQ, description="The attempt that `after` counts in")]
        | None
    ) = None
    after: Annotated[int, Meta(ge=0, le=MAX_SEQ, description="The last `seq` that was read")] = 0


class CallFilter(CallQuery):
    """The query of a listing."""

    payloads: Payloads = "all"


def _held(request: Request, query: Waiting, work: Coroutine[Any, Any, T]) -> Awaitable[T]:
    # Watching for the client to leave costs two tasks, which a short wait is not worth.
    return until_client_leaves(request, work) if query.wait > SHORT_WAIT else work


async def submit_traced(
    services: Services, caller: Caller, body: CallRequest, query: WaitingForEnd
) -> tuple[Call, bool]:
    with tracing.span("toolbridge backend", body.traceparent, None, body.tool) as traceparent:
        body.traceparent = traceparent or body.traceparent
        return await services.hub.calls.submit(
            body, wait=query.wait, if_blocking=query.if_blocking, caller=caller
        )


@endpoints.add(
    "POST",
    "/v1/calls",
    status=201,
    returns=Call,
    refuses=(
        "key_reused",
        "result_gone",
        "unknown_tool",
        "invalid_arguments",
        "no_target",
        "too_many_calls",
        "unknown_file",
    ),
    max_body=lambda limits: limits.max_request_bytes,
)
async def make_call(
    services: Services, request: Request, caller: Caller, query: WaitingForEnd, body: CallRequest
) -> Response:
    """Make a call. A repeated `idempotency_key` gives 200 and the same call."""
    call, created = await _held(request, query, submit_traced(services, caller, body, query))
    return json_response(call, 201 if created else 200)


@endpoints.add("GET", "/v1/calls")
async def list_calls(services: Services, caller: Caller, query: CallFilter) -> CallPage:
    """List calls, newest first."""
    return await history.list_calls(services.hub.calls, query, caller, query.payloads)


@endpoints.add("GET", "/v1/calls/{id}", refuses=("unknown_call",))
async def get_call(
    services: Services, request: Request, caller: Caller, id: str, query: WaitingForChange
) -> Call:
    """Read a call, or wait until it is final."""
    await services.pacer.turn(user_suffix_in(id))
    read = services.hub.calls.get(
        id, wait=query.wait, after=query.after, caller=caller, payloads=query.payloads
    )
    return await _held(request, query, read)


@endpoints.add("GET", "/v1/calls/{id}/chunks", refuses=("unknown_call",))
async def get_chunks(
    services: Services, request: Request, caller: Caller, id: str, query: WaitingForChunks
) -> ChunkPage:
    """Read a call's next chunks, or wait until there are some or the call is final."""
    if caller.is_narrowed or not caller.has("read"):
        await services.hub.calls.peek(id, caller)
    reading = services.hub.chunks.read(id, query.attempt, query.after, query.wait)
    return await _held(request, query, reading)


@endpoints.add("POST", "/v1/calls/{id}/cancel", refuses=("unknown_call",))
async def cancel_call(services: Services, caller: Caller, id: str) -> Call:
    """Cancel a call. One that has ended stays as it is."""
    await services.pacer.turn(user_suffix_in(id))
    return await services.hub.calls.cancel(id, caller)


@endpoints.add("GET", "/v1/calls/{id}/timeline", refuses=("unknown_call",))
async def get_timeline(services: Services, caller: Caller, id: str) -> Timeline:
    """What happened to a call, with the attempts on it that were refused."""
    return Timeline(await history.timeline_of(services.hub.calls, id, caller))
