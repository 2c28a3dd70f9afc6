"""What a model is told of a call. Every adapter says it in the same words."""

from typing import get_args

from msgspec import UNSET, Struct

from toolbridge.protocol.calls import Attachment, Call
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, RefusalCode, Refused

# With these the ledger may hold, or once have held, a call under the request's key.
_UNKNOWN_OUTCOMES = (*UNKNOWN_OUTCOME_CODES, "result_gone")


class Observation(Struct, frozen=True):
    text: str
    is_error: bool = False
    attachments: tuple[Attachment, ...] = ()


def observe(outcome: Call | Refused) -> Observation:
    """The output, a note on a call that nobody waits for, or an error and what it means."""
    if isinstance(outcome, Refused):
        is_newer_code = outcome.code not in get_args(RefusalCode)
        may_have_run = is_newer_code or outcome.code in _UNKNOWN_OUTCOMES
        return _error(outcome.code, outcome.message, may_have_run)
    call = outcome
    if call.error:
        return _error(call.error.code, call.error.message, call.may_have_run)
    if call.mode == "notify":
        done = "Delivered to" if call.is_final else "Accepted for delivery to"
        return Observation(f"{done} the device. This tool sends nothing back.")
    if not call.is_final:
        later = "join the conversation when it comes" if call.conversation_id else "come later"
        return Observation(f"Started on the device. The result will {later}.")
    if call.raw_output is UNSET:
        return Observation(f"Completed. The output is not shown here. {call.summary or ''}".strip())
    output = call.output
    text = output if isinstance(output, str) else str(call.raw_output, "utf-8")
    return Observation(text, attachments=call.attachments)


def _error(code: str, message: str, may_have_run: bool) -> Observation:
    stop = "" if message.endswith((".", "!", "?", "…")) else "."
    ran = "The tool may have run." if may_have_run else "The tool did not run."
    return Observation(f"Error ({code}): {message}{stop} {ran}", is_error=True)
