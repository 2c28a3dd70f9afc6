"""The journal's files, shared by siblings, cut short by crashes, and kept within their bounds."""

import asyncio
import contextlib
import errno
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from msgspec import Raw

from tests.support.waiting import soon
from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Result
from toolbridge.worker.journal import shared_log
from toolbridge.worker.journal.entries import Journal
from toolbridge.worker.journal.locks import WriteLock


def call_numbered(number, **more):
    now = datetime.now(UTC)
    times = {"created_at": now, "deadline": now + timedelta(minutes=1)}
    return Call(id=f"c{number}", revision=1, user_id="u", tool="t", state="queued", **times, **more)


async def add(journal, number, **more):
    entry = journal.add(call_numbered(number, **more))
    await journal.written()
    return entry


async def finish(journal, number, output=b"1"):
    entry = await add(journal, number)
    entry.result = Result(call_id=entry.call_id, claim_id="", output=Raw(output))
    journal.update(entry)
    journal.close_entry(entry)
    journal.write()
    return entry


def orphans_for(journal):
    return journal.tend(600, adopt=True)


def last_segment(folder):
    return max(folder.glob("*.jsonl"))


@pytest.fixture
async def start(tmp_path):
    with contextlib.ExitStack() as stack:
        yield lambda: stack.enter_context(contextlib.closing(Journal(tmp_path)))


async def test_a_call_is_one_siblings_until_it_is_dropped_or_settled(start):
    one, other = start(), start()
    refused = await add(one, 1)
    assert not (await add(other, 1)).owner
    refused.started = False
    one.close_entry(refused)

    done = await finish(other, 1, b'{\n"a": 1}')
    again = await add(one, 1)
    assert (again.was_settled, again.claim_id) == (True, done.claim_id)
    assert bytes(again.result.output) == b'{ "a": 1}'
    assert not (await add(one, 1, raw_arguments=Raw(b'{"other":1}'))).was_settled


async def test_open_entries_outlive_the_segments_that_a_sibling_slept_through(
    start, tmp_path, monkeypatch
):
    monkeypatch.setattr(shared_log, "REMEMBER_CALLS", 10)
    sleeper, busy = start(), Journal(tmp_path)
    dropped, kept = await add(busy, "dropped"), await add(busy, "kept", idempotent=True)
    assert orphans_for(sleeper) == []
    dropped.started = False
    busy.close_entry(dropped)
    for number in range(30):
        await finish(busy, number)
    busy.close()

    assert [(e.claim_id, e.call) for e in orphans_for(sleeper)] == [(kept.claim_id, kept.call)]
    assert orphans_for(start()) == []
    assert [(await add(sleeper, n)).was_settled for n in (19, 20, 29)] == [False, True, True]


@pytest.mark.parametrize("ending", [b'["claim","c9.0","dead",', b"\0" * 99, b'["sealed"]\n'])
async def test_a_write_that_a_crash_cut_short_loses_nothing_else(start, tmp_path, ending):
    living, dead = start(), Journal(tmp_path)
    await add(dead, 1)
    dead.close()
    with last_segment(tmp_path).open("ab") as file:
        file.write(ending)

    await finish(living, 2)
    restarted = start()
    assert [entry.call_id for entry in orphans_for(restarted)] == ["c1"]
    assert (await add(restarted, 2)).was_settled


async def test_a_full_disk_refuses_a_claim_and_leaves_no_trace_of_it(start, monkeypatch):
    journal, write = start(), os.write

    def write_most(file, data):
        if len(data) == 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(file, data[:-1])

    with monkeypatch.context() as patched:
        patched.setattr(os, "write", write_most)
        assert not (await add(journal, 1)).owner
    assert (await add(start(), 1)).owner


async def test_a_crowded_journal_drops_large_results_and_still_guards_their_calls(
    start, tmp_path, monkeypatch
):
    monkeypatch.setattr(shared_log, "CROWDED_BYTES", 100_000)
    journal = start()
    await finish(journal, "small")
    for number in range(50):
        await finish(journal, number, b'"%s"' % (b"x" * 10_000))
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 130_000

    for reader in (journal, start()):
        entries = [await add(reader, number) for number in ("small", 0, 49)]
        assert [e.was_settled for e in entries] == [True] * 3
        assert [bool(e.result) for e in entries] == [True, False, True]
        for entry in entries:
            reader.close_entry(entry)
        reader.write()


async def test_outputs_leave_the_disk_once_they_are_old(start, tmp_path):
    before = Journal(tmp_path)
    await finish(before, 1, b'"a secret"')
    before.close()
    orphans_for(start())
    assert b"a secret" in last_segment(tmp_path).read_bytes()

    os.utime(last_segment(tmp_path), (time.time() - 601,) * 2)
    orphans_for(start())
    assert not any(b"a secret" in path.read_bytes() for path in tmp_path.glob("*.jsonl"))


async def test_a_write_waits_for_a_siblings_without_holding_up_the_loop(start, tmp_path):
    journal = start()
    with contextlib.closing(WriteLock(tmp_path / "journal.turn")) as siblings:
        assert siblings.acquire()
        adding = asyncio.create_task(add(journal, 1))
        await asyncio.sleep(0)
        assert not adding.done()
    assert (await soon(adding)).owner


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_does_not_keep_the_lock_of_a_parent_that_died_writing(tmp_path):
    context = multiprocessing.get_context("fork")
    started, may_end = context.Event(), context.Event()
    parents = WriteLock(tmp_path / "journal.turn")
    assert parents.acquire()
    child = context.Process(target=lambda: (started.set(), may_end.wait(30)))
    child.start()
    try:
        assert started.wait(30)
        parents.close()
        with contextlib.closing(WriteLock(tmp_path / "journal.turn")) as lock:
            assert lock.acquire()
    finally:
        may_end.set()
        child.join()


def race(folder):
    async def claim_all():
        won = []
        with contextlib.closing(Journal(folder)) as journal:
            for number in range(1500):
                entry = await add(journal, number)
                if entry.owner:
                    won += [] if entry.was_settled else [number]
                    journal.close_entry(entry)
        return won

    shared_log.CROWDED_BYTES = 50_000  # many segments
    return asyncio.run(claim_all())


def test_of_processes_that_race_for_a_call_one_gets_it(tmp_path):
    with ProcessPoolExecutor(3, multiprocessing.get_context("spawn")) as pool:
        wins = list(pool.map(race, [tmp_path] * 3))
    assert sorted(number for won in wins for number in won) == list(range(1500))
