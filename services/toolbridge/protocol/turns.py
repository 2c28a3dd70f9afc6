"""What an agent process and the ledger say to each other about a turn."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from toolbridge.protocol.calls import Call
from toolbridge.protocol.conversations import DEFAULT_AGENT, MessageEntry
from toolbridge.protocol.files import FileIds
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import NULL
from toolbridge.protocol.tools import Mode, Seconds
from toolbridge.protocol.values import Count

MAX_REMEMBERED_BYTES = 256 * KIB

Wait = Annotated[float, Meta(ge=0, le=60)]


class TakeTurns(Struct, kw_only=True):
    """Asks for up to `limit` of an agent's turns, each under a lease of `lease` seconds."""

    limit: Annotated[int, Meta(ge=1, le=1000)] = 1
    lease: Annotated[float, Meta(ge=0.1, le=3600)] = 10
    wait: Wait = 0
    agent: str = DEFAULT_AGENT


class TurnClaim(Struct, frozen=True):
    """The right to act in a turn. Once it is void, requests under it get `not_claimed`."""

    conversation_id: str
    reply_id: str
    claim_id: str


class TakenTurn(Struct, omit_defaults=True):
    """`attempt` is above 1 when another process had the turn before.

    A follow-up has the call whose end started it as `trigger`, and the message that led to it.
    """

    claim: TurnClaim
    message: MessageEntry
    attempt: int
    context: Raw = NULL
    page_id: str | None = None
    trigger: Call | None = None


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


class EmitPart(OnTurn, kw_only=True):
    """A part of the reply. `part` is counted together with that of the reply's text."""

    part: Count
    id: str
    type: str
    data: Raw = NULL


class Remember(OnTurn, kw_only=True):
    """Replaces what later turns of the same sender and agent read as this reply's `data`."""

    data: Raw


class TurnCall(OnTurn, kw_only=True):
    """A call to the install that sent the turn's message. Its end may start a `follow_up`."""

    tool: str
    idempotency_key: str
    arguments: Raw = NULL
    mode: Mode | None = None
    timeout: Seconds | None = None
    input_files: FileIds = ()
    follow_up: bool = False
    metadata: Raw = NULL


class EndTurn(OnTurn, kw_only=True):
    """`released` hands the turn to another process. Every member reads `error`."""

    status: Literal["finished", "failed", "released"]
    error: str | None = None


class History(Struct):
    """Each person's message is followed by the calls and the reply that answered it."""

    items: list["HistoryItem"]


class HistoryItem(Struct, omit_defaults=True):
    """A message or a call. A call has no `output` member if its output is withheld.

    A reply has `data` if this turn's agent remembered some in answering the same sender.
    """

    message: MessageEntry | None = None
    call: Call | None = None
    data: Raw | UnsetType = UNSET
