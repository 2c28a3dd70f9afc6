"""The log of toolbridge's own commands: one line per event, on stderr."""

import contextlib
import logging
import sys
from typing import Literal, TextIO, cast

import structlog
from structlog.typing import Processor

from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.log import without_message

LogFormat = Literal["json", "text"]

_LEVELS = ("debug", "info", "warning", "error")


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
    logging.getLogger("toolbridge").setLevel(threshold)
