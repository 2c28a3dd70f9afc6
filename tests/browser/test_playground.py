"""The console's playground in Chromium, used as a person would use it."""

import asyncio

import pytest

from tests.browser.test_console import WATCH_POLICY, enter, press, sees
from tests.support.backend import Backend
from toolbridge.agent.turns.runner import run_agent


@pytest.fixture
async def page(profile):
    await profile.add_init_script(WATCH_POLICY)
    return await profile.new_page()


async def last_step_is(page, state):
    await page.locator(".step").last().get_by_text(state, exact=True).wait_for()


async def test_the_playground_asks_for_consent_and_remembers_always(profile, page, backend):
    await profile.grant_permissions(["geolocation"])
    await profile.set_geolocation(latitude=59.9139, longitude=10.7522)
    await enter(page, backend)
    answers = [("Deny", "Denied"), ("Allow once", "Completed"), ("Always allow", "Completed")]
    for answer, state in answers:
        await press(page, "Run get_location")
        await last_step_is(page, "Awaiting consent")
        await sees(page, "on this device with any arguments, until you withdraw it.")
        await press(page, answer)
        await last_step_is(page, state)

    await press(page, "Run get_location")
    await page.locator(".step").nth(3).get_by_text("Completed").wait_for()
    assert '"latitude": 59.9,' in await page.locator(".step pre").last().text_content()


async def test_the_playgrounds_tools_work_and_the_date_picker_outlives_a_reload(page, backend):
    await enter(page, backend)
    await press(page, "Run get_locale")
    await page.get_by_text("Output, which only the agent gets").click()
    await sees(page, "Europe/Oslo")
    await press(page, "Run show_notification")
    await sees(page, "Hello from the console.", ".toasts")

    await press(page, "Run pick_date")
    await sees(page, "Which day suits you?")
    await page.reload()
    await page.get_by_label("Which day suits you?").fill("2031-05-17")
    await press(page, "Use this date")
    await last_step_is(page, "Completed")
    assert "2031-05-17" in await page.locator(".step pre").last().text_content()


async def test_an_agents_reply_streams_around_its_steps_and_is_there_after_a_reload(
    page, own_redis, tmp_path
):
    may_go_on = asyncio.Event()

    async def agent(turn):
        locale = await turn.call("get_locale")
        await turn.say("You are in ")
        await may_go_on.wait()
        await turn.say(locale.output["time_zone"])
        await turn.call("get_location")

    with Backend(tmp_path, own_redis.url) as backend:
        async with backend.bridge() as bridge, asyncio.TaskGroup() as group:
            running = group.create_task(run_agent(agent, bridge))
            await enter(page, backend)
            await press(page, "What is my time zone?")
            await last_step_is(page, "Completed")
            await sees(page, "You are in", ".message[aria-busy=true]")
            may_go_on.set()
            await last_step_is(page, "Awaiting consent")

            await page.reload()
            await sees(page, "You are in Europe/Oslo")
            await sees(page, "Allow once")
            rows = "[...document.querySelector('.rows').children].map((row) => row.className)"
            assert await page.evaluate(rows) == [
                "message user",
                "step",
                "message assistant",
                "step",
            ]
            await press(page, "Stop")
            await last_step_is(page, "Cancelled")
            await page.get_by_text("Allow once").wait_for(state="detached")
            running.cancel()


async def test_the_playground_says_when_tools_are_not_accepted_and_no_agent_answers(
    page, own_redis, tmp_path
):
    with Backend(tmp_path, own_redis.url, accept=None) as backend:
        await page.clock.install()
        await enter(page, backend)
        await sees(page, "--accept-declarations get_locale,")
        await press(page, "Where am I?")
        await sees(page, "Waiting for an agent")
        await page.clock.fast_forward(5000)
        await sees(page, "No agent has answered")

        for section, hint in (("Calls", "No calls yet"), ("Dead letters", "No dead letters")):
            await page.get_by_role("link", name=section).click()
            await sees(page, hint)
