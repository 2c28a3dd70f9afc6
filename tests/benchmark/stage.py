"""A fresh Redis and the processes around it, for one measurement."""

import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from tests.benchmark.load import WARM_UP_SECONDS
from tests.benchmark.party import READY
from tests.support.backend import Backend
from tests.support.processes import ROOT, Process
from tests.support.redis_server import RedisServer

PARTY = [sys.executable, "-m", "tests.benchmark.party"]


class Party(Process):
    def is_ready(self):
        return READY in self.output


class Caller:
    def __init__(self, stage, popen):
        self._stage = stage
        self._popen = popen

    def _run(self, in_flight, seconds):
        order = {"in_flight": in_flight, "seconds": seconds}
        print(json.dumps(order), file=self._popen.stdin, flush=True)
        return json.loads(self._popen.stdout.readline() or sys.exit("A caller failed."))

    def measure(self, in_flight, seconds):
        """Calls a second, median latency, and each process's CPU per call."""
        self._run(in_flight, WARM_UP_SECONDS)
        before = self._stage.cpu_seconds()
        result = self._run(in_flight, seconds)
        result["cpu_us"] = {
            role: (used - before[role]) * 1e6 / result["calls"]
            for role, used in self._stage.cpu_seconds().items()
        }
        return result


class Stage(contextlib.ExitStack):
    def __init__(self, *, durable=False):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.pids = {}
        self._backend = None
        self.redis = self.add("redis", RedisServer(self.folder / "redis", durable=durable))

    def add(self, role, process):
        self.enter_context(process)
        self.pids[role] = process.popen.pid
        return process

    def backend(self):
        """The stage's one backend, started when first asked for."""
        if self._backend is None:
            backend = Backend(self.folder, self.redis.url, catalog=[{"name": "later"}])
            self._backend = self.add("backend", backend)
        return self._backend

    def party(self, role, function, **setup):
        command = [*PARTY, f"{function.__module__}:{function.__name__}", json.dumps(setup)]
        return self.add(role, Party(command, self.folder / f"{role}.log"))

    def caller(self, connect, **setup):
        setup["connect"] = f"{connect.__module__}:{connect.__name__}"
        command = [*PARTY, "tests.benchmark.caller:obey", json.dumps(setup)]
        popen = self.enter_context(
            subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT
            )
        )
        self.callback(popen.kill)
        self.pids["caller"] = popen.pid
        return Caller(self, popen)

    def cpu_seconds(self):
        def used(pid):
            process = psutil.Process(pid)
            return sum(sum(each.cpu_times()[:2]) for each in [process, *process.children(True)])

        return {role: used(pid) for role, pid in self.pids.items()}
