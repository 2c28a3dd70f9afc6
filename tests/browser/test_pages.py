"""Tools that belong to one tab's page."""

import asyncio

import pytest

from tests.browser.browsers import PLAIN_HOST, in_every_browser, pages_of
from tests.browser.chats import answering, follow, open_chat, send, shows
from tests.browser.tabs import Tab, app_script
from tests.docs.manual import blocks_of
from tests.support.processes import ROOT

pytestmark = in_every_browser

HOLD = {"name": "form", "scope": "page", "idempotent": True, "attempts": 20, "lease": 600}
NEVER = 600_000  # a head start that would outlast the test


@pytest.fixture
def backend(chat_backend):
    return chat_backend


async def call_the_named_tool(turn):
    return (await turn.call(turn.text, timeout=900)).text


async def page_id(tab):
    return await tab.run("app.device.pageId")


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST], ids=["secure context", "plain http"])
async def test_the_page_id_outlives_a_reload_and_a_copy_of_the_tab_gets_another(
    profile, backend, user, host
):
    tab = await Tab.open(profile, backend, user, origin=f"http://{host}:{backend.port}")
    assert await tab.run("isSecureContext") == (host != PLAIN_HOST)
    first = await page_id(tab)
    await tab.reload()
    assert await page_id(tab) == first

    await tab.run("sessionStorage.copied = 'yes'")
    await tab.run("void (onclick = () => (window.copy ??= open('/healthz')))")
    await tab.page.mouse.click(5, 5)  # WebKit opens no window without one
    await tab.until("window.copy?.location.pathname === '/healthz'")
    async with asyncio.timeout(30):
        while len(pages := await pages_of(profile)) < 2:
            pass
    [page] = [page for page in pages if await page.evaluate("!!opener")]
    copy = Tab(page, app_script(user))
    await copy.start()
    assert await copy.run("sessionStorage.copied") == "yes"
    assert await page_id(copy) != first
    await tab.reload()
    assert await page_id(tab) == first


async def test_each_tab_runs_the_page_calls_of_its_own_messages_at_once(
    profile, backend, bridge, user
):
    tool = {"name": "where", "scope": "page"}
    tabs = [
        await open_chat(profile, backend, user, headStartMs=NEVER, pageId=name, tools=[tool])
        for name in ("cart", "help")
    ]
    await tabs[1].page.mouse.click(5, 5)
    async with answering(call_the_named_tool, bridge, user):
        for tab in tabs:
            await send(tab, "where")
            await tab.until("app.finish")
            await tab.run("app.finish(app.device.pageId)")
        await tabs[0].until("app.chat.messages[3]?.status === 'finished'")
    replies = "app.chat.items.filter((item) => item.role === 'assistant').map((item) => item.text)"
    assert [text.strip('"') for text in await tabs[0].run(replies)] == ["cart", "help"]
    assert [await tab.run("app.runs.length") for tab in tabs] == [1, 1]


async def test_a_page_tool_does_not_take_the_installs_call_of_that_name(
    profile, backend, bridge, user
):
    shared = {"name": "where", "idempotent": True}
    owner = await Tab.open(profile, backend, user, tools=[shared])
    other = await Tab.open(profile, backend, user, tools=[{**shared, "scope": "page"}])
    await other.page.mouse.click(5, 5)
    await bridge.submit("where", user_id=user)
    await owner.until("app.runs.length")
    assert await other.run("[app.runs, app.seen('warning').map(String)]") == [[], []]


async def test_a_form_runs_again_on_its_reloaded_page_and_never_in_another_tab(
    profile, backend, bridge, user
):
    tab = await open_chat(profile, backend, user, tools=[HOLD])
    async with answering(call_the_named_tool, bridge, user):
        await send(tab, "form")
        await tab.until("app.finish")
        # It finds the journal's entry on connecting, and is first in line for it.
        other = await Tab.open(profile, backend, user, tools=[HOLD])
        for _ in range(4):
            await tab.reload()
            await tab.until("app.finish")
        await tab.run("app.finish(42)")
        await follow(tab, user)
        await tab.until("app.chat.turn?.status === 'finished'")
    assert await tab.run("app.chat.items.findLast((item) => item.text).text") == "42"
    assert await other.run("[app.runs, app.seen('warning').map(String)]") == [[], []]


async def test_another_tab_reports_that_a_closed_pages_tool_was_interrupted(
    profile, backend, bridge, user
):
    async def agent(turn):
        return (await turn.call("pay")).call.error.code

    tab = await open_chat(profile, backend, user, tools=[{"name": "pay", "scope": "page"}])
    async with answering(agent, bridge, user):
        await send(tab, "Pay")
        await tab.until("app.finish")
        other = await open_chat(profile, backend, user)
        await other.until("app.chat.messages[1]?.parts.length")
        await tab.page.close()
        await shows(other, ["sent", "Pay"], ["finished", "pay", "interrupted"])


async def test_a_tool_that_loads_another_page_brings_that_pages_tools(
    profile, backend, bridge, user
):
    recipe = next(c for c in blocks_of(ROOT / "docs/browser.md", "js") if "location.assign" in c)

    async def agent(turn):
        opened = await turn.call("open", {"path": "/readyz"})
        return f"{opened.text} {[t.name for t in await turn.refresh_tools() if t.scope == 'page']}"

    async def mount(name):
        own = f"device.register({{ name: '{name}', scope: 'page' }}, () => 1);"
        await tab.run(f"(({{ device }}) => {{ {own} {recipe} }})(app)")

    tab = await open_chat(profile, backend, user, dynamicTools=True)
    await mount("cart")
    async with answering(agent, bridge, user):
        await send(tab, "Go")
        await tab.until("location.pathname === '/readyz'")
        await tab.start()
        await mount("pay")
        await follow(tab, user)
        await shows(tab, ["sent", "Go"], ["finished", "open", "Opened. ['open', 'pay']"])
