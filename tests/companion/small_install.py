"""A fresh environment that has toolbridge-device and nothing else of this project."""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.missing import missing
from tests.support.processes import ROOT, Process, clean_environment

SOURCE = ROOT / "services/device"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


class Environment:
    """A virtual environment in `folder`. Its programs see nothing of the checkout."""

    def __init__(self, folder):
        shutil.which("uv") or missing("Put uv on PATH.")
        self.folder = Path(folder)
        self.python = self.folder / "bin/python"
        self.toolbridge = self.folder / "bin/toolbridge"

    def install(self, *requirements):
        if not self.folder.exists():
            run("uv", "venv", "--no-project", "--python", sys.executable, self.folder)
        run("uv", "pip", "install", "--python", self.python, *requirements, cwd=self.folder)
        return self

    def process(self, *arguments, log, cwd, env=None):
        """`toolbridge ARGUMENTS` as a `Process`, not yet started."""
        process = Process([self.toolbridge, *arguments], log, env=env, cwd=cwd)
        process.env = _outside_the_checkout(process.env)
        return process

    def attempt(self, *command, cwd=None, **variables):
        """Runs to its end, whatever its exit code."""
        return subprocess.run(
            list(map(str, command)),
            capture_output=True,
            encoding="utf-8",
            cwd=cwd or self.folder,
            env=_outside_the_checkout(clean_environment(COLUMNS=400, **variables)),
        )


def _outside_the_checkout(variables):
    # With bytecode, only the first process compiles what it imports.
    dropped = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in variables.items() if name not in dropped}


def small_install(tmp_path_factory):
    """The `Environment` with `toolbridge-device[mcp]`, built once for a run. Do not change it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    environment, ready = Environment(shared / "small-install"), shared / "small-install.ready"
    with (shared / "small-install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not ready.exists():
            environment.install(f"{SOURCE}[mcp]")
            ready.touch()
    return environment
