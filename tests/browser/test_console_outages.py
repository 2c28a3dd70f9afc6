"""The console on its own backend: what it counts, and what it says when the backend is away."""

import asyncio
import signal

import pytest

from tests.browser.console import enter, press, sees
from tests.browser.test_console_calls import answer_with
from tests.support.backend import private_backend
from tests.support.devices import socket_device


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    """Only the test of the charts lets a call end on it."""
    folder = tmp_path_factory.mktemp("outages")
    settings = {"catalog": [{"name": "ring"}], "audit_url": f"sqlite:///{folder}/audit.sqlite"}
    with private_backend(folder, **settings) as running:
        yield running


async def queue_for(backend, bridge, user):
    async with socket_device(backend, user, "phone"):
        return await bridge.submit("ring", user_id=user, timeout=3600)


async def test_the_charts_count_calls_that_ended_before_they_were_opened(
    page, backend, bridge, user
):
    async with socket_device(backend, user, "phone") as phone:
        for _ in range(5):
            calls = await asyncio.gather(*(bridge.submit("ring", user_id=user) for _ in range(40)))
            for call in calls:
                await phone.answer(call.id)
            await asyncio.gather(
                *(bridge.call("ring", user_id=user, timeout=0.1) for _ in range(10))
            )
    await enter(page, backend, "/charts")
    await page.locator(".tile").first().get_by_text("250", exact=True).wait_for()
    assert await page.locator(".tile strong").nth(1).text_content() == "80%"
    await sees(page, "Counting began at")
    assert await page.locator("rect.unknown").count() == 3


async def test_the_charts_leave_out_the_step_that_is_not_over(page, backend):
    def step(second, count):
        start = f"2030-01-01T00:00:{second:02}Z"
        return {"start": start, "ended": {"completed": count}, "median": 1, "p95": 1}

    activity = {
        "now": "2030-01-01T00:00:11Z",
        "counted_from": "2030-01-01T00:00:00Z",
        "counted_until": "2030-01-01T00:00:11Z",
        "step_seconds": 5,
        "steps": [step(0, 50), step(5, 50), step(10, 10)],
        "total": step(0, 110),
    }
    await enter(page, backend, "/pair")
    await answer_with(page, "v1/activity", activity)
    await page.get_by_role("link", name="Charts").click()
    bars = page.locator("[aria-label=Rate] .accent rect")
    await bars.first().wait_for()
    assert [tip.split()[2] for tip in await bars.all_text_contents()] == ["10/s", "10/s"]
    assert await page.locator("[aria-label=Rate] rect.unknown").count() == 1


async def test_every_page_says_that_it_is_not_current_and_recovers(
    profile, page, backend, bridge, user
):
    call = await queue_for(backend, bridge, user)
    await queue_for(backend, bridge, f"{user}-other")
    fragments = {
        f"/calls?id={call.id}": "Timeline",
        f"/installs?user_id={user}": "Revoke",
        "/keys": "No keys yet",
        "/audit?user_id=nobody": "No records match",
        "/dead-letters": "No dead letters",
        "/charts": "Outcomes",
    }
    tabs = [await profile.new_page() for _ in range(2)]
    await enter(page, backend, f"/calls?user_id={user}")
    await sees(page, user, "tbody")
    for tab in tabs:
        await enter(tab, backend, "/pair")

    for fragment, text in fragments.items():
        await tabs[0].goto(f"{backend.url}/console#{fragment}")
        await tabs[0].locator("main").get_by_text(text).filter(visible=True).first().wait_for()
        # Being offline does not end an open feed, so the tab is made to open it again.
        await profile.set_offline(True)
        await tabs[0].evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await sees(tabs[0], "This is not current")
        await profile.set_offline(False)
        await tabs[0].get_by_text("This is not current").wait_for(state="detached")

    await asyncio.to_thread(backend.stop)
    try:
        await sees(page, "This is not current")
        await page.get_by_label("User").fill(f"{user}-other")
        await sees(page, "That did not load")
        assert not await page.locator("tbody").is_visible()
        await tabs[1].get_by_label("Code").fill("BCDF-GHJK")
        await press(tabs[1], "Find the device")
        await sees(tabs[1], "Trying again")
    finally:
        await asyncio.to_thread(backend.start)
    await sees(page, f"{user}-other", "tbody")
    assert await page.locator("tbody tr").count() == 1
    await sees(page, "Live")
    await tabs[1].locator(".problem").wait_for()


async def test_a_paused_backend_is_said_not_to_answer_and_frees_a_busy_button(page, backend):
    await page.clock.install()
    await enter(page, backend, "/audit?user_id=nobody")
    await sees(page, "No records match")
    backend.signal(signal.SIGSTOP)
    try:
        await press(page, "Refresh")
        await page.locator("button[aria-busy]").wait_for()
        await page.clock.fast_forward(10_000)
        await sees(page, "The backend doesn't answer")
        await sees(page, "No answer", ".sidebar")
        await sees(page, "This is not current")
        await page.locator("button[aria-busy]").wait_for(state="detached")
    finally:
        backend.signal(signal.SIGCONT)
    await sees(page, "Live", ".sidebar")
    await page.locator(".notice").first().wait_for(state="detached")
