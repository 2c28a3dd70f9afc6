"""A page's tools are offered only to the turns of its own messages."""

import pytest

from tests.conversations.support import chatting, running
from tests.support.backend import private_backend
from tests.support.devices import http_device, socket_device
from toolbridge import Refused, Worker, testing


def of_page(name, **fields):
    return {"name": name, "scope": "page", **fields}


def page(backend, user, cid, page_id, *tools, **options):
    return chatting(backend, user, cid, "browser", tools=tools, page_id=page_id, **options)


async def obedient(turn):
    if turn.text == "Tools?":
        return " ".join(f"{tool.name}:{tool.description or tool.scope}" for tool in turn.tools)
    result = await turn.call(turn.text)
    return result.call.error.code if result.is_error else result.text


async def test_two_tabs_each_offer_and_run_only_their_own(backend, any_bridge, user, cid):
    asking = of_page("open", description="cart", consent={"message": "Open?"})
    async with (
        running(obedient, any_bridge),
        page(backend, user, cid, "a", "beep", asking, of_page("pay")) as cart,
        page(backend, user, cid + "2", "b", "beep", "open", of_page("edit")) as editor,
        http_device(backend, user, "browser") as poller,
    ):
        for person, offered in [
            (cart, "beep:install open:cart pay:page"),
            (editor, "beep:install edit:page open:install"),
        ]:
            await person.say("Tools?")
            assert await person.answer() == offered
        assert [tool.name for tool in await any_bridge.tools(user, "browser")] == ["beep", "open"]
        with pytest.raises(Refused, match="unknown_tool"):
            await any_bridge.submit("pay", user_id=user, install_id="browser")

        await cart.say("open")
        call = await cart.device.call(state="awaiting_consent")
        async with page(backend, user, cid, "c", follows=False) as later:
            for other in (editor.device, later.device, poller):
                refusals = [
                    await other.ask("consent", call_id=call["id"], decision="allow_once"),
                    await other.ask("claim", call_id=call["id"], claim_id="other"),
                ]
                assert [each["code"] for each in refusals] == ["wrong_install"] * 2
            await cart.device.ask("consent", call_id=call["id"], decision="allow_once")
            await cart.device.answer(call["id"], output="opened")
            assert (await cart.answer(), call["page_id"]) == ("opened", "a")

            # The cart's `open` is not the install's, so it is not told of a call to that.
            own = await any_bridge.submit("open", user_id=user, install_id="browser")
            beep = await any_bridge.submit("beep", user_id=user, install_id="browser")
            for other in (editor.device, later.device, poller):
                assert (await other.call())["id"] in (own.id, beep.id)
            await cart.device.call(beep.id)
            assert own.id not in str(cart.device.inbox)


async def test_a_call_outlasts_a_reload_but_not_the_page(backend, chat_redis, bridge, user, cid):
    form = of_page("form", consent={"message": "Fill in?"})
    async with running(obedient, bridge), page(backend, user, cid, "other", "beep") as watcher:
        async with page(backend, user, cid, "a", form) as before:
            await before.say("form")
            call = await before.device.call()
        async with page(backend, user, cid, "a") as reloaded:  # its components mount later
            await reloaded.device.call(call["id"], "awaiting_consent")
            await reloaded.device.ask("tools", tools=[form])
            await reloaded.device.ask("consent", call_id=call["id"], decision="allow_once")
            await reloaded.device.answer(call["id"], output="filled")
            assert await watcher.answer() == "filled"
            await reloaded.say("form")
            waiting = await reloaded.device.call(state="awaiting_consent")
        assert await watcher.answer() == "not_implemented"
        ended = await bridge.get(waiting["id"])
        assert (ended.finished_at - ended.created_at).total_seconds() >= 10
        await watcher.say("Tools?", page_id="a")
        assert await watcher.answer() == "beep:install"
    assert len(chat_redis.client.keys(f"*:tools:*{user}")) == 1  # the install's own


async def test_a_page_that_navigates_brings_new_tools_and_fails_calls_to_the_old(
    backend, bridge, user, cid
):
    async def agent(turn):
        old = await turn.call("pay")
        return f"{old.call.error.code} {[tool.name for tool in await turn.refresh_tools()]}"

    async with running(agent, bridge), page(backend, user, cid, "a", of_page("pay")) as tab:
        await tab.say("Go")
        await tab.device.call()
        await tab.device.ask("tools", tools=[of_page("edit")])
        assert await tab.answer() == "not_implemented ['edit']"


async def test_tools_declared_just_before_a_result_are_there_when_it_is_read(
    backend, bridge, user, cid
):
    async def agent(turn):
        await turn.call("go")
        return str(len(await turn.refresh_tools()))

    # Each schema is new, so checking them all takes far longer than a result does.
    schemas = (
        {"type": "object", "properties": {f"{user}{n}": {"pattern": "a+"}}} for n in range(100)
    )
    tools = [of_page(f"t{n}", parameters=schema) for n, schema in enumerate(schemas)]
    async with running(agent, bridge), page(backend, user, cid, "a", of_page("go")) as tab:
        await tab.say("Go")
        call = await tab.device.call()
        claim = await tab.device.claim(call["id"])
        await tab.device.send({"type": "tools", "tools": tools})
        await tab.device.ask("result", call_id=call["id"], claim_id=claim)
        assert await tab.answer() == "100"


async def test_a_page_tool_without_a_page_is_rejected(backend, bridge, user):
    async with socket_device(backend, user, "browser", [of_page("pay"), "beep"]) as device:
        (rejection,) = device.welcome["rejected"]
        assert "`page_id`" in rejection["message"]
        assert [tool.name for tool in await bridge.tools(user)] == ["beep"]


async def test_erasing_a_user_leaves_no_page(backend, chat_redis, bridge, user, cid):
    async with page(backend, user, cid, "gone", of_page("pay")):
        pass
    async with page(backend, user, cid, "open", of_page("pay")):
        await bridge.erase_user(user)
    assert chat_redis.client.keys(f"*{user}*") == []


async def test_the_catalog_can_make_a_tool_a_pages_and_the_quota_covers_pages(tmp_path, user, cid):
    catalog, flags = [of_page("pay")], ("--max-device-bytes-per-user", "50000")
    with private_backend(tmp_path, *flags, catalog=catalog) as backend:
        async with (
            backend.bridge() as bridge,
            running(obedient, bridge),
            page(backend, user, cid, "a", "pay", api=2) as tab,
        ):
            assert await bridge.tools(user, "never-connected") == await bridge.tools(user) == []
            with pytest.raises(Refused, match="unknown_tool"):
                await bridge.submit("pay", user_id=user, install_id="never-connected")
            await tab.say("pay")
            await tab.device.answer((await tab.device.call())["id"], output="paid")
            assert await tab.answer() == "paid"
            large = [of_page(name, description="x" * 30_000) for name in "ab"]
            for tools, answer in [(large[:1], None), (large[1:], None), (large, "quota_exceeded")]:
                assert (await tab.device.ask("tools", tools=tools)).get("code") == answer


@pytest.mark.parametrize("attempts", [1, 5])
async def test_an_idempotent_tool_gets_as_many_attempts_as_it_sets(backend, bridge, user, attempts):
    form = {"name": "form", "idempotent": True, "attempts": attempts}
    async with socket_device(backend, user, "browser", [form, {"name": "b", "attempts": 2}]) as tab:
        assert "idempotent" in tab.welcome["rejected"][0]["message"]
        call = await bridge.submit("form", user_id=user)
        claims = [
            await tab.ask("claim", call_id=call.id, claim_id=f"c{n}", replaces=f"c{n - 1}")
            for n in range(attempts + 1)
        ]
    assert [claim.get("code") for claim in claims] == [None] * attempts + ["call_ended"]
    assert (await bridge.get(call.id)).error.code == "interrupted"


async def test_a_python_worker_can_be_a_page():
    def window(title):
        worker = Worker()
        worker.tool(lambda: title, name="title", scope="page")
        return worker

    async with testing.sandbox() as box:
        await box.add_agent(obedient)
        windows = [await box.add_device(window(title), page_id=title) for title in ("a", "b")]
        assert [(await each.chat().send("title")).text for each in windows] == ["a", "b"]


async def test_a_page_claims_its_calls_itself(backend, bridge, user, cid):
    form = of_page("form", idempotent=True)
    async with running(obedient, bridge), page(backend, user, cid, "a", form, api=2) as tab:
        await tab.device.ask("ready", slots=1)
        await tab.say("form")
        frame = await tab.device.frame(lambda frame: "call" in frame)
        assert (frame["type"], frame["call"]["state"]) == ("call", "queued")
