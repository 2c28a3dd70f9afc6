"""The feed, as server-sent events, and the counts that are made from it."""

import contextlib
from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from toolbridge.backend.activity import read_activity
from toolbridge.core.operations.feed import feed_position, follow_feed
from toolbridge.protocol.activity import Activity
from toolbridge.protocol.feed import FeedEvent
from toolbridge.protocol.keys import Caller
from toolbridge.protocol.levels import for_level
from toolbridge.protocol.payloads import encode
from toolbridge.runtime.faults import as_refusal
from toolbridge.web.answers import level_of
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.long_requests import EVENT_STREAM_HEADERS, KEEP_ALIVE
from toolbridge.web.services import Services

endpoints = Endpoints()


@endpoints.add("GET", "/v1/feed", returns=FeedEvent)
async def feed(services: Services, request: Request, caller: Caller) -> Response:
    """Life-cycle events and bus refusals. `Last-Event-ID` resumes; a stale one gets `reset`."""
    position = await feed_position(services.hub)
    pages = follow_feed(services.hub, request.headers.get("last-event-id") or position)
    # Read before the response begins, so that what ended the client's last stream gets a status.
    first: list[FeedEvent] = await anext(pages, [])
    level = level_of(request)

    def as_chunk(events: list[FeedEvent]) -> bytes:
        if caller.is_narrowed:
            events = [e for e in events if (caller.covers(e.call) if e.call else e.type == "reset")]
        return b"".join(_server_sent(for_level(event, level)) for event in events) or KEEP_ALIVE

    async def stream() -> AsyncIterator[bytes]:
        try:
            async with contextlib.aclosing(pages):
                yield as_chunk(first)
                async for events in pages:
                    yield as_chunk(events)
        except Exception as error:  # the stream ends, and the client comes back with its last id
            as_refusal(error, "feed_failed")

    headers = {
        **EVENT_STREAM_HEADERS,
        # Lets a client resume even if it is cut off before its first event.
        "toolbridge-feed-position": position,
    }
    return StreamingResponse(stream(), media_type="text/event-stream", headers=headers)


@endpoints.add("GET", "/v1/activity")
async def activity(services: Services) -> Activity:
    """Counts and latencies of the calls that ended in the last five minutes, on every backend."""
    return await read_activity(services.hub)


def _server_sent(event: FeedEvent) -> bytes:
    return f"id: {event.id}\nevent: {event.type}\ndata: ".encode() + encode(event) + b"\n\n"
