"""The log lines of calls. No line holds arguments, outputs, tokens or a user's id."""

import logging
from time import monotonic

from toolbridge.ledger.feed.changes import Change
from toolbridge.runtime.log import log

# Past this many in a second, bad endings are only counted: an outage ends thousands at once.
MAX_ENDINGS_PER_SECOND = 20


_threshold = logging.getLogger("toolbridge")


class CallLog:
    """Logs each call that ends with an error at info, and every other change at debug."""

    def __init__(self) -> None:
        self._second_began = 0.0
        self._endings = 0

    def observe(self, changes: list[Change]) -> None:
        if _threshold.isEnabledFor(logging.DEBUG):
            for change in changes:
                _log_change(logging.INFO if _ends_badly(change) else logging.DEBUG, change)
            return
        if monotonic() - self._second_began >= 1:
            if self._endings > MAX_ENDINGS_PER_SECOND:
                log.info("call_endings_not_logged", count=self._endings - MAX_ENDINGS_PER_SECOND)
            self._second_began, self._endings = monotonic(), 0
        for change in filter(_ends_badly, [each for each in changes if each.status.extra]):
            self._endings += 1
            if self._endings <= MAX_ENDINGS_PER_SECOND:
                _log_change(logging.INFO, change)


def _ends_badly(change: Change) -> bool:
    extra = change.status.extra
    return bool(extra and extra.error) and change.event == change.status.state


def _log_change(level: int, change: Change) -> None:
    call = change.call
    # The error's message and the summary are a tool's own words, and can quote its output.
    details = {"code": call.error.code} if call.error else {}
    trace = {"traceparent": call.traceparent} if call.traceparent else {}
    log.log(
        level,
        f"call_{change.event}",
        call_id=call.id,
        tool=call.tool,
        attempt=call.attempt,
        may_have_run=call.may_have_run,
        **details,
        **trace,
    )
