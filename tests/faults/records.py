"""What the processes of a run write down, each in a file of its own and outside toolbridge.

A record is one `write` to a file opened for appending, so it survives SIGKILL whole.
"""

import os
import time
from pathlib import Path

import msgspec
from msgspec import Struct, field

# Every output holds this, so that one can be recognised wherever it turns up.
MARK = "PRIVATE-OUTPUT"


class Record(Struct, tag=True, array_like=True, gc=False):
    """`key` names a call from end to end: it is its idempotency key and an argument."""

    key: str


class Asked(Record):
    """An agent is about to ask for a call. With no `install`, any of the user's may run it."""

    user: str
    install: str | None
    tool: str
    timeout: float = 0
    padding: int = 0
    output_padding: int = 0
    at: float = field(default_factory=time.time)
    chunks: int = 0
    file_bytes: int = 0

    @classmethod
    def of(cls, key, plan, install):
        sizes = plan.padding, plan.output_padding
        more = {"chunks": plan.chunks, "file_bytes": plan.file_bytes}
        return cls(key, plan.user, install, plan.tool, plan.timeout, *sizes, **more)


class Accepted(Record):
    """The call was acknowledged. A producer on the bus gets no `id` or `created_at` yet."""

    id: str | None = None
    created_at: str | None = None


class Decided(Record):
    """A person answered a request for consent."""

    user: str
    install: str
    allowed: bool


class Started(Record):
    """A tool began to run. Its output will be the mark followed by `run` and some padding."""

    user: str
    install: str
    run: str = field(default_factory=lambda: os.urandom(6).hex())
    padding: int = 0


class Ended(Record):
    """Someone was shown the call in a final state, or was told that there is no such call."""

    state: str
    id: str | None = None
    created_at: str | None = None
    install: str | None = None
    code: str | None = None
    may_have_run: bool = False
    output: str | None = None  # without its padding
    padding: int = 0
    made_at: float = 0
    finished_at: float = 0
    at: float = field(default_factory=time.time)

    @classmethod
    def of(cls, key, call):
        shown = (call.state, call.id, str(call.created_at), call.install_id)
        whole = call.output or ""
        head = whole[:100].rstrip("x")
        output = head or None, whole.count("x", len(head))
        times = (at.timestamp() for at in (call.created_at, call.finished_at or call.created_at))
        return cls(key, *shown, call.error and call.error.code, call.may_have_run, *output, *times)


class Streamed(Record):
    """An agent read a call's stream to its end. These are the last attempt's chunks."""

    count: int
    digest: str
    attempt: int = 1


class Downloaded(Record):
    """An agent read the files of a final call, or was refused with this text."""

    digests: list[str]


class Audited(Record):
    """The audit trail has this record of a call. Here `key` is the call's id."""

    state: str
    code: str | None = None


class Sent(Record):
    """A person's message was acknowledged. `key` is its id and its text, and names its call."""


class Replied(Record):
    """A conversation's log shows the end of a turn for that message, and these replies."""

    status: str
    error: str | None
    texts: list[str]


class Probe(Record):
    """One of the bystander's calls, from its request to its output."""

    start: float
    end: float
    problem: str | None = None


class Outage(Record):
    """A fault took Redis or a backend away from "everyone", or only from the "bystander"."""

    start: float
    end: float


class Exited(Record):
    """The process of this name ended, and no fault had killed it."""

    code: int = 1


UNKNOWN = "unknown"  # as `Ended.state`
_KINDS = Asked | Accepted | Decided | Started | Ended | Sent | Replied | Probe | Outage | Exited
_KINDS |= Streamed | Downloaded | Audited
_decode = msgspec.json.Decoder(_KINDS).decode_lines


class Writer:
    def __init__(self, folder, name):
        self.path = Path(folder) / f"{name}.records"
        self._file = os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def write(self, record):
        os.write(self._file, msgspec.json.encode(record) + b"\n")

    def earlier(self):
        return _decode(self.path.read_bytes())


class Reader:
    """Follows a run's files. `by_kind` maps each kind of record to its lists by key."""

    def __init__(self, folder):
        self._folder = Path(folder)
        self._offsets = {}
        self.by_kind = {kind: {} for kind in Record.__subclasses__()}

    def catch_up(self):
        """Returns the records that are new."""
        new = []
        for path in self._folder.glob("*.records"):
            with path.open("rb") as file:
                start = file.seek(self._offsets.get(path, 0))
                lines, newline, _ = file.read().rpartition(b"\n")
            self._offsets[path] = start + len(lines + newline)
            new += _decode(lines)
        for record in new:
            self.by_kind[type(record)].setdefault(record.key, []).append(record)
        return new
