"""The console in Chromium, used as a person would use it."""

import uuid

import aiohttp
import pytest

from tests.browser.console import MARKUP, enter, press, sees
from tests.browser.waiting import reaches
from tests.support.backend import API_KEY, Backend
from tests.support.devices import socket_device


async def test_the_files_need_no_key_and_come_under_a_strict_policy(backend):
    async with aiohttp.request("GET", f"{backend.url}/console") as page:
        policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not any(loose in policy for loose in ("unsafe", "*", "http", "data:"))

    url, origin = f"{backend.url}/toolbridge.js", {"origin": "https://app.example"}
    async with aiohttp.request("GET", url, headers=origin) as sdk:
        assert sdk.content_type == "text/javascript"
        assert sdk.headers["access-control-allow-origin"] == "*"
    async with aiohttp.request("GET", url, headers={"if-none-match": sdk.headers["etag"]}) as again:
        assert again.status == 304


async def test_signing_in_by_keyboard_takes_the_right_key(page, backend):
    await page.goto(f"{backend.url}/console")
    for key, outcome in (("wrong ключ", "not this backend's API key"), (API_KEY, "Playground")):
        await page.get_by_label("API key").wait_for()
        await page.keyboard.type(key)
        await page.keyboard.press("Enter")
        await sees(page, outcome)

    await press(page, "Sign out")
    await sees(page, "Sign in to the console")
    assert await page.evaluate("Object.keys(sessionStorage)") == ["toolbridge:page"]


async def test_a_link_signs_in_and_its_key_leaves_the_address_bar(page, backend):
    await page.goto(f"{backend.url}/console#key={API_KEY}")
    await sees(page, "Online")
    assert await page.url() == f"{backend.url}/console"
    await page.reload()
    await sees(page, "Online")


async def test_a_read_only_key_can_look_but_gets_no_device(page, own_redis, tmp_path):
    key = f"read-only-{API_KEY}"
    with Backend(tmp_path, own_redis.url, read_only_api_key=key) as backend:
        await page.goto(f"{backend.url}/console#key={key}")
        await sees(page, "This key cannot use the playground")
        await page.get_by_role("link", name="Calls").click()
        await sees(page, "No calls yet")


async def test_calls_show_live_and_can_be_filtered(page, backend, bridge, user):
    async with socket_device(backend, user, "phone", ["ring", "buzz"]) as phone:
        await bridge.submit("buzz", user_id=user)
        await enter(page, backend, f"/calls?user_id={user}")
        await sees(page, "Queued", "tbody")
        ring = await bridge.submit("ring", user_id=user)
        await phone.answer(ring.id)
        await sees(page, "Completed", "tbody")
    assert await page.locator("tbody a").all_text_contents() == ["ring", "buzz"]

    await page.get_by_label("State").select_option("queued")
    # Not by its role, which the link also loses while the list is hidden to load again.
    await page.locator("tbody a", has_text="ring").wait_for(state="detached")
    assert await page.locator("tbody a").all_text_contents() == ["buzz"]
    await page.get_by_label("Tool").fill("ring")
    await sees(page, "No calls match")


async def test_a_calls_page_shows_refused_attempts_and_cancels_it(page, backend, bridge, user):
    async with (
        socket_device(backend, user, "phone", ["ring"]),
        socket_device(backend, user, "tablet", ["ring"]) as tablet,
    ):
        call = await bridge.submit("ring", user_id=user, install_id="phone")
        await enter(page, backend, f"/calls?id={call.id}")
        await sees(page, "Waiting for a device")
        await tablet.ask("claim", call_id=call.id, claim_id="mine")
    await sees(page, "wrong_install", ".timeline")

    await press(page, "Cancel call")
    await reaches(bridge, call, "cancelled")
    await sees(page, "The tool did not start, and never will.")


async def test_an_installs_grant_is_withdrawn_and_it_is_revoked(page, backend, bridge, user):
    camera = {"name": "camera", "consent": {"message": "Use the camera?"}}
    camera["consent"] |= {"remember": "arguments", "remember_for": 3600}
    async with socket_device(backend, user, "phone", [camera]) as phone:
        call = await bridge.submit("camera", {"lens": "<b>front</b>"}, user_id=user)
        await phone.ask("consent", call_id=call.id, decision="allow_always")
        await enter(page, backend, "/installs")
        await page.get_by_role("link", name=user).click()
        await sees(page, "Use the camera?")
        await sees(page, 'Only with lens: "<b>front</b>"')
        await sees(page, "Expires")

        await press(page, "Withdraw")
        await page.get_by_text("Always allowed").wait_for(state="detached")
        assert await bridge.grants(user) == []
        await press(page, "Revoke")
        await press(page, "Revoke install")
        assert await phone.close_code() == 4401
        await sees(page, "No installs")


async def test_a_dead_letter_is_replayed_once_its_cause_is_fixed(page, backend, user):
    tool = f"tool_{uuid.uuid4().hex}"
    await enter(page, backend, "/dead-letters")
    invocation = {
        "type": "custom_client_tool_invocation",
        "cid": user,
        "message_id": "reply",
        "tool": {"name": tool},
        "args": {"note": MARKUP},
        "target_user_id": user,
        "target_client_id": "phone",
    }
    await backend.request("POST", "/v1/events", invocation)
    await backend.request("POST", "/v1/events", {**invocation, "tool": {"name": MARKUP}})
    await sees(page, MARKUP, ".letter > p")
    letter = page.locator(".letter", has_text=tool)
    await letter.get_by_text("unknown_tool").wait_for()
    assert await page.locator("main img, main b").count() == 0

    async with socket_device(backend, user, "phone", [tool]) as phone:
        await letter.get_by_role("button", name="Replay").click()
        assert (await phone.call())["arguments"] == {"note": MARKUP}
    await letter.wait_for(state="detached")


async def test_markup_from_users_and_devices_stays_text(page, backend, bridge, user):
    user += MARKUP
    tools = [{"name": MARKUP}, {"name": "note", "description": f"About {MARKUP}"}]
    async with socket_device(backend, user, MARKUP, tools) as device:
        # A name with markup never gets as far as a call. A filter can still hold one.
        assert [each["name"] for each in device.welcome["rejected"]] == [MARKUP]
        call = await bridge.submit("note", {"text": MARKUP}, user_id=user)
        await device.answer(call.id, output=MARKUP, summary=f"Did {MARKUP}")

    async def shows_as_text(text):
        await sees(page, text, "main")
        assert await page.locator("main img, main b").count() == 0

    await enter(page, backend, f"/calls?id={call.id}")
    await shows_as_text(f"Did {MARKUP}")
    await page.get_by_role("link", name=user).click()
    await shows_as_text(f"About {MARKUP}")
    await page.get_by_role("link", name="Calls").click()
    await shows_as_text(user)
    await page.get_by_label("Tool").fill(MARKUP)
    await shows_as_text("No calls match")
    await page.get_by_role("link", name="Playground").click()
    await page.get_by_label("Message").fill(f"Said {MARKUP}")
    await press(page, "Send")
    await shows_as_text(f"Said {MARKUP}")
    with pytest.raises(AssertionError, match="TrustedHTML"):
        await page.evaluate("document.createElement('p').innerHTML = '<b>'")
    await page.close()  # with the violation that was just provoked


async def test_no_page_is_wider_than_a_phone(page, backend, bridge, user):
    user += "-long" * 40
    await page.set_viewport_size(width=360, height=740)
    async with socket_device(backend, user, user, ["t" * 64]):
        call = await bridge.submit("t" * 64, {"text": user}, user_id=user)
    await enter(page, backend)
    for fragment, text in {
        "playground": "Online",
        "calls": "Queued",
        f"calls?id={call.id}": "Timeline",
        f"installs?user_id={user}": "Revoke",
        "charts": "Outcomes",
    }.items():
        await page.goto(f"{backend.url}/console#/{fragment}")
        await page.locator("main").get_by_text(text).filter(visible=True).first().wait_for()
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360, fragment
