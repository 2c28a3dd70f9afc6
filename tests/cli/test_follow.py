"""`toolbridge call --follow` and `show --follow`."""

import json
import signal
import uuid

import pytest

from tests.cli.terminal import Command, Terminal
from tests.cli.test_commands import worker_command

TOOLS = """
import asyncio
from pathlib import Path
from toolbridge import Worker

worker = Worker()

@worker.tool(mode="async")
async def recite(values: list, until: str = "."):
    for value in values:
        yield value
    while not Path(until).exists():
        await asyncio.sleep(0.02)
"""


@pytest.fixture(scope="module")
def following(backend, tmp_path_factory):
    """A terminal, and a command that lacks only its arguments."""
    terminal, user = Terminal.of(backend, tmp_path_factory.mktemp("follow")), uuid.uuid4().hex
    (terminal.folder / "my_tools.py").write_text(TOOLS)
    token = terminal.output("token", "--user-id", user, "--install-id", "laptop").strip()
    with worker_command(terminal, "--token", token):
        yield terminal, ("call", "--follow", "--user-id", user, "recite")


def test_chunks_are_lines_that_cannot_steer_the_terminal(following):
    terminal, command = following
    values = ["one\r\n", "two", "a\tb\n\x1b[2J", {"n": 2**70}]
    arguments = json.dumps({"values": values})
    printed = terminal.output(*command, arguments)
    assert printed.startswith('one\ntwo\na       b\n\\u001b[2J\n{"n":1180591620717411303424}\nid ')
    assert "completed" in printed

    *chunks, call = map(json.loads, terminal.output(*command, arguments, "--json").splitlines())
    assert chunks == [{"attempt": 1, "seq": n, "data": data} for n, data in enumerate(values, 1)]
    assert (call["state"], call["chunk_count"]) == ("completed", 4)


def test_chunks_are_printed_as_they_come_and_ctrl_c_cancels(following):
    terminal, command = following
    arguments = json.dumps({"values": ["early"], "until": "never"})
    with Command(terminal, *command, arguments, ready="early\n") as running:
        running.signal(signal.SIGINT)
        assert running.popen.wait(30) == 1
    assert "cancelled" in running.output


def test_show_follows_a_call_and_ctrl_c_leaves_it_running(following):
    terminal, (_, _, *target) = following
    arguments = json.dumps({"values": ["early"], "until": "shown"})
    call_id = terminal.json("call", *target, arguments, "--mode", "async")["id"]
    with Command(terminal, "show", call_id, "--follow", ready="early\n") as running:
        running.signal(signal.SIGINT)
        assert running.popen.wait(30) == 0
    assert "running" in running.output
    (terminal.folder / "shown").touch()
    assert "completed" in terminal.output("show", call_id, "--follow")
