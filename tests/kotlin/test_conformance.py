"""The Kotlin SDK takes the whole run of `toolbridge conformance`."""

import json
import subprocess

import pytest

from tests.kotlin.programs import java
from tests.support.processes import ROOT, TOOLBRIDGE, clean_environment
from toolbridge.conformance.cases import choose


@pytest.mark.timeout(480)  # it is the whole run, on cores that other tests share
def test_every_case_holds_but_those_of_early_claims():
    command = [*TOOLBRIDGE, "conformance", "--json", "--", *java("conformance.MainKt")]
    run = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=clean_environment())
    outcomes = {each["name"]: each for each in map(json.loads, run.stdout.splitlines())}
    failed = [each for each in outcomes.values() if each["status"] == "failed"]
    assert run.returncode == 0, json.dumps(failed, indent=1, ensure_ascii=False) + run.stderr
    assert {name: each["status"] for name, each in outcomes.items()} == {
        case.name: "skipped" if "work_early" in case.needs else "passed" for case in choose((), ())
    }
