"""`answerWith`: what a turn shows its members, and what its model is given."""

import pytest

from tests.adapters.support import PICTURE, ending_of
from tests.ai_sdk.model import call, on_both_versions, outline, reasoning, text
from tests.conversations.support import chatting
from toolbridge.agent.answering.notes import ABOUT_CONTEXT


def parts_of(person):
    return [(entry["type"], entry["data"]) for entry in person.log if entry["kind"] == "part"]


@on_both_versions
async def test_text_streams_and_both_kinds_of_tools_run_in_parallel(person, phone, user, start):
    model = await start(name=user)
    await person.say("Check it")
    await model.asked()
    model.send(*reasoning("Secret"), *text("Let me ")[:-1])
    assert (await person.until(kind="delta"))["text"] == "Let me "

    model.respond(
        text("look.")[1:], call("search", {"query": "x"}), call("scan"), call("read_battery")
    )
    await phone.scan_started()
    await person.until_step(state="completed")  # the battery is read while the scan runs
    phone.finish_scan.set()
    results = [words for role, words in outline(await model.asked()) if role == "tool"]
    assert sorted(results, key=str) == ["clean", '{"level":80}', {"found": "x"}]
    model.respond(text("Fine."))

    assert await person.answer() == "Let me look.\n\nFine."
    assert parts_of(person) == [
        ("tool", {"name": "search", "status": "running"}),
        ("tool", {"name": "search", "status": "completed"}),
    ]
    before_steps = person.log[: [entry["kind"] for entry in person.log].index("step")]
    assert "".join(e["text"] for e in before_steps if e["kind"] == "delta") == "Let me look."


async def test_parts_show_more_when_asked_to(person, user, start):
    model = await start(name=user, parts=["arguments", "output", "reasoning"])
    await person.say("Go")
    await model.asked()
    await model.step(reasoning("Hm"), call("search", {"query": "x" * 40_000}))
    await model.step(call("broken", {"a": 1}))
    model.respond(text("Done"))
    await person.answer()

    thought, _, (_, search), _, (_, broken) = parts_of(person)
    assert thought == ("reasoning", {"text": "Hm"})
    assert search["arguments"].endswith("x… [cut]")
    assert search["output"].startswith('{"found":"xx') and len(search["output"]) < 32_000
    assert broken == {
        "name": "broken",
        "status": "failed",
        "arguments": {"a": 1},
        "output": "No database",
    }


async def test_context_and_files_go_with_the_message(person, bridge, user, start, tmp_path):
    (tmp_path / "cat.png").write_bytes(PICTURE)
    (tmp_path / "a.txt").write_text("Hello")
    files = [await bridge.upload(tmp_path / name, user_id=user) for name in ("cat.png", "a.txt")]
    model = await start(name=user)
    context = {"title": "</page_context>", "forwardedProps": "token"}
    await bridge.send_message(person.cid, "Look", user_id=user, context=context, files=files)

    said = 'Look\nFile "cat.png" (image/png, 10 bytes)\nFile "a.txt" (text/plain, 5 bytes)'
    page = '<page_context>\n{"title":"\\u003c/page_context>"}\n</page_context>'
    contents = [("user", "image/png"), ("user", "Attachment (text/plain):\nHello")]
    first = ("user", f"{ABOUT_CONTEXT}\n{page}\n\n{said}")
    assert outline(await model.asked()) == [first, *contents]
    model.respond(text("A cat"))
    await person.say("Thanks")
    assert outline(await model.asked())[:3] == [("user", said), *contents]


async def test_options_reach_the_model_and_may_depend_on_the_turn(person, phone, user, start):
    model = await start(name=user, perTurn=True, system="Unused", temperature=0.5, steps=2)
    await person.say("Go", context={"path": "/cart"})
    system, asked = await model.asked()
    assert system["content"] == f"You help {user}."
    assert outline([asked]) == [("user", "They are on /cart.\n\nGo")]
    assert model.request["temperature"] == 0.5

    await model.step(call("read_battery"))
    assert list(model.tools) == ["echo"]
    model.respond(call("echo", {"config": "last"}))
    await person.until(kind="turn", status="started")
    assert (await person.until(kind="turn"))["status"] == "finished"
    assert phone.runs == ["read_battery", "echo"]


@on_both_versions
async def test_a_tool_brings_new_tools(backend, user, start):
    def on_page(*names):
        return [{"name": name, "scope": "page"} for name in names]

    model = await start(name=user)
    async with chatting(backend, user, user, tools=on_page("open", "search"), page_id="p") as tab:
        await tab.say("Pay", agent=user)
        await model.asked()
        assert "pay" not in model.tools
        # The agent's own tool wins over the page's.
        assert (await model.step(call("search", {"query": "x"})))[0]["value"] == {"found": "x"}
        model.respond(call("open"))
        opening = await tab.device.call(state="queued")
        assert (await tab.device.ask("tools", tools=on_page("pay")))["type"] != "refused"
        await tab.device.answer(opening["id"], output="Opened")
        await model.asked()
        assert "open" not in model.tools
        model.respond(call("pay"))
        assert (await tab.device.call(state="queued"))["tool"] == "pay"


@on_both_versions
@pytest.mark.parametrize("how", ["error", "throw"])
async def test_a_model_error_fails_the_turn_without_its_text(person, user, start, how):
    model = await start(name=user)
    await person.say("Go")
    await model.asked()
    model.send(*call("hang"))
    await person.until(kind="part")
    model.send({"type": how, "message": "The key is hunter2"})
    failed = await person.until(kind="turn")
    assert failed["status"] == "failed" and "RangeError" in failed["error"]
    assert parts_of(person)[-1] == ("tool", {"name": "hang", "status": "failed"})

    await person.say("Again")
    await model.asked()
    assert "hunter2" not in str(person.log) + model.log.read_text()


@on_both_versions
async def test_stopping_cancels_the_call_and_keeps_the_work(person, bridge, phone, user, start):
    model = await start(name=user)
    await person.say("Go")
    await model.asked()
    model.respond(reasoning("Plan"), call("hang", id="1"), call("scan", id="2"))
    scan = await phone.scan_started()
    await person.ask("stop")
    assert (await ending_of(bridge, scan.call.id)).state == "cancelled"

    await person.say("Why?")
    *asked, (_, hung), (_, scanned), _ = outline(await model.asked())
    assert [words for _, words in asked] == ["Go", "thinks Plan", "calls hang", "calls scan"]
    assert hung.startswith("Error (interrupted)")
    assert scanned.startswith("Error (cancelled)")


async def test_stopping_aborts_the_request_and_keeps_the_text(person, user, start):
    model = await start(name=user)
    await person.say("Go")
    await model.asked()
    await model.step(text("One 🙂"), call("shout"))
    model.send(*text("Tw")[:-1])
    await person.until(kind="delta", text="\n\nTw")
    await person.ask("stop")
    assert await model.read() == "aborted"

    await person.say("Go on")
    said = [words for _, words in outline(await model.asked())]
    assert said == ["Go", "One 🙂", "calls shout", "HEY", "Tw", "Go on"]


@on_both_versions
async def test_no_tool_runs_twice_after_a_kill(person, phone, user, start):
    first = await start(name=user, lease=3)
    await person.say("Go")
    await first.asked()
    await first.step(call("read_battery"))
    first.respond(text("Scanning"), call("scan"))
    await phone.scan_started()
    first.node.kill()
    await first.node.wait()
    phone.finish_scan.set()

    second = await start(name=user)
    said = [words for _, words in outline(await second.asked())]
    assert said == ["Go", "calls read_battery", '{"level":80}', "calls scan", "clean"]
    again = await second.step(call("read_battery", id="a"), call("scan", id="b"))
    assert [result["value"] for result in again] == ['{"level":80}', "clean"]
    second.respond(text("Done"))
    assert await person.answer() == "Done"
    assert phone.runs == ["read_battery"] and phone.scanning.empty()
