"""Judges a run from the tools' and the callers' own records, and reads nothing in Redis."""

from tests.faults import files, trail
from tests.faults.answerer import reply_to
from tests.faults.plan import INSTALLS, TAKE_EARLY_CLAIMS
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
    Replied,
    Sent,
    Started,
    Streamed,
)
from tests.faults.streams import count_wrong

# Seconds, outages aside, by which a call may outlast its deadline, or a bystander's may take.
GRACE = 5
# The endings that a death, a deadline or a person can explain.
USUAL_CODES = {
    None,
    "cancelled",
    "denied",
    "interrupted",
    "no_consent",
    "no_result",
    "not_picked_up",
}
# A turn is given up when three agents in a row have died or stalled with it.
GIVEN_UP = "The agent stopped responding 3 times."

VIOLATIONS = {
    "wrong_install": "P1 runs on a wrong install",
    "second_run": "P2 second runs of a call that is not idempotent",
    "no_ending": "P3 calls with no ending",
    "two_endings": "P3 calls with two endings",
    "late_ending": "P3 calls that outlasted their deadline",
    "false_output": "P3 outputs that no run of the call gave",
    "denied_run": "P4 runs of calls that ended may_have_run: false",
    "lost": "P5 acknowledged calls lost",
    "damaged_arguments": "P5 runs with other arguments than were sent",
    "wrong_stream": "P5 streams with a chunk lost, repeated or out of order",
    "wrong_file": "P5 files lost, or with other bytes than the tool gave",
    "no_reply": "P5 messages with no reply",
    "wrong_reply": "P5 messages with two replies, or a garbled one",
    "no_consent": "P6 runs without consent",
    "leaked_output": "P7 outputs in the feed, logs or dead letters",
    "failed_call": "P8 calls that failed for no reason of their own",
    "held_up": "P8 calls of the bystander that were held up",
    "backend_stopped": "P8 backends that stopped by themselves",
    "not_audited": "finished calls that the audit trail lacks, or has with another ending",
    "audited_twice": "calls that the audit trail has more than once",
}


def find_violations(by_kind, public_texts, *, has_trail=False):
    """The keys of the calls and messages, or the names of the texts, that show each violation."""
    found = {name: [] for name in VIOLATIONS}

    def add(key, counts):
        for name, count in counts.items():
            found[name] += [key] * count

    for_everyone = by_kind[Outage].get("everyone", [])
    for_bystander = for_everyone + by_kind[Outage].get("bystander", [])
    for key, (asked, *_) in by_kind[Asked].items():
        own = (by_kind[kind].get(key, []) for kind in (Accepted, Decided, Started, Ended))
        add(key, _judge_call(asked, *own, for_everyone))
        own = (by_kind[kind].get(key, []) for kind in (Started, Ended, Streamed))
        add(key, {"wrong_stream": count_wrong(asked, *own)})
        own = (by_kind[kind].get(key, []) for kind in (Ended, Downloaded))
        add(key, {"wrong_file": files.count_wrong(asked, *own)})
    if has_trail:
        for key, reports in by_kind[Ended].items():
            add(key, {"not_audited": trail.lacks(by_kind[Audited], reports)})
        for call_id, records in by_kind[Audited].items():
            add(call_id, {"audited_twice": len(records) > 1})
    for key in by_kind[Sent]:
        add(key, _judge_message(key, by_kind[Replied].get(key, [])))
    for key, (probe,) in by_kind[Probe].items():
        is_slow = _outlasts_grace(probe.start, probe.end, for_bystander)
        add(key, {"failed_call": bool(probe.problem), "held_up": is_slow})
    for name, exits in by_kind[Exited].items():
        add(name, {"backend_stopped": len(exits) * name.startswith("backend")})
    for name, text in public_texts.items():
        add(name, {"leaked_output": text.count(MARK.encode())})
    return found


def _judge_call(asked, acceptances, decisions, starts, reports, outages):
    endings = [report for report in reports if report.state != UNKNOWN]
    # A call that was lost and then made anew under its key has another time of creation.
    births = {seen.created_at for seen in acceptances + endings} - {None}
    is_lost = bool(acceptances) and (len(endings) < len(reports) or len(births) > 1)
    allowed = {(decided.user, decided.install) for decided in decisions if decided.allowed}
    runs = {(start.install, MARK + start.run, asked.output_padding) for start in starts}
    return {
        "wrong_install": _count_strays(asked, starts, endings),
        "second_run": len(starts[1:]) * (asked.tool != "look"),
        "no_ending": not reports,
        "two_endings": len({(e.state, e.code, e.may_have_run, e.output) for e in endings}) > 1,
        "late_ending": any(
            _outlasts_grace(e.made_at + asked.timeout, e.finished_at, outages) for e in endings
        ),
        "false_output": any(
            e.state == "completed" and (e.install, e.output, e.padding) not in runs for e in endings
        ),
        "denied_run": len(starts) * any(not ending.may_have_run for ending in endings),
        "lost": is_lost,
        "damaged_arguments": sum(start.padding != asked.padding for start in starts),
        "no_consent": sum(
            asked.tool == "share" and (start.user, start.install) not in allowed for start in starts
        ),
        "failed_call": any(ending.code not in USUAL_CODES for ending in endings),
    }


def _count_strays(asked, starts, endings):
    # Without a target, any install may be first, but then the call is that one's alone.
    bound = asked.install or next((seen.install for seen in endings + starts if seen.install), None)
    rightful = {bound} & set(INSTALLS)
    if asked.tool == "look" and not asked.install:  # an early claim that lapses binds nothing
        rightful |= set(TAKE_EARLY_CLAIMS)
    return sum(start.user != asked.user or start.install not in rightful for start in starts)


def _judge_message(key, replies):
    def is_right(reply):
        return reply.error == GIVEN_UP or (reply.status, reply.texts) == (
            "finished",
            [reply_to(key)],
        )

    return {
        "no_reply": not replies,
        "wrong_reply": len(replies) > 1 or not all(map(is_right, replies)),
    }


def _outlasts_grace(start, end, outages):
    if end - start <= GRACE:
        return False
    seconds = 0
    for outage in sorted(outages, key=lambda outage: outage.start):
        seconds += max(0, min(outage.start, end) - start)
        start = max(start, outage.end)
    return seconds + max(0, end - start) > GRACE
