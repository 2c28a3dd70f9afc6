"""Turns what a tool returned or raised into a `result` frame that the ledger will take."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from pydantic_core import to_jsonable_python

from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.errors import ErrorCode
from toolbridge.protocol.frames import ReportedError, Result
from toolbridge.protocol.limits import Limits, clip
from toolbridge.protocol.payloads import encode, nests_deeper

_encode_output = msgspec.json.Encoder(enc_hook=to_jsonable_python).encode


@dataclass(frozen=True)
class ToolResult:
    """An output with more beside it. A conversation's members see `summary`, and only that."""

    output: Any = None
    summary: str | None = None
    attachments: Sequence[Attachment] = ()


_MAY_HOLD_ATTACHMENTS = (Attachment, ToolResult, list, tuple)


class Denied(Exception):
    """Raised by a tool or a consent callback to end the call `denied`, with this message."""


def as_note(text: object) -> str:
    """Text that fits in a frame: clipped, and without the lone surrogates of odd file names."""
    return clip(str(text)).encode(errors="replace").decode()


def failure(call_id: str, code: ErrorCode, message: str) -> Result:
    """Its `claim_id`, like every result's, is filled in when it is sent."""
    return Result(call_id=call_id, claim_id="", error=ReportedError(as_note(message), code))


def interruption(call_id: str) -> Result:
    message = "The device stopped while the tool was running, so it may have had an effect."
    return failure(call_id, "interrupted", message)


def result_of_error(call_id: str, error: BaseException) -> Result:
    if isinstance(error, Denied):
        return failure(call_id, "denied", str(error))
    if isinstance(error, NotImplementedError):
        return failure(call_id, "not_implemented", str(error) or "The tool is not implemented.")
    return failure(call_id, "tool_error", str(error) or type(error).__name__)


def result_of_value(call_id: str, value: Any, limits: Limits) -> Result:
    """Checked here, because a frame far past the limit would only close the socket."""
    result = Result(call_id=call_id, claim_id="")
    try:
        if isinstance(value, _MAY_HOLD_ATTACHMENTS):
            value = _unpack(value, result)
        output = _encode_output(value)
        size = len(output) + (len(encode(result.attachments)) if result.attachments else 0)
    except Exception as error:  # the value's own serializers run here, and may raise anything
        return failure(call_id, "invalid_output", f"The tool's output is not JSON: {error}")

    if size > limits.max_result_bytes:
        message = f"The result has {size} bytes; the limit is {limits.max_result_bytes}."
        return failure(call_id, "too_large", message)
    if size > limits.max_nesting and nests_deeper(output, limits.max_nesting):
        message = f"The output nests deeper than {limits.max_nesting} levels."
        return failure(call_id, "too_large", message)
    result.output = msgspec.Raw(output)
    return result


def _unpack(value: Any, result: Result) -> Any:
    """Move a value's attachments and summary to the result, and give the output that is left."""
    if isinstance(value, Attachment):
        value, result.attachments = None, (value,)
    elif isinstance(value, ToolResult):
        result.summary = None if value.summary is None else as_note(value.summary)
        value, result.attachments = value.output, tuple(value.attachments)
    elif value and all(map(_is_attachment, value)):
        value, result.attachments = None, tuple(value)
    if not all(map(_is_well_formed, result.attachments)):
        raise TypeError("an attachment must be Attachment(mime_type: str, data: bytes)")
    return value


def _is_attachment(value: object) -> bool:
    return isinstance(value, Attachment)


def _is_well_formed(attachment: object) -> bool:
    return (
        isinstance(attachment, Attachment)
        and isinstance(attachment.mime_type, str)
        and isinstance(attachment.data, bytes | bytearray | memoryview)
    )
