"""Turns what a tool returned or raised into a `result` frame that the ledger will take."""

import io
from array import array
from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from dataclasses import dataclass
from itertools import islice
from typing import Any

import msgspec
import pydantic
from pydantic_core import to_jsonable_python

from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.errors import ErrorCode, Refused
from toolbridge.protocol.exact_json import check_exact, exact_json
from toolbridge.protocol.files import MAX_FILES, check_description
from toolbridge.protocol.frames import ReportedError, Result
from toolbridge.protocol.limits import Limits, clip
from toolbridge.protocol.payloads import encode, nests_deeper
from toolbridge.runtime.causes import describe, leaves_of
from toolbridge.runtime.local_files import Upload
from toolbridge.worker.files import File, InputFile
from toolbridge.worker.journal.records import ResultWithFiles

_MOST_ITEMS = 2**22  # of an iterator, which may have no end
_PLAIN_NUMPY_KINDS = "biufU"  # booleans, numbers and text. A time would become a bare number


@dataclass(frozen=True)
class ToolResult:
    """A tool's output with a summary, attachments or files.

    A conversation's members see only `summary`.
    """

    output: Any = None
    summary: str | None = None
    attachments: Sequence[Attachment] = ()
    files: Sequence[File | InputFile] = ()


_BESIDE_OUTPUT = (Attachment, File, InputFile)
_MAY_HOLD_ATTACHMENTS = (*_BESIDE_OUTPUT, ToolResult, list, tuple)


class _BadFile(Exception):
    pass


class Denied(Exception):
    """Raised by a tool or a consent callback to end the call `denied`, with this message."""


class TooLarge(Exception):
    """Raised by a tool of our own to end the call `too_large`, with this message."""


class _IteratorRaised(Exception):
    """The tool's own code failed while its output was read. The cause is what it raised."""


def as_note(text: object) -> str:
    """Text that fits in a frame: clipped, and without the lone surrogates of odd file names."""
    return clip(str(text)).encode(errors="replace").decode()


def failure(call_id: str, code: ErrorCode, message: str) -> Result:
    """A failed result. Its `claim_id`, like every result's, is filled in when it is sent."""
    return Result(call_id=call_id, claim_id="", error=ReportedError(as_note(message), code))


def interruption(call_id: str) -> Result:
    message = "The device stopped while the tool was running, so it may have had an effect."
    return failure(call_id, "interrupted", message)


def unjournaled(call_id: str, cause: str) -> Result:
    message = f"The tool was not started, because the device cannot write its journal: {cause}"
    return failure(call_id, "tool_error", message)


def too_large(call_id: str, size: int, limits: Limits) -> Result:
    message = f"The result has {size} bytes; the limit is {limits.max_result_bytes}."
    return failure(call_id, "too_large", message)


def size_of(result: Result) -> int:
    return len(result.output) + (len(encode(result.attachments)) if result.attachments else 0)


def result_of_error(call_id: str, error: BaseException) -> Result:
    leaves = leaves_of(error)
    if all(isinstance(leaf, Denied) for leaf in leaves):
        return failure(call_id, "denied", str(leaves[0]))
    if isinstance(error, TooLarge):
        return failure(call_id, "too_large", str(error))
    if all(isinstance(leaf, NotImplementedError) for leaf in leaves):
        message = str(leaves[0]) or "The tool is not implemented."
        return failure(call_id, "not_implemented", message)
    return failure(call_id, "tool_error", describe(error))


def result_of_value(call_id: str, value: Any, limits: Limits) -> Result:
    """A tool's return value as a result.

    Its size is checked here, because a frame far past the limit would only close the socket.
    """
    result = Result(call_id=call_id, claim_id="")
    try:
        if isinstance(value, _MAY_HOLD_ATTACHMENTS):
            value, result = _unpack(value, result)
        output = exact_json(value, _encode_output)
        result.output = msgspec.Raw(output)
        size = size_of(result)
    except _IteratorRaised as raised:
        return result_of_error(call_id, raised.__cause__ or raised)
    except RecursionError:
        return failure(call_id, "invalid_output", "The tool's output is nested without end.")
    except _BadFile as error:
        return failure(call_id, "invalid_output", f"The tool's file cannot be sent: {error}")
    except Exception as error:  # the value's own serializers run here, and may raise anything
        return failure(call_id, "invalid_output", f"The tool's output is not JSON: {error}")

    if size > limits.max_result_bytes:
        return too_large(call_id, size, limits)
    if nests_deeper(output, limits.max_nesting):
        message = f"The output nests deeper than {limits.max_nesting} levels."
        return failure(call_id, "too_large", message)
    return result


def _as_known_type(value: Any) -> Any:
    """Convert a value that msgspec cannot encode by itself."""
    if isinstance(value, io.IOBase):
        raise TypeError("it holds an open file. Read it, or return it as a File")
    if isinstance(value, File | InputFile):
        raise TypeError("it holds a File. Return that by itself, or in ToolResult(files=)")
    if value is None or isinstance(value, bool | tuple | frozenset):  # as values it can
        raise TypeError(f"it holds a key of type {type(value).__name__}")
    if isinstance(value, pydantic.BaseModel):
        check_exact(value.model_dump(warnings=False), in_record=True)
    known: Any
    if isinstance(value, Iterator | KeysView | ValuesView | ItemsView | range | array):
        known = _items_of(value)
    elif isinstance(value, Mapping):
        known = dict(value)
    elif type(value).__module__ == "numpy" and value.dtype.kind in _PLAIN_NUMPY_KINDS:
        known = value.tolist()
    else:
        known = float(value) if isinstance(value, float) else to_jsonable_python(value)
    check_exact(known)
    return known


def _items_of(iterable: Iterable[Any]) -> list[Any]:
    try:
        items = list(islice(iterable, _MOST_ITEMS + 1))
    except Exception as error:
        raise _IteratorRaised from error
    if len(items) > _MOST_ITEMS:
        raise ValueError(f"it holds an iterator of over {_MOST_ITEMS} items")
    return items


_encode_output = msgspec.json.Encoder(enc_hook=_as_known_type).encode


def _unpack(value: Any, result: Result) -> tuple[Any, Result]:
    """A value's output, and the result with its summary, attachments and files."""
    files: Sequence[object] = ()
    if isinstance(value, _BESIDE_OUTPUT):
        value = [value]
    if isinstance(value, ToolResult):
        result.summary = None if value.summary is None else as_note(value.summary)
        value, result.attachments, files = value.output, tuple(value.attachments), value.files
    elif value and all(map(_is_beside_output, value)):
        files = [each for each in value if not isinstance(each, Attachment)]
        value, result.attachments = None, tuple(e for e in value if isinstance(e, Attachment))
    if not all(map(_is_well_formed, result.attachments)):
        raise TypeError("an attachment must be Attachment(mime_type: str, data: bytes)")
    if files:
        result = ResultWithFiles(**msgspec.structs.asdict(result), uploads=_uploads_of(files))
    return value, result


def _uploads_of(files: Sequence[object]) -> tuple[Upload | str, ...]:
    if not isinstance(files, Sequence) or len(files) > MAX_FILES:
        raise _BadFile(f"`files` must be a list of at most {MAX_FILES}")
    return tuple(map(_upload_of, files))


def _upload_of(file: object) -> Upload | str:
    if isinstance(file, InputFile):
        return file.id
    if not isinstance(file, File):
        raise _BadFile(f"it is a {type(file).__name__}, not a File")
    try:
        upload = Upload.of(file.path, file.name, file.mime_type)
        check_description(upload.name, upload.mime_type)
    except OSError as error:  # without the path, because members of a conversation read this
        raise _BadFile(error.strerror) from None
    except Refused as refusal:
        raise _BadFile(refusal.message) from None
    upload.is_temporary = bool(file.temporary)
    return upload


def _is_beside_output(value: object) -> bool:
    return isinstance(value, _BESIDE_OUTPUT)


def _is_well_formed(attachment: object) -> bool:
    return (
        isinstance(attachment, Attachment)
        and isinstance(attachment.mime_type, str)
        and isinstance(attachment.data, bytes | bytearray | memoryview)
    )
