import asyncio

import pytest

from tests.browser.playwright import QUIET_FLAGS, playwright
from tests.browser.programs import find_chromium
from tests.files.support import file_backend
from tests.support.processes import PATIENCE

# A name that is not localhost makes a page an insecure context, as on a phone in the same network.
PLAIN_HOST = "--host-resolver-rules=MAP plain.test 127.0.0.1"


@pytest.fixture(scope="session")
def browser():
    async def launch(chromium):
        flags = [*QUIET_FLAGS, PLAIN_HOST, "--no-proxy-server"]
        return await chromium.launch(executable_path=find_chromium(), args=flags)

    with playwright() as chromium:
        yield asyncio.run(launch(chromium))


@pytest.fixture
async def profile(browser):
    """One person's browser: its tabs share storage. No page in it may throw."""
    context = await browser.new_context(locale="en-GB", timezone_id="Europe/Oslo")
    await context.set_default_timeout(PATIENCE * 1000 / 2)
    yield context
    thrown = []
    for index in range(await context.pages().length):
        errors = await getattr(context.pages(), str(index)).page_errors().join("\n")
        thrown += errors.splitlines()
    await context.close()
    assert not thrown


@pytest.fixture(scope="session")
def chat_backend(tmp_path_factory):
    """One that stores files, and on which a device may name any agent."""
    with file_backend(tmp_path_factory.mktemp("chat"), device_agents="all") as running:
        yield running
