"""One log line per event, on stderr. No line holds arguments, outputs, tokens or a user's id."""

import contextlib
import logging
import sys
from time import monotonic
from typing import Literal, TextIO, cast

import structlog
from structlog.typing import Processor

from toolbridge.ledger.feed.changes import Change
from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.log import log, without_message

LogFormat = Literal["json", "text"]

_LEVELS = ("debug", "info", "warning", "error")
# Past this many in a second, bad endings are only counted: an outage ends thousands at once.
MAX_ENDINGS_PER_SECOND = 20


_threshold = logging.getLogger("toolbridge")


class _Stderr:
    """Drops a line that a full disk or a closed pipe refuses, as the standard handler does."""

    def write(self, line: str) -> None:
        with contextlib.suppress(OSError):
            sys.stderr.write(line)

    def flush(self) -> None:
        with contextlib.suppress(OSError):
            sys.stderr.flush()


def configure_logging(level: str = "info", log_format: LogFormat = "json") -> None:
    """Send toolbridge's lines, and those of the libraries under it, through one formatter."""
    if level.lower() not in _LEVELS:
        raise SetupError(f"The log level must be one of {', '.join(_LEVELS)}, not {level!r}.")
    threshold = logging.getLevelNamesMapping()[level.upper()]
    common: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso", key="time"),
        structlog.processors.ExceptionRenderer(without_message),
    ]
    render: Processor = structlog.processors.JSONRenderer()
    if log_format == "text":
        render = structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty(),
            timestamp_key="time",
            repr_native_str=True,  # escapes control characters
            exception_formatter=structlog.dev.plain_traceback,
        )
    structlog.configure(
        processors=[*common, render],
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=structlog.WriteLoggerFactory(cast(TextIO, _Stderr())),
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=render, foreign_pre_chain=[structlog.stdlib.add_logger_name, *common]
        )
    )
    # Below a warning, libraries quote URLs and whole frames.
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
    logging.captureWarnings(True)
    _threshold.setLevel(threshold)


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
