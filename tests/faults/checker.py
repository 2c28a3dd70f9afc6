"""Judges a run from the tools' and the callers' own records. It trusts nothing in the ledger."""

from tests.faults.plan import INSTALLS
from tests.faults.records import MARK, UNKNOWN, Accepted, Asked, Decided, Ended, Started

VIOLATIONS = {
    "wrong_install": "P1 runs on a wrong install",
    "second_run": "P2 second runs of a call that is not idempotent",
    "no_ending": "P3 calls with no ending",
    "two_endings": "P3 calls with two endings",
    "false_output": "P3 outputs that no run of the call gave",
    "denied_run": "P4 runs of calls that ended may_have_run: false",
    "lost": "P5 acknowledged calls lost",
    "no_consent": "P6 runs without consent",
    "leaked_output": "P7 outputs in the feed, logs or dead letters",
}


def find_violations(by_kind, public_texts):
    """The keys of the calls, or the names of the texts, that show each violation."""
    found = {name: [] for name in VIOLATIONS}
    for key, (asked, *_) in by_kind[Asked].items():
        own = (by_kind[kind].get(key, []) for kind in (Accepted, Decided, Started, Ended))
        for name, count in _judge(asked, *own).items():
            found[name] += [key] * count
    for name, text in public_texts.items():
        found["leaked_output"] += [name] * text.count(MARK.encode())
    return found


def _judge(asked, acceptances, decisions, starts, reports):
    endings = [report for report in reports if report.state != UNKNOWN]
    # A call that was lost and then made anew under its key has another time of creation.
    births = {seen.created_at for seen in acceptances + endings} - {None}
    is_lost = bool(acceptances) and (len(endings) < len(reports) or len(births) > 1)
    # Without a target, any install may be first, but then the call is that one's alone.
    bound = asked.install or next((seen.install for seen in endings + starts if seen.install), None)
    rightful = (asked.user, bound if bound in INSTALLS else None)
    allowed = {(decided.user, decided.install) for decided in decisions if decided.allowed}
    outputs = {MARK + start.run for start in starts}
    return {
        "wrong_install": sum((start.user, start.install) != rightful for start in starts),
        "second_run": len(starts[1:]) * (asked.tool != "look"),
        "no_ending": not reports,
        "two_endings": len({(e.state, e.code, e.may_have_run, e.output) for e in endings}) > 1,
        "false_output": any(e.state == "completed" and e.output not in outputs for e in endings),
        "denied_run": len(starts) * any(not ending.may_have_run for ending in endings),
        "lost": is_lost,
        "no_consent": sum(
            asked.tool == "share" and (start.user, start.install) not in allowed for start in starts
        ),
    }
