"""The lines of a journal. Each is a JSON array that starts with its kind."""

from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Result
from toolbridge.protocol.payloads import encode, read_as
from toolbridge.runtime.local_files import Upload


class ResultWithFiles(Result, tag="result", kw_only=True):
    """A result that cannot be sent until its `uploads` are done. Text is a stored file's id."""

    uploads: tuple[Upload | str, ...] = ()


# Any result is written as it is, and all are read back with room for their uploads.
if TYPE_CHECKING:
    _KeptResult = Result
else:
    _KeptResult = ResultWithFiles


class Entry(Struct, array_like=True, tag="claim", gc=False):
    """One claim, written whole at each change. The last line with its `key` counts.

    For a call that may run only once, `key` names the call, so that it has one entry at most.
    """

    key: str
    owner: str  # the process that answers for it; empty while the journal has not taken it
    call_id: str
    claim_id: str
    expires_at: float  # by this machine's clock, the call has surely ended by then
    started: bool = False  # a tool that may run only once may have started
    call: Call | None = None  # an idempotent call, so that another process can run it again
    result: _KeptResult | None = None
    was_settled: bool = False  # the ledger offered the call again after its last word on it


class EntryHead(Struct, array_like=True, tag="claim"):
    """The part of an entry that the install's other processes need."""

    key: str
    owner: str


class Closed(Struct, array_like=True, tag="closed"):
    """The entries with these keys are finished. Those in `settled` are remembered as having run."""

    settled: list[str]
    dropped: list[str]


class Begun(Struct, array_like=True, tag="begun"):
    """Opens a segment. Every entry that is still open follows."""


class Sealed(Struct, array_like=True, tag="sealed"):
    """Ends a segment. The journal goes on in the next."""


Record = EntryHead | Closed | Begun | Sealed
_RECORDS: msgspec.json.Decoder[Record] = msgspec.json.Decoder(Record)


def line_of(record: Entry | Record) -> bytes:
    # Arguments and outputs are raw JSON, in which a line break can only be white space.
    return encode(record).replace(b"\n", b" ")


def record_of(line: bytes) -> Record | None:
    """Decode a line. None if a crash cut it short."""
    try:
        return _RECORDS.decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None


def entry_of(line: bytes) -> Entry | None:
    return read_as(line, Entry)
