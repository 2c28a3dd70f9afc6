"""The console's playground in Chromium, used as a person would use it."""

import asyncio
import contextlib
from pathlib import Path

from tests.browser.browsers import chromium_profile
from tests.browser.console import enter, press, sees
from tests.browser.storage import until_stored
from tests.cli.terminal import Command, Terminal
from tests.support.backend import Backend
from toolbridge.agent.turns.runner import run_agent
from toolbridge.cli.demo.scripted_agent import scripted_agent


async def last_step_is(page, state):
    await page.locator(".step").last().get_by_text(state, exact=True).wait_for()


async def say(page, text):
    await page.get_by_label("Message").fill(text)
    await press(page, "Send")


async def last_output(page):
    await page.locator(".step summary").last().click()
    return await page.locator(".step").last().locator("pre").text_content()


async def steps(page):
    return await page.locator(".step a.mono").all_text_contents()


async def next_start(page, call_id, known_claims):
    """The id of the next claim under which the page starts the call's tool."""
    entries = f"values.filter((text) => text.includes('{call_id}')).map((text) => JSON.parse(text))"
    is_new = f"({{ started, claimId }}) => started && !{known_claims}.includes(claimId)"
    return await until_stored(page, f"{entries}.find({is_new})?.claimId")


@contextlib.asynccontextmanager
async def answered_by(agent, redis, folder):
    """A backend of its own, because every playground is the same user with the same agent."""
    with Backend(folder, redis.url) as backend:
        async with backend.bridge() as bridge, asyncio.TaskGroup() as group:
            running = group.create_task(run_agent(agent, bridge))
            yield backend
            running.cancel()


async def test_a_consent_prompt_takes_the_focus_and_a_grant_is_shown(profile, page, backend):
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
    assert '"latitude": 59.9,' in await last_output(page)

    await page.reload()
    await sees(page, "Always allowed for", ".granted")
    await press(page, "Withdraw")
    await page.get_by_text("Always allowed for").wait_for(state="detached")
    await press(page, "Run get_location")
    await page.locator("[aria-label=Consent]:focus").wait_for()
    await page.keyboard.press("Enter")  # allows nothing
    for key in ("Tab", "Tab", "Tab", "Enter"):
        await page.keyboard.press(key)
    await last_step_is(page, "Denied")
    await page.locator("[aria-label=Message]:focus").wait_for()


async def test_tools_run_by_their_buttons_and_a_picker_outlive_reloads(page, backend, bridge):
    await enter(page, backend)
    await press(page, "Run get_locale")
    await page.get_by_text("Output, which only the agent gets").click()
    await sees(page, "Europe/Oslo")
    await press(page, "Run show_notification")
    await sees(page, "Hello from the console.", ".toasts")

    await press(page, "Run pick_date")
    await sees(page, "Which day suits you?")
    href = await page.locator(".step a.mono", has_text="pick_date").get_attribute("href")
    call_id, claims = href.partition("id=")[2], []
    # Not each reload costs an attempt: an early claim that is void costs none.
    while (call := await bridge.get(call_id)).attempt < 6:
        assert not call.is_final and len(claims) < 12, call
        claims.append(await next_start(page, call_id, claims))
        await page.reload()
    await page.get_by_label("Which day suits you?").fill("2031-05-17")
    await press(page, "Use this date")
    await last_step_is(page, "Completed")
    await page.reload()
    await last_step_is(page, "Completed")
    assert await steps(page) == ["get_locale", "show_notification", "pick_date"]
    assert "2031-05-17" in await last_output(page)


async def test_an_agents_reply_streams_around_its_steps_and_is_there_after_a_reload(
    page, own_redis, tmp_path
):
    may_go_on = asyncio.Event()

    async def agent(turn):
        locale = await turn.call("get_locale")
        await turn.say("You are in ")
        await may_go_on.wait()
        await turn.say(locale.output["time_zone"])
        await turn.emit("source", {"name": "the browser"})
        await turn.call("get_location")

    async with answered_by(agent, own_redis, tmp_path) as backend:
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
            "part",
            "step",
        ]
        await press(page, "Stop")
        await last_step_is(page, "Cancelled")
        await page.get_by_text("Allow once").wait_for(state="detached")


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
        hint = await page.locator(".chat-footer code").text_content()
        assert f"`{hint}`" in (Path(__file__).parents[2] / "docs/console.md").read_text()

        for section, text in (("Calls", "No calls yet"), ("Dead letters", "No dead letters")):
            await page.get_by_role("link", name=section).click()
            await sees(page, text)

        await page.get_by_role("link", name="Playground").click()
        with Command(Terminal.of(backend, tmp_path), *hint.split()[1:]):
            await sees(page, "I am a script")


async def test_each_step_stays_in_its_own_chat_with_two_tabs_and_an_open_prompt(
    profile, page, own_redis, tmp_path
):
    async with answered_by(scripted_agent, own_redis, tmp_path) as backend:
        await enter(page, backend)
        await say(page, "Which city am I in?")
        await sees(page, "Allow once")
        await press(page, "New chat")
        await sees(page, "get_location waits for you in another chat")
        assert await steps(page) == []

        other = await profile.new_page()
        await enter(other, backend)
        await say(other, "What day is it?")
        await sees(other, "time zone: Europe/Oslo")
        await say(page, "Who won ten years ago?")
        await sees(page, "I am a script")
        await other.reload()
        await last_step_is(other, "Completed")
        assert (await steps(page), await steps(other)) == ([], ["get_locale"])

        await press(page, "Open it")
        await press(page, "Deny")
        await last_step_is(page, "Denied")
        assert await steps(page) == ["get_location"]
        await other.get_by_text("in another chat").wait_for(state="detached")

        # The tab that runs the picker reloads, so the other takes its call over.
        await page.locator(".chats").get_by_text("What day is it?").click()
        await press(page, "Let me pick a date")
        await sees(page, "Use this date")
        await page.reload()
        await page.get_by_label("Pick a date", exact=True).fill("2031-05-17")
        await press(page, "Use this date")
        for tab in (page, other):
            await sees(tab, "date: 2031-05-17")
            assert await steps(tab) == ["get_locale", "pick_date"]
            assert await tab.locator(".question").count() == 0

        await press(page, "Run get_location")
        await sees(other, "Allow once")
        await press(page, "Delete")
        await press(page, "Delete chat")
        await sees(other, "This tab is a device")
        await other.locator(".chats").get_by_text("What day is it?").wait_for(state="detached")
        await sees(other, "Who won ten years ago?", ".chats")


async def test_a_message_shows_at_once_and_goes_once(page, own_redis, tmp_path):
    is_last_in_view = """{
      const row = [...document.querySelectorAll(".message")].at(-1);
      const { x, y, width, height } = row.getBoundingClientRect();
      document.elementFromPoint(x + width / 2, y + height / 2) === row;
    }"""
    with Backend(tmp_path, own_redis.url) as backend:
        await enter(page, backend)
        await page.get_by_role("button", name="Notify me").dblclick()
        await say(page, long := "A long message. " * 400)
        await sees(page, long.strip(), ".message[aria-busy=false]")
        assert await page.locator(".message").count() == 2

        await page.locator(".message").first().scroll_into_view_if_needed()
        await say(page, "Sent while scrolled up")
        await sees(page, "Sent while scrolled up", ".rows")
        assert await page.evaluate(is_last_in_view)

        await say(page, "x" * 300_000)
        await sees(page, "Not sent.")
        await press(page, "Discard")
        await page.get_by_text("Not sent.").wait_for(state="detached")
    await say(page, "Sent while the backend is down")
    await sees(page, "Sent while the backend is down", ".rows")
    await sees(page, "Sending", ".rows")


async def test_a_key_is_told_what_it_cannot_do_here(profile, page, backend, bridge):
    key = await bridge.create_key("viewer", ["read"])
    await page.goto(f"{backend.url}/console#key={key.key}")
    await sees(page, "This key cannot use the playground")
    await sees(page, "lacks the scope “tokens”")

    key, other = await bridge.create_key("signer", ["tokens"]), await profile.new_page()
    await other.goto(f"{backend.url}/console#key={key.key}")
    await sees(other, "Online")
    await sees(other, "Run needs a key with")
    assert await other.get_by_role("button", name="Run get_locale").is_disabled()


async def test_another_browser_is_told_that_a_step_waits_for_another_device(browser, page, backend):
    await enter(page, backend)
    await press(page, "Run get_location")
    await last_step_is(page, "Awaiting consent")
    chat = await page.evaluate("sessionStorage['toolbridge:conversation']")
    async with chromium_profile(browser) as profile:
        await profile.add_init_script(f"sessionStorage['toolbridge:conversation'] = '{chat}'")
        other = await profile.new_page()
        await enter(other, backend)
        await sees(other, "This step waits for another device.")
        assert not await page.get_by_text("another device").is_visible()
        await press(page, "Deny")
        await last_step_is(other, "Denied")
        assert not await other.get_by_text("another device").is_visible()


async def test_a_toast_leaves_new_chat_in_sight(page, backend):
    await enter(page, backend)
    await press(page, "Run show_notification")
    for width in 1280, 375:
        await page.set_viewport_size(width=width, height=667)
        toasts = await page.locator(".toasts:has(.toast)").bounding_box()
        button = await page.get_by_role("button", name="New chat").bounding_box()
        assert toasts["x"] + toasts["width"] <= button["x"]
