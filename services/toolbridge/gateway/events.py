"""The agent API for the bus: publishing an event, and the dead letters."""

from msgspec import Struct
from starlette.requests import Request

from toolbridge.core.operations import events
from toolbridge.protocol.events import DeadLetterPage, Published
from toolbridge.protocol.payloads import read_as
from toolbridge.web.bodies import read_body
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()


class _Subject(Struct):
    target_user_id: str | None = None
    cid: str | None = None


class Paging(Struct):
    cursor: str | None = None
    limit: int = 50


@endpoints.add("POST", "/v1/events", status=202, refuses=("bad_request", "too_large"))
async def publish_event(services: Services, request: Request) -> Published:
    """Put the body, one event as JSON, on the bus. A refusal there makes it a dead letter."""
    data = await read_body(request, services.hub.limits.max_frame_bytes)
    if about := read_as(data, _Subject):
        await services.pacer.turn(about.target_user_id or about.cid or "", len(data))
    return await events.publish_event(services.hub, data)


@endpoints.add("GET", "/v1/dead-letters")
async def list_dead_letters(services: Services, query: Paging) -> DeadLetterPage:
    """List the entries that the bus refused, newest first."""
    return await events.list_dead_letters(services.hub, cursor=query.cursor, limit=query.limit)


@endpoints.add("POST", "/v1/dead-letters/{id}/replay", status=202, refuses=("not_found",))
async def replay_dead_letter(services: Services, id: str) -> Published:
    """Put a dead letter's event back on the bus, and drop the letter."""
    return await events.replay_dead_letter(services.hub, id)
