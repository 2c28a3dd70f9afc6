"""Short fault runs. `python -m tests.faults` makes the long ones of docs/promises.md."""

import pytest

from tests.faults.plan import INSTALLS
from tests.faults.run import run

pytestmark = pytest.mark.timeout(400)
# Beside other tests this would time the machine. The command counts it as a violation.
TIMED = {"held_up"}


def assert_was_a_real_trial(report):
    assert {"completed", "cancelled", "denied", "no_consent"} <= set(report.endings), report
    assert report.endings["completed"] > report.calls / 2, report
    assert all(report.searched_bytes.values()), report
    assert set(report.runs) == set(INSTALLS), report
    assert report.early_claims, report
    assert report.streams["chunks"], report
    assert report.files["round trips"], report
    assert report.replies["finished"], report
    assert report.misdeeds, report
    assert report.bystander_calls, report
    assert not report.unforced_exits, report


@pytest.mark.parametrize(
    ("topology", "calls", "faults"), [("single", 3000, 18), ("cluster", 1000, 19)]
)
async def test_every_promise_holds_through_every_fault(tmp_path, topology, calls, faults):
    report = await run(tmp_path, topology=topology, calls=calls, faults=faults, audit="postgresql")
    assert report.broken.keys() <= TIMED, report
    assert report.faults["kill_database"], report
    assert report.audit_records >= report.endings.total() - report.endings["unknown"], report
    assert_was_a_real_trial(report)


@pytest.mark.parametrize(
    ("topology", "fault"), [("single", "kill_backend"), ("managed", "hand_over")]
)
async def test_the_only_backend_loses_no_call_and_doubles_none(tmp_path, topology, fault):
    report = await run(tmp_path, topology=topology, backends=1, only=fault, calls=1000, faults=2)
    assert report.broken.keys() <= TIMED, report
    assert_was_a_real_trial(report)


async def test_waiting_for_replicas_keeps_a_failover_from_running_a_call_twice(tmp_path):
    report = await run(
        tmp_path,
        topology="sentinel",
        failovers=True,
        only="fail_over_to_a_lagging_replica",
        wait_for_replicas=1,
        calls=600,
        faults=1,
    )
    # The rest can still be broken: XADD does not wait, and a read can be ahead of the replica.
    assert not {"wrong_install", "second_run", "no_consent", "leaked_output"} & set(report.broken)
    assert not [key for key in report.violations["lost"] if not key.startswith("bus")], report
    assert_was_a_real_trial(report)
