"""The life of a call. The ledger's scripts implement this table, and a test holds them to it."""

from typing import Literal

State = Literal[
    "awaiting_consent", "queued", "running", "completed", "failed", "denied", "cancelled", "expired"
]

Action = Literal[
    "allow",
    "deny",
    "claim",
    "claim_without_consent",
    "claim_to_ask",
    "progress",
    "send_chunk",
    "send_excess_chunk",
    "report_output",
    "report_error",
    "report_denial",
    "lapse",
    "withdraw_tool",
    "cancel",
    "revoke",
    "pass_deadline",
]

OPEN_STATES: frozenset[State] = frozenset({"awaiting_consent", "queued", "running"})

# An action with no entry for a state leaves the call in that state.
MOVES: dict[tuple[State, Action], State] = {
    ("awaiting_consent", "allow"): "queued",
    ("awaiting_consent", "deny"): "denied",
    ("awaiting_consent", "withdraw_tool"): "failed",
    ("queued", "claim"): "running",
    # The install began to ask for consent, or withdrew its grant, after the call was queued.
    ("queued", "claim_without_consent"): "awaiting_consent",
    # A dialect claims for a client that asks the person itself, and reports a refusal as a denial.
    ("awaiting_consent", "claim_to_ask"): "running",
    ("queued", "claim_to_ask"): "running",
    ("queued", "withdraw_tool"): "failed",
    ("running", "send_excess_chunk"): "failed",
    ("running", "report_output"): "completed",
    ("running", "report_error"): "failed",
    ("running", "report_denial"): "denied",
    # Idempotent tools only. A lapse of the last attempt fails the call instead.
    ("running", "lapse"): "queued",
    **{(state, "cancel"): "cancelled" for state in OPEN_STATES},
    **{(state, "revoke"): "cancelled" for state in OPEN_STATES},
    **{(state, "pass_deadline"): "expired" for state in OPEN_STATES},
}
