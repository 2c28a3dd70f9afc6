"""The commands for keys, and `call --all`."""

import asyncio
import json
import os
import pty
import re
import signal
import subprocess
from pathlib import Path

import pytest

from tests.cli.terminal import Command, Terminal
from tests.support.devices import socket_device
from tests.support.fleets import calls_of, fleet_of, named
from tests.support.processes import PATIENCE, TOOLBRIDGE, clean_environment
from tests.support.waiting import soon


@pytest.fixture
def terminal(backend, tmp_path):
    return Terminal.of(backend, tmp_path)


async def test_a_key_from_its_making_to_its_deletion(terminal, backend, bridge, user):
    flags = "--scopes", "call", "--tool", "cam*", "--tool", "a.b", "--user", user
    printed = terminal.output("create-key", "[b]crm", *flags, TOOLBRIDGE_TOOLS="catalog.yaml")
    key_id = re.fullmatch(r"tbk_(\w+)_\w+\n", printed)[1]
    as_crm = {"TOOLBRIDGE_API_KEY": printed.strip()}
    assert re.search(rf"{key_id} +\[b\]crm +call +cam\*, a.b +{user}", terminal.output("keys"))

    camera = {"name": "camera", "mode": "async", "consent": {"message": "May I?"}}
    async with socket_device(backend, user, "phone", [camera]) as phone:
        asked = "call", "camera", "--user-id", user, "--metadata", '{"ticket": 7}'
        shown = terminal.output(*asked, **as_crm)
        await phone.ask("consent", call_id=(await phone.call())["id"], decision="allow_always")
    assert re.search(r'caller +\[b\]crm.*metadata +\{"ticket": 7\}', shown, re.DOTALL)
    for command in ("calls", "grants"):
        assert re.search(r"camera +\[b\]crm", terminal.output(command, "--user-id", user))
    assert "create-key` makes one. [forbidden]" in terminal.mistake("keys", **as_crm)

    terminal.output("delete-key", key_id)
    assert "was deleted, or has lapsed" in terminal.mistake("calls", **as_crm)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["create-key", "crm", "--scopes", "calls"], "the scopes are call, read"),
        (["create-key", "crm", "--scopes", "call", "--user", "mia,noah"], "Repeat --user"),
        (["serve", "--device-agents", "[^a]*"], "the glob '[^a]*' is malformed"),
        (["audit", "--since", "1M"], "M could mean months"),
        (["call", "echo", "--user-id", "mia", "--metadata", "[1]"], "--metadata must be"),
        (["call", "echo", "--user-id", "mia", "--all", "--install-id", "a"], "--all cannot"),
    ],
)
def test_a_mistake_is_named(terminal, arguments, said):
    assert said in terminal.mistake(*arguments)


def test_a_flag_for_a_list_may_be_repeated_and_overrides_its_variable(terminal, user):
    flags = "--scopes", "call,turns", "--scopes", "read"
    made = terminal.json("create-key", user, *flags, TOOLBRIDGE_SCOPES="admin")
    assert made["scopes"] == ["call", "turns", "read"]
    assert terminal.json("create-key", user, TOOLBRIDGE_SCOPES="read")["scopes"] == ["read"]


def test_a_full_disk_gets_one_line(terminal):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*TOOLBRIDGE, "keys", "--json"],
            env=clean_environment(**terminal.env),
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            timeout=PATIENCE,
        )
    said = "Error: The disk is full, so what was written is incomplete.\n"
    assert (done.returncode, done.stderr) == (1, said)


async def test_all_installs_get_a_row_or_a_line_of_json(terminal, backend, user):
    strict = {"name": "echo", "parameters": {"type": "object", "required": ["unit"]}}
    command = "call", "echo", "--all", "--user-id", user, "--if-offline", "fail"
    async with fleet_of(backend, user) as fleet:
        await fleet.add(["\x1b[2Jkiosk"])
        await fleet.add(["asleep"], online=False)
        await fleet.add(["strict"], [strict])
        table = await asyncio.to_thread(terminal.run, *command)
        lines = await asyncio.to_thread(terminal.run, *command, "--json")
    assert (table.returncode, lines.returncode) == (1, 1)
    rows = [row.split()[:2] for row in table.stdout.splitlines()[2:]]
    assert rows == [[r"\u001b[2Jkiosk", "completed"], ["asleep", "failed"], ["strict", "refused"]]
    assert re.fullmatch(r"3 installs: (1 \w+[,.]\s){3}", table.stderr)
    printed = map(json.loads, lines.stdout.splitlines())
    assert {each["install_id"]: (each["error"] or {}).get("code") for each in printed} == {
        "\x1b[2Jkiosk": None,
        "asleep": "offline",
        "strict": "invalid_arguments",
    }


async def test_a_terminal_gets_a_bar_while_json_goes_to_a_pipe(terminal, backend, user):
    screen, its_end = pty.openpty()
    async with fleet_of(backend, user) as fleet:
        await fleet.add(named("kiosk", 3))
        done = await asyncio.to_thread(
            subprocess.run,
            [*TOOLBRIDGE, "call", "echo", "--all", "--user-id", user, "--json"],
            env=clean_environment(**terminal.env, TERM="xterm"),
            stdout=subprocess.PIPE,
            stderr=its_end,
            timeout=PATIENCE,
        )
    shown = os.read(screen, 65536)
    os.close(its_end)
    os.close(screen)
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 3)
    assert b"3/3" in shown


async def test_ctrl_c_cancels_the_open_calls_and_starts_no_more(terminal, backend, bridge, user):
    async with fleet_of(backend, user) as fleet:
        await fleet.add(named("kiosk", 5), answers=False)
        with Command(terminal, "call", "echo", "--all", "--user-id", user, "--max-open", 2) as run:
            await soon(calls_of(bridge, user, 2))
            run.signal(signal.SIGINT)
            assert await asyncio.to_thread(run.popen.wait, PATIENCE) == 1
    assert run.output.endswith("5 installs: 2 cancelled, 3 not called.\n")
    assert run.output.count("kiosk") == 2
    assert [call.state for call in await calls_of(bridge, user)] == ["cancelled"] * 2


async def test_calls_that_could_not_be_cancelled_are_unknown(terminal, backend, bridge, user):
    key = await bridge.create_key("fleet", ["call"])
    command = "call", "echo", "--all", "--user-id", user, "--max-open", 2
    async with fleet_of(backend, user) as fleet:
        await fleet.add(named("kiosk", 5), answers=False)
        running = asyncio.create_task(
            asyncio.to_thread(terminal.run, *command, TOOLBRIDGE_API_KEY=key.key)
        )
        await soon(calls_of(bridge, user, 2))
        await bridge.delete_key(key.id)
        done = await running
    assert "5 installs: 2 unknown, 3 not called.\n" in done.stderr
    assert done.stdout.count("unknown") == 2
