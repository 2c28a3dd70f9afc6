"""Runs one user's heaviest operations, and reports what each costs Redis and another user."""

import asyncio
import time

import aiohttp
import redis
import uvloop

from tests.benchmark.bystanders import bystander
from tests.benchmark.bystanders.heavy_user import HeavyUser
from tests.benchmark.contenders.toolbridge_paths import serve_on_sockets
from tests.benchmark.stage import Stage
from tests.benchmark.tables import print_table, times

MOST_SCRIPT_MS = 50
MOST_SLOWDOWN = 5
_USUAL_SECONDS = 3
_WARM_UP_SECONDS = 0.5
_TAIL_SECONDS = 0.2  # for what follows an operation's answer, such as the relay's work
_CUT_OFF_SECONDS = 40
_LOGGED_FROM_MS = 1
_HEADS = [
    "Operation",
    "Runs",
    "Seconds a run",
    "Longest script or command, ms",
    "Bystander's calls",
    "Their p99, ms",
    "To the usual",
    "Targets",
]


class _CutOff(Exception):
    """The operations after this one would not find what it was to leave behind."""


class Study:
    """What a scenario gets: the heavy `user`, and two ways to measure one of its operations."""

    def __init__(self, stage, user, record, seconds, most_slowdown):
        self.user = user
        self.stage = stage
        self.rows = []
        self.usual = None
        self._record = record
        self._seconds = seconds
        self._most_slowdown = most_slowdown

    async def measure_usual(self, seconds):
        """Before the heavy user has stored anything, so that none of their cost counts as usual."""
        began = time.perf_counter() + _WARM_UP_SECONDS
        self.usual = await bystander.samples_between(self._record, began, began + seconds)
        assert not self.usual.failed, "The bystander's calls fail without any load."

    async def once(self, name, operation):
        """For what can be done only once, or fills Redis. Returns the operation's result."""
        return await self._measure(name, operation, 0)

    async def repeat(self, name, operation):
        """Runs the operation back to back."""
        await self._measure(name, operation, self._seconds)

    async def _measure(self, name, operation, seconds):
        self.user.refusals.clear()
        self.stage.redis.client.slowlog_reset()
        began, runs, result, problem = time.perf_counter(), 0, None, None
        try:
            async with asyncio.timeout(seconds + _CUT_OFF_SECONDS):
                while not runs or time.perf_counter() < began + seconds:
                    result = await operation()
                    runs += 1
        except* TimeoutError:
            problem = "cut off"
        except* (aiohttp.ClientError, OSError):
            problem = "its connection was dropped"
        ended = time.perf_counter()
        samples = await bystander.samples_between(self._record, began, ended + _TAIL_SECONDS)
        longest = await asyncio.to_thread(self._longest_ms)
        slowdown = samples.p99_ms / self.usual.p99_ms
        misses = {
            "script": longest > MOST_SCRIPT_MS,
            "p99": slowdown > self._most_slowdown,
            f"{samples.failed:,} calls failed": samples.failed,
            problem: problem,
        }
        missed = ", ".join(what for what, is_missed in misses.items() if is_missed)
        refused = ", ".join(f"{n:,} `{code}`" for code, n in self.user.refusals.items())
        self.rows.append(
            [
                f"{name} (refused: {refused})" if refused else name,
                f"{runs:,}",
                f"{(ended - began) / max(runs, 1):.3f}",
                f"{longest:,.0f}" if longest else f"under {_LOGGED_FROM_MS}",
                f"{samples.calls:,}",
                f"{samples.p99_ms:,.1f}",
                times(slowdown),
                f"**missed**: {missed}" if missed else "met",
            ]
        )
        if problem:
            raise _CutOff
        return result

    def _longest_ms(self):
        client = self.stage.redis.client

        def is_free():
            try:
                return client.ping()
            except (redis.ResponseError, redis.TimeoutError):  # A script is still running.
                return False

        self.stage.redis.wait_until(is_free)
        return max((entry["duration"] for entry in client.slowlog_get(-1)), default=0) / 1000


async def _play(scenario, stage, record, seconds, usual_seconds, most_slowdown):
    async with aiohttp.ClientSession(
        stage.backend().url, connector=aiohttp.TCPConnector(limit=0), read_bufsize=2**20
    ) as http:
        study = Study(stage, HeavyUser(http), record, seconds, most_slowdown)
        await study.measure_usual(usual_seconds)
        try:
            await scenario(study)
        except _CutOff:
            study.rows.append(["The remaining operations were not run", *[""] * (len(_HEADS) - 1)])
    return study


def run(
    title,
    scenario,
    options,
    *,
    maxmemory=0,
    usual_seconds=_USUAL_SECONDS,
    most_slowdown=MOST_SLOWDOWN,
):
    """Each scenario has a Redis and a backend of its own, both with the default limits."""
    with Stage(options.bystanders_on) as stage:
        stage.redis.client.config_set(
            *("maxmemory", maxmemory),
            *("slowlog-log-slower-than", _LOGGED_FROM_MS * 1000),
            *("slowlog-max-len", 1000 * _CUT_OFF_SECONDS),
        )
        url, record = stage.backend().url, stage.folder / "samples.txt"
        stage.party("worker", serve_on_sockets, url=url, state_dir=str(stage.folder), devices=1)
        stage.party("caller", bystander.keep_calling, url=url, record=str(record))
        study = uvloop.run(
            _play(scenario, stage, record, options.seconds, usual_seconds, most_slowdown)
        )
    usual = f"the usual p99 is {study.usual.p99_ms:.1f} ms, of {study.usual.calls} calls"
    print_table(f"Bystanders, {options.bystanders_on}: {title} ({usual})", _HEADS, study.rows)
