"""A call as an `ai_tool_call` step."""

from msgspec import UNSET

from toolbridge.dialects.stream_chat.wire import Approval, Step
from toolbridge.protocol.calls import Call
from toolbridge.protocol.states import State

# Stored with our claim as the call's `dialect_status`, which is how we know that claim again.
CLAIMED_STATUSES: dict[State, str] = {
    "running": "awaiting_client",
    "completed": "completed",
    "failed": "failed",
    "expired": "failed",
    "denied": "cancelled",
    "cancelled": "cancelled",
}

_MAX_TITLE_CHARS = 80
_MAX_SUMMARY_CHARS = 120
MAX_SHOWN_ARGUMENTS = 512  # bytes, of a step that no client is to run


def is_claimed_as_step(call: Call) -> bool:
    return call.dialect_status in CLAIMED_STATUSES.values()


def step_of(call: Call, announcement: int = 0) -> Step:
    """A client runs what is `awaiting_client`, so a step is that only under our claim."""
    step = Step(
        v=1,
        id=call.id,
        name=call.tool,
        status="running",
        executor="client",
        target_user_id=call.user_id,
        target_client_id=call.install_id,
        arguments=call.raw_arguments,
        approval=_approval_of(call),
    )
    if call.finished_at:
        step.status = CLAIMED_STATUSES[call.state]
        step.summary = shortened(call.summary or (call.error and call.error.message) or "")
        step.started_at, step.finished_at = call.started_at, call.finished_at
        if call.started_at:
            step.duration_ms = round((call.finished_at - call.started_at).total_seconds() * 1000)
        if len(call.raw_arguments or b"") > MAX_SHOWN_ARGUMENTS:
            step.arguments = UNSET
    elif call.state == "awaiting_consent":
        step.status = "awaiting_approval"
    elif is_claimed_as_step(call):
        step.status, step.announcement = "awaiting_client", announcement
    return step


def _approval_of(call: Call) -> Approval | None:
    """The consent's text is never cut: it is what the person agrees to."""
    if not call.consent:
        return None
    text = call.consent.message
    approval = Approval(title=text)
    if len(text) > _MAX_TITLE_CHARS:
        approval = Approval(title=f"Allow {call.tool}?", message=text)
    if call.allowed_at or call.state == "queued" or call.may_have_run:
        approval.decision, approval.message = "allowed", None
    elif call.state == "denied":
        approval.decision = "declined"
    return approval


def shortened(text: str, max_chars: int = _MAX_SUMMARY_CHARS) -> str | None:
    return text[: max_chars - 1] + "…" if len(text) > max_chars else text or None
