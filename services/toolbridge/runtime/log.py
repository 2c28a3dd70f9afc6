"""The log of code that may run inside someone else's program: a worker, an agent, a Bridge."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any

import structlog
from structlog.typing import ExcInfo


def without_message(exc_info: ExcInfo) -> str:
    """An exception's type and stack. Its text is left out, because it can quote a payload."""
    return "".join(_describe(exc_info[1], set())).rstrip()


def _describe(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield from _describe(error.__cause__ or error.__context__, seen)
    for member in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
        yield from _describe(member, seen)
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__name__}\n"


_standard = structlog.wrap_logger(
    logging.getLogger("toolbridge"),
    processors=[
        structlog.processors.ExceptionRenderer(without_message),
        structlog.processors.KeyValueRenderer(key_order=["event"]),
    ],
    # Not the stdlib wrapper, whose `exception` has logging append the exception's text.
    wrapper_class=structlog.make_filtering_bound_logger(logging.NOTSET),
)


class _Log:
    """structlog if the program has configured it, else the standard logger `toolbridge`.

    Left unconfigured, structlog prints to stdout, and its tracebacks show local variables.
    """

    def __getattr__(self, level: str) -> Any:
        return getattr(structlog.get_logger() if structlog.is_configured() else _standard, level)


log = _Log()
