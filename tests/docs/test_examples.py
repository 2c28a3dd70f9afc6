"""Every Python block of the manual runs against a real backend, and does what its page says.

A block is named by its page and its place there. A new one needs a row in one of the tables.
"""

import asyncio
import base64
import re
import runpy
import shlex
import subprocess
import sys
from types import SimpleNamespace

import pytest
import structlog
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.adapters.models import Model, ResponsesModel, Use
from tests.cli.terminal import Command, Terminal
from tests.conversations.support import running
from tests.docs.manual import PAGES, blocks_of
from tests.pairing.support import pairing_backend
from tests.support.backend import API_KEY, Backend
from tests.support.processes import PATIENCE, ROOT, Process, clean_environment
from tests.support.redis_server import RedisServer
from tests.support.waiting import eventually
from toolbridge import Worker, run_agent

EXAMPLES = {
    f"{page.stem}-{place}": code
    for page in PAGES
    for place, code in enumerate(blocks_of(page, "python"), 1)
}
# A pattern for all that each prints.
SCRIPTS = {
    "agents-1": r".*read_battery.*64.*\n",
    "agents-3": r"\[.*'read_battery'.*\]\n",
    "api-1": r"completed 5\n",
    "api-2": r"\[.*'function'.*'read_battery'.*\]\nunknown_tool\n",
    "consent-1": r'(?s).*title: "Groceries"\n.*title: "Diary"\n"Always" .* for 1 hour\.\n.*',
    "conversations-3": r"",
    "files-1": r"(?s).*loud.txt text/plain 5\nHELLO\n.*",
    "keys-1": r"support-bot \{'ticket': 4711\}\nforbidden\n",
    "fleets-1": r"(?s).*phone \{'level': 64\}\n.*",
    "streams-1": r"(?s).*1 Compiling app\n2 Compiling docs\n\{'built': 2\}\n.*",
    "tools-3": r"",  # it holds its own assertions
}
# A tool of each one's `worker`, its arguments and its output.
WORKERS = {
    "tools-1": ("get_location", {"precision": "street"}, {"city": "Oslo"}),
    "tools-2": ("scan", {"pages": 1}, {"pages": 1}),
}
# The name of each one's agent, and a pattern for its reply.
AGENTS = {
    "agents-2": ("answer", r".*read_battery.*64.*"),
    "agents-4": ("answer", r"Your device says .*64.*"),
    "agents-6": ("runner", r'\{"level": ?64\}'),
    "conversations-1": ("answer", r"Let me look\. It is at 64%\."),
    "conversations-2": ("answer", r"This is your search number 1\."),
}
WITH_A_TEST_OF_THEIR_OWN = (
    "README-1",
    "README-2",
    "agents-5",
    "api-3",
    "bus-1",
    "bus-2",
    "pairing-1",
    "tutorial-1",
    "tutorial-2",
)

phone = Worker()


@phone.tool()
def read_battery() -> dict[str, int]:
    """The battery's level."""
    return {"level": 64}


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    """Not the shared one, because the examples name their user and take every turn."""
    folder = tmp_path_factory.mktemp("manual")
    with RedisServer(folder / "redis") as redis, Backend(folder, redis.url) as backend:
        yield backend


@pytest.fixture
def run_example(backend, tmp_path, monkeypatch):
    """Runs a block as a script, on a thread so that it can have an event loop of its own."""
    monkeypatch.setenv("TOOLBRIDGE_URL", backend.url)
    monkeypatch.setenv("TOOLBRIDGE_API_KEY", API_KEY)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    structlog.reset_defaults()  # as in a new process, whatever other tests have configured

    async def run(name):
        script = tmp_path / "example.py"
        script.write_text(EXAMPLES[name], "utf-8")
        return await asyncio.to_thread(runpy.run_path, str(script))

    return run


def test_no_example_is_left_out():
    assert set(EXAMPLES) == {*SCRIPTS, *WORKERS, *AGENTS, *WITH_A_TEST_OF_THEIR_OWN}


def test_the_readmes_three_commands_make_a_call(tmp_path):
    readme = ROOT / "README.md"
    for code in blocks_of(readme, "python"):
        (tmp_path / code.splitlines()[0].removeprefix("# ")).write_text(code, "utf-8")
    lines = blocks_of(readme, "sh")[1].splitlines()
    serve, worker, ask = (shlex.split(line, comments=True) for line in lines)
    assert (serve[0], worker[0], ask[0]) == ("toolbridge", "toolbridge", "python")

    # On any free port, which the others can learn only from the data folder.
    terminal = Terminal(tmp_path, port=0, state_dir=tmp_path / "state")
    with (
        Command(terminal, *serve[1:], ready='"serving"'),
        Command(terminal, *worker[1:], ready='"connected"'),
    ):
        asked = subprocess.run(
            [sys.executable, *ask[1:]],
            cwd=tmp_path,
            env=clean_environment(),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
    assert re.fullmatch(r"completed \d+\n", asked.stdout), asked.stderr


@pytest.mark.parametrize("name", SCRIPTS)
async def test_a_script_prints_what_its_page_says(name, run_example, bridge, capsys):
    async with phone.copy().running(bridge.url, token=await bridge.token("mia", "phone")):
        capsys.readouterr()
        await run_example(name)
        printed = capsys.readouterr().out
    assert re.fullmatch(SCRIPTS[name], printed)


@pytest.mark.parametrize("name", WORKERS)
async def test_a_workers_tool_completes(name, run_example, bridge, user):
    tool, arguments, output = WORKERS[name]
    worker = (await run_example(name))["worker"]
    worker.on_consent = lambda call: True
    async with worker.running(bridge.url, token=await bridge.token(user, "laptop")):
        call = await bridge.submit(tool, arguments, user_id=user)
        call = await bridge.get(call.id, wait=PATIENCE)
    assert (call.state, call.output) == ("completed", output)


@pytest.mark.parametrize("name", AGENTS)
async def test_an_agent_answers_with_the_devices_help(name, run_example, backend, bridge, user):
    variable, expected = AGENTS[name]
    agent = (await run_example(name))[variable]
    message = {"id": "m1", "user_id": user, "install_id": "phone", "text": "How is my battery?"}
    async with phone.copy().running(bridge.url, token=await bridge.token(user, "phone")):
        answering = asyncio.create_task(run_agent(agent, bridge))
        try:
            await backend.request("POST", f"/v1/conversations/{user}/messages", message)
            entries = await entries_of_one_turn(backend, user)
        finally:
            answering.cancel()
            await asyncio.wait([answering])
    assert entries[-1]["status"] == "finished"
    [reply] = [entry["text"] for entry in entries if entry.get("role") == "assistant"]
    assert re.fullmatch(expected, reply)


async def test_the_openai_agent_reaches_its_turn(run_example, backend, bridge, user):
    example, model = await run_example("agents-5"), Model([Use("list_orders")], ["None."])
    example["agent"].model = ResponsesModel(model)
    async with running(example["answer"], bridge):
        message = {"id": "m1", "user_id": user, "text": "Any orders?"}
        await backend.request("POST", f"/v1/conversations/{user}/messages", message)
        await entries_of_one_turn(backend, user)
    assert model.seen[-1][-1] == f"result {user} has no orders."


async def test_the_faststream_service_passes_its_own_test(run_example, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "service", SimpleNamespace(**await run_example("bus-1")))
    await (await run_example("bus-2"))["test_a_delivery_locates_its_courier"]()
    assert "order-7 completed {'city': 'Oslo'}" in capsys.readouterr().out


async def test_an_agent_in_ones_own_program_logs_a_failure_without_its_data(
    backend, bridge, user, capsys, caplog
):
    async def agent(turn):
        raise ValueError(turn.text)

    structlog.reset_defaults()
    answering = asyncio.create_task(run_agent(agent, bridge))
    try:
        message = {"id": "m1", "user_id": user, "text": "top secret"}
        await backend.request("POST", f"/v1/conversations/{user}/messages", message)
        await entries_of_one_turn(backend, user)
    finally:
        answering.cancel()
        await asyncio.wait([answering])
    assert capsys.readouterr().out == ""
    assert "turn_failed" in caplog.text and "ValueError" in caplog.text
    assert "top secret" not in caplog.text


async def test_the_kiosk_pairs_and_connects(tmp_path):
    (tmp_path / "kiosk.py").write_text(EXAMPLES["pairing-1"], "utf-8")
    with pairing_backend(tmp_path) as backend:
        command, env = [sys.executable, "-u", "kiosk.py"], {"TOOLBRIDGE_URL": backend.url}
        with Process(command, tmp_path / "log", env=env, cwd=tmp_path) as kiosk:
            code = await eventually(lambda: re.search(r"Approve (\S+)\n", kiosk.output))
            async with backend.bridge() as bridge:
                await bridge.approve_pairing(code[1], user_id="mia")
                await eventually(lambda: backend.redis.client.keys("*:online"))
                assert [install.name for install in await bridge.installs("mia")] == ["Kiosk"]


async def entries_of_one_turn(backend, conversation_id):
    entries = []
    while not any(entry.get("status", "started") != "started" for entry in entries):
        path = f"/v1/conversations/{conversation_id}/entries"
        _, page = await backend.request("GET", path, after=len(entries), wait=10)
        entries += page["entries"]
    return entries


async def test_the_wake_receiver_reads_a_real_webhook(
    run_example, own_redis, tmp_path, monkeypatch
):
    secret = "whsec_" + base64.b64encode(bytes(range(32))).decode()
    monkeypatch.setenv("TOOLBRIDGE_WAKE_SECRET", secret)
    installs_to_wake = (await run_example("api-3"))["installs_to_wake"]
    received = asyncio.Queue()

    async def receive(request):
        received.put_nowait((await request.read(), dict(request.headers)))
        return web.Response()

    async with RawTestServer(receive) as receiver:
        settings = {"wake_url": receiver.make_url("/wake"), "wake_secret": secret}
        with Backend(tmp_path, own_redis.url, catalog=[{"name": "ping"}], **settings) as waking:
            async with waking.bridge() as bridge:
                await bridge.submit("ping", user_id="mia", install_id="phone")
            assert installs_to_wake(*await received.get()) == ["phone"]
