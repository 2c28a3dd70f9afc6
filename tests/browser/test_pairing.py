"""Pairing in the console and in the TypeScript SDKs."""

from pathlib import Path

import pytest

from tests.browser.console import MARKUP, enter, press, sees, send_posts_twice
from tests.browser.programs import find_node
from tests.pairing.support import pairing_backend, redeem, start
from tests.support.backend import API_KEY
from tests.support.processes import Process
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    with pairing_backend(tmp_path_factory.mktemp("pairing"), pairing_token_ttl=3) as running:
        yield running


async def test_the_console_approves_only_on_a_click(profile, backend, bridge, user):
    started, other = await start(backend, name=MARKUP), await start(backend)
    page = await profile.new_page()
    await page.set_viewport_size(width=360, height=740)
    await page.goto(started["verification_uri_complete"])
    await page.get_by_label("API key").fill(API_KEY)
    await press(page, "Sign in")
    await sees(page, "Name (unverified)")
    await sees(page, MARKUP)
    await page.get_by_label("User").fill(user)
    await page.keyboard.press("Enter")
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360
    assert (await bridge.pairing(started["user_code"])).state == "pending"

    await press(page, "Approve")
    await sees(page, "Paired")
    assert (await redeem(backend, started))["user_id"] == user
    await press(page, "Find the device")
    await sees(page, "works once")
    await page.get_by_label("Code").fill(other["user_code"].lower())
    await press(page, "Find the device")
    await press(page, "Deny")
    await sees(page, "Denied")
    assert (await redeem(backend, other))["error"] == "access_denied"

    await page.goto(f"{backend.url}/console#/installs?user_id={user}")
    await sees(page, MARKUP)


async def test_an_approval_that_the_browser_repeats_is_not_called_a_failure(page, backend, user):
    started = await start(backend)
    await enter(page, backend, f"/pair?user_code={started['user_code']}")
    await page.get_by_label("User").fill(user)
    await send_posts_twice(page)
    await press(page, "Approve")
    await sees(page, "perhaps by this click. Look at the device.")
    assert (await redeem(backend, started))["user_id"] == user


async def test_a_node_device_pairs_renews_and_pairs_anew_once_revoked(
    backend, bridge, user, tmp_path
):
    program = Path(__file__).with_name("paired_device.mjs")
    command = [find_node(), program, backend.url, API_KEY, user, tmp_path / "state"]
    with Process(command, tmp_path / "log") as device:
        await eventually(lambda: device.output.count("online") >= 2 or device.popen.poll())
        assert device.output.startswith("denied: unauthorized\napproving Kiosk\nconnecting")
        call = await bridge.call("double", {"n": 2}, user_id=user)
        assert call.output == 4
        await bridge.revoke(user, call.install_id)
        await eventually(lambda: "asked anew" in device.output)
