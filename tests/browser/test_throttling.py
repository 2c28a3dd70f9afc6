"""A hidden tab under Chromium's own timer throttling.

Playwright keeps every page visible, so this test speaks the DevTools protocol itself.
"""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect

from tests.browser.playwright import QUIET_FLAGS
from tests.browser.programs import find_chromium
from tests.browser.tabs import app_script
from tests.browser.waiting import reaches
from tests.support.processes import Process

LEASE = 6
FLAGS = [
    "--headless",
    "--no-sandbox",  # as Playwright starts it; it opens only this test's page
    "--remote-debugging-port=0",
    # Once a minute after one second in the background, instead of after five minutes.
    "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1",
]


class DevTools:
    def __init__(self, socket):
        self._socket = socket
        self._tab = None

    async def _ask(self, method, envelope=(), **params):
        command = {"id": 1, "method": method, "params": params, **dict(envelope)}
        await self._socket.send(json.dumps(command))
        while "id" not in (answer := json.loads(await self._socket.recv())):
            pass
        return answer["result"]

    async def open_hidden_tab(self, url):
        target = await self._ask("Target.createTarget", url="about:blank")
        self._tab = await self._ask("Target.attachToTarget", flatten=True, **target)
        await self._ask("Page.navigate", self._tab, url=url)
        # At once: a tab hidden after it has loaded gets a minute's grace, whatever the flag.
        await self._ask("Target.createTarget", url="about:blank")

    async def run(self, script):
        ran = await self._ask("Runtime.evaluate", self._tab, expression=script, awaitPromise=True)
        assert "exceptionDetails" not in ran, ran
        return ran["result"].get("value")


@pytest.fixture
async def devtools(tmp_path):
    command = [find_chromium(), *FLAGS, *QUIET_FLAGS, f"--user-data-dir={tmp_path}", "about:blank"]
    chromium = Process(command, tmp_path / "chromium.log").start()
    try:
        chromium.wait_until(lambda: "DevTools listening on " in chromium.output)
        address = chromium.output.partition("DevTools listening on ")[2].split()[0]
        async with connect(address, proxy=None) as socket:
            yield DevTools(socket)
    finally:
        chromium.stop()


async def test_a_throttled_tab_keeps_its_lease(devtools, backend, bridge, user):
    await devtools.open_hidden_tab(f"{backend.url}/healthz")
    await devtools.run(app_script(user, lease=LEASE))
    await devtools.run("app.ticks = 0, setInterval(() => app.ticks++, 100)")
    call = await bridge.submit("hold_idempotent", user_id=user, timeout=600)
    await reaches(bridge, call, "running")

    # Until more than a whole lease has passed in which an ordinary timer never fired.
    ticks = None
    async with asyncio.timeout(90):
        while ticks != (ticks := await devtools.run("app.ticks")):
            await asyncio.sleep(LEASE + 1)

    await devtools.run("app.finish('still here')")
    assert (await reaches(bridge, call, "completed")).attempt == 1
