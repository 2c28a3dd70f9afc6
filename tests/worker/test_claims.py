"""One run per call, whatever happens to a claim on its way or in Redis."""

import asyncio
import shutil
import sqlite3
import stat
import time

import pytest

from tests.support.backend import Backend
from tests.support.redis_server import RedisServer
from tests.support.waiting import eventually, soon
from tests.worker.support import final, journal_entries, options_for, until
from toolbridge import SetupError
from toolbridge.worker import Worker, clocks
from toolbridge.worker.journal import shared_log
from toolbridge.worker.links import polling


def counting_worker(**options):
    worker, runs, gate = Worker(), [], asyncio.Event()

    @worker.tool(**options)
    async def count(holds: bool = False):
        runs.append(run := len(runs) + 1)
        if holds:
            await gate.wait()
        return run

    return worker, runs, gate


@pytest.mark.parametrize("link", ["websocket", "http"])
async def test_a_claim_whose_reply_is_lost_is_repeated(serve, link, wire, bridge, user):
    worker, runs, _ = counting_worker()
    await serve(worker, link, through=wire)
    lost = []

    def lose_the_first_grant(data):
        if b"lease_ms" in data and not lost:
            lost.append(data)
            wire.drop_connections()

    wire.on_reply = lose_the_first_grant
    call = await bridge.call("count", user_id=user)
    assert (call.state, call.attempt, runs, len(lost)) == ("completed", 1, [1], 1)


async def test_an_ok_held_up_past_its_lease_starts_nothing(serve, wire, bridge, user):
    worker, runs, _ = counting_worker(lease=0.2)
    await serve(worker, through=wire)
    wire.on_reply = lambda data: b"lease_ms" in data and wire.replies_flow.clear()
    call = await bridge.submit("count", user_id=user)
    await until(bridge, call, lambda call: call.state == "running")
    await asyncio.sleep(0.3)  # the lease itself must pass
    await bridge.cancel(call.id)

    wire.on_reply = lambda data: None
    wire.replies_flow.set()
    assert (await bridge.call("count", user_id=user)).output == 1
    assert runs == [1]


async def test_a_claim_is_confirmed_if_the_machine_slept_meanwhile(
    serve, wire, bridge, user, monkeypatch
):
    worker, runs, _ = counting_worker()
    await serve(worker, through=wire)
    grants = []
    wire.on_reply = lambda data: grants.append(data.count(b"lease_ms"))
    # Sleep moves the wall clock and not the monotonic one.
    monkeypatch.setattr(clocks, "time", lambda: time.time() + (3600 if any(grants) else 0))
    call = await bridge.call("count", user_id=user)
    assert (sum(grants), call.attempt, runs) == (2, 1, [1])


async def test_a_result_whose_lease_lapsed_is_resent_not_recomputed(
    serve, link, wire, bridge, user
):
    worker, runs, gate = counting_worker(idempotent=True, lease=3)
    await serve(worker, link, through=wire)
    # With `pickup_timeout` it is no grant, whose lapse would cost no attempt.
    call = await bridge.submit("count", {"holds": True}, user_id=user, pickup_timeout=60)
    await eventually(lambda: runs)
    wire.cut()
    gate.set()
    call = await until(bridge, call, lambda call: (call.state, call.attempt) == ("queued", 1))
    wire.mend()
    call = await final(bridge, call)
    assert (call.output, call.attempt, runs) == (1, 2, [1])


async def test_calls_that_redis_forgot_were_claimed_do_not_run_again(
    link, tmp_path, user, monkeypatch
):
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.5)
    (first, runs, _), (second, second_runs, gate) = counting_worker(), counting_worker()
    with (
        RedisServer(tmp_path / "redis") as redis,
        Backend(tmp_path / "backend", redis.url, catalog=[{"name": "count"}]) as backend,
    ):
        options = await options_for(backend, link, user) | {"state_dir": tmp_path / "state"}
        async with backend.bridge() as bridge:
            finished = await bridge.submit("count", user_id=user)
            cut_short = await bridge.submit("count", {"holds": True}, user_id=user)
            running = await bridge.submit("count", {"holds": True}, user_id=user)
            redis.client.save()
            shutil.copy(redis.folder / "dump.rdb", tmp_path / "before.rdb")

            async with first.running(**options, concurrency=1, drain_timeout=0):
                await eventually(lambda: len(runs) == 2)
            async with second.running(**options):
                await eventually(lambda: second_runs)
                redis.kill()
                shutil.copy(tmp_path / "before.rdb", redis.folder / "dump.rdb")
                redis.start()
                assert (await final(bridge, finished)).output == 1
                assert (await final(bridge, cut_short)).error.code == "interrupted"
                gate.set()
                assert (await final(bridge, running)).output == 1
    assert (runs, second_runs) == ([1, 2], [1])


async def test_the_memory_of_settled_calls_is_bounded(serve, bridge, user, tmp_path, monkeypatch):
    monkeypatch.setattr(shared_log, "REMEMBER_CALLS", 10)
    await serve(counting_worker()[0])
    calls = [await bridge.call("count", user_id=user) for _ in range(50)]
    latest = [call.id for call in calls[-10:]]
    await eventually(lambda: [e.call_id for e in journal_entries(tmp_path / "state")] == latest)


async def test_each_install_has_a_private_journal_by_default(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    for install_id in ("a/../b", "A/../B"):
        await serve(Worker(), install_id=install_id, state_dir=None)
    journals = list(tmp_path.glob("toolbridge/*/*/*.jsonl"))
    assert [stat.S_IMODE(path.stat().st_mode) for path in journals] == [0o600] * 2
    assert [stat.S_IMODE(path.parent.stat().st_mode) for path in journals] == [0o700] * 2


async def test_a_journal_that_cannot_be_read_is_refused_and_left_alone(backend, user, tmp_path):
    options = await options_for(backend, "websocket", user) | {"state_dir": tmp_path}
    async with Worker().running(**options):
        (path,) = tmp_path.glob("*/journal.sqlite")
    database = sqlite3.connect(path)
    assert database.execute("PRAGMA user_version").fetchone() == (2,)
    database.execute("PRAGMA user_version = 3")
    database.close()

    for content, problem in ((path.read_bytes(), "has format 3"), (b"x" * 999, "not a database")):
        path.write_bytes(content)
        with pytest.raises(SetupError, match=problem):
            await soon(Worker().run(**options))
        assert path.read_bytes() == content
