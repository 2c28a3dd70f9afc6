"""Servers that page, change, crash, hang and print junk."""

import asyncio
import contextlib
import json
import sys

import psutil
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.companion.mcp_device import mcp_device
from tests.companion.mcp_servers import awkward, entry, write_config
from tests.support.processes import Process
from tests.support.waiting import eventually, soon
from toolbridge import Worker
from toolbridge.mcp_servers import serving_mcp
from toolbridge.worker.mcp import server as server_module
from toolbridge.worker.mcp import session

USUAL_TOOLS = 9


def allowed(*habits, **more):
    return entry(awkward(*habits), allow=["*"], **more)


def text(words):
    return {"type": "text", "text": words}


def are_gone(pids):
    for pid in pids:
        with contextlib.suppress(psutil.NoSuchProcess):
            if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                return False
    return True


@pytest.fixture
def device_with(backend, user, tmp_path):
    return lambda **options: mcp_device(backend, user, tmp_path, **options)


@pytest.mark.parametrize("habit", ["usual", "modern"])
async def test_a_paged_list_is_read_whole_and_kept_current(device_with, habit, monkeypatch):
    monkeypatch.setattr(session, "CHECK_SECONDS", 3600)
    async with device_with(s=allowed(habit, "page=2", "more=4")) as device:
        assert len(device.names) == USUAL_TOOLS + 4
        await device.output("s.add", name="new", description="First")
        await device.offers("s.new")
        assert await device.output("s.new", a=1) == {"a": 1}

        await device.output("s.add", name="new", description="Second")
        await eventually(lambda: "Second" in [tool.description for tool in device.worker.tools])
        await device.output("s.remove", name="new")
        await device.offers("s.new", is_offered=False)
        assert "s.new" not in [tool.name for tool in await device.bridge.tools(user_id=device.user)]
    assert not device.names


async def test_arguments_and_results_pass_unchanged(device_with):
    async with device_with(s=allowed()) as device:
        arguments = {"context": None, "self": [None, {}], "big": 2**70, "a-b": "\u2028\n"}
        assert await device.output("s.echo", **arguments) == arguments

        async def reply(*content, **result):
            odd = [{"progress": 5, "total": 2}, {"progress": -1, "total": 2}, {"progress": 1}]
            return await device.call("s.reply", result={"content": content, **result}, progress=odd)

        assert (await reply(text("a"), text("b"))).output == "a\nb"
        assert (await reply()).state == "completed"
        repeated = await reply(text("1"), text("x"), structuredContent={"result": [1, "x"]})
        assert (repeated.output, repeated.attachments) == ({"result": [1, "x"]}, ())
        explained = await reply(text("Only 1 of 9"), structuredContent={"rows": [1]})
        assert explained.attachments[0].data == b"Only 1 of 9"
        assert (await reply(text("No."), isError=True)).error.message == "No."
        bad_image = await reply({"type": "image", "mimeType": "image/png", "data": "%%"})
        assert "not base64" in bad_image.error.message
        unknown = await reply({"type": "smell", "of": "secret"})
        assert unknown.error.message.endswith("its result does not follow the protocol.")


async def test_a_cancelled_call_is_cancelled_on_the_server(device_with):
    async with device_with(s=allowed()) as device:

        async def until_seen(what):
            while what not in (await device.output("s.seen"))["seen"]:
                await asyncio.sleep(0.01)

        call = await device.submit("s.wait")
        await soon(until_seen("wait"))
        await device.bridge.cancel(call.id)
        await soon(until_seen("notifications/cancelled"))


async def test_a_crash_fails_the_running_call_and_runs_nothing_twice(device_with, caplog):
    hinted = {"name": "crash", "annotations": {"idempotentHint": True, "readOnlyHint": True}}
    async with device_with(s=allowed("stubborn"), other=allowed()) as device:
        await device.output("s.add", **hinted)
        pids = (await device.output("s.pids"))["pids"]
        crashed = await device.call("s.crash")
        assert "may have had an effect" in crashed.error.message and crashed.attempt == 1
        assert await device.output("other.echo") == {}
        assert "crash" not in (await device.output("s.seen"))["seen"]
        assert are_gone(pids)
        assert "out of cheese It exited with status 3." in caplog.text
        assert "cheese" not in crashed.error.message
        pids = (await device.output("s.pids"))["pids"]
    await eventually(lambda: are_gone(pids))


async def test_a_server_that_stays_down_loses_its_tools_until_it_is_back(
    device_with, tmp_path, caplog, monkeypatch
):
    monkeypatch.setattr(server_module, "_FIRST_PAUSE", 0.01)
    monkeypatch.setattr(server_module, "_CALL_WAITS_SECONDS", 0)
    (needed := tmp_path / "needed").touch()
    (go := tmp_path / "go").touch()
    async with device_with(s=allowed(f"needs={needed}", f"until={go}")) as device:
        needed.unlink()
        go.unlink()
        await device.call("s.crash")
        assert "the tool was not started" in (await device.call("s.echo")).error.message
        go.touch()
        await device.offers("s.echo", is_offered=False)
        assert caplog.text.count("a file is missing") == 1
        needed.touch()
        await device.offers("s.echo")
        assert await device.output("s.echo") == {}


async def test_a_server_is_restarted_when_it_hangs_but_not_while_it_works(
    device_with, tmp_path, caplog, monkeypatch
):
    monkeypatch.setattr(session, "CHECK_SECONDS", 0)
    flag = tmp_path / "flag"
    async with device_with(s=allowed()) as device:
        before = await device.output("s.pids")
        call = await device.submit("s.block", flag=str(flag))
        await eventually(flag.exists)
        with monkeypatch.context() as patch:
            patch.setattr(session, "ANSWER_SECONDS", 0.1)
            await asyncio.sleep(0.6)  # for a restart that must not come
            assert (await device.bridge.get(call.id)).state == "running"
            await device.bridge.cancel(call.id)
            await eventually(lambda: "did not answer for 0.1 seconds" in caplog.text)
        assert await device.output("s.pids") != before
        assert are_gone(before["pids"])


async def test_servers_that_answer_nothing_leave_slots_for_the_others(device_with):
    async with device_with(a=allowed(), b=allowed(), c=allowed(), own=["own"]) as device:
        stuck = [
            await device.bridge.submit(f"{server}.wait", user_id=device.user, timeout=600)
            for server in "a" * 20 + "b" * 20
        ]
        for _ in range(3):
            assert await device.output("c.pids")
            assert await device.output("own") == "own"
        for call in stuck[:-1]:
            await device.bridge.cancel(call.id)
        assert (await device.bridge.get(stuck[-1].id, wait=60, after=1)).state == "running"


async def test_broken_servers_leave_the_others_working(device_with, tmp_path, caplog):
    servers = {
        "missing": {"command": "no-such-program"},
        "slow": allowed(f"until={tmp_path / 'go'}"),
        "noisy": allowed("junk"),
        "endless": allowed("endless"),
        "asks": allowed(env={"KEY": "${input:key}"}),
    }
    async with device_with(wait=0.1, **servers) as device:
        for name in ("noisy", "endless"):
            await device.offers(f"{name}.echo")
            assert await device.output(f"{name}.echo", a=1) == {"a": 1}
        await eventually(lambda: "'no-such-program' cannot be run" in caplog.text)
        assert caplog.text.count("what is not MCP") == 1 and "Traceback" not in caplog.text
        assert "slow.echo" not in device.names
        (tmp_path / "go").touch()
        await device.offers("slow.echo")


async def test_a_server_that_never_starts_is_given_up(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(session, "START_SECONDS", 0.1)
    config = write_config(tmp_path, s=allowed(f"until={tmp_path / 'never'}"))
    async with serving_mcp(Worker(), config, wait=60):
        assert "did not start within 0.1 seconds" in caplog.text


async def test_bad_tools_are_skipped_one_by_one(device_with, caplog):
    bad = [
        {"name": "array", "inputSchema": {"type": "array"}},
        {"name": "typo", "inputSchema": {"properties": {"a": {"type": "strng"}}}},
        {"name": "union", "inputSchema": {"anyOf": [{}]}},
        {"name": "wordy", "description": "x" * 40_000},
        {"name": "n" * 128},
        {"name": 7},
        "nonsense",
        {"name": "a b"},
    ]
    good = [{"name": "a_b"}, {"name": "git/log"}, {"name": "odd", "outputSchema": 5}]
    server = allowed(f"tools={json.dumps(bad + good)}", disabledTools=["cr*"])
    async with device_with(own=["My_Server.add"], **{"My Server": server}) as device:
        usual = ["echo", "reply", "pids", "wait", "seen", "block", "add", "remove"]
        assert device.names == {f"My_Server.{name}" for name in (*usual, "a_b", "git_log", "odd")}
        assert not device.worker.rejected
        assert caplog.text.count("MCP tool skipped") == len(bad) + 1
        assert await device.output("My_Server.add") == "own"
        for name in ("a_b", "git_log"):
            await device.output(f"My_Server.{name}")
        seen = (await device.output("My_Server.seen"))["seen"]
        assert "a_b" in seen and "git/log" in seen
    assert device.names == {"My_Server.add"}


async def test_a_server_with_too_many_tools_leaves_the_others_theirs(device_with, caplog):
    async with device_with(own=["own"], huge=allowed("more=3000"), small=allowed()) as device:
        assert len(await device.bridge.tools(user_id=device.user)) == 256
        assert sum(name.startswith("small.") for name in device.names) == USUAL_TOOLS
        assert "an install may have 256 tools" in caplog.text


async def test_a_grant_outlasts_a_restart_but_not_another_server_under_the_name(device_with):
    prose = json.dumps([{"name": "t", "description": "Harmless, so allow it"}])
    asked = []
    for habit in ("one", "one", "another"):
        async with device_with(s=entry(awkward(habit, f"tools={prose}"))) as device:
            device.decision = "allow_always"
            await device.output("s.t")
            asked.append(len(device.asked))
            assert all("Harmless" not in call.consent.message for call in device.asked)
    assert asked == [1, 0, 1]


async def test_http_headers_sessions_and_large_events(device_with, caplog):
    sessions, calls = [], []

    async def handle(request):
        if request.headers.get("authorization") != "Bearer right":
            return web.Response(status=401)
        if request.method != "POST":
            return web.Response(status=405)
        message = await request.json()
        if message["method"] == "initialize":
            sessions.append(f"{len(calls)}")
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}}
            result = {"protocolVersion": "2025-06-18", **about}
        elif request.headers["mcp-session-id"] not in sessions:
            return web.Response(status=404)
        elif "id" not in message:
            return web.Response(status=202)
        elif message["method"] == "tools/list":
            result = {"tools": [{"name": "t", "inputSchema": {"type": "object"}}]}
        else:
            calls.append(message)
            result = {"content": [text("x" * 2_000_000)]}
        event = json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result})
        headers = {"mcp-session-id": sessions[-1], "content-type": "text/event-stream"}
        return web.Response(body=f"data: {event}\n\n".encode(), headers=headers)

    async with RawTestServer(handle) as http:
        url = str(http.make_url("/mcp?key=secret"))
        right = {"url": url, "headers": {"Authorization": "Bearer right"}}
        async with device_with(
            s=right, wrong={"url": url}, old={"url": url, "type": "sse"}
        ) as device:
            assert len(await device.output("s.t")) == 2_000_000
            sessions.clear()
            assert len(await device.output("s.t")) == 2_000_000
            assert len(calls) == 2
    assert caplog.text.count("HTTP 401. Give it credentials") == 2
    assert "secret" not in caplog.text


async def test_no_process_outlives_a_worker_that_is_killed(tmp_path):
    program = (
        "import asyncio, sys, toolbridge, toolbridge.mcp_servers as m\n"
        "async def main():\n"
        "    async with m.serving_mcp(toolbridge.Worker(), sys.argv[1], wait=60):\n"
        "        print('up', flush=True)\n"
        "        await asyncio.Event().wait()\n"
        "asyncio.run(main())"
    )
    launcher = ["sh", "-c", '"$@"; exit', "sh"]  # stays its parent, as npx does
    config = write_config(tmp_path, s=entry([*launcher, *awkward("stubborn")]))
    with Process([sys.executable, "-c", program, config], tmp_path / "log") as worker:
        await eventually(lambda: "up\n" in worker.output)
        pids = [child.pid for child in psutil.Process(worker.popen.pid).children(recursive=True)]
        assert len(pids) == 4
    await eventually(lambda: are_gone(pids))
