"""The devices that take the cases. To add an SDK, add its line to `PROGRAMS`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tests.browser.programs import find_node

HERE = Path(__file__).parent


class Program(NamedTuple):
    command: Callable[[], list]  # it may skip the test, if this machine lacks what it needs
    only: tuple = ()
    skip: tuple = ()
    on_http: bool = False
    may_lack: tuple = ()  # optional tools. Any other reason to skip a case fails it


def python(*arguments):
    return [sys.executable, str(HERE / "device.py"), *arguments]


def typescript():
    return [find_node(), str(HERE / "device.mjs")]


# It waits for most of a minute, so test_own_sdks.py runs it with the SDKs' timers shortened.
SLOW = ("links.dead_socket",)
# The Python worker's two transports share all but the link.
ABOUT_THE_LINK = ("links", "tokens", "cancellation", "refusals.passing", "unknown.fields")

PROGRAMS = {
    "python": Program(python, skip=SLOW),
    "python-http": Program(lambda: python("http"), only=ABOUT_THE_LINK, on_http=True),
    "typescript": Program(typescript, skip=SLOW),
}
