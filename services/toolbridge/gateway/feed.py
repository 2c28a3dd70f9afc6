"""The feed, as server-sent events."""

import contextlib
from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from toolbridge.core.operations.feed import feed_position, follow_feed
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.feed import FeedEvent
from toolbridge.protocol.payloads import encode
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.long_requests import EVENT_STREAM_HEADERS, KEEP_ALIVE
from toolbridge.web.services import Services

endpoints = Endpoints()


@endpoints.add("GET", "/v1/feed", "read", returns=FeedEvent)
async def feed(services: Services, request: Request) -> Response:
    """Life-cycle events and bus refusals. `Last-Event-ID` resumes; a stale one gets `reset`."""
    position = await feed_position(services.hub)
    after = request.headers.get("last-event-id")

    async def stream() -> AsyncIterator[bytes]:
        # If Redis fails the stream ends, and the client comes back with its last id.
        with contextlib.suppress(Refused):
            async with contextlib.aclosing(follow_feed(services.hub, after or position)) as pages:
                async for events in pages:
                    yield b"".join(map(_server_sent, events)) or KEEP_ALIVE

    headers = {
        **EVENT_STREAM_HEADERS,
        # Lets a client resume even if it is cut off before its first event.
        "toolbridge-feed-position": position,
    }
    return StreamingResponse(stream(), media_type="text/event-stream", headers=headers)


def _server_sent(event: FeedEvent) -> bytes:
    return f"id: {event.id}\nevent: {event.type}\ndata: ".encode() + encode(event) + b"\n\n"
