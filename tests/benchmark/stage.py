"""A fresh Redis and the processes around it, for one measurement."""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmark import versions
from tests.benchmark.cpu import cpu_seconds
from tests.benchmark.load import WARM_UP_SECONDS
from tests.benchmark.party import API_KEY, READY, TOKEN_SECRET
from tests.support.backend import Backend
from tests.support.processes import PATIENCE, ROOT, Process, clean_environment
from tests.support.redis_server import RedisServer

PARTY = [sys.executable, "-m", "tests.benchmark.party"]
_QUIET_SECONDS = 0.05
_QUIET_SHARE = 0.15


class Party(Process):
    def is_ready(self):
        return READY in self.output


class Caller:
    def __init__(self, stage, popen):
        self._stage = stage
        self._popen = popen

    def run(self, **order):
        """The arguments are `closed_loop`'s."""
        print(json.dumps(order), file=self._popen.stdin, flush=True)
        return json.loads(self._popen.stdout.readline() or sys.exit("A caller failed."))

    def measure(self, in_flight, seconds):
        """Calls a second, median latency, and a call's Redis commands and CPU in each process."""
        self.run(in_flight=in_flight, seconds=WARM_UP_SECONDS)
        before, commands = self._stage.settle(), self._stage.commands()
        result = self.run(in_flight=in_flight, seconds=seconds)
        cpu = {
            role: (used - before[role]) * 1e6 / result["calls"]
            for role, used in self._stage.settle().items()
        }
        return result | {
            "cpu_us": cpu,
            "all_cpu_us": sum(cpu.values()),
            "redis_cpu_us": cpu["redis"],
            "commands": (self._stage.commands() - commands) / result["calls"],
        }


class Stage(contextlib.ExitStack):
    """With `durable`, Redis has `appendonly yes` and `appendfsync always`."""

    def __init__(self, version=versions.TODAY, *, durable=False):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.pids = {}
        self._env = versions.environment(version)
        self._backend = None
        self.redis = self.add("redis", RedisServer(self.folder / "redis", durable=durable))

    def add(self, role, process):
        self.enter_context(process)
        self.pids[role] = process.popen.pid
        return process

    def backend(self, **settings):
        """The stage's one backend, started with these settings when first asked for."""
        if self._backend is None:
            settings |= {"api_key": API_KEY, "token_secret": TOKEN_SECRET}
            backend = Backend(self.folder, self.redis.url, catalog=[{"name": "later"}], **settings)
            backend.env |= self._env
            self._backend = self.add("backend", backend)
        return self._backend

    def party(self, role, function, **setup):
        command = [*PARTY, f"{function.__module__}:{function.__name__}", json.dumps(setup)]
        return self.add(role, Party(command, self.folder / f"{role}.log", env=self._env))

    def caller(self, connect, **setup):
        setup["connect"] = f"{connect.__module__}:{connect.__name__}"
        popen = self.enter_context(
            subprocess.Popen(
                [*PARTY, "tests.benchmark.caller:obey", json.dumps(setup)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                cwd=ROOT,
                env=clean_environment(**self._env),
            )
        )
        self.callback(popen.kill)
        self.pids["caller"] = popen.pid
        return Caller(self, popen)

    def commands(self):
        """How many Redis has run, those inside scripts included."""
        return self.redis.client.info("stats")["total_commands_processed"]

    def cpu_seconds(self):
        return {role: cpu_seconds(pid) for role, pid in self.pids.items()}

    def settle(self):
        """Waits for work that follows a reply, such as the relay's, and gives `cpu_seconds`."""
        give_up_at, now = time.monotonic() + PATIENCE, self.cpu_seconds()
        while time.monotonic() < give_up_at:
            time.sleep(_QUIET_SECONDS)
            before, now = now, self.cpu_seconds()
            if sum(now.values()) - sum(before.values()) < _QUIET_SHARE * _QUIET_SECONDS:
                return now
        raise AssertionError(f"These processes stay busy without load: {before} to {now}.")
