"""Selenium behind the few of Playwright's methods that the tests for every browser call.

Playwright needs its own builds of Firefox and WebKit, which Debian does not have.
"""

import asyncio
import contextlib
import json
import time
from types import SimpleNamespace

from selenium.common import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.processes import PATIENCE

_EVALUATE = """const [script, done] = arguments;
(async () => JSON.stringify({ value: await window.eval(script) }))()
  .then(done, (error) => done(JSON.stringify({ error: String(error) })));"""
# WebDriver does not report what a page throws.
_NOTE_ERRORS = """window.thrown = [];
for (const name of ["error", "unhandledrejection"]) {
  addEventListener(name, (event) => thrown.push(`${event.message ?? event.reason}`));
}"""


class Context:
    """The tabs that one test opens. `new_tab` opens one and gives its handle."""

    def __init__(self, driver, new_tab):
        self.driver, self._new_tab = driver, new_tab
        self.init_scripts = [_NOTE_ERRORS]
        # The browser's first tab stays blank, so that closing another never ends the browser.
        self._blank = self._current = driver.current_window_handle
        driver.set_script_timeout(PATIENCE)

    def turn_to(self, handle):
        if handle != self._current:
            self.driver.switch_to.window(handle)
            self._current = handle

    def leave(self):
        self.turn_to(self._blank)

    async def add_init_script(self, script):
        """Unlike Playwright's, it runs after `goto` and `reload` only, once the page has loaded."""
        self.init_scripts.append(script)

    async def new_page(self):
        return Page(self, await asyncio.to_thread(self._new_tab))

    async def pages(self):
        return [Page(self, each) for each in self.driver.window_handles if each != self._blank]


class Page:
    """The driver talks to one tab at a time, so await each call before the next."""

    def __init__(self, context, handle):
        self._context, self._driver, self._handle = context, context.driver, handle
        self.mouse = SimpleNamespace(click=self._click)

    async def _do(self, action, *arguments):
        # On a thread, because the page may need a proxy that runs in this event loop.
        await asyncio.to_thread(self._context.turn_to, self._handle)
        return await asyncio.to_thread(action, *arguments)

    async def _load(self, action, *arguments):
        await self._do(action, *arguments)
        for script in self._context.init_scripts:
            await self.evaluate(script)

    async def _click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        await self._do(actions.perform)

    async def goto(self, url):
        await self._load(self._driver.get, url)

    async def reload(self):
        await self._load(self._driver.refresh)

    async def close(self):
        await self._do(self._driver.close)
        self._context.leave()

    async def evaluate(self, script):
        text = await self._do(self._driver.execute_async_script, _EVALUATE, script)
        if text is None:  # WebKit's way to say what Firefox raises
            raise JavascriptException("The page was left while the script ran.")
        answer = json.loads(text)
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    async def page_errors(self):
        return await self.evaluate("window.thrown ?? []")

    async def wait_for_function(self, condition, _argument, polling):
        give_up_at = time.monotonic() + PATIENCE / 2
        while time.monotonic() < give_up_at:
            with contextlib.suppress(JavascriptException):  # the next page is asked instead
                if await self.evaluate(f"Promise.resolve(({condition})).then(Boolean)"):
                    return
            await asyncio.sleep(polling / 1000)
        raise AssertionError(f"Never true: {condition}")
