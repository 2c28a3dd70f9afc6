"""What a model is told of a call. Every adapter says it in the same words."""

import email.message
from collections.abc import Awaitable, Callable
from typing import get_args

from msgspec import UNSET, Struct
from msgspec.structs import replace

from toolbridge.agent.shown_files import TEXT_TYPE, Contents, bare_type, with_names
from toolbridge.protocol.calls import Attachment, Call
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, RefusalCode, Refused
from toolbridge.protocol.files import FileInfo

# After these refusals the ledger may hold, or once have held, a call under the request's key.
_UNKNOWN_OUTCOMES = (*UNKNOWN_OUTCOME_CODES, "result_gone")
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")


class Observation(Struct, frozen=True):
    text: str
    is_error: bool = False
    attachments: tuple[Attachment, ...] = ()
    files: tuple[FileInfo, ...] = ()  # which the text names

    async def with_contents(self, read: Callable[[FileInfo], Awaitable[bytes]]) -> "Observation":
        """A copy with the call's small files added to its attachments."""
        return replace(self, attachments=self.attachments + await Contents(read).of(self.files))

    def parts(self) -> list[str | Attachment]:
        """The text, then the attachments. Providers refuse text as a file, and an empty part."""
        return [part for part in (self.text, *map(_text_or_file, self.attachments)) if part]


def _text_or_file(attachment: Attachment) -> str | Attachment:
    mime_type = bare_type(attachment.mime_type)
    if not TEXT_TYPE.fullmatch(mime_type):
        return _file_or_note(Attachment(mime_type.replace("/jpg", "/jpeg"), attachment.data))
    header = email.message.Message()
    header["content-type"] = attachment.mime_type
    try:
        text = attachment.data.decode(header.get_content_charset("utf-8"), "replace")
    except (LookupError, ValueError):
        text = attachment.data.decode("utf-8", "replace")
    return f"Attachment ({mime_type}):\n{text}"


def _file_or_note(file: Attachment) -> str | Attachment:
    """A file that the provider refuses would fail the whole run, after the tool has run."""
    if not file.data:
        return f"Attachment ({file.mime_type}): empty."
    if file.mime_type.startswith("image/") and file.mime_type not in _IMAGE_TYPES:
        return f"Attachment ({file.mime_type}): not shown. Only PNG, JPEG, GIF and WebP can be."
    return file


def observe(outcome: Call | Refused) -> Observation:
    """The output, a note on a call that nobody waits for, or an error and what it means."""
    if isinstance(outcome, Refused):
        is_newer_code = outcome.code not in get_args(RefusalCode)
        may_have_run = is_newer_code or outcome.code in _UNKNOWN_OUTCOMES
        return _error(outcome.code, outcome.message, may_have_run)
    call = outcome
    if call.error:
        message = call.error.message
        if call.error.code == "no_result" and call.progress and call.progress.message:
            message += f" Its last report: {call.progress.message}"
        failure = _error(call.error.code, message, call.may_have_run)
        if call.chunk_count and isinstance(call.output, str):  # see `with_chunks_as_output`
            return Observation(f"{failure.text} Its output until then:\n{call.output}", True)
        # Only a history has these, from a front end that answered after the call had ended.
        late = call.late_result and (call.summary or (call.output is not None and _output_of(call)))
        return Observation(f"{failure.text} It answered later: {late}", True) if late else failure
    if call.mode == "notify":
        done = "Delivered to" if call.is_final else "Accepted for delivery to"
        return Observation(f"{done} the device. This tool sends nothing back.")
    if not call.is_final:
        later = "join the conversation when it comes" if call.conversation_id else "come later"
        return Observation(f"Started on the device. The result will {later}.")
    if call.raw_output is UNSET:
        text = f"Completed. The output is not shown here. {call.summary or ''}".strip()
        return Observation(with_names(text, call.files))
    if files := call.files:
        text = "" if call.output is None else _output_of(call)
        return Observation(with_names(text, files), attachments=call.attachments, files=files)
    return Observation(_output_of(call), attachments=call.attachments)


def _output_of(call: Call) -> str:
    output = call.output
    return output if isinstance(output, str) else str(call.raw_output or b"", "utf-8")


def _error(code: str, message: str, may_have_run: bool) -> Observation:
    stop = "" if message.endswith((".", "!", "?", "…")) else "."
    ran = "The tool may have run." if may_have_run else "The tool did not run."
    return Observation(f"Error ({code}): {message}{stop} {ran}", is_error=True)
