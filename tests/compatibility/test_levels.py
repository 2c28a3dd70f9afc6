"""Each client gets the codes of the level that it states, and old and new work side by side."""

import asyncio
import contextlib
import json
import math
import sys
from datetime import UTC, datetime
from pathlib import Path

import aiohttp
import msgspec
import pytest

from tests.conversations.support import chatting, running
from tests.support.backend import API_KEY, Backend
from tests.support.devices import hello_with, open_socket
from tests.support.in_process import in_process_backend, raising
from tests.support.processes import clean_environment
from tests.support.release import unpack_release
from tests.support.waiting import soon
from toolbridge import (
    CallError,
    DeadLetter,
    FeedEvent,
    Refusal,
    Refused,
    SetupError,
    Worker,
    run_agent,
)
from toolbridge.agent.observations import observe
from toolbridge.core.calls import history
from toolbridge.core.calls.service import Calls
from toolbridge.ledger.bus import streams
from toolbridge.ledger.calls import device_side
from toolbridge.ledger.feed import events
from toolbridge.ledger.installs import grants, registry
from toolbridge.protocol.calls import TimelineEntry
from toolbridge.protocol.errors import HTTP_STATUS, ErrorBody
from toolbridge.protocol.frames import BACKEND_FRAMES

each_level = pytest.mark.parametrize(
    ("code", "level", "sent", "status"),
    [
        ("internal", None, "unavailable", 503),
        ("internal", 2, "internal", 500),
        ("quota_exceeded", None, "too_large", 413),
        ("quota_exceeded", 3, "quota_exceeded", 429),
    ],
)
each_transport = pytest.mark.parametrize("transport", ["websocket", "http"])


@pytest.fixture
async def local(tmp_path):
    async with in_process_backend(tmp_path) as running:
        yield running


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"))


def stating(level):
    return {"Toolbridge-Api": str(level)} if level else {}


async def refuse_on_the_bus(backend, code):
    """Leaves a dead letter and a feed event, and returns the feed's position before that."""
    async with backend.bridge() as bridge:
        position = await bridge.feed_position()
    store = backend.hub.store
    await streams.add_dead_letter(store, "e", Refused(code, "No."), "{}", key=None, replayable=True)
    await events.append_refusal_to_feed(store, Refusal(code, "No."))
    return position


async def test_a_backend_states_its_level_and_lets_pages_state_theirs(backend):
    assert await backend.request("GET", "/v1/version", key=None) == (200, {"api": 2})
    preflight = {
        "origin": "https://app.example.com",
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization,toolbridge-api",
    }
    async with aiohttp.request("OPTIONS", f"{backend.url}/v1/device", headers=preflight) as answer:
        assert answer.status == 200
        assert "toolbridge-api" in answer.headers["access-control-allow-headers"]


@each_level
async def test_the_agent_api_speaks_at_the_clients_level(
    local, monkeypatch, code, level, sent, status
):
    async def timeline_of(*_):
        return [TimelineEntry(at=datetime.now(UTC), event="refused", code=code)]

    headers = stating(level)
    position = await refuse_on_the_bus(local, code)
    monkeypatch.setattr(Calls, "submit", raising(Refused(code, "No.")))
    monkeypatch.setattr(history, "timeline_of", timeline_of)
    request = {"user_id": "mia", "tool": "echo"}

    answer = await local.request("POST", "/v1/calls", request, headers=headers)
    assert answer == (status, {"error": {"code": sent, "message": "No."}})
    _, batch = await local.request("POST", "/v1/calls/batch", {"calls": [request]}, headers=headers)
    assert json.loads(batch.removeprefix("data: "))["error"]["code"] == sent
    assert local.hub.refusals == {code: 2}
    _, page = await local.request("GET", "/v1/dead-letters", headers=headers)
    assert [letter["code"] for letter in page["dead_letters"]] == [sent]
    _, noted = await local.request("GET", "/v1/calls/any/timeline", headers=headers)
    assert [entry["code"] for entry in noted["timeline"]] == [sent]
    headers |= {"authorization": f"Bearer {API_KEY}", "last-event-id": position}
    async with aiohttp.request("GET", f"{local.url}/v1/feed", headers=headers) as feed:
        event = await soon(feed.content.readuntil(b"\n\n"))
    assert json.loads(event.partition(b"data: ")[2])["error"]["code"] == sent


@each_level
async def test_frames_are_refused_at_the_devices_level(
    local, monkeypatch, code, level, sent, status
):
    token = await local.token("mia", "phone")
    hello = hello_with([], token=token, **({"api": level} if level else {}))
    monkeypatch.setattr(grants, "read_grants", raising(Refused(code, "No.")))
    async with open_socket(f"{local.url}/v1/device") as device:
        await device.send(hello)
        await device.welcomed()
        assert device.welcome["api"] == 2
        assert (await device.ask("grants"))["code"] == sent
    answer = await local.request(
        "POST", "/v1/device", {"type": "grants"}, key=token, headers=stating(level)
    )
    assert (answer[0], answer[1]["code"]) == (status, sent)

    monkeypatch.setattr(registry, "connect", raising(Refused(code, "No.")))
    async with open_socket(f"{local.url}/v1/device") as device:
        await device.send(hello)
        assert (await device.frame(lambda frame: True))["code"] == sent
        assert await device.close_code() == {500: 1011, 503: 1013}.get(status, 1008)
    answer = await local.request("POST", "/v1/device", hello, key=token)
    assert (answer[0], answer[1]["code"]) == (status, sent)
    answer = await local.request("GET", "/v1/device/calls", key=token, headers=stating(level))
    assert (answer[0], answer[1]["error"]["code"]) == (status, sent)


@pytest.mark.parametrize("stated", ["", "1", "0", "-2", "two", "2.0", "9" * 5000])
async def test_a_header_that_holds_no_newer_level_means_level_1(local, monkeypatch, stated):
    monkeypatch.setattr(grants, "read_grants", raising(Refused("internal", "No.")))
    headers = {"Toolbridge-Api": stated}
    assert (await local.request("GET", "/v1/grants", headers=headers, user_id="mia"))[0] == 503


def test_a_code_from_a_later_release_decodes_as_a_failure():
    refusal = {"code": "from_later", "message": "No."}
    letter = {"id": "1-0", "at": "2026-01-01T00:00:00Z", "event": "{}", "replayable": False}

    def decoded(value, shape):
        return msgspec.json.decode(json.dumps(value), type=shape)

    errors = [
        decoded({"error": refusal}, ErrorBody).error.as_error(),
        BACKEND_FRAMES.decode(json.dumps({"type": "refused", **refusal})).as_error(),
        decoded({"type": "bus.refused", "error": refusal}, FeedEvent).error,
        decoded(refusal, CallError),
        decoded(letter | refusal, DeadLetter),
    ]
    assert [error.code for error in errors] == ["from_later"] * 5
    told = observe(errors[0])
    assert (told.is_error, told.text) == (True, "Error (from_later): No. The tool may have run.")


@each_transport
async def test_a_worker_takes_an_unknown_code_as_a_failure(local, monkeypatch, tmp_path, transport):
    settle, refusals = device_side.settle, [Refused("from_later", "No.")]

    def settle_after_a_refusal(*arguments, **options):
        return (raising(refusals.pop()) if refusals else settle)(*arguments, **options)

    monkeypatch.setattr(device_side, "settle", settle_after_a_refusal)
    monkeypatch.setitem(HTTP_STATUS, "from_later", 409)
    worker = Worker()
    worker.tool(lambda text: text, name="echo")
    options = {"token": await local.token("mia", "laptop"), "transport": transport}
    async with local.bridge() as bridge, worker.running(local.url, state_dir=tmp_path, **options):
        first, second = [await soon(bridge.call("echo", {"text": t}, user_id="mia")) for t in "ab"]
    assert (first.state, "from_later" in first.error.message) == ("failed", True)
    assert second.output == "b"


@each_transport
async def test_the_first_releases_clients_outlast_faults_of_todays_backend(
    local, release, monkeypatch, tmp_path, transport
):
    settle, faults = device_side.settle, [Refused("internal", "No.")]

    def settle_after_a_fault(*arguments, **options):
        return (raising(faults.pop()) if faults else settle)(*arguments, **options)

    monkeypatch.setattr(device_side, "settle", settle_after_a_fault)
    monkeypatch.setattr(grants, "read_grants", raising(RuntimeError()))
    position = await refuse_on_the_bus(local, "internal")
    program = await asyncio.create_subprocess_exec(
        *(sys.executable, Path(__file__).with_name("released_program.py")),
        *(local.url, API_KEY, transport, tmp_path / "state", position),
        env=clean_environment(PYTHONPATH=release),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        printed, _ = await soon(program.communicate())
    finally:
        with contextlib.suppress(ProcessLookupError):
            program.kill()
    assert json.loads(printed) == {
        "module": str(release / "toolbridge/__init__.py"),
        "output": "hi",
        "route": "unavailable",
        "letters": ["unavailable"],
        "feed": "unavailable",
    }
    assert not faults


RELEASED_AGENT = """
import sys, toolbridge
with toolbridge.BlockingBridge(sys.argv[1], api_key=sys.argv[2]) as bridge:
    print(bridge.call("build", user_id="mia").output, toolbridge.__file__)
"""


async def test_the_first_releases_agent_gets_a_streaming_tools_result(local, release, tmp_path):
    worker = Worker()

    @worker.tool
    def build():
        yield "compiling"
        return "built"

    async with worker.running(local.url, token=await local.token("mia", "pc"), state_dir=tmp_path):
        program = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", RELEASED_AGENT, local.url, API_KEY),
            env=clean_environment(PYTHONPATH=release),
            stdout=asyncio.subprocess.PIPE,
        )
        printed, _ = await soon(program.communicate())
    assert printed.decode().split() == ["built", str(release / "toolbridge/__init__.py")]


async def test_the_first_releases_device_gets_the_catalogs_scope(release, own_redis, tmp_path):
    script = """
import asyncio, sys, toolbridge
async def main(url, api_key, state_dir):
    asked = []
    worker = toolbridge.Worker(on_consent=lambda call: asked.append(call) or "allow_always")
    worker.tool(lambda path: path, name="read")
    async with toolbridge.Bridge(url, api_key=api_key) as bridge:
        token = await bridge.token("mia", "laptop")
        async with worker.running(url, token=token, state_dir=state_dir):
            for path in "aaba":
                assert (await bridge.call("read", {"path": path}, user_id="mia")).output == path
            print(len(asked), len(await worker.grants()), toolbridge.__file__)
asyncio.run(main(*sys.argv[1:]))
"""
    catalog = [{"name": "read", "consent": {"message": "Read?", "remember": "arguments"}}]
    with Backend(tmp_path, own_redis.url, catalog=catalog) as backend:
        program = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", script, backend.url, API_KEY, tmp_path / "state"),
            stdout=asyncio.subprocess.PIPE,
            env=clean_environment(PYTHONPATH=release),
        )
        printed, _ = await soon(program.communicate())
    assert printed.decode().split()[-3:] == ["2", "2", str(release / "toolbridge/__init__.py")]


async def test_todays_clients_work_on_the_first_releases_backend(release, own_redis, tmp_path):
    old = Backend(tmp_path, own_redis.url)
    old.env["PYTHONPATH"] = str(release)
    with old:
        assert (await old.request("GET", "/v1/version"))[0] == 404
        async with old.bridge() as bridge:
            for transport in ("websocket", "http"):
                worker = Worker()
                worker.tool(lambda text: text, name="echo", idempotent=True)
                options = {"token": await bridge.token(transport, "laptop"), "transport": transport}
                async with worker.running(old.url, state_dir=tmp_path / transport, **options):
                    calls = (bridge.call("echo", {"text": t}, user_id=transport) for t in "ab")
                    first, second = await soon(asyncio.gather(*calls))
                assert (first.output, second.output) == ("a", "b")
                assert (await bridge.get(first.id, wait=math.inf)).state == "completed"
            with pytest.raises(Refused, match="unknown_tool"):
                await bridge.call("absent", user_id="mia")
            await check_what_is_too_new(old, bridge, tmp_path)


async def check_what_is_too_new(old, bridge, folder):
    async def agent(turn):
        for feature in (
            turn.emit("card"),
            turn.remember(1),
            turn.call("echo", follow_up=True),
            bridge.conversations("mia"),
            bridge.send_message("c", "Hi", user_id="mia", context=1),
            bridge.regenerate("c"),
            bridge.delete_conversation("c"),
            run_agent(agent, bridge, name="sales"),
        ):
            with pytest.raises(Refused, match="too old"):
                await feature
        return "Checked"

    await bridge.send_message("c", "Hi", user_id="http", install_id="laptop")
    async with running(agent, bridge), chatting(old, "http", "c", "phone") as person:
        assert await person.answer() == "Checked"
    page = Worker()
    page.tool(lambda: 1, name="fill", scope="page")
    with pytest.raises(SetupError, match="too old"):
        await page.run(old.url, token=await bridge.token("mia", "a"), page_id="a", state_dir=folder)
    for scope in ({"remember": "arguments"}, {"remember_for": 60}):
        narrow = Worker()
        narrow.tool(lambda: 1, name="read", consent={"message": "Read?", **scope})
        with pytest.raises(SetupError, match=r"`remember`.*too old"):
            await narrow.run(old.url, token=await bridge.token("mia", "a"), state_dir=folder)
