"""What went wrong, read through the groups and chains that Python wraps exceptions in."""

import asyncio
import re

_PYTHONS_WRAPPER = re.compile(r"(async )?(generator|coroutine) raised Stop(Async)?Iteration")
_MOST_CAUSES = 8


def leaves_of(error: BaseException) -> list[BaseException]:
    """The exceptions that were raised, without the groups that carried them."""
    if isinstance(error, BaseExceptionGroup):
        return [leaf for each in error.exceptions for leaf in leaves_of(each)]
    if type(error) is RuntimeError and error.__cause__ and _PYTHONS_WRAPPER.fullmatch(_text(error)):
        return [error.__cause__]
    return [error]


def describe(error: BaseException, *, causes: int = _MOST_CAUSES) -> str:
    """Each exception's message, followed by that of the one it was raised `from`."""
    return "; ".join(dict.fromkeys(_with_cause(leaf, causes) for leaf in leaves_of(error)))


def _with_cause(error: BaseException, causes: int) -> str:
    text, kind, cause = _text(error), type(error).__name__, error.__cause__
    if not text and not error.__suppress_context__:
        cause = error.__context__
    # These carry a bare value, such as a key or an exit status, which says nothing by itself.
    is_bare = isinstance(error, KeyError | SystemExit | StopIteration)
    own = f"{kind}: {text}" if text and is_bare else text or kind
    # A timeout is raised from the cancellation that it made.
    if cause is None or not causes or isinstance(cause, asyncio.CancelledError):
        return own
    below = describe(cause, causes=causes - 1)
    is_quoted = below in own or (below.endswith(_text(cause)) and (_text(cause) or below) in own)
    return own if is_quoted else f"{own.rstrip('.')}: {below}"


def _text(error: BaseException) -> str:
    try:
        return str(error).strip()
    except Exception:
        return ""
