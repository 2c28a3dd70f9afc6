"""`toolbridge demo --once` works as a newcomer gets it: outside the checkout, with no Redis."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.missing import missing, program
from tests.support.processes import ROOT, clean_environment
from tests.support.snapshot import git_url

pytestmark = pytest.mark.timeout(600)  # the first run downloads the dependencies and Valkey


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    program("git")
    shutil.which("uv") or missing("Put uv on PATH.")
    return tmp_path_factory.mktemp("newcomer")


def wheel(folder):
    run("uv", "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_demo_runs_once_installed(source, home, tmp_path):
    venv = tmp_path / "venv"
    run("uv", "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run("uv", "pip", "install", "--python", venv, source(tmp_path / "source"), cwd=tmp_path)

    had_server = (home / "toolbridge/valkey-server").exists()
    environment = clean_environment(PATH=venv / "bin", XDG_CACHE_HOME=home, COLUMNS=96)
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        environment.pop(name, None)
    done = run(venv / "bin/toolbridge", "demo", "--once", cwd=tmp_path, env=environment)

    assert ("Installing valkey-server" in done.stderr) is not had_server
    assert "completed on laptop" in done.stdout
    total_gb = float(re.search(r'"total_gb": ([\d.]+)', done.stdout)[1])
    assert total_gb == pytest.approx(
        shutil.disk_usage(os.path.expanduser("~")).total / 1e9, rel=0.1
    )
    assert "refused: wrong_install" in done.stdout
    assert '"duplicate": true' in done.stdout
