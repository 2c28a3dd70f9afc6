"""A change of a call as the relay passes it on, made by hand."""

from toolbridge.ledger.calls.record import Extra, Head, Rules, Status
from toolbridge.ledger.feed.changes import Change


def change(state, tool="plain", revision=1, attempt=0, started_at=None, finished_at=None, **extra):
    """The call was made at 1,000 s."""
    head = Head("c", "mia", tool, Rules(), "fingerprint", None, None, None, None)
    times = started_at, None, finished_at
    status = Status(state, revision, 1000, 2000, None, None, attempt, *times, Extra(**extra))
    return Change(state, head, status)
