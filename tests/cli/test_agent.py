"""`toolbridge agent`."""

import json

from aiohttp import web
from aiohttp.test_utils import TestServer as WebServer

from tests.cli.terminal import Command, Terminal
from tests.support.backend import Backend
from tests.support.devices import socket_device

AGENT = """
async def answer(turn):
    result = await turn.call("ping")
    return f"{result.output} from {[tool.name for tool in turn.tools]}"
"""


async def test_an_agent_that_is_stopped_hands_its_turn_and_call_to_the_next(tmp_path, own_redis):
    (tmp_path / "mine.py").write_text(AGENT)
    with Backend(tmp_path, own_redis.url) as backend:
        terminal = Terminal.of(backend, tmp_path)
        command = ("agent", "mine:answer", "--tool-names", "ping", "--turn-lease", 600)
        async with socket_device(backend, "mia", "phone", ["ping", "other"]) as device:
            await device.ask("message", conversation_id="c", id="m1", text="Hello")
            await device.ask("follow", conversation_id="c")
            with Command(terminal, *command) as first:
                call = await device.call(state="queued")
                assert first.stop() == 0
            with Command(terminal, *command, "--url", own_redis.url):
                await device.answer(call["id"], output="pong")
                reply = await device.frame(is_reply)
    assert reply["entry"]["text"] == "pong from ['ping']"


async def test_an_ag_ui_agent_is_reached_with_its_token_and_instructions(tmp_path, own_redis):
    requests = []

    async def greet(request):
        requests.append((request.headers["authorization"], await request.text()))
        run = {"threadId": "t", "runId": "r"}
        events = [
            {"type": "RUN_STARTED", **run},
            {"type": "TEXT_MESSAGE_CHUNK", "messageId": "a", "role": "assistant", "delta": "Hi"},
            {"type": "RUN_FINISHED", **run},
        ]
        text = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
        return web.Response(text=text, content_type="text/event-stream")

    app = web.Application()
    app.router.add_post("/", greet)
    with Backend(tmp_path, own_redis.url) as backend:
        terminal = Terminal.of(backend, tmp_path)
        terminal.env["TOOLBRIDGE_AG_UI_TOKEN"] = "open-sesame"
        async with WebServer(app) as server, socket_device(backend, "mia", "phone") as device:
            await device.ask("message", conversation_id="c", id="m1", text="Hello")
            await device.ask("follow", conversation_id="c")
            with Command(
                terminal, "agent", "--ag-ui", server.make_url("/"), "--instructions", "Be brief."
            ):
                reply = await device.frame(is_reply)
    ((authorization, body),) = requests
    assert (reply["entry"]["text"], authorization) == ("Hi", "Bearer open-sesame")
    assert "Be brief." in body


def is_reply(frame):
    return frame.get("entry", {}).get("role") == "assistant"


def test_a_function_that_is_not_async_is_refused(tmp_path):
    (tmp_path / "mine.py").write_text("def answer(turn): ...")
    assert "async def" in Terminal(tmp_path).mistake("agent", "mine:answer")
