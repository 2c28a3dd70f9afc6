"""The React hooks, with React's development build under StrictMode."""

import asyncio
import json
import subprocess

import pytest

from tests.browser.chats import answering, shows
from tests.browser.programs import find_node
from tests.browser.react_bundles import bundled
from tests.browser.tabs import Tab
from tests.support.backend import API_KEY
from tests.support.processes import PATIENCE


class App(Tab):
    """A tab that runs react/app.jsx."""

    def __init__(self, page, **props):
        super().__init__(page, None)
        self.props = props

    async def start(self, **props):
        await self.page.add_script_tag(content=bundled("app.jsx"))
        await self.show(**props)
        await self.until("app.status === 'online'")

    async def show(self, **props):
        self.props |= props
        await self.run(f"show({json.dumps(self.props)})")

    async def send(self, text):
        sent = await self.run(f"app.chat.send({json.dumps(text)})")
        await self.until(f"app.chat.messages.some(({{ id }}) => id === '{sent}')")

    async def answer_to(self, text):
        await self.send(text)
        return await self.last_reply()

    async def last_reply(self):
        await self.until("!app.chat.isBusy && app.chat.messages.at(-1).role === 'assistant'")
        return await self.run("app.chat.messages.at(-1).parts.at(-1).text")


@pytest.fixture
def backend(chat_backend):
    return chat_backend


@pytest.fixture
async def app(profile, backend, user):
    page = await profile.new_page()
    await page.goto(f"{backend.url}/healthz")
    opened = App(page, apiKey=API_KEY, user=user, conversation=user)
    yield opened
    assert await opened.run("app.complaints") == []


def outcome(result):
    return result.call.error.code if result.is_error else result.output


async def call_the_named_tool(turn):
    if turn.text not in [tool.name for tool in turn.tools]:
        return "not offered"
    return outcome(await turn.call(turn.text))


async def ask_twice(turn):
    results = await asyncio.gather(*(turn.call("form", {"n": n}) for n in (1, 2)))
    return " ".join(outcome(result) for result in results)


async def test_one_connection_one_declaration_and_the_latest_handler(app, bridge, user):
    await app.start(tools=[{"name": "say", "says": "a"}], greet=True)
    async with answering(call_the_named_tool, bridge, user):
        await shows(app, ["sent", "Hello"], ["finished", "not offered"])
        await app.show(tools=[{"name": "say", "says": "b"}])
        assert await app.answer_to("say") == "bb"
    counts = "['hello', 'tools', 'message'].map((type) => app.sent(type).length)"
    assert await app.run(counts) == [1, 0, 2]

    await app.run("app.unmount()")
    await app.until("app.sockets[0].readyState === WebSocket.CLOSED")


async def test_the_innermost_of_one_name_is_the_tool_until_it_goes(app, bridge, user):
    outer, inner = ({"name": "say", "says": says} for says in "oi")
    await app.start(tools=[outer, inner])
    async with answering(call_the_named_tool, bridge, user):
        assert await app.answer_to("say") == "ii"
        await app.show(tools=[outer])
        assert await app.answer_to("say") == "oo"
        assert await app.run("app.sent('tools')") == []
        await app.show(tools=[{**outer, "enabled": False}])
        assert await app.answer_to("say") == "not offered"


async def test_a_tool_that_navigates_brings_the_new_views_tools(app, bridge, user):
    async def agent(turn):
        went = await turn.call("go")
        await turn.refresh_tools()
        return f"{went.call.state}: {sorted(tool.name for tool in turn.tools)}"

    await app.start(router=True)
    async with answering(agent, bridge, user):
        await app.send("Go")
        await app.until("app.wantsCart")
        await app.run("app.device.grants().then(app.deliverCart)")
        assert await app.last_reply() == "completed: ['narrow', 'pay', 'private']"


async def test_prompts_outlive_a_reload_and_a_remount(app, bridge, user):
    await app.start(form="first")
    ids = "app.prompts.map(({ id }) => id).sort()"
    async with answering(ask_twice, bridge, user):
        await app.send("Ask")
        await app.until("app.prompts.length === 2")
        before = await app.run(ids)
        await app.page.reload()
        await app.start()
        await app.until("app.prompts.length === 2")
        await app.show(form="second")
        await app.until("app.prompts.length === 2")
        assert await app.run(ids) == before

        await app.run("app.prompts.find(({ input }) => input.n === 2).answer('two')")
        await app.until("app.prompts.length === 1")
        await app.run("app.prompts[0].decline()")
        assert await app.last_reply() == "denied two"


async def test_prompts_and_their_calls_end_together(app, bridge, user):
    await app.start(form="shown")
    async with answering(ask_twice, bridge, user):
        await app.send("Ask")
        await app.until("app.prompts.length === 2")
        await app.run("app.chat.stop()")
        await app.until("!app.prompts.length && app.chat.messages[1].status === 'stopped'")

        await app.run("app.chat.regenerate()")
        await app.until("app.prompts.length === 2")
        await app.show(form=None)
        assert await app.last_reply() == "not_implemented not_implemented"


async def test_consent_is_asked_until_it_is_answered_or_void(app, bridge, user):
    await app.start()
    async with answering(call_the_named_tool, bridge, user):
        await app.send("private")
        await app.until("app.consents[0]?.message === 'Share it?'")
        await app.run("app.chat.stop()")
        await app.until("!app.consents.length")

        await app.send("private")
        await app.until("app.consents.length === 1")
        await app.run("app.consents[0].answer(true)")
        assert await app.last_reply() == "shared"
        assert await app.run("app.consents") == []


async def test_a_consent_prompt_has_the_arguments_and_what_always_covers(app, bridge, user):
    async def ask(turn):
        arguments = {"text": "a\u202eb", "id": 2**64}
        return " ".join([(await turn.call("narrow", arguments)).output for _ in range(2)])

    await app.start()
    async with answering(ask, bridge, user):
        await app.send("Ask")
        await app.until("app.consents.length === 1")
        assert await app.run("[app.consents[0].details, app.consents[0].always]") == [
            [{"name": "text", "value": '"a\\u{202e}b"'}, {"name": "id", "value": f'"{2**64}"'}],
            '"Always" allows narrow on this device with only these arguments, for 90 minutes.',
        ]
        assert await app.run("app.consents[0].caller") == "root"
        await app.run("app.consents[0].answer('allow_always')")
        assert await app.last_reply() == "read read"


async def test_another_user_sees_nothing_of_the_last_and_has_the_tools(app, bridge, user):
    await app.start(form="shown", tools=[{"name": "say", "says": "a"}])
    async with answering(ask_twice, bridge, user):
        await app.send("Ask")
        await app.until("app.prompts.length === 2 && app.list.conversations.length")
        seen = "[app.status, ...app.prompts, ...app.chat.messages, ...app.list.conversations]"
        assert await app.run(f"show({{ user: '{user}-2' }}), {seen}") == ["connecting"]
        await app.until("app.status === 'online' && app.sockets[0].readyState === WebSocket.CLOSED")
    await app.until("app.complaints.pop() === 'not_member'")

    await app.show(user=f"{user}-2", conversation=f"{user}-2")
    async with answering(call_the_named_tool, bridge, f"{user}-2"):
        assert await app.answer_to("say") == "aa"
    assert await app.run("app.sockets.length") == 2


async def test_a_refused_token_is_reported_and_a_new_one_is_tried(app):
    await app.page.add_script_tag(content=bundled("app.jsx"))
    await app.show(token="wrong")
    await app.until("app.status === 'signed_out' && app.complaints.length")
    assert await app.run("app.complaints.splice(0)") == ["unauthorized"]
    await app.show(token=None)
    await app.until("app.status === 'online'")


async def test_a_long_log_takes_few_renders_and_context_is_the_latest(app, bridge, user):
    async def agent(turn):
        for number in range(300):
            await turn.emit("count", number, id="count")
        return turn.context

    await app.start(label="old")
    await app.show(label="new")
    async with answering(agent, bridge, user):
        assert await app.answer_to("Count") == "new"
    await app.page.reload()
    await app.start()
    await shows(app, ["sent", "Count"], ["finished", 299, "new"])
    assert await app.run("app.renders") < 100


async def test_the_list_of_conversations_stays_fresh(app, bridge, user):
    async def lists(titles):
        await app.until(f"app.list.conversations.map((c) => c.title).sort().join() === '{titles}'")

    await app.start()
    await app.send("a")
    await lists("a")
    await app.run("app.chat.rename('b')")
    await lists("b")
    await app.run("app.chat.delete()")
    await lists("")

    for title in "xyz":
        await bridge.send_message(user + title, title, user_id=user, agent=user)
    await app.run("dispatchEvent(new Event('focus'))")
    await app.until("app.list.hasMore && app.list.conversations.length === 2")
    await app.run("app.list.loadMore()")
    await lists("x,y,z")


def test_the_hooks_render_on_a_server_without_connecting():
    program = bundled("server.jsx", "node")
    ran = subprocess.run(
        [find_node()], input=program, capture_output=True, text=True, timeout=PATIENCE, check=False
    )
    assert ran.stderr == ""
    assert ran.stdout.splitlines() == [
        "<p>connecting 0</p>",
        "toolbridge's hooks need a <DeviceProvider> above them.",
    ]
