"""Real processes for tests, on loopback."""

import contextlib
import itertools
import os
import random
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOOLBRIDGE = [sys.executable, "-m", "toolbridge"]
PATIENCE = 60

# Below the ports that the system picks by itself, so that no outgoing connection takes one while
# its server restarts. Each of pytest's processes has a range of its own.
_RANGE_SIZE = 2000
_range_start = 12000 + _RANGE_SIZE * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw9")[2:]) % 10)
_offsets = itertools.count(random.randrange(_RANGE_SIZE))


def free_port():
    while True:
        port = _range_start + next(_offsets) % _RANGE_SIZE
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def clean_environment(**extra):
    """This process's environment without any toolbridge settings of the developer's own."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("TOOLBRIDGE_")}
    return {**kept, **{name: str(value) for name, value in extra.items()}}


class Process:
    """A command that can be started, signalled and started again. Its output goes to `log`."""

    def __init__(self, command, log, *, env=None, cwd=ROOT):
        self.command = [str(part) for part in command]
        self.log = Path(log)
        self.env = clean_environment(**(env or {}))
        self.cwd = cwd
        self.popen = None

    def is_ready(self):
        return True

    def spawn(self):
        """Start without waiting until it is ready."""
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self.env,
                cwd=self.cwd,
            )

    def start(self):
        self.spawn()
        try:
            self.wait_until(self.is_ready)
        except BaseException:
            self.kill()
            raise
        return self

    def wait_until(self, condition):
        """For what a process gives no signal of, such as having opened its port."""
        give_up_at = time.monotonic() + PATIENCE
        while not condition():
            assert self.popen.poll() is None, f"{self.command} exited:\n{self.output}"
            assert time.monotonic() < give_up_at, f"{self.command} got no further:\n{self.output}"
            time.sleep(0.02)

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def signal(self, number):
        self.popen.send_signal(number)

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def stop(self):
        """SIGTERM, and its exit code."""
        self.signal(signal.SIGCONT)
        self.popen.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self.popen.wait(PATIENCE / 2)
        self.kill()
        raise AssertionError(f"{self.command} ignored SIGTERM:\n{self.output}")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
