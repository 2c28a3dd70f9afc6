"""A clear error for an adapter whose framework is not installed."""

import contextlib
from collections.abc import Iterator

from toolbridge.protocol.errors import SetupError


class MissingExtra(SetupError, ImportError):
    """An ImportError too, so that the usual test for an optional module works."""


@contextlib.contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"The package {error.name} is missing. Install toolbridge with its [{extra}] extra."
        ) from None
