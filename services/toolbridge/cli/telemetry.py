"""Logs and traces, for the commands that keep running."""

import contextlib
import sys
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator

from toolbridge.cli.flags import Settings

LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)]


class Telemetry(Settings):
    title = "Logs"

    log_level: LogLevel = "info"
    """debug, info, warning or error."""
    log_format: Literal["json", "text"] | None = None
    """json or text. Without it, text on a terminal and json elsewhere."""

    @contextlib.contextmanager
    def reporting_as(self, service: str) -> Iterator[None]:
        from toolbridge.runtime.log_output import configure_logging
        from toolbridge.runtime.tracing import exporting

        configure_logging(
            self.log_level, self.log_format or ("text" if sys.stderr.isatty() else "json")
        )
        with exporting(service):
            yield
