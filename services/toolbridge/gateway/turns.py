"""The agent API that `run_agent` uses on an HTTP URL."""

from msgspec.structs import asdict
from starlette.requests import Request

from toolbridge.core.conversations import turns
from toolbridge.gateway.conversations import max_text_body
from toolbridge.protocol.api import ToolList
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import RefusalCode
from toolbridge.protocol.keys import Caller
from toolbridge.protocol.turns import (
    EmitPart,
    EndTurn,
    History,
    HoldTurn,
    OnTurn,
    Remember,
    TakenTurns,
    TakeTurns,
    TurnCall,
    WriteText,
)
from toolbridge.web.answers import level_of
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()

_LOST: tuple[RefusalCode, ...] = ("not_claimed",)


def _check_claim(services: Services, body: OnTurn) -> None:
    """Only here can a claim be made up: an agent on Redis has its claims from the ledger."""
    services.hub.limits.check_ids(**asdict(body.claim))


@endpoints.add("POST", "/v1/turns/take")
async def take_turns(
    services: Services, caller: Caller, body: TakeTurns, request: Request
) -> TakenTurns:
    """Claim turns that need an agent; with `wait`, as soon as there are some."""
    return await turns.take_turns(
        services.hub, body, request.is_disconnected, level_of(request), caller
    )


@endpoints.add("POST", "/v1/turns/hold", refuses=_LOST)
async def hold_turn(services: Services, body: HoldTurn) -> None:
    """Renew a turn's lease. With `wait`, the refusal comes as soon as the turn is stopped."""
    _check_claim(services, body)
    await turns.hold_turn(services.hub, body)


@endpoints.add("POST", "/v1/turns/history", refuses=_LOST)
async def read_history(services: Services, caller: Caller, body: OnTurn) -> History:
    """The conversation up to this turn, with the outputs of its sender's calls."""
    _check_claim(services, body)
    return await turns.read_history(services.hub, body, caller)


@endpoints.add("POST", "/v1/turns/write", refuses=_LOST, max_body=max_text_body)
async def write_text(services: Services, body: WriteText) -> None:
    """Add text to the turn's reply."""
    _check_claim(services, body)
    await turns.write_text(services.hub, body)


@endpoints.add("POST", "/v1/turns/emit", refuses=(*_LOST, "too_large"), max_body=max_text_body)
async def emit_part(services: Services, body: EmitPart) -> None:
    """Add a part to the turn's reply, or replace the one with its `id`. Every member reads it."""
    _check_claim(services, body)
    await turns.emit_part(services.hub, body)


@endpoints.add("POST", "/v1/turns/remember", refuses=(*_LOST, "too_large"), max_body=max_text_body)
async def remember(services: Services, body: Remember) -> None:
    """Store private data with the turn's reply."""
    _check_claim(services, body)
    await turns.remember(services.hub, body)


@endpoints.add("POST", "/v1/turns/tools", refuses=_LOST)
async def list_turn_tools(services: Services, caller: Caller, body: OnTurn) -> ToolList:
    """The tools of the install and the page that sent the turn's message."""
    _check_claim(services, body)
    return await turns.list_tools(services.hub, body, caller)


@endpoints.add(
    "POST",
    "/v1/turns/call",
    refuses=(
        *_LOST,
        "no_target",
        "unknown_tool",
        "invalid_arguments",
        "too_many_calls",
        "unknown_file",
    ),
    max_body=lambda limits: limits.max_request_bytes,
)
async def call_in_turn(services: Services, caller: Caller, body: TurnCall) -> Call:
    """Make a call on the install that sent the turn's message."""
    _check_claim(services, body)
    return await turns.call_in_turn(services.hub, body, caller)


@endpoints.add("POST", "/v1/turns/end", refuses=_LOST)
async def end_turn(services: Services, body: EndTurn) -> None:
    """Finish or fail a turn, or release it to another agent."""
    _check_claim(services, body)
    await turns.end_turn(services.hub, body)
