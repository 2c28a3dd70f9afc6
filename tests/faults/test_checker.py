"""The checker can fail: on a toolbridge with guards removed, and on records of each violation."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

import toolbridge
from tests.faults.checker import find_violations
from tests.faults.records import MARK, UNKNOWN, Accepted, Asked, Decided, Ended, Record, Started
from tests.faults.run import run

GUARDS = {
    "wrong_install": ("_calls.lua", "not is_for(call, device.install_id)"),
    "second_run": (
        "claim.lua",
        "not (call.rules.idempotent and options.replaces == call.claim_id)",
    ),
    "no_consent": ("claim.lua", 'missing or call.state == "awaiting_consent"'),
}


@pytest.mark.timeout(300)
async def test_a_run_reports_the_guards_that_were_removed_from_the_scripts(tmp_path):
    copy = shutil.copytree(Path(toolbridge.__file__).parent, tmp_path / "unguarded/toolbridge")
    for name, guard in GUARDS.values():
        script = copy / "ledger/calls/lua" / name
        assert script.read_text().count(f"if {guard} then") == 1, f"{name} has changed"
        script.write_text(script.read_text().replace(f"if {guard} then", "if false then"))
    # The claims that have no right to succeed leave their calls hanging until the deadline.
    report = await run(tmp_path, package=copy.parent, backends=1, calls=1500, faults=0, patience=1)
    assert set(GUARDS) <= set(report.broken), report


ASKED = Asked("k", "mia", "phone", "share")
ACCEPTED = Accepted("k", "id", "noon")
ALLOWED = Decided("k", "mia", "phone", allowed=True)
STARTED = Started("k", "mia", "phone", run="1")
ENDED = Ended("k", "completed", "id", "noon", "phone", may_have_run=True, output=MARK + "1")
EXPIRED = Ended("k", "expired", "id", "noon", "phone", "not_picked_up")
RAN = [ASKED, ACCEPTED, ALLOWED, STARTED]


@pytest.mark.parametrize(
    ("records", "log", "expected"),
    [
        ([*RAN, ENDED, ENDED], "", set()),
        ([replace(ASKED, tool="look"), STARTED, STARTED, ENDED], "", set()),
        ([replace(ASKED, install="laptop"), ALLOWED, STARTED, ENDED], "", {"wrong_install"}),
        ([replace(ASKED, user="noah"), ALLOWED, STARTED, ENDED], "", {"wrong_install"}),
        ([*RAN, STARTED, ENDED], "", {"second_run"}),
        (RAN, "", {"no_ending"}),
        ([*RAN, ENDED, replace(EXPIRED, may_have_run=True)], "", {"two_endings"}),
        ([*RAN, replace(ENDED, output=MARK + "2")], "", {"false_output"}),
        ([*RAN, EXPIRED], "", {"denied_run"}),
        ([*RAN, Ended("k", UNKNOWN)], "", {"lost"}),
        ([*RAN, replace(ENDED, created_at="later")], "", {"lost"}),
        ([ASKED, replace(ALLOWED, allowed=False), STARTED, ENDED], "", {"no_consent"}),
        ([ASKED, replace(ALLOWED, install="laptop"), STARTED, ENDED], "", {"no_consent"}),
        ([*RAN, ENDED], f"got {MARK}1", {"leaked_output"}),
    ],
)
def test_each_violation_is_counted_under_its_own_name(records, log, expected):
    by_kind = {
        kind: {"k": [record for record in records if isinstance(record, kind)]}
        for kind in Record.__subclasses__()
    }
    found = find_violations(by_kind, {"logs": log.encode()})
    assert {name for name, keys in found.items() if keys} == expected
