"""A call, and the request that makes one."""

from datetime import datetime
from typing import Any, Literal

from msgspec import UNSET, Raw, Struct, UnsetType, field

from toolbridge.protocol.errors import AnyErrorCode, Refused
from toolbridge.protocol.files import FileIds, FileInfo
from toolbridge.protocol.payloads import NULL, to_value
from toolbridge.protocol.states import OPEN_STATES, State
from toolbridge.protocol.times import TimeText
from toolbridge.protocol.tools import ROOT_NAME, Consent, Mode, Seconds

IfOffline = Literal["wait", "fail"]

MAX_METADATA_BYTES = 4096


class CallRequest(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Asks for one call. `arguments` is a JSON object, or JSON text that holds one."""

    # Unknown fields are refused because a misspelt `install_id` would widen the target.
    user_id: str
    tool: str
    arguments: Raw = NULL
    install_id: str | None = None
    conversation_id: str | None = None
    message_id: str | None = None
    reply_to: str | None = None
    idempotency_key: str | None = None
    mode: Mode | None = None
    timeout: Seconds | None = None
    pickup_timeout: Seconds | None = None
    if_offline: IfOffline = "wait"
    traceparent: str | None = None
    input_files: FileIds = ()
    metadata: Raw = NULL


class CallError(Struct):
    """Why a call did not complete. The message is fit to show a model."""

    code: AnyErrorCode
    message: str


class Progress(Struct):
    """The latest progress report of a running tool."""

    message: str | None = None
    fraction: float | None = None


class Attachment(Struct):
    """A file or image in a result. `data` is base64 on the wire."""

    mime_type: str
    data: bytes


class Call(Struct, kw_only=True, gc=False):
    """One call as it stands.

    Only the agent sees `output`, `attachments`, `files` and `metadata`. The feed has `metadata`,
    but no `arguments` or `input_files`. A list of files that is empty is left out. `caller` is the
    name of the key that made the call.
    """

    id: str
    revision: int
    user_id: str
    install_id: str | None = None
    conversation_id: str | None = None
    message_id: str | None = None
    tool: str
    raw_arguments: Raw | UnsetType = field(default=UNSET, name="arguments")
    mode: Mode = "blocking"
    state: State
    attempt: int = 0
    idempotent: bool = False
    consent: Consent | None = None
    progress: Progress | None = None
    raw_output: Raw | UnsetType = field(default=UNSET, name="output")
    attachments: tuple[Attachment, ...] = ()
    summary: str | None = None
    error: CallError | None = None
    may_have_run: bool = False
    late_result: bool = False
    created_at: datetime
    deadline: datetime
    allowed_at: datetime | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    dialect_status: str | UnsetType = UNSET
    traceparent: str | UnsetType = UNSET
    raw_input_files: tuple[FileInfo, ...] | UnsetType = field(default=UNSET, name="input_files")
    raw_files: tuple[FileInfo, ...] | UnsetType = field(default=UNSET, name="files")
    raw_chunk_count: int | UnsetType = field(default=UNSET, name="chunk_count")
    page_id: str | UnsetType = UNSET  # only this page of the install may run it
    follow_up: bool | UnsetType = UNSET  # its end starts a turn
    in_turn: bool | UnsetType = UNSET  # a turn made it
    caller: str = ROOT_NAME
    raw_metadata: Raw | UnsetType = field(default=UNSET, name="metadata")

    @property
    def arguments(self) -> dict[str, Any]:
        """The arguments as Python values."""
        return {} if self.raw_arguments is UNSET else dict(to_value(self.raw_arguments))

    @property
    def output(self) -> Any:
        """The tool's output as Python values; None until the call completes."""
        return None if self.raw_output is UNSET else to_value(self.raw_output)

    @property
    def metadata(self) -> dict[str, Any]:
        """The metadata that the request gave, as Python values."""
        return {} if self.raw_metadata is UNSET else dict(to_value(self.raw_metadata))

    @property
    def input_files(self) -> tuple[FileInfo, ...]:
        """The files that the request gave the tool."""
        return self.raw_input_files or ()

    @property
    def files(self) -> tuple[FileInfo, ...]:
        """The files of the tool's result."""
        return self.raw_files or ()

    @property
    def chunk_count(self) -> int:
        """How many chunks the latest attempt has sent."""
        return self.raw_chunk_count or 0

    @property
    def is_final(self) -> bool:
        return self.state not in OPEN_STATES


def unknown_call() -> Refused:
    """The refusal for an unknown call, or for one whose existence the asker must not learn."""
    return Refused("unknown_call", "There is no such call, or it is no longer kept.")


class CallQuery(Struct, kw_only=True):
    """A call must match every filter. It was created at `since` or later, and before `until`."""

    user_id: str | None = None
    state: State | None = None
    tool: str | None = None
    caller: str | None = None
    since: TimeText | None = None
    until: TimeText | None = None
    cursor: str | None = None
    limit: int = 50


class CallPage(Struct):
    """Calls, newest first. Pass `cursor` back for the next page; the last page has none."""

    calls: list[Call]
    cursor: str | None = None


class PolledCalls(CallPage):
    """What a device's poll brings. When `tools_tag` changes, it declares its tools again."""

    tools_tag: str | None = None


class TimelineEntry(Struct, kw_only=True, omit_defaults=True):
    """Something that happened to a call, or an attempt on it that was refused."""

    at: datetime
    event: str
    install_id: str | None = None
    code: str | None = None
    message: str | None = None
