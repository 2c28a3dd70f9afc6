"""What an agent process and the ledger say to each other about a turn."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from toolbridge.protocol.calls import Call
from toolbridge.protocol.conversations import MessageEntry
from toolbridge.protocol.files import FileIds
from toolbridge.protocol.payloads import NULL
from toolbridge.protocol.tools import Mode, Seconds
from toolbridge.protocol.values import Count

Wait = Annotated[float, Meta(ge=0, le=60)]


class TakeTurns(Struct, kw_only=True):
    """Asks for up to `limit` turns, each under a lease of `lease` seconds."""

    limit: Annotated[int, Meta(ge=1, le=1000)] = 1
    lease: Annotated[float, Meta(ge=0.1, le=3600)] = 10
    wait: Wait = 0


class TurnClaim(Struct, frozen=True):
    """The right to act in a turn. Once it is void, requests under it get `not_claimed`."""

    conversation_id: str
    reply_id: str
    claim_id: str


class TakenTurn(Struct):
    """`attempt` is above 1 when another process had the turn before."""

    claim: TurnClaim
    message: MessageEntry
    attempt: int


class TakenTurns(Struct):
    turns: list[TakenTurn]


class OnTurn(Struct, kw_only=True):
    claim: TurnClaim


class HoldTurn(OnTurn, kw_only=True):
    """Renews the lease, and for `wait` seconds is refused as soon as the turn is stopped."""

    wait: Wait = 0


class WriteText(OnTurn, kw_only=True):
    """More of the reply. `part` counts from 1, so that a repeat adds nothing."""

    part: Count
    text: str


class TurnCall(OnTurn, kw_only=True):
    """A call to the install that sent the turn's message."""

    tool: str
    idempotency_key: str
    arguments: Raw = NULL
    mode: Mode | None = None
    timeout: Seconds | None = None
    input_files: FileIds = ()


class EndTurn(OnTurn, kw_only=True):
    """`released` hands the turn to another process. Every member reads `error`."""

    status: Literal["finished", "failed", "released"]
    error: str | None = None


class History(Struct):
    """Each person's message is followed by the calls and the reply that answered it."""

    items: list["HistoryItem"]


class HistoryItem(Struct, omit_defaults=True):
    """A message or a call. A call has no `output` member if its output is withheld."""

    message: MessageEntry | None = None
    call: Call | None = None
