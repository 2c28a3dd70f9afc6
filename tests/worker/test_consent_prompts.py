"""What the person is shown, in the terminal and by a consent command."""

import asyncio
import json
import os
import pickle
import pty
import shlex
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec import Raw

from tests.support.processes import ROOT
from tests.support.waiting import eventually, soon
from toolbridge import (
    Call,
    Consent,
    ConsentCommand,
    Denied,
    SetupError,
    TerminalPrompter,
    ToolContext,
    Worker,
    describe_consent,
    testing,
)


def waiting_call(arguments=None, **scope):
    now = datetime.now(UTC)
    return Call(
        id="c",
        revision=1,
        user_id="mia",
        tool="write",
        raw_arguments=Raw(json.dumps(arguments or {})),
        state="awaiting_consent",
        consent=Consent("Write it?", **scope),
        created_at=now,
        deadline=now,
    )


def shell(script):
    return ConsentCommand(shlex.join(["sh", "-c", script]))


def is_running(pid):
    """An orphan stays a zombie until something reaps it."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.parametrize(
    ("scope", "covered"),
    [
        ({}, "any arguments, until you withdraw it"),
        ({"remember_for": 86400}, "any arguments, for 1 day"),
        ({"remember": "arguments", "remember_for": 90}, "only these arguments, for 90 seconds"),
        ({"remember": "never"}, None),
    ],
)
def test_the_text_says_what_always_covers(scope, covered):
    sentence = covered and f'"Always" allows write on this device with {covered}.'
    assert describe_consent(waiting_call(**scope)).always == sentence


@pytest.mark.parametrize(
    "long", ["x" * 50_000, "\U000e0001" * 700, list(range(9000))], ids=["text", "unseen", "list"]
)
def test_a_long_argument_hides_no_other(long):
    arguments = {"a": long, "k" * 5000: 1, "how": {"with": long, "force": True}, "path": "/etc"}
    question = describe_consent(waiting_call(arguments)).question
    assert len(question) < 1300
    assert 'path: "/etc"' in question
    assert '"force": true' in question
    assert "…" in question


def test_an_argument_cannot_pass_for_another_line():
    question = describe_consent(waiting_call({"a\nTool: b": "\n\x1b[2J\u2028\u202e"})).question
    assert question.splitlines()[4:] == [r'  "a\nTool: b": "\n\u001b[2J\u2028\u202e"']


async def test_the_terminal_shows_all_on_request_and_takes_only_what_it_offers(monkeypatch, capsys):
    keyboard, terminal = pty.openpty()
    text, shown = f"{'x' * 999}middle{'x' * 999}", []

    async def next_prompt():
        def has_come():
            shown.append(capsys.readouterr().err)
            return "Allow?" in shown[-1]

        await eventually(has_come)
        return "".join(shown)

    with open(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        prompter = TerminalPrompter()
        asking = asyncio.create_task(prompter(waiting_call({"t": text}, remember="never")))
        first = await next_prompt()
        assert "lways" not in first
        assert "middle" not in first
        os.write(keyboard, b"v\n")
        assert text in await next_prompt()
        os.write(keyboard, b"a\n")
        await next_prompt()
        os.write(keyboard, b"y\n")
        assert await soon(asking) == "allow_once"
        os.close(keyboard)
        await asyncio.to_thread(prompter._reader.join)


async def test_a_command_is_given_the_call_and_its_grant_covers_equal_files(tmp_path, monkeypatch):
    monkeypatch.setenv("TOOLBRIDGE_TOKEN", "secret")
    monkeypatch.chdir(tmp_path)
    worker = Worker(on_consent=shell("cat >> calls; env > env; echo allow_always"))

    @worker.tool(consent=Consent("Print it?", remember="arguments"))
    def print_file(copies: int, context: ToolContext) -> int:
        return len(context.input_files)

    async with testing.device(worker) as device:
        for content in ("one", "one", "two"):
            Path("a.txt").write_text(content)
            file = await device.bridge.upload("a.txt", user_id=device.user_id)
            assert (await device.call("print_file", {"copies": 2}, input_files=[file])).output == 1

    first, _ = map(json.loads, Path("calls").read_text().splitlines())
    assert (first["tool"], first["arguments"]) == ("print_file", {"copies": 2})
    assert first["prompt"] == {
        "question": "Print it?\nTool: print_file\nAsked by: root\nArguments:\n  copies: 2\n"
        'Files:\n  "a.txt", 3 bytes',
        "always": '"Always" allows print_file on this device with only these arguments and files, '
        "until you withdraw it.",
    }
    assert "PATH=" in Path("env").read_text()
    assert "TOOLBRIDGE_" not in Path("env").read_text()


@pytest.mark.parametrize(
    "script", ["true", "echo yes", "echo allow_once; exit 1", "yes allow_once", r"printf '\377'"]
)
async def test_anything_but_a_clean_answer_denies(script):
    with pytest.raises(Denied, match="failed to ask"):
        await soon(shell(script)(waiting_call()))


async def test_a_command_need_not_read_the_call_and_no_shell_runs_it():
    large = waiting_call({"text": "x" * 200_000})
    assert await soon(ConsentCommand("printf 'allow_once\r\n'")(large)) == "allow_once"
    with pytest.raises(Denied):
        await soon(ConsentCommand("true ; echo allow_once")(large))


async def test_commands_take_turns(tmp_path):
    lock = shlex.quote(str(tmp_path / "open"))
    command = shell(f"mkdir {lock} && sleep 0.05 && rmdir {lock} && echo allow_once")
    answers = await soon(asyncio.gather(*(command(waiting_call()) for _ in range(3))))
    assert answers == ["allow_once"] * 3


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("then", ["wait", "echo deny"])
async def test_a_command_ends_with_its_children(tmp_path, then):
    pids = tmp_path / "pids"
    command = shell(f"trap '' TERM; sleep 600 & echo $$ $! > {shlex.quote(str(pids))}; {then}")
    asking = asyncio.create_task(command(waiting_call()))
    await eventually(lambda: pids.exists() and pids.read_text().endswith("\n"))
    if then == "wait":
        asking.cancel()  # as the end of its call does
    await soon(asyncio.wait([asking]))
    assert asking.cancelled() or asking.result() == "deny"
    await eventually(lambda: not any(map(is_running, pids.read_text().split())))


@pytest.mark.parametrize(
    ("command", "cause"),
    [("no-such-dialog -x", "not found"), (" ", "empty"), ("sh '", "quotation")],
)
def test_a_command_that_cannot_run_is_refused_at_the_start(command, cause):
    with pytest.raises(SetupError, match=cause):
        ConsentCommand(command)


def test_a_misspelt_scope_is_refused():
    with pytest.raises(SetupError, match="Write `remember`"):
        Worker().tool(lambda: 1, name="a", consent={"message": "A?", "remeber": "never"})


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for zenity")
@pytest.mark.parametrize(
    ("pressed", "decision"),
    [("", "deny"), ("Always allow", "allow_always")],
    ids=["enter", "always"],
)
async def test_the_example_dialog_answers(tmp_path, monkeypatch, pressed, decision):
    zenity = tmp_path / "zenity"
    zenity.write_text(f'#!/bin/sh\ncat > "$0.text"\necho {pressed}\n')
    zenity.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    dialog = shlex.join([sys.executable, str(ROOT / "examples/consent_dialog/ask.py")])
    assert await soon(ConsentCommand(dialog)(waiting_call({"path": "<b>é"}))) == decision
    assert 'path: "<b>é"' in (tmp_path / "zenity.text").read_text("utf-8")


# As a shell does at `bg`, the parent takes the terminal back from a job that has asked once.
JOB_IN_THE_BACKGROUND = """
import asyncio, os, pickle, pty, signal, sys
from toolbridge import Denied, TerminalPrompter

call, prompter = pickle.loads(bytes.fromhex(sys.argv[1])), TerminalPrompter()
report = os.fdopen(os.dup(1), "w", buffering=1)
shell, terminal = pty.fork()
if shell:
    said = b""
    while b"Allow?" not in said:
        said += os.read(terminal, 4096)
    os.write(terminal, b"y\\n")
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(shell, 0)[1]))

signal.signal(signal.SIGTTOU, signal.SIG_IGN)
if job := os.fork():
    os.waitpid(job, os.WUNTRACED)
    os.tcsetpgrp(0, os.getpgrp())
    os.kill(job, signal.SIGCONT)
    if os.WIFSTOPPED(os.waitpid(job, os.WUNTRACED)[1]):
        os.kill(job, signal.SIGKILL)
    os._exit(0)

async def main():
    print(await prompter(call), file=report)
    os.kill(os.getpid(), signal.SIGSTOP)
    await asyncio.to_thread(prompter._reader.join)
    try:
        await prompter(call)
    except Denied:
        print("denied", file=report)

os.setpgid(0, 0)
os.tcsetpgrp(0, os.getpid())
asyncio.run(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs job control")
def test_a_worker_that_is_sent_to_the_background_goes_on_without_its_terminal():
    command = [sys.executable, "-c", JOB_IN_THE_BACKGROUND, pickle.dumps(waiting_call()).hex()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout == "allow_once\ndenied\n", done.stderr
