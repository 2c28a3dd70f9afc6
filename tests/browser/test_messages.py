"""How a log becomes `chat.messages`, in Node, for logs that are hard to bring about."""

import json
import subprocess
from pathlib import Path

from tests.browser.programs import find_node
from tests.support.processes import PATIENCE


def said(id, text=None, role="user", **more):
    return {"kind": "message", "id": id, "role": role, "text": text or id, **more}


def turn(id, status, to="q", **more):
    return {"kind": "turn", "message_id": id, "reply_to": to, "status": status, **more}


def delta(id, text):
    return {"kind": "delta", "message_id": id, "text": text}


def part(id, data):
    return {"kind": "part", "message_id": id, "id": "p", "type": "card", "data": data}


def step(id, reply=None, revision=1):
    return {"kind": "step", "call": {"id": id, "message_id": reply, "revision": revision}}


def whole_turn(id, to="q", **more):
    start, end = (turn(id, status, to, **more) for status in ("started", "finished"))
    return [start, delta(id, id), said(id, role="assistant"), end]


def fold(*entries):
    command = [find_node(), Path(__file__).with_name("fold.mjs")]
    done = subprocess.run(
        command, input=json.dumps(entries), capture_output=True, text=True, timeout=PATIENCE
    )
    assert not done.stderr, done.stderr[:500]
    folded = json.loads(done.stdout)
    assert folded["faults"] == 0
    return folded


def brief(folded):
    def of(part):
        if "call" in part:
            return f"{part['call']['id']}@{part['call']['revision']}"
        return part.get("text") or part["data"]

    return [[each["status"], *map(of, each["parts"])] for each in folded["messages"]]


def test_a_second_start_voids_text_and_parts_but_not_steps():
    first = [turn("r", "started"), delta("r", "Lost"), part("r", "lost"), step("c", "r")]
    second = [turn("r", "started"), delta("r", "Ke"), delta("r", "pt"), step("c", "r", 3)]
    folded = fold(said("q"), *first, *second, step("c", "r", 2))
    assert brief(folded) == [["sent", "q"], ["streaming", "c@3", "Kept"]]


def test_a_follow_up_stands_at_the_end_and_an_outside_reply_under_its_question():
    folded = fold(
        *(said("q"), said("q2"), said("q3"), said("q4")),
        *whole_turn("r"),
        turn("r3", "stopped", "q3"),
        *whole_turn("f", trigger="c"),
        said("outside", role="assistant", reply_to="q2"),
    )
    assert brief(folded) == [
        *(["sent", "q"], ["finished", "r"]),
        *(["sent", "q2"], ["finished", "outside"]),
        *(["sent", "q3"], ["stopped"]),
        *(["waiting", "q4"], ["finished", "f"]),
    ]


def test_regenerating_removes_every_earlier_reply_for_good():
    start, *rest = whole_turn("r")
    earlier = [start, step("c", "r"), *rest, *whole_turn("f", trigger="c")]
    folded = fold(said("q"), *earlier, turn("r2", "stopped", replaces="r"), step("c", "r", 2))
    assert brief(folded) == [["sent", "q"], ["stopped"]]
    assert [item["id"] for item in folded["items"]] == ["q"]


def test_a_trimmed_log_gives_the_whole_text_and_steps_without_a_reply_show():
    folded = fold(
        *(step("early", "r"), delta("r", "end"), part("r", "card"), step("early", "r", 2)),
        *(said("r", "The end", "assistant"), turn("r", "finished"), step("alone")),
    )
    assert brief(folded) == [
        ["finished", "early@2"],
        ["finished", "card", "The end"],
        ["finished", "alone@1"],
    ]


def test_the_follow_ends_with_the_last_close():
    frames = [each for each in fold(said("q"))["frames"] if each != "grants"]
    assert frames == ["hello", "follow", "last close", "unfollow"]


def test_the_longest_log_is_replayed_whole_and_in_order():
    entries = [each for n in range(2000) for each in (said(f"q{n}"), *whole_turn(f"r{n}", f"q{n}"))]
    shown = [message["id"] for message in fold(*entries)["messages"]]
    assert shown == [f"{kind}{n}" for n in range(2000) for kind in "qr"]
