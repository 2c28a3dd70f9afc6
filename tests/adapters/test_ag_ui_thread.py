"""What the runner gives an agent back in its next round, and what it replies."""

import pytest
from ag_ui.encoder import EventEncoder

from tests.adapters.ag_ui_script import Script, chunk, start
from tests.adapters.support import EXPORTED_TEXT
from toolbridge.agent.ag_ui import AgUiRunner

BATTERY = chunk("a", "read_battery")


def said(id, delta, kind="TEXT_MESSAGE", role="assistant"):
    return [
        {"type": f"{kind}_START", "messageId": id, "role": role},
        {"type": f"{kind}_CONTENT", "messageId": id, "delta": delta},
        {"type": f"{kind}_END", "messageId": id},
    ]


def thought(id, delta):
    return said(id, delta, "REASONING_MESSAGE", "reasoning")


def called(id, name, arguments):
    return [
        start(id, name),
        {"type": "TOOL_CALL_ARGS", "toolCallId": id, "delta": arguments},
        {"type": "TOOL_CALL_END", "toolCallId": id},
    ]


def encrypted(id, value, subtype="message"):
    fields = {"subtype": subtype, "entityId": id, "encryptedValue": value}
    return {"type": "REASONING_ENCRYPTED_VALUE", **fields}


def snapshot(*messages):
    return {
        "type": "MESSAGES_SNAPSHOT",
        "messages": [{"id": "m", "role": "user", "content": "Go"}, *messages],
    }


def assistant(id, content=None, **calls):
    made = [{"id": id, "function": {"name": name, "arguments": "{}"}} for id, name in calls.items()]
    return {"id": id, "role": "assistant", "content": content, "toolCalls": made or None}


def result(call_id, content):
    return {"id": f"of-{call_id}", "role": "tool", "toolCallId": call_id, "content": content}


def patch(*operations):
    return {"type": "STATE_DELTA", "delta": list(operations)}


async def as_the_client_sees(official_client, events):
    stream = "".join(map(EventEncoder().encode, events))
    official_client.send(url="http://127.0.0.1/", threadId="t", messages=[], stream=stream)
    ran = await official_client.ran()
    assert ran.error is None
    return ran.messages


async def test_reasoning_comes_back_in_its_place_with_its_encrypted_values(
    events_of, person, official_client
):
    script = Script(
        [
            *thought("r", "Check it."),
            encrypted("r", "sealed-1"),
            encrypted("nothing", "lost"),
            BATTERY,
            encrypted("a", "sealed-2", "tool-call"),
        ],
        [
            {"type": "REASONING_MESSAGE_CHUNK", "messageId": "r"},
            encrypted("r", "sealed-3"),
            BATTERY,
        ],
        said("m", "Full."),
    )
    events = await events_of(AgUiRunner(script))
    _, first, asked, _, second, asked_again, _ = script.inputs[-1].messages
    assert (first.role, first.content, first.encrypted_value) == (
        "reasoning",
        "Check it.",
        "sealed-1",
    )
    assert (second.role, second.content, second.encrypted_value) == ("reasoning", "", "sealed-3")
    assert [each.tool_calls[0].encrypted_value for each in (asked, asked_again)] == [
        "sealed-2",
        None,
    ]
    assert person.log[-2]["text"] == "Full."
    assert {each.protocol_version for each in (events[0], *script.inputs)} == {"1.0"}
    shown = await as_the_client_sees(official_client, events)
    assert [each["encryptedValue"] for each in shown if each["role"] == "reasoning"] == [
        "sealed-1",
        "sealed-3",
    ]


async def test_a_state_delta_is_applied_whole_or_not_at_all(events_of, caplog):
    script = Script(
        [
            {"type": "STATE_SNAPSHOT", "snapshot": {"step": 1}},
            patch({"op": "replace", "path": "/step", "value": 2}),
            patch({"op": "add", "path": "/half", "value": 1}, {"op": "remove", "path": "/absent"}),
            BATTERY,
        ],
        [
            patch(
                {"op": "move", "from": "/step", "path": "/was"},
                {"op": "add", "path": "/step", "value": None},
            ),
            BATTERY,
        ],
        [],
    )
    await events_of(AgUiRunner(script))
    assert [each.state for each in script.inputs] == [{}, {"step": 2}, {"was": 2, "step": None}]
    assert "state_delta_skipped" in caplog.text


@pytest.mark.parametrize(
    ("events", "reply"),
    [
        ([*said("a1", "Hel"), *said("a1", "lo")], "Hello"),
        ([snapshot(assistant("x", "Hello"))] * 2, "Hello"),
        ([*said("a1", "Hel"), snapshot(assistant("a1", "Hello"))], "Hello"),
        ([*said("a1", "Hello "), *[snapshot(assistant("x", "Hello"))] * 2], "Hello "),
        ([*said("a1", "Hel"), snapshot(assistant("x", "Hello"))], "Hello"),
        ([*said("a1", "A"), *said("a2", "B"), snapshot(assistant("x", "AB"))], "A\n\nB"),
        ([*said("a1", "A"), snapshot(assistant("x", "A"), assistant("y", "B"))], "A\n\nB"),
        ([snapshot(assistant("x", "A")), *said("a1", "B")], "A\n\nB"),
        (
            [
                snapshot(
                    assistant("x", "Earlier"),
                    {"id": "u", "role": "user", "content": "Go"},
                    assistant("y", "Now"),
                )
            ],
            "Now",
        ),
    ],
)
async def test_each_text_is_said_once(events_of, person, events, reply):
    await events_of(AgUiRunner(Script(events)))
    assert person.log[-2]["text"] == reply


async def test_a_snapshot_is_reconciled_with_the_thread(events_of, phone):
    system = {"id": "instructions", "role": "system", "content": "Be brief."}
    own = [assistant("own", s="search"), result("s", "found")]
    script = Script(
        [
            *thought("r", "Hm."),
            *said("kept", "Draft"),
            *said("dropped", "Oops"),
            snapshot(system, *own, assistant("kept", "Final"), assistant("new", b="read_battery")),
        ],
        # It leaves out the result, and restates the call, which must not run again.
        [
            snapshot(
                {"id": "r2", "role": "reasoning", "content": "So."},
                assistant("new", b="read_battery"),
            ),
            BATTERY,
        ],
        [],
    )
    await events_of(AgUiRunner(script, instructions="Be brief."))
    _, second, third = ([(m.role, m.content) for m in each.messages] for each in script.inputs)
    asked = [("assistant", None), ("tool", '{"level":80}')]
    assert second == [
        ("system", "Be brief."),
        ("reasoning", "Hm."),
        ("assistant", "Final"),
        ("user", "Go"),
        ("assistant", None),
        ("tool", "found"),
        *asked,
    ]
    assert third == [("system", "Be brief."), ("user", "Go"), *asked, ("reasoning", "So."), *asked]
    assert phone.runs == ["read_battery"] * 2


@pytest.mark.parametrize("parts", [('{"config":', '"x"}'), ('{"config":"old"}', '{"config":"x"}')])
async def test_a_call_that_starts_again_is_one_call(events_of, phone, parts):
    script = Script([event for part in parts for event in called("a", "echo", part)], [])
    await events_of(AgUiRunner(script))
    assert (script.results(), phone.runs) == ({"a": "x"}, ["echo"])


async def test_calls_with_one_id_stay_apart(events_of, phone, official_client):
    first = [
        *said("m", "One"),
        *called("0", "echo", '{"config":"x"}'),
        *called("0", "read_battery", "{}"),
    ]
    script = Script(first, [*said("m", "Two"), *called("0", "echo", '{"config":"y"}')], [])
    events = await events_of(AgUiRunner(script))
    outputs = ["x", '{"level":80}', "y"]
    given = [(m.tool_call_id, m.content) for m in script.inputs[-1].messages if m.role == "tool"]
    assert given == [("0", output) for output in outputs]
    shown = await as_the_client_sees(official_client, events)
    results = {each["toolCallId"]: each["content"] for each in shown if each["role"] == "tool"}
    assert [results[call["id"]] for each in shown for call in each.get("toolCalls", ())] == outputs
    assert {"One", "Two"} <= {each.get("content") for each in shown}


async def test_a_dotted_name_has_an_alias_and_text_files_are_text(events_of):
    script = Script([chunk("a", "files__export")], [], [])
    runner = AgUiRunner(script, tools=["files.export"])
    await events_of(runner)
    assert [tool.name for tool in script.inputs[0].tools] == ["files__export"]
    assert [part.text for part in script.results()["a"][:2]] == EXPORTED_TEXT
    await events_of(runner)
    assert script.inputs[-1].messages[1].tool_calls[0].function.name == "files__export"
