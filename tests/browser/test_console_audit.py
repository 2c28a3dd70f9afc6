"""The console's Audit page in Chromium."""

from tests.browser.console import MARKUP, enter, press, sees
from tests.support.audit import records_when
from tests.support.backend import private_backend
from tests.support.devices import socket_device


async def shows(page, count):
    await page.locator(f".record:nth-child({count}):last-child").wait_for()


async def test_the_trail_is_searched_and_paged_and_fits_a_phone(page, tmp_path):
    catalog = [{"name": "read_location", "consent": {"message": "May I?"}}]
    settings = {"catalog": catalog, "audit_url": f"sqlite:///{tmp_path}/audit.sqlite"}
    with private_backend(tmp_path, **settings) as backend:
        async with backend.bridge() as bridge, socket_device(backend, "mia", "phone") as phone:
            for number in range(50):
                await bridge.revoke("noah", f"tv-{number}")
            await bridge.revoke(MARKUP * 3, "tv")
            await bridge.create_key("support", ["call"])
            call = await bridge.submit("read_location", user_id="mia", metadata={"cost": 7.0})
            await phone.ask("consent", call_id=call.id, decision="allow_once")
            await phone.answer(call.id, output="home")
            await records_when(54, bridge)

        await enter(page, backend, "/audit")
        await shows(page, 50)
        await sees(page, MARKUP, ".list")
        await press(page, "Show older records")
        await shows(page, 54)
        await page.set_viewport_size(width=360, height=740)
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360

        await page.get_by_label("User").fill("mia")
        await shows(page, 2)
        await page.get_by_label("Type").select_option("call")
        await shows(page, 1)
        await page.reload()
        await shows(page, 1)
        await page.locator(".record summary").click()
        await sees(page, '"cost": 7.0')
        await press(page, "More")
        await page.get_by_label("To", exact=True).fill("2020-01-01")
        await sees(page, "No records match")
        await page.get_by_label("From").press_sequentially("01")
        await sees(page, "From is not applied until it has a whole date.")
        await page.get_by_label("From").fill("2021-01-01")
        await sees(page, "From is later than To.")


async def test_a_backend_without_a_trail_says_how_to_get_one(page, backend):
    await enter(page, backend, "/audit")
    await sees(page, "This backend keeps no audit trail")
    await sees(page, "--audit-url")
    assert not await page.get_by_label("User").is_visible()
