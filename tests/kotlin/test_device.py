"""What the conformance run leaves out: schemas, consent's scope, chat, and the released backend."""

import asyncio
import json

import pytest

from tests.conversations.support import running
from tests.files.support import file_backend
from tests.kotlin.app import Phone, Thrown
from tests.support.backend import Backend
from tests.support.processes import PATIENCE
from tests.support.proxy import Proxy
from tests.support.release import unpack_release
from tests.support.waiting import eventually, soon
from toolbridge import Bridge, Refused, TurnFailed, describe_consent
from toolbridge.protocol.tools import MAX_REMEMBER_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(scope="module")
def backend(app, tmp_path_factory):
    with file_backend(tmp_path_factory.mktemp("backend")) as started:
        yield started


def record(properties, *required):
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": list(required)} if required else {})


def or_null(schema):
    return {"anyOf": [schema, {"type": "null"}]}


async def test_a_schema_is_made_from_a_class(phone):
    await phone.connect()
    _, listed = await phone.backend.request("GET", "/v1/tools", user_id=phone.user)
    tools = {tool["name"]: tool for tool in listed["tools"]}
    text = {"type": "string"}
    stop = record({"town": text, "next": or_null({"$ref": "#/$defs/Type1"})}, "town")
    payments = [
        record({"type": text | {"enum": ["card"]}, "last4": text}, "type", "last4"),
        record({"type": text | {"enum": ["cash"]}}, "type"),
    ]
    properties = {
        "from": text | {"description": "Where it begins"},
        "ticket_id": {"type": "integer"},
        "pace": text | {"enum": ["slow", "FAST"]},
        "seats": {"type": "array", "items": {"type": "integer"}},
        "prices": {"type": "object", "additionalProperties": {"type": "number"}},
        "isReturn": or_null({"type": "boolean"}),
        "payment": {"anyOf": payments},
        "route": or_null(stop),
        "extra": {},
    }
    trip = record(properties, "from", "ticket_id")
    trip |= {"description": "A journey", "$defs": {"Type1": stop}}
    assert (tools["book"]["parameters"], tools["book"]["output_schema"]) == (trip, trip)
    assert tools["unwritten"]["parameters"] == record({})


async def test_arguments_come_back_through_their_class_with_every_digit(phone):
    await phone.connect()
    trip = {
        "from": "Oslo",
        "ticket_id": 2**63 - 1,
        "pace": "FAST",
        "seats": [4.0],
        "prices": {"adult": 0.1},
        "payment": {"type": "card", "last4": "4242"},
        "route": {"town": "Voss", "next": {"town": "Bergen", "next": None}},
        "extra": [10**40 + 1, "PI"],
    }
    pi = "3.14159265358979323846264338327950288"
    text = json.dumps(trip).replace('"PI"', pi)
    call = await phone.bridge.call("book", text, user_id=phone.user)
    assert call.output == json.loads(text) | {"isReturn": None}, call.error
    assert pi.encode() in bytes(call.raw_output)


@pytest.mark.parametrize(
    ("tool", "arguments", "code", "naming"),
    [
        ("book", {"from": "", "ticket_id": 1, "seats": [2**40]}, "tool_error", "do not fit"),
        ("half_a_character", {}, "invalid_output", "surrogate"),
        ("time_out", {}, "tool_error", "Timed out"),
        ("unwritten", {}, "not_implemented", "Not yet."),
        ("send_temporary", {"trace": "", "paths": ["/no/film.mp4"]}, "tool_error", '"film.mp4"'),
    ],
)
async def test_a_failure_names_its_cause(phone, tool, arguments, code, naming):
    await phone.connect()
    error = (await phone.bridge.call(tool, arguments, user_id=phone.user)).error
    assert (error.code, naming in error.message) == (code, True), error


@pytest.mark.parametrize(
    ("option", "value", "naming"),
    [
        ("timeout", "Infinity", "timeout must be finite"),
        ("timeout", "-1s", "timeout must be finite"),
        ("lease", "0s", "lease must be finite"),
        ("rememberFor", "Infinity", "rememberFor must be finite"),
        ("rememberFor", f"{MAX_REMEMBER_SECONDS + 1:.0f}s", "rememberFor is at most"),
        ("attempts", "0", "attempts is from 1 to 100"),
        ("attempts", "101", "attempts is from 1 to 100"),
        ("parameters", "NaN", "JSON has no NaN"),
        ("flow", "", "Use streamingTool"),
    ],
)
async def test_a_tool_that_cannot_be_declared_is_refused_at_once(phone, option, value, naming):
    with pytest.raises(Thrown, match=f"IllegalArgumentException.*{naming}"):
        await phone.do("define", name=option, text=value)


async def test_the_backend_checks_a_maps_keys_and_a_duration(phone):
    await phone.connect()
    good = {"waits": {"-1": "PT1H0M0.500S"}, "fares": {"slow": 2}}
    assert (await phone.bridge.call("plan", good, user_id=phone.user)).output == good
    for bad in ({"waits": {"one": "PT1S"}}, {"waits": {"1": "soon"}}, {"fares": {"brisk": 2}}):
        with pytest.raises(Refused) as refusal:
            await phone.bridge.call("plan", good | bad, user_id=phone.user)
        assert refusal.value.code == "invalid_arguments"


async def test_a_fraction_out_of_range_does_not_fail_its_call(phone):
    await phone.connect()
    for given, shown in {"NaN": None, "1.5": 1, "-Infinity": 0}.items():
        call = await phone.bridge.get((await phone.submit("report", paths=[given])).id)
        while not (call.progress or call.is_final):
            call = await phone.bridge.get(call.id, wait=PATIENCE, after=call.revision)
        assert (call.state, call.progress.fraction) == ("running", shown)


async def test_a_revocation_ends_the_run_and_says_so(phone):
    serving = await phone.connect()
    await phone.bridge.revoke(phone.user, "phone")
    with pytest.raises(Thrown, match=r"unauthorized.*This install was signed out"):
        await soon(serving)


async def test_results_that_together_overfill_a_socket_all_arrive(phone):
    await phone.connect()
    calls = [await phone.submit("work", gated=True, length=4_000_000) for _ in range(3)]
    for call in calls:
        call.open_gate()
    for call in calls:
        assert len((await call.reaches("completed")).output) == 4_000_000


async def test_a_tool_stops_at_its_deadline_even_without_a_link(phone):
    async with Proxy(phone.backend.port) as link:
        await (await phone.create(link.url)).connect()
        trace = phone.folder / "trace"
        arguments = {"trace": str(trace), "gate": str(phone.folder / "never")}
        await phone.bridge.submit("work", arguments, user_id=phone.user, timeout=3)
        await eventually(trace.exists)
        link.cut()
        await eventually(lambda: "ended" in trace.read_text())


async def test_a_tool_that_is_removed_fails_its_waiting_call_and_closes_its_prompt(phone):
    await phone.connect()
    call = await phone.submit("pay")
    (prompt,) = await eventually(lambda: phone.events("prompt"))
    assert prompt["always"] is None
    assert prompt["text"] == f"ConsentRequest(callId={call.id}, tool=pay)"
    await phone.do("remove_tool", name="pay")
    assert (await call.reaches("failed")).error.code == "not_implemented"
    assert await eventually(lambda: phone.events("prompt_closed")) == [call.id]


async def test_always_covers_the_arguments_and_the_caller_that_its_prompt_named(phone):
    await phone.connect()
    key = await phone.bridge.create_key("notes-bot", ["call"])

    async def is_asked(bridge, title):
        before = len(phone.events("prompt"))
        arguments = {"title": title, "decision": "allow_always"}
        call = await bridge.call("read_note", arguments, user_id=phone.user)
        assert call.output == "read"
        await phone.do("connected")  # by its end, the app's earlier lines have been read
        if prompts := phone.events("prompt")[before:]:
            assert prompts[0]["always"] == describe_consent(call).always
        return bool(prompts)

    async with Bridge(phone.backend.url, api_key=key.key) as bot:
        asked = [await is_asked(*each) for each in [(bot, "a\u202e"), (bot, "a\u202e"), (bot, "b")]]
        assert [*asked, await is_asked(phone.bridge, "b")] == [True, False, True, True]
        first = phone.events("prompt")[0]
        assert (first["caller"], first["details"][0]) == ("notes-bot", ["title", '"a\\u{202e}"'])

        callers = ("notes-bot", "notes-bot", "root")
        grants = [["read_note", caller, "ARGUMENTS", True] for caller in callers]
        assert sorted(await phone.do("grants")) == grants
        await phone.do("withdraw_grant", name="read_note")
        assert (await phone.do("grants"), await is_asked(bot, "b")) == ([], True)


async def test_a_consent_callback_that_throws_denies(phone):
    await phone.connect()
    call = await phone.submit("work_with_consent", decision="perhaps")
    assert "failed to ask" in (await call.reaches("denied")).error.message


async def test_signing_out_ends_the_run_and_deletes_the_journal(phone):
    serving = await phone.connect()
    await (await phone.submit("work")).reaches("completed")
    await (await phone.submit("work", gated=True)).starts()
    await phone.do("sign_out")
    await soon(serving)
    assert phone.journal("*") == []
    with pytest.raises(Thrown, match="unauthorized"):
        await phone.do("run")


async def test_a_request_uses_the_apps_client_and_a_new_token_when_its_own_has_expired(phone):
    token = phone.folder / "token"
    lasting = token.read_text()
    token.write_text(brief := await phone.backend.token(phone.user, "phone", ttl=2))
    await phone.do("grants")
    while (await phone.backend.request("GET", "/v1/device/calls", key=brief, wait=1))[0] == 200:
        pass
    token.write_text(lasting)
    assert await phone.do("grants") == []
    assert len(phone.events("intercepted")) >= 3


async def shows(phone, *messages):
    try:
        await eventually(lambda: phone.events("messages")[-1:] == [list(messages)])
    except TimeoutError:
        assert phone.events("messages")[-1] == list(messages)


async def test_a_reply_streams_with_its_steps_and_parts_through_a_cut(phone):
    may_go_on = asyncio.Event()

    async def agent(turn):
        await turn.say("Let me look. ")
        await may_go_on.wait()
        await turn.emit("card", "draft", id="c")
        await turn.call("book", {"from": "Oslo", "ticket_id": 1})
        await turn.emit("card", turn.context, id="c")
        return "Booked."

    async with running(agent, phone.bridge), Proxy(phone.backend.port) as link:
        await (await phone.create(link.url)).connect()
        phone.begin("follow", name=phone.user)
        await shows(phone)
        await phone.do("send", name=phone.user, text="Book it", context={"page": 2**70})
        await shows(phone, ["SENT", ["Book it"]], ["STREAMING", ["Let me look. "]])
        link.drop_connections()
        may_go_on.set()
        parts = ["Let me look. ", ["card", {"page": 2**70}], ["book", "completed"], "Booked."]
        await shows(phone, ["SENT", ["Book it"]], ["FINISHED", parts])


async def test_a_conversation_is_stopped_regenerated_renamed_and_deleted(phone):
    chat, turns = {"name": f"{phone.user} / ü?"}, []

    async def agent(turn):
        turns.append(turn)
        if len(turns) == 2:
            raise TurnFailed("No notes.")
        await turn.say("Hm")
        await asyncio.Event().wait()

    question = ["SENT", ["Which notes do I have?"]]
    phone.begin("example_chat", **chat)
    await shows(phone, ["WAITING", question[1]])
    async with running(agent, phone.bridge):
        await shows(phone, question, ["STREAMING", ["Hm"]])
        await phone.do("stop", **chat)
        await shows(phone, question, ["STOPPED", ["Hm"]])
        await phone.do("regenerate", **chat)
        await shows(phone, question, ["FAILED", [], "No notes."])
    assert await phone.do("rename", text="Notes", **chat) == "Notes"
    assert await phone.do("conversations") == {chat["name"]: "Notes"}
    await phone.do("delete", **chat)
    await shows(phone)


async def test_a_message_has_files(phone):
    (note := phone.folder / "größe.txt").write_text("Oat milk")
    file = await phone.do("upload", text=str(note))
    await phone.do("send", name=phone.user, text="Read it", files=[file])
    phone.begin("follow", name=phone.user)
    await shows(phone, ["WAITING", ["Read it"], file])
    await phone.do("download", files=[file], text=str(copy := phone.folder / "copy"))
    assert (file["name"], copy.read_text()) == (note.name, "Oat milk")

    with pytest.raises(Thrown, match="SHA-256"):
        await phone.do("download", files=[file | {"sha256": "0"}], text=str(phone.folder / "bad"))
    assert {path.name for path in phone.folder.iterdir()} == {"token", note.name, "copy"}
    await phone.do("delete", name=phone.user)


async def test_the_released_backend_serves_calls_and_each_new_feature_is_refused(
    app, own_redis, user, tmp_path
):
    old = Backend(tmp_path, own_redis.url)
    old.env["PYTHONPATH"] = str(unpack_release(tmp_path / "release"))
    with old:
        async with old.bridge() as bridge:
            phone = await Phone(app, old, bridge, user, tmp_path).create()
            await phone.do("wake")
            too_old = "The backend is too old for remember and rememberFor."
            assert await phone.do("rejected") == {"read_note": too_old, "pay": too_old}
            assert "read_note" not in (await bridge.installs(user))[0].tools
            call = await phone.submit("work")
            assert (await phone.do("wake"))["outcomes"] == {call.id: "COMPLETED"}

            await phone.connect()
            call = await phone.submit("work_with_consent", decision="allow_always", length=50_000)
            await call.reaches("completed")
            assert await phone.do("grants") == [["work_with_consent", "root", "TOOL", False]]
            token = str(tmp_path / "token")
            for tool, code in {"count": "not_implemented", "send": "tool_error"}.items():
                error = (await (await phone.submit(tool, paths=[token])).reaches("failed")).error
                assert (error.code, "too old" in error.message) == (code, True)

            attempts = [("send", {"context": {}}), ("send", {"agent": "sales"})]
            attempts += [(a, {}) for a in ("regenerate", "rename", "delete", "conversations")]
            for action, fields in [*attempts, ("upload", {"text": token})]:
                with pytest.raises(Thrown, match=r"not_configured.*The backend is too old for"):
                    await phone.do(action, name=user, **fields)
            await phone.do("send", name=user, text="Plain")
            phone.begin("follow", name=user)
            await shows(phone, ["WAITING", ["Plain"]])
            await phone.close()
