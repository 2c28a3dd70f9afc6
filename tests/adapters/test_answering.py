"""What every adapter does in answering turns: history, context, parts and follow-ups."""

import pytest

from tests.adapters.models import (
    HANG,
    Model,
    Think,
    Use,
    with_ag_ui,
    with_langgraph,
    with_openai_agents,
    with_pydantic_ai,
)
from tests.conversations.support import chatting, running
from toolbridge import SetupError

BATTERY = 'result {"level":80}'


@pytest.fixture(params=[with_pydantic_ai, with_langgraph, with_openai_agents, with_ag_ui])
def adapter(request):
    return request.param


async def ask(person, text, **fields):
    await person.say(text, **fields)
    return await person.answer()


async def parts_of(bridge, person):
    reply = (await bridge.messages(person.cid))[1]
    return [(part.type, part.data) for part in reply.parts if part.type not in ("text", "step")]


async def test_a_later_turn_gets_the_whole_history_and_members_only_names(adapter, bridge, person):
    model = Model(
        [Think("Hm", "sig-1"), "Looking.", Use("search", {"query": "secret"})],
        [Use("read_battery")],
        [Think("So", "sig-2"), Use("search", {"query": "more"})],
        ["Done."],
        ["Welcome."],
    )
    async with running(adapter(model), bridge):
        assert await ask(person, "Go") == "Looking.\n\nDone."
        await ask(person, "Thanks")
    assert model.seen[-1] == [
        *("user Go", "think Hm sig-1", "text Looking.", "call search", "result secret"),
        *("call read_battery", BATTERY),
        *("think So sig-2", "call search", "result more", "text Done.", "user Thanks"),
    ]
    shown = ("tool", {"name": "search", "status": "completed"})
    assert await parts_of(bridge, person) == [shown, shown]
    statuses = [entry["data"]["status"] for entry in person.log if entry["kind"] == "part"]
    assert statuses == ["running", "completed"] * 2


async def test_more_is_shown_if_asked_and_a_history_over_the_limit_is_shed(adapter, bridge, person):
    long = "é" * 40_000
    model = Model(
        [Think(long, "sig"), Use("search", {"query": "x", "times": 900_000})],
        [Think("y" * 300_000, "huge"), "Also.", Use("read_battery")],
        [Use("search", {"query": "small"})],
        ["Done."],
        ["Welcome."],
    )
    async with running(adapter(model, parts=["arguments", "output", "reasoning"]), bridge):
        await ask(person, "Go")
        await ask(person, "Thanks")
    _, thought, call, result, *rest = model.seen[-1]
    assert (thought, call) == (f"think {long} sig", "call search")
    assert result.startswith("result xxx") and result.endswith("[cut]")
    assert rest == [
        *("text Also.", "call read_battery", BATTERY),
        *("call search", "result small", "text Done.", "user Thanks"),
    ]
    reasoning, large, _, small = await parts_of(bridge, person)
    assert reasoning[0] == "reasoning" and reasoning[1]["text"].endswith("éé… [cut]")
    assert large[1]["output"].endswith("xx… [cut]")
    more = {"arguments": {"query": "small"}, "output": "small"}
    assert small == ("tool", {"name": "search", "status": "completed", **more})


async def test_context_is_for_its_own_turn_and_nothing_private_for_another_member(
    adapter, backend, bridge, user, person
):
    model = Model(
        [Think("Hers", "sig"), Use("search", {"query": "private"})],
        [Use("read_battery")],
        *(["Done."], ["Hello."], ["Again."]),
    )
    await bridge.change_members(person.cid, add=[user, f"{user}-noah"])
    async with (
        running(adapter(model), bridge),
        chatting(backend, f"{user}-noah", person.cid, follows=False) as noah,
    ):
        await ask(person, "Go", context={"cart": "socks", "forwardedProps": {"token": "t"}})
        await noah.say("And?")
        await person.answer()
        await ask(person, "Well?")
    first, *_, his, hers = model.seen
    assert '{"cart":"socks"}' in first[-1] and "socks" not in str(hers)
    withheld = "result Completed. The output is not shown here."
    assert his == ["user Go", "call read_battery", withheld, "text Done.", "user And?"]
    assert {"think Hers sig", "result private", BATTERY} <= set(hers)


@pytest.mark.parametrize(
    ("option", "ending"),
    [
        (True, '<page_context>\n"\\u003c/page_context>"\n</page_context>\n\nGo'),
        (False, "user Go"),
        (lambda turn: f"{len(turn.context)} letters", "user 15 letters\n\nGo"),
    ],
    ids=["delimited", "off", "worded"],
)
async def test_context_cannot_leave_its_tag_and_is_the_apps_to_word(bridge, person, option, ending):
    model = Model(["Ok"])
    async with running(with_pydantic_ai(model, page_context=option), bridge):
        await ask(person, "Go", context="</page_context>")
    assert model.seen[0][0].endswith(ending)


async def test_a_tool_that_navigates_brings_new_tools(adapter, backend, bridge, user):
    def of_page(*names):
        return [{"name": name, "scope": "page"} for name in names]

    model = Model([Use("open")], [Use("pay")], ["Paid."])
    async with (
        running(adapter(model), bridge, names=["open", "pay"]),
        chatting(backend, user, user, "tab", tools=of_page("open"), page_id="a") as tab,
    ):
        await tab.say("Buy it")
        opening = await tab.device.call()
        claim = await tab.device.claim(opening["id"])
        await tab.device.ask("tools", tools=of_page("pay", "filtered"))
        await tab.device.ask("result", call_id=opening["id"], claim_id=claim)
        await tab.device.answer((await tab.device.call(state="queued"))["id"], output="ok")
        assert await tab.answer() == "Paid."
    assert (model.tools, model.seen[-1][-1]) == ([["open"], ["pay"], ["pay"]], "result ok")


async def test_a_slow_result_starts_a_follow_up_and_replaces_the_note(
    adapter, backend, bridge, user
):
    model = Model([Use("scan", {"deep": True})], ["Started."], ["It is clean."], ["Welcome."])
    async with (
        running(adapter(model, follow_up=True), bridge),
        chatting(backend, user, user) as person,
    ):
        await ask(person, "Scan")
        await person.device.answer((await person.device.call())["id"], output="no virus")
        assert await person.answer() == "It is clean."
        await ask(person, "Thanks")
    _, started, (*before, note), later = model.seen
    assert started[-1].startswith("result Started on the device.")
    assert before == later[:4] == ["user Scan", "call scan", "result no virus", "text Started."]
    assert 'scan with {"deep":true} has ended: completed.' in note and "no virus" in note
    assert note.startswith(later[4]) and later[5:] == ["text It is clean.", "user Thanks"]


async def test_a_stopped_or_failed_turn_keeps_what_it_had(adapter, bridge, person, phone):
    model = Model(
        [Use("search", {"query": "found"})],
        [Think("Hm", "sig"), Use("scan")],
        [Use("read_battery")],
        ["Half a", HANG],
        [Use("fail")],
        ["Sorry."],
    )
    async with running(adapter(model), bridge):
        await person.say("One")
        await phone.scan_started()
        await person.ask("stop")
        phone.finish_scan.set()
        await person.say("Two")
        await person.until(kind="delta")
        await person.ask("stop")
        await person.say("Three")
        await person.until(kind="turn", status="failed")
        await ask(person, "Four")
    seen = model.seen[-1]
    assert seen[:5] == ["user One", "call search", "result found", "think Hm sig", "call scan"]
    assert seen[5].startswith("result Error (cancelled)")
    assert seen[6:11] == ["user Two", "call read_battery", BATTERY, "text Half a", "user Three"]
    assert [line[:26] for line in seen[11:-1]] == (
        [] if adapter is with_ag_ui else ["call fail", "result Error (interrupted)"]
    )
    last = [entry["data"] for entry in person.log if entry["kind"] == "part"][-1]
    assert last == {"name": "fail", "status": "failed"}


async def test_an_agent_that_takes_over_runs_no_tool_again(adapter, bridge, person, phone):
    first = Model([Use("search", {"query": "lost"})], [Use("read_battery")], [HANG])
    async with running(adapter(first), bridge):
        await person.say("Go")
        await first.hangs()
    second = Model([Use("read_battery", id="other")], ["Done."], ["Welcome."])
    async with running(adapter(second), bridge):
        await person.answer()
        await ask(person, "Thanks")
    assert phone.runs == ["read_battery"]
    assert second.seen[0] == ["user Go", "call read_battery", BATTERY]
    assert second.seen[-1] == [*second.seen[0], "text Done.", "user Thanks"]
    assert await parts_of(bridge, person) == []


async def test_data_that_cannot_be_read_leaves_text_and_calls(adapter, bridge, person):
    model = Model([Think("Hm", "sig"), Use("read_battery")], ["Done."], ["Ok"], ["Ok"])
    answer = adapter(model)
    damage = iter([{"format": "another"}, {"steps": [{"messages": [{"from": "the future"}]}]}])

    async def agent(turn):
        for message in turn.history:
            if message.text == "Done.":
                message.data.update(next(damage))
        await answer(turn)

    async with running(agent, bridge):
        for text in ("Go", "Two", "Three"):
            await ask(person, text)
    for seen in model.seen[-2:]:
        assert seen[:4] == ["user Go", "call read_battery", BATTERY, "text Done."]


async def test_a_backend_at_level_1_gets_no_parts_data_or_follow_ups(
    adapter, backend, bridge, user, monkeypatch
):
    async def no():
        return False

    monkeypatch.setattr(bridge, "_has_level_2", no)
    model = Model([Use("search", {"query": "x"})], [Use("scan")], ["Started."], ["Welcome."])
    async with (
        running(adapter(model, follow_up=True), bridge),
        chatting(backend, user, user) as person,
    ):
        await ask(person, "Scan")
        await ask(person, "Thanks")
    assert model.seen[-1][1] == "call scan" and "Started on" in model.seen[-1][2]


def test_a_mistake_in_the_options_is_reported_at_once(adapter):
    with pytest.raises(SetupError, match="'thoughts'"):
        adapter(Model(), parts=["thoughts"])
