"""Runs the manual's shell examples as a reader would: in bash, in one folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.processes import PATIENCE, Process, clean_environment, free_port

# The commands that keep running, each with what it prints once it is ready.
_READY = {
    "toolbridge serve": '"serving"',
    "toolbridge worker": '"connected"',
    "toolbridge agent": '"answering"',
    "python -m http.server": "Serving",
}


def commands_in(block):
    lines = (line.strip() for line in block.replace("\\\n", " ").splitlines())
    return [line for line in lines if line]


class Shell:
    """Its backend is on a free port, in place of 8700."""

    def __init__(self, folder):
        self.folder, self.port, self.running = folder, free_port(), []
        self._exports = ""
        self._env = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONUNBUFFERED": 1,
            "TOOLBRIDGE_PORT": self.port,
            "XDG_STATE_HOME": folder / "state",
            "no_proxy": "127.0.0.1",
        }

    def on_its_port(self, text):
        return text.replace(":8700", f":{self.port}")

    def run(self, block):
        """What the commands that end have printed. The others are in `running`."""
        return "".join(self._run_one(command) for command in commands_in(self.on_its_port(block)))

    def _run_one(self, command):
        if command.startswith("export "):
            self._exports += f"{command}\n"
            return ""
        for start, ready in _READY.items():
            if command.startswith(start):
                log = self.folder / f"{len(self.running)}.log"
                line = ["bash", "-ec", f"{self._exports}exec {command}"]
                process = Process(line, log, env=self._env, cwd=self.folder)
                self.running.append(process.start())
                process.wait_until(lambda: ready in process.output)  # noqa: B023
                return ""
        command = re.sub(r"^curl ", "curl --fail-with-body ", command)
        done = subprocess.run(
            ["bash", "-ec", self._exports + command],
            cwd=self.folder,
            env=clean_environment(**self._env),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        return done.stdout

    def close(self):
        for process in reversed(self.running):
            if process.popen.poll() is None:
                process.stop()
