"""Checks a device's result against the limits and its tool's output schema, and stores it."""

import asyncio

from msgspec.structs import replace

from toolbridge.core.calls.service import Calls
from toolbridge.core.files.naming import naming
from toolbridge.core.tools.schemas import schema_from
from toolbridge.ledger.calls import agent_side, device_side, record
from toolbridge.ledger.files.pins import CallPin
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import CallError
from toolbridge.protocol.errors import ErrorCode, Refused
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.frames import Result
from toolbridge.protocol.limits import KIB, Limits, clip
from toolbridge.protocol.payloads import encode, is_flat, nests_deeper_by_piece, to_text
from toolbridge.runtime.tasks import paced

_DEVICE_CODES: dict[str | None, ErrorCode] = {
    code: code
    for code in ("not_implemented", "invalid_output", "too_large", "interrupted", "denied")
}
# A larger result may take its turn behind other users' megabytes on the way to Redis.
_SMALL_RESULT_BYTES = 16 * KIB
_FIRST_RENEWAL_SECONDS = 0.5


async def accept_result(
    calls: Calls, device: Device, result: Result, files: tuple[FileInfo, ...] = ()
) -> bool:
    """Check and store a result. Returns whether it repeats the one that is stored."""
    if result.files:
        return await _accept_with_files(calls, device, result)
    limits, is_checked = calls.current.limits, False
    limits.check_claim(result.call_id, result.claim_id)
    output = bytes(result.output)
    ending, size = _ending_of(result, output, limits, files)
    is_large = size > _SMALL_RESULT_BYTES
    keeper = asyncio.create_task(_keep_lease(calls, device, result)) if is_large else None
    try:
        if isinstance(ending, bytes) and not is_flat(output, limits.max_nesting):
            ending = await _nesting_error(output, limits.max_nesting) or ending
        while True:
            answer = await device_side.settle(
                calls.store,
                device,
                result.call_id,
                result.claim_id,
                ending,
                size=size,
                summary=result.summary and clip(result.summary),
                is_checked=is_checked,
                chunks_sent=result.chunk_count,
            )
            if isinstance(answer, bool):
                return answer
            keeper = keeper or asyncio.create_task(_keep_lease(calls, device, result))
            # The message goes to the feed and the conversation, so it may not quote the output.
            schema = schema_from(answer)
            problem, _ = await schema.check(output, device.user_id, "audit")
            if problem:
                message = f"The output does not match the tool's output_schema: {problem}."
                ending = CallError("invalid_output", clip(message))
            is_checked = True
    finally:
        if keeper:
            keeper.cancel()


async def _nesting_error(output: bytes, limit: int) -> CallError | None:
    async for is_deeper in paced(nests_deeper_by_piece(output, limit)):
        if is_deeper:
            return CallError("too_large", f"The output nests deeper than {limit} levels.")
    return None


async def _keep_lease(calls: Calls, device: Device, result: Result) -> None:
    """Renew the lease while the result is checked and stored.

    That time is not the device's fault.
    """
    pause = _FIRST_RENEWAL_SECONDS
    while True:
        await asyncio.sleep(pause)
        try:
            lease_ms = await device_side.progress(
                calls.store, device, result.call_id, result.claim_id, None, None
            )
            pause = max(lease_ms / 1000 / 3, _FIRST_RENEWAL_SECONDS)
        except Refused as refusal:
            if refusal.code != "unavailable":
                return


async def _accept_with_files(calls: Calls, device: Device, result: Result) -> bool:
    store, bare = calls.store, replace(result, files=())
    call = await agent_side.peek(store, result.call_id, without_output=True)
    # Then nothing is stored that could name the files, and a repeat is answered as one.
    if result.error or call.is_final or call.user_id != device.user_id:
        return await accept_result(calls, device, bare)
    pin, retention = CallPin(call.id), calls.current.limits.call_retention
    async with naming(store, result.files, pin, device.user_id, device, retention) as named:
        if named.refusal:
            raise named.refusal
        is_repeat = await accept_result(calls, device, bare, named.files)
        named.is_stored = not is_repeat
    return is_repeat


def _ending_of(
    result: Result, output: bytes, limits: Limits, files: tuple[FileInfo, ...]
) -> tuple[bytes | CallError, int]:
    """What to store, and the size that counts against the limits."""
    if result.error:
        code = _DEVICE_CODES.get(result.error.code, "tool_error")
        unexplained = "The person declined." if code == "denied" else "The tool failed."
        return CallError(code, clip(result.error.message) or unexplained), 0

    size = len(output) + (len(encode(result.attachments)) if result.attachments else 0)
    if size > limits.max_result_bytes:  # the ledger says so, with the tool's own limit if any
        return CallError("too_large", "The result is too large."), size
    if not output.isascii():
        to_text(output, "output")
    return record.pack(record.Result(output, result.attachments, files)), size
