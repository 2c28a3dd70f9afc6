"""The commands against a real backend and a real `toolbridge worker`."""

import asyncio
import json
import os
import signal
import subprocess
import uuid

import aiohttp
import pytest

from tests.cli.terminal import Command, Terminal
from tests.support.devices import socket_device
from tests.support.processes import PATIENCE, TOOLBRIDGE, clean_environment, free_port
from tests.support.proxy import Proxy
from tests.support.waiting import eventually

TOOLS = '''
import asyncio
from pathlib import Path
from toolbridge import Worker

worker = Worker()

@worker.tool
def echo(value: object = None):
    """[bold]Gives[/bold] it \\x1b[2Jback."""
    return value

@worker.tool
def fail(message: str):
    raise RuntimeError(message)

@worker.tool(consent="May I?")
def private():
    return "secret"

@worker.tool
async def hold(until: str):
    while not Path(until).exists():
        await asyncio.sleep(0.02)
    return "released"
'''


@pytest.fixture(scope="module")
def terminal(backend, tmp_path_factory):
    folder = tmp_path_factory.mktemp("terminal")
    (folder / "my_tools.py").write_text(TOOLS)
    return Terminal.of(backend, folder)


def worker_command(terminal, *flags):
    return Command(
        terminal, "worker", "my_tools:worker", "--state-dir", "state", *flags, ready='"connected"'
    )


@pytest.fixture(scope="module")
def mia(terminal):
    """The flags of a user whose laptop runs the tools."""
    flags = ("--user-id", f"mia-{uuid.uuid4().hex}")
    token = terminal.output("token", *flags, "--install-id", "laptop").strip()
    with worker_command(terminal, "--token", token):
        yield flags


def test_a_call_prints_its_output_unchanged_and_is_listed(terminal, mia):
    value = [2**63, "\x00\x9b\u202e é", []]
    made = terminal.json("call", "echo", "-", *mia, input=json.dumps({"value": value}))
    assert (made["state"], made["install_id"], made["output"]) == ("completed", "laptop", value)
    (row,) = [line for line in terminal.output("calls", *mia).splitlines() if made["id"] in line]
    assert row.split()[-4:] == ["laptop", "echo", "root", "completed"]
    found = terminal.json("calls", *mia, "--caller", "root", "--since", made["created_at"])
    assert [call["id"] for call in found["calls"]] == [made["id"]]


def test_installs_and_tools_are_listed(terminal, mia):
    assert terminal.output("installs", *mia).splitlines()[-1].split()[:2] == ["laptop", "online"]
    listed = terminal.json("tools", *mia, "--format", "anthropic")["tools"]
    assert {tool["name"] for tool in listed if "input_schema" in tool} == {
        "echo",
        "fail",
        "private",
        "hold",
    }


def test_what_a_device_wrote_stays_text(terminal, mia):
    hostile = "[red]x[/red] :smile: \x1b]0;title\x07\x9b2J\u202e"
    done = terminal.run("call", "fail", json.dumps({"message": hostile}), *mia)
    assert done.returncode == 1
    assert r"[red]x[/red] :smile: \u001b]0;title\u0007\u009b2J\u202e" in done.stdout
    assert not set(done.stdout) & set("\x1b\x07\x9b\u202e")
    assert r"[bold]Gives[/bold] it \u001b[2Jback." in terminal.output("tools", *mia)


def test_a_worker_with_no_terminal_denies_and_says_why(terminal, mia):
    done = terminal.run("call", "private", *mia, "--json")
    call = json.loads(done.stdout)
    assert (done.returncode, call["state"]) == (1, "denied")
    assert "terminal" in call["error"]["message"]


async def test_ctrl_c_cancels_the_call_that_was_waited_for(terminal, backend, user):
    async with socket_device(backend, user, "phone", ["ping"]) as device:
        with Command(terminal, "call", "ping", "--user-id", user) as waiting:
            call = await device.call(state="queued")
            waiting.signal(signal.SIGINT)
            await device.call(call["id"], "cancelled")
            assert waiting.popen.wait(PATIENCE) == 1
    assert "cancelled" in waiting.output


async def test_a_worker_on_redis_finishes_its_tool_on_sigterm(terminal, backend, bridge, user):
    flags = ("--url", backend.redis_url, "--user-id", user, "--install-id", "server")
    with worker_command(terminal, *flags) as worker:
        call = await bridge.submit("hold", {"until": user}, user_id=user)
        assert (await bridge.get(call.id, wait=PATIENCE, after=1)).state == "running"
        worker.signal(signal.SIGTERM)
        worker.wait_until(lambda: '"draining"' in worker.output)
        (terminal.folder / user).touch()
        assert worker.popen.wait(PATIENCE) == 0
    assert (await bridge.get(call.id, wait=PATIENCE)).output == "released"


async def test_a_worker_reads_a_token_file_and_serves_metrics(backend, bridge, user, terminal):
    token_file, port = terminal.folder / f"{user}.token", free_port()
    token_file.write_text(await bridge.token(user, "laptop"))
    own = Terminal(terminal.folder, url=backend.url, token_file=token_file, metrics_port=port)
    with worker_command(own) as worker:
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            assert "toolbridge_worker_connected 1" in await response.text()
        assert worker.stop() == 0


async def test_a_worker_outlasts_a_token_file_that_is_empty_or_gone(
    backend, bridge, user, terminal
):
    token_file, token = terminal.folder / f"{user}.token", await bridge.token(user, "laptop")
    token_file.write_text(token)
    async with Proxy(backend.port) as link:
        worker = worker_command(Terminal(terminal.folder, url=link.url, token_file=token_file))
        try:
            await asyncio.to_thread(worker.start)
            token_file.write_text("")
            link.drop_connections()
            await eventually(lambda: "which is empty" in worker.output)
            token_file.unlink()
            await eventually(lambda: "which cannot be read" in worker.output)
            token_file.write_text(token)
            await eventually(lambda: worker.output.count('"connected"') == 2)
        finally:
            worker.kill()


async def test_cancel_shows_on_the_feed(terminal, backend, bridge, user):
    async with socket_device(backend, user, "phone", ["ping"]):
        call = await bridge.submit("ping", user_id=user)
    with Command(terminal, "feed", ready="Following") as feed:
        assert terminal.json("cancel", call.id, "--url", backend.redis_url)["state"] == "cancelled"
        feed.wait_until(lambda: f"{call.id}  " in feed.output)
        assert feed.stop() == 0
    assert "[cancelled]" in feed.output.rpartition(call.id)[2].partition("\n")[0]


async def test_grants_are_listed_and_withdrawn_and_an_install_revoked(
    terminal, backend, bridge, user
):
    tool = {"name": "locate", "consent": {"message": "Share it?"}}
    async with socket_device(backend, user, "phone", [tool]) as device:
        call = await bridge.submit("locate", user_id=user)
        await device.ask("consent", call_id=call.id, decision="allow_always")
    assert "Share it?" in terminal.output("grants", "--user-id", user)
    assert terminal.json("withdraw-grants", "--user-id", user)["grants"][0]["tool"] == "locate"
    assert await bridge.grants(user) == []
    assert terminal.json("revoke", "--user-id", user, "--install-id", "phone") == {"cancelled": 1}


async def test_erasing_a_user_needs_a_yes(terminal, backend, bridge, user):
    async with socket_device(backend, user, "phone", ["ping"]):
        await bridge.submit("ping", user_id=user)
    assert "--yes" in terminal.mistake("erase", user)
    assert terminal.json("erase", user, "--yes") == {"calls": 1, "installs": 1}
    assert await bridge.installs(user) == []


async def test_a_dead_letter_is_read_and_replayed(terminal, backend, bridge, user):
    position = await bridge.feed_position()
    event = {
        "type": "custom_client_tool_invocation",
        "tool": {"name": "ping"},
        "target_user_id": user,
    }
    await backend.request("POST", "/v1/events", event)
    async with asyncio.timeout(PATIENCE):
        async for happened in bridge.feed(position):
            if happened.type == "bus.refused":
                break
    letters = terminal.json("dead-letters")["dead_letters"]
    (letter,) = [each for each in letters if user in each["event"]]
    assert letter["code"] == "unknown_tool"
    async with socket_device(backend, user, "phone", ["ping"]) as device:
        assert letter["id"] in terminal.output("replay", letter["id"])
        assert (await device.call(state="queued"))["tool"] == "ping"


async def test_a_long_output_is_whole_though_its_write_is_interrupted(terminal, backend, user):
    async with socket_device(backend, user, "phone", ["ping"]), backend.bridge() as bridge:
        call = await bridge.submit("ping", {"text": "x" * 200_000}, user_id=user)
    command = [*TOOLBRIDGE, "show", call.id, "--json"]
    env = clean_environment(**terminal.env, PYTHONUNBUFFERED=1)  # as in many containers
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, bufsize=0) as process:
        first = process.stdout.read(1)  # so it is within a write that the pipe cannot hold
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        process.send_signal(signal.SIGCONT)
        assert json.loads(first + process.stdout.readall())["id"] == call.id
