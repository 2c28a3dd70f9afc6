"""Playwright's JavaScript API from Python, so that one harness runs both backend and browser.

`await page.get_by_role("button", name="Deny").click()` runs in driver.mjs as
`page.getByRole("button", {name: "Deny"}).click()`.
"""

import asyncio
import contextlib
import json
import re
import subprocess
from pathlib import Path

from tests.browser.programs import find_node

QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def _camel(name):
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def _regexp(pattern):
    return {"regExp": pattern.pattern}


class Remote:
    """A Playwright object, and the calls on it that awaiting will make."""

    def __init__(self, driver, number=0, steps=()):
        self._driver, self._number, self._steps = driver, number, steps

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return Remote(self._driver, self._number, (*self._steps, (_camel(name), None)))

    def __call__(self, *arguments, **options):
        *earlier, (name, _) = self._steps
        if options:
            arguments += ({_camel(key): value for key, value in options.items()},)
        return Remote(self._driver, self._number, (*earlier, (name, arguments)))

    def __await__(self):
        return asyncio.to_thread(self._resolve).__await__()

    def _resolve(self, wait=True):
        request = json.dumps(
            {"object": self._number, "steps": self._steps, "wait": wait}, default=_regexp
        )
        print(request, file=self._driver.stdin, flush=True)
        answer = json.loads(self._driver.stdout.readline())
        assert "error" not in answer, answer["error"]
        return Remote(self._driver, answer["object"]) if "object" in answer else answer.get("value")


async def begun(remote):
    """Makes the calls without waiting for their end, and gives a stand-in for their result."""
    return await asyncio.to_thread(remote._resolve, wait=False)


@contextlib.contextmanager
def playwright():
    """Playwright's `chromium` object."""
    command = [find_node(), Path(__file__).with_name("driver.mjs")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as driver:
        yield Remote(driver)
