import asyncio

import pytest

from tests.browser.browsers import chromium_profile, pages_of, thrown_in
from tests.browser.console import WATCH_POLICY
from tests.browser.firefox import firefox_profile, launch_firefox
from tests.browser.playwright import QUIET_FLAGS, playwright
from tests.browser.programs import find_headless_chromium
from tests.browser.webkit import launch_webkit_driver, webkit_profile
from tests.files.support import file_backend


@pytest.fixture(scope="package")
def browser():
    async def launch(chromium):
        flags = [*QUIET_FLAGS, "--no-proxy-server"]
        return await chromium.launch(executable_path=find_headless_chromium(), args=flags)

    with playwright() as chromium:
        yield asyncio.run(launch(chromium))


@pytest.fixture(scope="package")
def firefox(tmp_path_factory):
    with launch_firefox(tmp_path_factory.mktemp("firefox")) as driver:
        yield driver


@pytest.fixture(scope="package")
def webkit(tmp_path_factory):
    with launch_webkit_driver(tmp_path_factory.mktemp("webkit")) as url:
        yield url


@pytest.fixture
def engine():
    return "chromium"


@pytest.fixture
def unopened_profile(request, engine):
    """Apart from `profile`, because a browser cannot be launched inside the test's event loop."""
    fixture, open_profile = {
        "chromium": ("browser", chromium_profile),
        "firefox": ("firefox", firefox_profile),
        "webkit": ("webkit", webkit_profile),
    }[engine]
    return open_profile(request.getfixturevalue(fixture))


@pytest.fixture
async def profile(unopened_profile):
    """One person's browser: its tabs share storage. No page in it may throw."""
    async with unopened_profile as context:
        yield context
        assert not [error for page in await pages_of(context) for error in await thrown_in(page)]


@pytest.fixture
async def page(profile):
    """A tab for the console, which throws if the content security policy blocks anything."""
    await profile.add_init_script(WATCH_POLICY)
    return await profile.new_page()


@pytest.fixture(scope="package")
def chat_backend(tmp_path_factory):
    """One that stores files, and on which a device may name any agent."""
    with file_backend(tmp_path_factory.mktemp("chat"), device_agents="all") as running:
        yield running
