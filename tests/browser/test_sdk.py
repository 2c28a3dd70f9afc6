"""The SDK's own interface: registration, events, tokens and chat."""

from datetime import datetime

import jwt
import pytest

from tests.browser.browsers import in_every_browser
from tests.browser.tabs import Tab
from tests.browser.waiting import reaches
from tests.support.backend import TOKEN_SECRET
from tests.support.proxy import Proxy


@pytest.fixture
async def tab(profile, backend, user):
    return await Tab.open(profile, backend, user)


async def test_the_set_of_tools_is_fixed_at_connect_but_handlers_can_change(tab, bridge, user):
    with pytest.raises(AssertionError, match=r"before connect.*dynamicTools"):
        await tab.run("app.device.register('late', () => 1)")

    await tab.run("void app.device.register('echo', () => 'newer')")
    assert (await bridge.call("echo", user_id=user)).output == "newer"

    await tab.run("['echo', 'echo', 'never there'].forEach((name) => app.device.unregister(name))")
    assert (await bridge.call("echo", user_id=user)).error.code == "not_implemented"


async def test_dynamic_tools_come_and_go(profile, backend, bridge, user):
    tab = await Tab.open(profile, backend, user, dynamicTools=True)
    await tab.run("app.device.register('late', () => 1).unregister('echo')")
    await tab.run("app.device.grants()")  # answered after the declaration

    names = {tool.name for tool in await bridge.tools(user, tab.install_id)}
    assert "echo" not in names
    assert (await bridge.call("late", user_id=user)).output == 1


async def test_definitions_are_frozen_copies_and_handlers_are_private(tab):
    seen = await tab.run("""(() => {
      const device = new app.sdk.Device({ url: "/", userId: "mia", token: "secret" });
      const definition = { name: "note", parameters: { type: "object", required: ["title"] } };
      device.register(definition, () => {});
      definition.parameters.required.push("changed");
      const [tool] = device.tools;
      return [tool, Object.isFrozen(tool.parameters.required), Reflect.ownKeys(device)];
    })()""")
    assert seen[0]["parameters"]["required"] == ["title"]
    assert seen[1:] == [True, []]


@in_every_browser
async def test_events_tell_of_each_run(tab, bridge, user):
    await tab.run("void app.device.on('started', () => { throw Error('a faulty listener'); })")
    done = await bridge.call("echo", {"n": 1}, user_id=user)
    await tab.run("void app.device.register('echo', () => { throw Error('No sensor.'); })")
    failed = await bridge.call("echo", user_id=user)

    events = await tab.run("app.events.filter(([, event]) => event.callId)")
    assert [(name, event["callId"], event["name"]) for name, event in events] == [
        ("started", done.id, "echo"),
        ("done", done.id, "echo"),
        ("started", failed.id, "echo"),
        ("error", failed.id, "echo"),
    ]
    (_, started), (_, ended), _, (_, error) = events
    assert started["input"] == ended["input"] == ended["output"] == {"n": 1}
    assert ended["durationMs"] >= 0
    assert datetime.fromisoformat(started["timestamp"]) <= datetime.fromisoformat(
        ended["timestamp"]
    )
    assert error["error"] == {"code": "tool_error", "message": "No sensor."}


async def test_only_a_blocking_call_makes_the_agent_uninterruptible(tab, bridge, user):
    await bridge.submit("hold_async", user_id=user)
    await tab.until("app.device.running.length === 1")
    assert await tab.run("app.device.interruptible")

    blocking = await bridge.submit("hold", user_id=user)
    await tab.until("app.device.running.length === 2")
    assert await tab.run("app.device.awaitingTool")
    await bridge.cancel(blocking.id)
    await tab.until("app.signal.aborted")
    await tab.run("app.device.close()")

    sets = await tab.run("app.seen('running').map((calls) => calls.map((call) => call.mode))")
    assert sets == [["async"], ["async", "blocking"], ["async"], []]
    assert await tab.run("app.seen('interruptible')") == [False, True]


@in_every_browser
async def test_closing_reports_a_running_call_as_interrupted(tab, bridge, user):
    call = await bridge.submit("hold", user_id=user)
    await tab.until("app.runs.length")
    await tab.run("app.device.close()")
    assert (await reaches(bridge, call, "failed")).error.code == "interrupted"


async def test_an_expired_token_is_replaced(profile, backend, bridge, user):
    tab = await Tab.open(profile, backend, user, ttl=5)
    await tab.until("app.tokens >= 2")
    assert (await bridge.call("echo", user_id=user)).state == "completed"


async def test_a_token_that_had_expired_before_hello_is_replaced_too(tab, backend, user):
    claims = {"sub": user, "install_id": "phone", "iat": 1, "exp": 2}
    tokens = [jwt.encode(claims, TOKEN_SECRET), await backend.token(user, "phone")]
    status = await tab.run(f"""(async () => {{
      const tokens = {tokens};
      const token = () => tokens.shift();
      const device = new app.sdk.Device({{ url: "/", userId: "{user}", token }});
      return device.connect().then(() => device.status);
    }})()""")
    assert status == "online"


@in_every_browser
async def test_a_token_that_cannot_work_rejects_connect(tab, backend, user):
    for token in ("not a token", await backend.token("someone else", "phone")):
        refusal = await tab.run(f"""(async () => {{
          const device = new app.sdk.Device({{ url: "/", userId: "{user}", token: "{token}" }});
          return device.connect().catch((error) => [error.code, device.status]);
        }})()""")
        assert refusal == ["unauthorized", "signed_out"]


@in_every_browser
async def test_a_conversation_resumes_with_each_entry_once(profile, backend, user):
    follow = f"""app.chat = app.device.conversation("{user}"), app.numbers = [],
      void app.chat.on("entry", (entry) => app.numbers.push(entry.seq))"""
    async with Proxy(backend.port) as relay:
        tab = await Tab.open(profile, backend, user, url=relay.url)
        sibling = await Tab.open(profile, backend, user)
        for each in (tab, sibling):
            await each.run(follow)
        await tab.run("app.chat.send('one', 'm1').then(() => app.chat.send('one', 'm1'))")
        await tab.until("app.chat.seq === 1")
        relay.cut()
        await sibling.run("app.chat.send('two')")
        await tab.run("void app.chat.send('three')")
        relay.mend()

        await tab.until("app.chat.seq === 3")
        assert await tab.run("app.chat.items.map((item) => item.text)") == ["one", "two", "three"]
        assert await tab.run("app.numbers") == [1, 2, 3]
