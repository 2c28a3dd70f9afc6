"""What lets one test run in Chromium, Firefox and WebKit."""

import contextlib

import pytest

from tests.browser.playwright import Remote
from tests.support.processes import PATIENCE

# A test without this mark runs in Chromium.
in_every_browser = pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])

# This is 127.0.0.1, but browsers do not see that. So a page there is an insecure context, as on a
# phone in the same network.
PLAIN_HOST = "[::ffff:7f00:1]"


@contextlib.asynccontextmanager
async def chromium_profile(browser):
    context = await browser.new_context(locale="en-GB", timezone_id="Europe/Oslo")
    await context.set_default_timeout(PATIENCE * 1000 / 2)
    try:
        yield context
    finally:
        await context.close()


async def pages_of(profile):
    if not isinstance(profile, Remote):
        return await profile.pages()
    count = await profile.pages().length
    return [await getattr(profile.pages(), str(index)) for index in range(count)]


async def thrown_in(page):
    if not isinstance(page, Remote):
        return await page.page_errors()
    return (await page.page_errors().join("\n")).splitlines()
