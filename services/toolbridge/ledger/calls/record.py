"""How a call is stored: msgpack lists that lua/_record.lua reads by position.

The head is written once, by Python. The status is replaced by each script that changes the call.
Part of the stored format. Times are seconds since the epoch, on Redis's clock.
"""

from datetime import UTC, datetime
from functools import lru_cache, partial
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct

from toolbridge.ledger.installs.declarations import StoredConsent
from toolbridge.protocol.calls import Attachment, Call, CallError, Progress
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.payloads import NULL
from toolbridge.protocol.states import State
from toolbridge.protocol.tools import Consent, Mode

pack = msgspec.msgpack.Encoder().encode


class Rules(Struct, frozen=True, omit_defaults=True, gc=False):
    """A call's settings, from its tool and its request. A field left at its default is nil in Lua.

    `catalog` and `schema` are digests of what the arguments were checked against: the whole
    catalog, and for a tool that is not in it, a device's schema.
    """

    catalog: str | None = None
    schema: str | None = None
    mode: Mode = "blocking"
    idempotent: bool = False
    lease: float | None = None
    pickup_timeout: float | None = None
    max_output_bytes: int | None = None
    checks_output: bool = False
    catalog_consent: StoredConsent | None = None
    attempts: int | None = None
    page_id: str | None = None
    follow_up: bool = False
    in_turn: bool = False
    caller: str | None = None  # unless it is the root


class Head(Struct, array_like=True, gc=False):
    """The part of a call that never changes.

    With an `outcome_key`, a producer on the bus made the call. Without a `fingerprint`, its
    idempotency key was made up for it, and is forgotten with it.
    """

    id: str
    user_id: str
    tool: str
    rules: Rules
    fingerprint: str | None
    outcome_key: str | None
    conversation_id: str | None
    message_id: str | None
    traceparent: str | None
    input_files: tuple[FileInfo, ...] = ()
    metadata: bytes | None = None


class Chunks(Struct, frozen=True, gc=False):
    """What is stored of a stream, which may be that of an earlier attempt."""

    attempt: int
    count: int
    bytes: int


class Extra(Struct, frozen=True, gc=False):
    """Fields that few calls have. The scripts also keep fields of their own here."""

    consent: Consent | None = None
    allowed_at: float | None = None
    progress: Progress | None = None
    summary: str | None = None
    error: CallError | None = None
    late_result: bool = False
    dialect_status: str | None = None
    chunks: Chunks | None = None


class Status(Struct, array_like=True, gc=False):
    """The part of a call that changes.

    `watcher` is a process that waits for the ending. In a call's hash two things follow it, which
    only scripts read: 16 digits that order the call in listings, and the id of its claim.
    """

    state: State
    revision: int
    created_at: float
    deadline: float
    install_id: str | None
    watcher: str | None
    attempt: int
    started_at: float | None
    lease_until: float | None
    finished_at: float | None
    extra: Extra | None


class Result(Struct, array_like=True, gc=False):
    """`output` is JSON."""

    output: bytes
    attachments: tuple[Attachment, ...]
    files: tuple[FileInfo, ...] = ()


NO_EXTRA = Extra()
read_head = msgspec.msgpack.Decoder(Head).decode
read_status = msgspec.msgpack.Decoder(Status).decode
read_arguments = msgspec.msgpack.Decoder(bytes).decode
read_result = msgspec.msgpack.Decoder(Result).decode
# The calls of one batch share their times.
as_datetime = lru_cache(maxsize=256)(partial(datetime.fromtimestamp, tz=UTC))


def call_from(head: Head, status: Status, arguments: bytes | None = None) -> Call:
    """The call as a device may see it: without its output and its metadata."""
    rules, started_at, finished_at = head.rules, status.started_at, status.finished_at
    # Python passes more than 15 keywords through a dict, at twice the cost.
    call = Call(
        id=head.id,
        revision=status.revision,
        user_id=head.user_id,
        install_id=status.install_id,
        conversation_id=head.conversation_id,
        message_id=head.message_id,
        tool=head.tool,
        mode=rules.mode,
        state=status.state,
        attempt=status.attempt,
        idempotent=rules.idempotent,
        created_at=as_datetime(status.created_at),
        deadline=as_datetime(status.deadline),
    )
    if arguments is not None:
        call.raw_arguments = Raw(arguments)
    if started_at is not None:
        call.may_have_run, call.started_at = True, as_datetime(started_at)
    if finished_at is not None:
        call.finished_at = as_datetime(finished_at)
    if head.traceparent is not None:
        call.traceparent = head.traceparent
    if rules.page_id is not None:
        call.page_id = rules.page_id
    if rules.follow_up:
        call.follow_up = True
    if rules.in_turn:
        call.in_turn = True
    if rules.caller is not None:
        call.caller = rules.caller
    if head.input_files:
        call.raw_input_files = head.input_files
    if extra := status.extra:
        call.consent, call.progress, call.summary = extra.consent, extra.progress, extra.summary
        call.error, call.late_result = extra.error, extra.late_result
        call.allowed_at = None if extra.allowed_at is None else as_datetime(extra.allowed_at)
        call.dialect_status = extra.dialect_status or UNSET
        if extra.chunks and extra.chunks.attempt == status.attempt:
            call.raw_chunk_count = extra.chunks.count
    return call


def call_for_agent(head: Head, status: Status, arguments: bytes | None = None) -> Call:
    call = call_from(head, status, arguments)
    if head.metadata is not None:
        call.raw_metadata = Raw(head.metadata)
    return call


def add_result(call: Call, result: Result | None) -> bool:
    """Give a call its output. Returns False if it has a large one, which must be read first."""
    if result:
        call.raw_output, call.attachments = Raw(result.output), result.attachments
        if result.files:
            call.raw_files = result.files
    elif call.state == "completed" and call.mode != "notify":
        return False
    else:
        call.raw_output = NULL
    return True


def read_stored(answer: list[Any], *, without_output: bool = False) -> Call:
    """A script's `stored_answer`. Large arguments and outputs are left unset."""
    head, status, arguments, result = answer[:4]
    make = call_from if without_output else call_for_agent
    call = make(read_head(head), read_status(status), arguments and read_arguments(arguments))
    if not without_output:
        add_result(call, result and read_result(result))
    return call
