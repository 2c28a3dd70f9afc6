"""`toolbridge conformance` on each SDK: one run for each, and a test for each case's outcome."""

import json
import subprocess
from functools import cache

import pytest

from tests.sdk_conformance.programs import PROGRAMS
from tests.support.processes import ROOT, TOOLBRIDGE, clean_environment
from toolbridge.conformance.cases import choose

CHOSEN = {
    name: [c for c in choose(each.only, each.skip) if not (each.on_http and c.socket_only)]
    for name, each in PROGRAMS.items()
}


@cache
def run(name):
    flags = ["--json", "--jobs", "6", "--only", ",".join(case.name for case in CHOSEN[name])]
    command = [*TOOLBRIDGE, "conformance", *flags, "--", *map(str, PROGRAMS[name].command())]
    return subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, env=clean_environment()
    )


@pytest.mark.parametrize(
    ("name", "case"),
    [pytest.param(name, c, id=f"{name}-{c.name}") for name in PROGRAMS for c in CHOSEN[name]],
)
def test_a_case_holds(name, case):
    outcomes = {each["name"]: each for each in map(json.loads, run(name).stdout.splitlines())}
    assert case.name in outcomes, run(name).stderr
    outcome = outcomes[case.name]
    if outcome["status"] == "skipped" and set(case.needs) & set(PROGRAMS[name].may_lack):
        pytest.skip(outcome["reason"])
    told = [outcome.get(field, "") for field in ("reason", "expected", "happened", "log")]
    assert outcome["status"] == "passed", "\n".join(told + outcome.get("frames", [])[-40:])


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_run_succeeds(name):
    assert run(name).returncode == 0, run(name).stderr
