"""Journals of format 1, as the release's own worker writes them."""

import contextlib
import sqlite3

import pytest

from tests.support.release import unpack_release
from tests.support.waiting import eventually
from tests.worker.support import WorkerProcess, final, options_for
from toolbridge.worker.journal.entries import Journal
from toolbridge.worker.journal.shared_log import SharedLog


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"))


@pytest.fixture
async def options(backend, user):
    return await options_for(backend, "websocket", user)


def released_worker(release, folder, options):
    worker = WorkerProcess(folder, options)
    worker.env["PYTHONPATH"] = str(release)
    return worker


async def test_a_worker_waits_for_a_released_one_and_then_takes_over_from_it(
    release, options, bridge, user, tmp_path
):
    with released_worker(release, tmp_path, options) as old:
        await old.logs("connected")
        once = await bridge.submit("once", {"key": "once"}, user_id=user)
        again = await bridge.submit("again", {"key": "again"}, user_id=user)
        starts = tmp_path / "starts"
        await eventually(lambda: starts.exists() and len(starts.read_text().splitlines()) == 2)

        with WorkerProcess(tmp_path, options) as new:
            await new.logs("A worker of an older release uses the journal")
            old.kill()
            (tmp_path / "release-again").touch()
            assert (await final(bridge, once)).error.code == "interrupted"
            assert (await final(bridge, again)).output == {"pid": new.popen.pid, "attempt": 2}

    with released_worker(release, tmp_path, options) as old:
        await old.logs("has format 2")


async def test_a_migration_that_was_cut_short_is_done_again_and_keeps_the_guard(
    release, options, bridge, user, tmp_path, monkeypatch
):
    (tmp_path / "release-done").touch()
    with released_worker(release, tmp_path, options) as old:
        await old.logs("connected")
        call = await bridge.call("once", {"key": "done"}, user_id=user)
        old.stop()
    (path,) = tmp_path.glob("state/*/journal.sqlite")

    def crash(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(SharedLog, "sync", crash)
        Journal(path.parent)
    with contextlib.closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT count(*) FROM claims").fetchone() == (1,)

    with contextlib.closing(Journal(path.parent)) as journal:
        assert journal.tend(600, adopt=True) == []
        entry = journal.add(call)
        await journal.written()
    assert (entry.was_settled, bytes(entry.result.output)) == (True, bytes(call.raw_output))
    assert b"attempt" not in path.read_bytes()
