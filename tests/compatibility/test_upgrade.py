"""What the first release stored, in bulk and in mid-work, opens whole under today's backend."""

import asyncio
import contextlib
import shutil
import signal
import subprocess
import sys
from typing import get_args

import pytest

from tests.compatibility.upgrade import dying_backend
from tests.compatibility.upgrade.checks import Upgraded
from tests.compatibility.upgrade.deployment import WakeReceiver, api_of, backend_on, stream_service
from tests.compatibility.upgrade.recording import RELEASE_PROGRAMS, Recording
from tests.support.processes import PATIENCE, TOOLBRIDGE, Process
from tests.support.release import unpack_release
from tests.support.topologies import Cluster, Single
from tests.support.waiting import eventually, soon
from toolbridge import Bridge, State, Worker
from toolbridge.ledger.redis.script import prefix_of
from toolbridge.ledger.redis.shards import shard_of

FORMAT, MIGRATING = "toolbridge:format", "toolbridge:migrating"
OLD, UNDER_WAY, MIGRATED = (b"1", False), (b"2", True), (b"2", False)


class Upgrade:
    """A Redis that holds a recording, and today's backends on it."""

    def __init__(self, recording, redis, folder, stack, stream, wakes):
        self.recording, self.redis = recording, redis
        self._folder, self._stack, self._stream, self._wakes = folder, stack, stream, wakes

    def stage(self):
        """One of `OLD`, `UNDER_WAY` and `MIGRATED`."""
        stored = self.redis.primary_of(FORMAT).client.get(FORMAT)
        return stored, bool(self.redis.primary_of(MIGRATING).client.exists(MIGRATING))

    def backend(self):
        return backend_on(self.redis.url, self._folder, self._stream, self._wakes)

    def spawn(self, process):
        process.spawn()
        self._stack.callback(process.kill)
        return process

    async def serve(self, count=1):
        """Starts backends together, and waits until all are ready."""
        backends = [self.spawn(self.backend()) for _ in range(count)]
        for backend in backends:
            await asyncio.to_thread(backend.wait_until, backend.is_ready)
            assert self.stage() == MIGRATED
        return backends

    async def die_halfway(self):
        backend = self.backend()
        backend.command[: len(TOOLBRIDGE)] = [sys.executable, "-m", dying_backend.__name__]
        ending = await asyncio.to_thread(self.spawn(backend).popen.wait, PATIENCE)
        assert (ending, self.stage()) == (-signal.SIGALRM, UNDER_WAY), backend.output
        is_converted = {
            self.redis.primary_of(key).client.hexists(key, "head")
            for person in self.recording.people[::4]
            for call_id in person.calls.values()
            for key in [f"{prefix_of(shard_of(person.user))}call:{call_id}"]
        }
        assert is_converted == {True, False}

    @contextlib.asynccontextmanager
    async def checks(self, backend):
        async with api_of(backend) as api:
            yield Upgraded(self.recording, backend, api, self.redis, self._stream, self._wakes)

    async def is_whole(self, backend):
        async with self.checks(backend) as checks:
            await checks.is_whole()


@contextlib.asynccontextmanager
async def upgrade_of(recording, redis, folder):
    async with stream_service() as stream, WakeReceiver() as wakes:
        with contextlib.ExitStack() as stack:
            yield Upgrade(recording, redis, folder, stack, stream, wakes)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"))


@pytest.fixture(scope="module")
def recorded(release, tmp_path_factory):
    """The recording, made once, and the file that holds its Redis."""
    folder = tmp_path_factory.mktemp("recording")
    with Single(folder / "redis") as redis:
        recording = asyncio.run(Recording(release, folder).make(redis.url))
        redis.servers[0].client.save()
        return recording, redis.servers[0].folder / "dump.rdb"


@pytest.fixture
async def upgrade(recorded, tmp_path):
    recording, dump = recorded
    redis = Single(tmp_path / "redis")
    (redis.folder / "0").mkdir()
    shutil.copy(dump, redis.folder / "0")
    with redis:
        async with upgrade_of(recording, redis, tmp_path) as made:
            assert made.stage() == OLD
            yield made


def test_the_release_stored_thousands_of_calls_in_every_state(recorded):
    calls = [said for name, said in recorded[0].report.items() if ": call " in name]
    assert len(calls) > 2000
    assert {call["state"] for call in calls} == set(get_args(State))


async def test_a_migration_waits_for_the_release_and_new_processes_wait_for_it(upgrade, tmp_path):
    url, mia = upgrade.redis.url, upgrade.recording.people[0]
    release = {"PYTHONPATH": str(upgrade.recording.release)}

    async def use_a_bridge():
        async with Bridge(url) as bridge:
            call = await bridge.get(mia.calls["completed"])
            return upgrade.stage(), call.summary

    async def use_a_worker():
        identity = {"user_id": "newcomer", "install_id": "server"}
        async with Worker().running(url, state_dir=tmp_path / "new", **identity):
            return upgrade.stage()

    command = [*RELEASE_PROGRAMS, "stay_connected", url, tmp_path / "old"]
    old_worker = upgrade.spawn(Process(command, tmp_path / "old.log", env=release))
    await eventually(lambda: "connected" in old_worker.output)
    async with asyncio.TaskGroup() as tasks:
        bridge, worker = tasks.create_task(use_a_bridge()), tasks.create_task(use_a_worker())
        backend = upgrade.spawn(upgrade.backend())
        await eventually(lambda: "migration_waiting" in backend.output)
        assert await soon(first_answer(backend, "/readyz")) == 503
        assert "migration_started" not in backend.output
        assert (upgrade.stage(), bridge.done(), worker.done()) == (OLD, False, False)
        old_worker.kill()
        await asyncio.to_thread(backend.wait_until, backend.is_ready)
    summary = upgrade.recording.report["mia: call completed"]["summary"]
    assert (bridge.result(), worker.result()) == ((MIGRATED, summary), MIGRATED)

    steps = ("waiting", "started", "progress", "finished")
    places = [backend.output.index(f"migration_{step}") for step in steps]
    assert places == sorted(places)
    async with upgrade.checks(backend) as checks:
        await checks.says_what_the_release_said()


async def first_answer(backend, path):
    """The status of the first request that finds the port open."""
    while True:
        with contextlib.suppress(OSError):
            return (await backend.request("GET", path))[0]
        await asyncio.sleep(0.02)


async def test_a_migration_that_was_killed_halfway_is_finished_by_the_next_backend(upgrade):
    await upgrade.die_halfway()
    refuse_the_release(upgrade)
    (backend,) = await upgrade.serve()
    await upgrade.is_whole(backend)


async def test_backends_that_start_together_migrate_once_and_lock_the_release_out(upgrade):
    backends = await upgrade.serve(3)
    await upgrade.is_whole(backends[-1])
    for backend in backends:
        assert backend.stop() == 0
        assert "Traceback" not in backend.output
    refuse_the_release(upgrade)


def refuse_the_release(upgrade):
    def writes():
        return upgrade.redis.servers[0].client.info("persistence")["rdb_changes_since_last_save"]

    backend, before = upgrade.backend(), writes()
    env = backend.env | {"PYTHONPATH": str(upgrade.recording.release)}
    served = subprocess.run(
        backend.command, env=env, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (served.returncode, writes()) == (1, before)
    assert "in format 2, and this release reads format 1" in served.stderr


@pytest.mark.timeout(300)
async def test_a_cluster_survives_a_killed_migration_and_backends_that_start_together(
    release, tmp_path
):
    """The release lays out a Cluster differently, so this needs a recording of its own."""
    with Cluster(tmp_path / "redis") as redis:
        recording = await Recording(release, tmp_path).make(redis.url)
        async with upgrade_of(recording, redis, tmp_path) as upgrade:
            await upgrade.die_halfway()
            await upgrade.is_whole((await upgrade.serve(2))[-1])
