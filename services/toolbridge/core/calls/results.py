"""Checks a device's result against the limits and its tool's output schema, and stores it."""

from toolbridge.core.calls.service import Calls
from toolbridge.core.tools.schemas import schema_from
from toolbridge.ledger.calls import device_side
from toolbridge.ledger.calls.device_side import SettleItem
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import CallError
from toolbridge.protocol.errors import ErrorCode
from toolbridge.protocol.frames import Result
from toolbridge.protocol.limits import Limits, clip
from toolbridge.protocol.payloads import encode, nests_deeper, to_text, to_value

_DEVICE_CODES: dict[str | None, ErrorCode] = {
    code: code
    for code in ("not_implemented", "invalid_output", "too_large", "interrupted", "denied")
}


async def accept_result(calls: Calls, device: Device, result: Result) -> bool:
    """Returns whether it was a repeat of the result that is stored."""
    calls.current.limits.check_ids(call_id=result.call_id, claim_id=result.claim_id)
    item = _to_settle(device, result, calls.current.limits)
    settled = await device_side.settle(calls.store, item)
    if settled.output_schema is not None:
        # The message goes to the feed and the conversation, so it may not quote the output.
        schema = schema_from(settled.output_schema)
        if problem := schema.problem_with(to_value(result.output), quote=False):
            message = f"The output does not match the tool's output_schema: {problem}."
            item.result, item.error = None, CallError("invalid_output", message)
        item.checked = True
        settled = await device_side.settle(calls.store, item)
    return settled.duplicate


def _to_settle(device: Device, result: Result, limits: Limits) -> SettleItem:
    item = SettleItem(
        device=device,
        call_id=result.call_id,
        claim_id=result.claim_id,
        size=0,
        summary=result.summary and clip(result.summary),
    )
    if result.error:
        code = _DEVICE_CODES.get(result.error.code, "tool_error")
        unexplained = "The person declined." if code == "denied" else "The tool failed."
        item.error = CallError(code, clip(result.error.message) or unexplained)
        return item

    output = bytes(result.output)
    attachments = encode(result.attachments) if result.attachments else b""
    item.size = len(output) + len(attachments)
    if item.size > limits.max_result_bytes:
        return item  # the ledger ends the call on its size alone
    if nests_deeper(output, limits.max_nesting):
        message = f"The output nests deeper than {limits.max_nesting} levels."
        item.error = CallError("too_large", message)
        return item
    item.result = '"output":' + to_text(output, "output")
    if attachments:
        item.result += ',"attachments":' + attachments.decode()
    return item
