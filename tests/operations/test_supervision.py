"""Background tasks are started again when they fail, and `/readyz` tells while one is unwell."""

import asyncio
from functools import partial

import pytest

from tests.operations.probes import scrape
from tests.support.in_process import in_process_backend
from tests.support.waiting import eventually, soon
from toolbridge.core.hub import open_hub
from toolbridge.core.operations.lease import while_leased
from toolbridge.ledger.calls.notices import channel_of
from toolbridge.ledger.policy.policy import Policy
from toolbridge.runtime import supervisor as supervision
from toolbridge.runtime.faults import FAULTS
from toolbridge.runtime.supervisor import Supervisor, report_progress
from toolbridge.runtime.tasks import alongside, stop_tasks


@pytest.fixture
def clock(monkeypatch):
    """The supervisor's clock stands at `clock[0]`."""
    now = [0.0]
    monkeypatch.setattr(supervision, "monotonic", lambda: now[0])
    return now


async def report_each(passes):
    while True:
        await passes.get()
        report_progress()
        passes.task_done()


async def make_pass(passes):
    passes.put_nowait(None)
    await soon(passes.join())


@pytest.mark.parametrize("error", [RuntimeError(), asyncio.CancelledError()])
async def test_a_task_that_raises_runs_again_until_it_returns(error):
    supervisor, problems, faults = Supervisor(), [], FAULTS["job_failed"]

    async def job():
        problems.append(supervisor.problems()["job"])
        if len(problems) < 3:
            raise error

    await soon(supervisor.run("job", job))
    assert [bool(problem) for problem in problems] == [False, True, True]
    assert FAULTS["job_failed"] == faults + 2
    assert supervisor.problems() == {}


async def test_a_task_that_fails_as_it_is_cancelled_is_not_started_again():
    starts = []

    async def job():
        starts.append(None)
        try:
            await asyncio.Future()
        finally:
            raise RuntimeError

    running = asyncio.create_task(Supervisor().run("job", job))
    await eventually(lambda: starts)
    await soon(stop_tasks(running))
    assert (running.cancelled(), len(starts)) == (True, 1)


async def test_a_busy_loop_does_not_hide_a_stalled_one(clock):
    supervisor, busy, stuck = Supervisor(), asyncio.Queue(), asyncio.Queue()

    async def job():
        await asyncio.gather(report_each(busy), report_each(stuck))

    async with alongside(supervisor.run("job", job)):
        await make_pass(busy)
        clock[0] += 1000  # a loop that has never reported is not watched
        await make_pass(busy)
        assert supervisor.problems() == {"job": None}
        await make_pass(stuck)
        clock[0] += 31
        await make_pass(busy)
        assert supervisor.problems() == {"job": "The task `job` has made no progress for 31 s."}
        await make_pass(stuck)
        assert supervisor.problems() == {"job": None}


async def test_a_task_that_has_lost_its_lease_is_not_stalled(own_redis, clock):
    supervisor, passes = Supervisor(), asyncio.Queue()
    async with open_hub(own_redis.url, policy=Policy()) as hub:
        job = partial(while_leased, hub, "job", "job", partial(report_each, passes))
        async with alongside(supervisor.run("job", job)):
            await make_pass(passes)
            clock[0] += 31
            assert supervisor.problems()["job"]
            (lease,) = own_redis.client.keys("*job*")
            with own_redis.client.pubsub() as alive:  # a dead process's lease is taken back
                alive.subscribe(channel_of("another process"))
                assert alive.get_message(timeout=60)
                own_redis.client.set(lease, "another process")
                await eventually(lambda: supervisor.problems() == {"job": None})


async def test_readyz_fails_while_a_task_is_dead_and_the_backend_serves_on(tmp_path):
    is_broken = True

    async def job():
        if is_broken:
            raise RuntimeError
        await asyncio.Future()

    def add_job(services):
        services.backend.background["job"] = job

    async with in_process_backend(tmp_path, options=[add_job]) as backend:
        problems = backend.hub.supervisor.problems
        await eventually(lambda: problems().get("job"))
        status, body = await backend.request("GET", "/readyz")
        assert (status, "`job` failed" in body["error"]["message"]) == (503, True)
        scraped = await scrape(backend)
        assert scraped.total("task_healthy", task="job") == 0
        for task in ("relay", "sweeper", "bus", "sessions", "policy", "subscriber"):
            assert scraped.total("task_healthy", task=task) == 1
        assert (await backend.request("GET", "/v1/calls"))[0] == 200

        is_broken = False
        await eventually(lambda: not problems()["job"])
        assert (await backend.request("GET", "/readyz"))[0] == 200
