"""A chat in Chromium, answered by a Python agent."""

import asyncio

import pytest

from tests.browser.chats import answering, follow, open_chat, send, shown, shows
from tests.browser.tabs import Tab
from toolbridge import TurnFailed


@pytest.fixture
def backend(chat_backend):
    return chat_backend


@pytest.fixture
async def tab(profile, backend, user):
    return await open_chat(profile, backend, user)


async def test_each_reply_stands_under_its_question_with_its_parts_in_order(tab, bridge, user):
    go_on, finish = asyncio.Event(), asyncio.Event()

    async def agent(turn):
        if turn.text == "two":
            raise TurnFailed("No more.")
        await turn.say("Look. ")
        await turn.emit("search", "running", id="s")
        await go_on.wait()
        await turn.call("echo")
        await turn.emit("search", "done", id="s")
        await finish.wait()
        return f"On {turn.context['path']}."

    await send(tab, "one", context={"path": "/cart"})
    await send(tab, "two")
    await shows(tab, ["waiting", "one"], ["waiting", "two"])
    async with answering(agent, bridge, user):
        await shows(tab, ["sent", "one"], ["streaming", "Look. ", "running"], ["waiting", "two"])
        go_on.set()
        await tab.until("app.chat.messages[1].parts.length === 3")  # a step may lag behind text
        finish.set()
        reply = ["finished", "Look. ", "done", "echo", "On /cart."]
        await shows(tab, ["sent", "one"], reply, ["sent", "two"], ["failed"])
    assert await tab.run("app.chat.messages[3].error") == "No more."

    await tab.reload()
    await follow(tab, user)
    await shows(tab, ["sent", "one"], reply, ["sent", "two"], ["failed"])


async def test_a_stopped_reply_stays_marked_until_it_is_regenerated(tab, bridge, user):
    texts = iter(["Half", "Whole"])

    async def agent(turn):
        await turn.say(text := next(texts))
        if text == "Half":
            await asyncio.Event().wait()

    async with answering(agent, bridge, user):
        await send(tab, "Go")
        await shows(tab, ["sent", "Go"], ["streaming", "Half"])
        await tab.run("app.chat.stop()")
        await shows(tab, ["sent", "Go"], ["stopped", "Half"])
        reply_id = await tab.run("app.chat.regenerate()")
        await shows(tab, ["sent", "Go"], ["finished", "Whole"])
    assert await tab.run("app.chat.messages[1].id") == reply_id
    assert await tab.run("app.chat.items.map((item) => item.text)") == ["Go", "Whole"]


async def test_conversations_are_listed_renamed_and_deleted(tab, user):
    await tab.run(f"app.device.conversation('{user}-older').send('Older')")
    await send(tab, "Newer")
    assert (await tab.run("app.chat.rename('Plans')"))["title"] == "Plans"
    titles = """async () => {
      const first = await app.device.conversations({ limit: 1 });
      if (!first.cursor) return [];
      const second = await app.device.conversations({ cursor: first.cursor });
      return [first, second].map((page) => page.conversations.map(({ title }) => title));
    }"""
    async with asyncio.timeout(30):  # the list may lag
        while await tab.run(f"({titles})()") != [["Plans"], ["Older"]]:
            pass

    # Not awaited, yet it must be stored before the deletion.
    await tab.run("void app.chat.send('Last'), app.chat.delete()")
    await shows(tab)
    assert await tab.run("app.chat.items") == []
    await send(tab, "Again")
    await shows(tab, ["waiting", "Again"])


async def test_handles_close_on_their_own_and_a_later_one_sees_everything(profile, backend, user):
    tab = await Tab.open(profile, backend, user)
    await tab.run(f"""void (app.open = (name, options) => {{
      const chat = (app[name] = app.device.conversation("{user}", options));
      chat.on("entry", ({{ seq }}) => (chat.heard ??= []).push(seq));
    }})""")
    await tab.run("app.open('first'), app.first.close(), app.first.send('one')")
    await tab.run("app.open('late', { after: 1 }), app.late.send('two')")
    await tab.until("app.late.seq === 2")
    await tab.run("app.open('chat')")
    await shows(tab, ["waiting", "one"], ["waiting", "two"])
    assert await tab.run("app.open('twin'), app.twin.messages === app.chat.messages")

    await tab.run("app.twin.close(), app.twin.close(), app.chat.send('three')")
    await tab.until("app.chat.seq === 3")
    await tab.run("app.late.close(), app.chat.send('four')")
    await tab.until("app.chat.seq === 4")
    heard = await tab.run("[app.late.heard, app.twin.heard ?? [], app.chat.heard]")
    assert heard == [[2, 3], [], [1, 2, 3, 4]]

    await tab.run("app.chat.close(), app.open('chat')")  # as React's strict mode does
    await tab.until("app.chat.seq === 4")
    assert len(await shown(tab)) == 4
