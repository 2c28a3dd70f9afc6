"""The command itself: that it can fail, what it says, and what it leaves behind."""

import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.sdk_conformance.programs import HERE, python
from tests.support.processes import PATIENCE, ROOT, TOOLBRIDGE, Process, clean_environment
from tests.support.waiting import eventually
from toolbridge import SetupError
from toolbridge.cli.embedded.redis import EmbeddedRedis
from toolbridge.conformance import contract
from toolbridge.conformance.cases import CASES, choose
from toolbridge.conformance.runner import run_cases

SMALL = [sys.executable, "-S", str(HERE / "small_device.py")]
FAULTS = {
    "skips_the_claim": ("claims.claim_before_start", "never starts", "runs of the tool: 1"),
    "reruns_after_a_crash": ("crashes.no_rerun", "runs once", "runs of the tool: 2"),
    "writes_no_trace": ("results.values", "runs once", "no `started` line reached the file"),
    "drops_a_result": ("links.unanswered_result", "keeps a result until", "it is running"),
}


def conformance(folder, *arguments):
    command = [*TOOLBRIDGE, "conformance", *arguments]
    environment = clean_environment(TMPDIR=folder)
    return subprocess.run(command, capture_output=True, text=True, env=environment)


async def outcomes_of(command, *only, patience=PATIENCE):
    found = []
    options = {"start_redis": EmbeddedRedis, "jobs": 1, "patience": patience}
    await run_cases(command, choose(only), found.append, **options)
    return {outcome.name: outcome for outcome in found}


async def test_a_correct_small_device_passes_and_what_it_lacks_is_skipped():
    named = [name for name, _, _ in FAULTS.values()]
    outcomes = await outcomes_of(SMALL, *named, "chunks.values", "unknown.frames")
    assert [outcomes[name].status for name in named] == ["passed"] * len(FAULTS), outcomes
    assert outcomes["chunks.values"].reason == "The device does not declare recite, count."
    assert "plain HTTP" in outcomes["unknown.frames"].reason


async def test_a_case_that_runs_alone_does_not_count_the_frames_of_the_start():
    [outcome] = (await outcomes_of(python(), "refusals.hello")).values()
    assert outcome.status == "passed", outcome


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_fails_the_case_that_names_it(fault):
    name, expected, happened = FAULTS[fault]
    patience = 4 if fault == "drops_a_result" else PATIENCE  # only waiting can show that one
    outcome = (await outcomes_of([*SMALL, fault], name, patience=patience))[name]
    assert outcome.status == "failed"
    assert expected in outcome.expected and happened in outcome.happened, outcome


async def test_a_slow_claims_failure_shows_the_frames_of_that_call_alone():
    outcome = (await outcomes_of(SMALL, "claims.slow_claim"))["claims.slow_claim"]
    frames = "\n".join(outcome.frames)
    assert outcome.status == "failed" and '"type": "claim"' in frames
    assert len(set(re.findall(r'"call_id": "(\w+)"', frames))) == 1


def test_a_failure_is_explained_and_the_other_cases_go_on(tmp_path):
    device = f"printf 'starting \\033[31m\\n'; exec {shlex.join(SMALL)} reruns_after_a_crash"
    flags = ["--jobs", "1", "--only", "crashes.no_rerun,results.values,files.sent"]
    done = conformance(tmp_path, *flags, "--", "sh", "-c", device)
    assert done.returncode == 1, done.stderr
    for part in (
        "FAIL  crashes.no_rerun  [P2 One run]",
        "Expected: the tool `work` runs once, because it is not idempotent",
        "Happened: runs of the tool: 2",
        "starting \\u001b[31m",
        "pass  results.values  [P5 Nothing lost]",
        "skip  files.sent",
        "1 passed, 1 failed, 1 skipped",
    ):
        assert part in done.stdout
    frames, log = map(Path, re.findall(r"All are in (.+)", done.stdout))
    assert '"type": "claim"' in frames.read_text() and "starting" in log.read_text()
    assert list(tmp_path.iterdir()) == [log.parent]


def test_a_command_that_exits_is_reported_with_what_it_printed(tmp_path):
    done = conformance(tmp_path, "--", "sh", "-c", "echo No such class; exit 3")
    assert (done.returncode, done.stdout) == (1, "")
    assert "No such class" in done.stderr and "exited with status 3" in done.stderr


@pytest.mark.parametrize(
    ("command", "patience", "cause"),
    [
        (["no-such-program"], PATIENCE, "Cannot start no-such-program: No such file"),
        (["sleep", "600"], 0.1, "connects to TOOLBRIDGE_URL .* did not, in 0.2 s"),
        ([*SMALL, "lacks_a_tool"], PATIENCE, "lacks a required tool: work_with_consent"),
        ([*SMALL, "misdeclares"], PATIENCE, "work must be declared with `idempotent: false`"),
    ],
)
async def test_a_device_that_cannot_take_the_cases_is_a_clear_error(command, patience, cause):
    with pytest.RaisesGroup(pytest.RaisesExc(SetupError, match=cause)):
        await outcomes_of(command, patience=patience)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
async def test_no_process_is_left_behind_even_under_a_wrapper(tmp_path, number, status):
    wrapper = ["sh", "-c", f"trap '' INT TERM; {shlex.join(SMALL)}; true"]
    command = [*TOOLBRIDGE, "conformance", "--only", "cancellation.cancelled", "--", *wrapper]
    with Process(command, tmp_path / "log", env={"TMPDIR": tmp_path}) as runner:
        await eventually(lambda: list(tmp_path.rglob("*.trace")))  # its tool is never stopped
        started = psutil.Process(runner.popen.pid).children(recursive=True)
        assert SMALL in [process.cmdline() for process in started]
        runner.signal(number)
        await eventually(lambda: runner.popen.poll() is not None and not any(map(lives, started)))
        assert runner.popen.returncode == status, runner.output


def lives(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_cases_are_listed_and_chosen_by_name_group_or_glob(tmp_path):
    flags = ["--only", "tokens,*.no_rerun", "--skip", "tokens.expires_in_use"]
    listed = map(json.loads, conformance(tmp_path, "--list", "--json", *flags).stdout.splitlines())
    assert [(case["name"], case["promise"]) for case in listed] == [
        ("crashes.no_rerun", "P2"),
        ("tokens.expired_while_away", "P5"),
    ]
    with pytest.raises(SetupError, match="No case matches 'token'"):
        choose(["token"])
    with pytest.raises(SetupError, match="leaves no case"):
        choose(["tokens"], ["tokens"])


def test_the_manual_names_every_tool_and_group():
    manual = (ROOT / "docs" / "conformance.md").read_text()
    groups = {case.name.partition(".")[0] for case in CASES}
    names = [*contract.REQUIRED, *contract.OPTIONAL, *groups]
    assert [name for name in names if f"| `{name}` |" not in manual] == []
    assert {tool for case in CASES for tool in case.needs} == set(contract.OPTIONAL)
