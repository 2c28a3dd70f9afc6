"""The checker can fail: on a toolbridge with flaws put in, and on records of each violation."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

import toolbridge
from tests.faults import files
from tests.faults.checker import GIVEN_UP, GRACE, find_violations
from tests.faults.records import (
    MARK,
    UNKNOWN,
    Accepted,
    Asked,
    Audited,
    Decided,
    Downloaded,
    Ended,
    Exited,
    Outage,
    Probe,
    Record,
    Replied,
    Sent,
    Started,
    Streamed,
)
from tests.faults.run import run
from tests.faults.streams import chunk_of, digest_of

# For each violation, a script, a part of it, and what is put in its place.
FLAWS = {
    "wrong_install": ("calls/lua/_calls.lua", "if not is_for(call, device.install_id)", "if false"),
    "second_run": (
        "calls/lua/claim.lua",
        "if not (call.rules.idempotent and options.replaces == call.claim_id)",
        "if false",
    ),
    "no_consent": (
        "calls/lua/claim.lua",
        'if missing or call.state == "awaiting_consent"',
        "if false",
    ),
    "late_ending": (
        "calls/lua/_calls.lua",
        "if now >= call.deadline",
        f'if now >= call.deadline + (call.state == "awaiting_consent" and {GRACE + 1} or 0)',
    ),
    "wrong_reply": (
        "conversations/lua/post_message.lua",
        "  if earlier then\n    if earlier.user_id",
        "  if false then\n    if earlier.user_id",
    ),
    "not_audited": (
        "../backend/audit/recording.py",
        "if status.finished_at and",
        'if status.finished_at and status.state != "denied" and',
    ),
    "audited_twice": (
        "audit/buffer.py",
        "pack_rows(rows))",
        'pack_rows([*rows, Row(rows[0].at, "f", "call", call_id=rows[0].id, state="failed")]))',
    ),
    # Ten open calls of one user then keep out the others in the shard. On a busy machine the
    # troublemaker does not get to its own limit in time.
    "failed_call": (
        "calls/lua/submit.lua",
        "if count >= limits.max_open_calls_per_user",
        'if math.max(count, redis.call("ZCARD", prefix .. "open") * (count == 0 and 100 or 0))'
        " >= limits.max_open_calls_per_user",
    ),
}


@pytest.mark.timeout(300)
async def test_a_run_reports_the_flaws_that_were_put_into_the_scripts(tmp_path):
    copy = shutil.copytree(Path(toolbridge.__file__).parent, tmp_path / "flawed/toolbridge")
    for name, sound, flawed in FLAWS.values():
        script = copy / "ledger" / name
        assert script.read_text().count(sound) == 1, f"{name} has changed"
        script.write_text(script.read_text().replace(sound, flawed))
    report = await run(
        tmp_path,
        package=copy.parent,
        backends=1,
        calls=1500,
        faults=0,
        patience=GRACE + 2,
        audit="sqlite",
    )
    assert set(FLAWS) <= set(report.broken), report


ASKED = Asked("k", "mia", "phone", "share")
ACCEPTED = Accepted("k", "id", "noon")
ALLOWED = Decided("k", "mia", "phone", allowed=True)
STARTED = Started("k", "mia", "phone", run="1")
ENDED = Ended("k", "completed", "id", "noon", "phone", may_have_run=True, output=MARK + "1")
EXPIRED = Ended("k", "expired", "id", "noon", "phone", "not_picked_up")
RAN = [ASKED, ACCEPTED, ALLOWED, STARTED]
LATE = replace(ENDED, finished_at=GRACE + 3)
LOOK = replace(ASKED, tool="look", install=None)
REPLIED = Replied("k", "finished", None, ["Looking. Did k."])
SLOW = Probe("k", 0, GRACE + 3)
STREAMING = [replace(ASKED, tool="look", chunks=2), STARTED, replace(STARTED, run="2")]
CUT_SHORT = replace(ENDED, state="failed", code="interrupted", output=None)
WITH_FILES = [replace(ASKED, tool="charge", file_bytes=9), STARTED]


def downloaded(ending):
    return Downloaded("k", [files.digest_of(files.input_of("k", 9) + ending)])


def streamed(*numbers, run="1"):
    return Streamed("k", len(numbers), digest_of(chunk_of(run, number) for number in numbers))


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
        ([LOOK, replace(STARTED, install="tab"), STARTED, ENDED], "", set()),
        ([LOOK, replace(STARTED, install="laptop"), STARTED, ENDED], "", {"wrong_install"}),
        ([LOOK, replace(STARTED, install="tab"), ENDED], "", {"false_output"}),
        ([*RAN, replace(ENDED, padding=1)], "", {"false_output"}),
        ([replace(ASKED, padding=1), ALLOWED, STARTED, ENDED], "", {"damaged_arguments"}),
        ([*RAN, LATE], "", {"late_ending"}),
        ([*RAN, LATE, Outage("everyone", 1, 5)], "", set()),
        ([*RAN, LATE, Outage("everyone", 1, 3), Outage("everyone", 1, 3)], "", {"late_ending"}),
        ([*RAN, LATE, Outage("everyone", -9, 1), Outage("bystander", 1, 5)], "", {"late_ending"}),
        ([*STREAMING, ENDED, streamed(0, 1)], "", set()),
        ([*STREAMING, CUT_SHORT, streamed(0, run="2")], "", set()),
        ([*STREAMING, CUT_SHORT, streamed(1)], "", {"wrong_stream"}),
        ([*STREAMING, ENDED], "", {"wrong_stream"}),
        ([*STREAMING, ENDED, streamed(0)], "", {"wrong_stream"}),
        ([*STREAMING, ENDED, streamed(1, 0)], "", {"wrong_stream"}),
        ([*STREAMING, ENDED, streamed(0, 1, run="2")], "", {"wrong_stream"}),
        ([*WITH_FILES, ENDED, downloaded(b"1")], "", set()),
        ([*WITH_FILES, CUT_SHORT, Downloaded("k", [])], "", set()),
        ([*WITH_FILES, CUT_SHORT, downloaded(b"1")], "", {"wrong_file"}),
        ([*WITH_FILES, ENDED, downloaded(b"2")], "", {"wrong_file"}),
        ([*WITH_FILES, ENDED, Downloaded("k", [])], "", {"wrong_file"}),
        ([*WITH_FILES, ENDED], "", {"wrong_file"}),
        ([Sent("k"), REPLIED], "", set()),
        ([Sent("k"), Replied("k", "failed", GIVEN_UP, [])], "", set()),
        ([Sent("k")], "", {"no_reply"}),
        ([Sent("k"), REPLIED, REPLIED], "", {"wrong_reply"}),
        ([Sent("k"), replace(REPLIED, texts=["Looking. Looking. Did k."])], "", {"wrong_reply"}),
        ([Sent("k"), Replied("k", "failed", "The agent failed.", [])], "", {"wrong_reply"}),
        ([*RAN, replace(ENDED, state="failed", code="internal")], "", {"failed_call"}),
        ([Probe("k", 0, 1, "too_many_calls")], "", {"failed_call"}),
        ([SLOW], "", {"held_up"}),
        ([SLOW, Outage("bystander", 1, 5)], "", set()),
        ([Exited("backend-1")], "", {"backend_stopped"}),
    ],
)
def test_each_violation_is_counted_under_its_own_name(records, log, expected):
    assert violations_in(records, log) == expected


@pytest.mark.parametrize(
    ("states", "expected"),
    [
        (["completed"], set()),
        ([], {"not_audited"}),
        (["failed"], {"not_audited"}),
        (["completed", "completed"], {"audited_twice"}),
    ],
)
def test_the_trail_must_hold_an_ending_exactly_once(states, expected):
    audited = [Audited("id", state) for state in states]
    assert violations_in([*RAN, ENDED, *audited], has_trail=True) == expected


def violations_in(records, log="", **options):
    by_kind = {kind: {} for kind in Record.__subclasses__()}
    for record in records:
        by_kind[type(record)].setdefault(record.key, []).append(record)
    found = find_violations(by_kind, {"logs": log.encode()}, **options)
    return {name for name, keys in found.items() if keys}
