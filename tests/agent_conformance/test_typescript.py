"""What only the TypeScript SDK has, or has to do for itself."""

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.agent_conformance.driver import Thrown, thrown_by
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def sdk(launch):
    with launch("typescript") as running:
        yield running


async def test_a_misspelt_option_is_named_with_the_right_one(sdk, remote, backend, user):
    with pytest.raises(Thrown, match=r"SetupError: call has no option `user_id`\. Write `userId`"):
        await remote.call("echo", {}, as_written={"user_id": user})
    with pytest.raises(Thrown, match="Write `apiKey`"):
        await sdk.bridge(backend.url, as_written={"api_key": "key"})
    with pytest.raises(Thrown, match="takes its options as an object"):
        await remote.tools(user)
    with pytest.raises(Thrown, match="`concurrency` must be from 1"):
        await remote.run_agent(concurrency=0)
    assert await thrown_by(remote.delete_conversation("..")) == "bad_request"


async def test_the_settings_come_from_the_environment_or_are_missed(sdk, launch, backend, user):
    with pytest.raises(Thrown, match="SetupError: There is no API key"):
        await sdk.bridge(backend.url, api_key=None)
    key = backend.env["TOOLBRIDGE_API_KEY"]
    with launch("typescript", TOOLBRIDGE_URL=backend.url, TOOLBRIDGE_API_KEY=key) as other:
        assert await (await other.bridge(None, api_key=None)).installs(user) == []


@pytest.mark.parametrize(
    ("status", "body", "kind"),
    [
        (200, "<html>", "SetupError"),
        (200, "{}", "SetupError"),
        (404, "Not found", "SetupError"),
        (301, "", "SetupError"),
        (413, "", "too_large"),
        (502, "<html>", "unavailable"),
    ],
)
async def test_another_server_is_not_taken_for_a_backend(sdk, status, body, kind):
    levels = []

    async def answer(request):
        levels.append(request.headers["toolbridge-api"])
        return web.Response(status=status, text=body, headers={"location": "/elsewhere"})

    async with RawTestServer(answer) as server:
        remote = await sdk.bridge(str(server.make_url("")), retry_for=0)
        assert await thrown_by(remote.call("echo", {}, user_id="mia")) == kind
    assert levels == ["2"]


async def test_a_silent_socket_is_given_up(launch, proxy, bridge, device, user):
    with launch("typescript", HURRY=60) as sdk:
        calling = (await sdk.bridge(proxy.url)).call("echo", {}, user_id=user)
        call = await device.call()
        proxy.go_half_open()
        await device.answer(call["id"], output="heard")
        assert (await calling)["output"] == "heard"
        proxy.replies_flow.clear()
        with pytest.raises(Thrown, match=r"unavailable: .*no answer in time"):
            await (await sdk.bridge(proxy.url, retry_for=0.1)).installs(user)


async def test_an_abort_can_cancel_a_call_whose_id_never_came(remote, bridge, device, user):
    for cancels, state in ((False, "queued"), (True, "cancelled")):
        options = {"conversation_id": f"{user}é", "cancel_on_abort": cancels}
        calling = remote.call("echo", {}, user_id=user, **options)
        call = await device.call(state="queued")
        await calling.abort()
        assert (await bridge.get(call["id"])).state == state


async def test_an_agent_that_ignores_a_stop_gives_up_its_place(sdk, remote, chat):
    running = remote.run_agent(name=chat.agent, concurrency=1)
    await chat.send()
    stopped = await sdk.turn(chat.id)
    await chat.bridge.stop_turn(chat.id)
    await chat.send("Again")
    turn = await sdk.turn(chat.id)
    assert await thrown_by(stopped.say("Late")) == "not_claimed"
    await turn.say("\ud83d", "\ude00")  # one character, cut in two
    await turn.finish(None)
    assert (await chat.reply()).text == "😀"
    await running.abort()


async def test_an_agent_says_at_once_that_no_backend_answers(sdk, proxy, chat):
    proxy.cut()
    running = (await sdk.bridge(proxy.url, retry_for=3600)).run_agent(name=chat.agent)
    await eventually(lambda: f"No backend answers at {proxy.url}" in sdk.log.read_text())
    await running.abort()


async def test_on_error_is_given_the_error_and_may_itself_throw(sdk, remote, chat):
    running = remote.run_agent(name=chat.agent, on_error=True)
    await chat.send()
    await (await sdk.turn(chat.id)).crash("all of it")
    assert await sdk.answer(f"error-{chat.id}") == "all of it"
    assert (await chat.reply("failed")).error == "The agent failed (TypeError)."
    await running.abort()
