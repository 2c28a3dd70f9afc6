"""`deviceTools` on a Bridge, with `generateText`."""

import base64

from tests.adapters.support import EXPORTED_TEXT, INSTRUCTIONS, PICTURE, ending_of
from tests.ai_sdk.model import call, on_both_versions
from tests.support.devices import socket_device
from tests.support.waiting import eventually
from toolbridge import File, Worker
from toolbridge.agent.offering import offered
from toolbridge.protocol.tool_formats import description_for_model, parameters_for_model

AWKWARD = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "type": "object",
    "properties": {
        "any": True,
        "none": False,
        "list": {"type": ["array", "null"]},
        "map": {
            "type": "object",
            "patternProperties": {r"^\p{L}$": {}, "^a": {"type": "object"}},
            "additionalProperties": False,
        },
        "pair": {"type": "array", "items": [{"type": "object"}], "additionalItems": {}},
        "first": {"$ref": "#/properties/pair/items/0"},
        "rest": {"$ref": "#/properties/pair/additionalItems"},
        "size in cm^2": {"type": "number", "minimum": 0, "exclusiveMinimum": True},
        "width": {"$ref": "#/properties/size%20in%20cm%5E2"},
        "word": {"anyOf": [{"pattern": r"^\p{L}+$", "description": "A word."}]},
        "host": {"$ref": "#/definitions/host"},
        "items": {"const": {"type": "array"}},
    },
    "definitions": {"host": {"type": "string", "pattern": r"^[\w-.]{1,9}[^]{\Z"}},
}


async def test_tools_are_offered_as_the_python_adapters_offer_them(backend, bridge, user, start):
    names = ["a.b", "a__b", "3d-view", "files.read", "long" * 20, "constructor"]
    awkward = {"name": "awkward", "description": "Odd.", "parameters": AWKWARD}
    async with socket_device(backend, user, "tv", [*names, awkward]) as tv:
        model = await start(userId=user)
        await model.asked()
        expected = offered(await bridge.tools(user))
        assert len(expected) == 7
        assert model.tools.keys() == expected.keys()
        for alias, tool in expected.items():
            assert model.tools[alias]["description"] == description_for_model(tool)
            assert model.tools[alias]["inputSchema"] == parameters_for_model(tool)
        model.respond(call(next(alias for alias in expected if alias.startswith("a__b_"))))
        assert (await tv.call())["tool"] == "a.b"


@on_both_versions
async def test_the_model_reads_each_outcome(phone, user, start):
    model = await start(userId=user, installId="phone")
    await model.asked()
    assert model.tools["read_battery"]["description"].endswith(f"\n\n{INSTRUCTIONS}")

    for _ in range(2):  # the same id and arguments again are a new call
        assert await model.step(call("read_battery")) == [{"type": "text", "value": '{"level":80}'}]
    assert phone.runs == ["read_battery"] * 2

    denied, invalid, export = await model.step(
        call("locate", id="1"), call("echo", {"config": 1}, id="2"), call("files__export", id="3")
    )
    assert denied["type"] == invalid["type"] == "error-text"
    assert denied["value"].startswith("Error (denied): ")
    assert invalid["value"].startswith("Error (invalid_arguments): ")
    assert invalid["value"].endswith("The tool did not run.")
    *texts, picture = export["value"]
    assert [part["text"] for part in texts] == EXPORTED_TEXT
    assert picture["mediaType"] == "image/png"
    assert base64.b64encode(PICTURE).decode() in str(picture["data"])

    model.respond([{"type": "text", "text": "Done"}])
    assert await model.read() == "Done"
    assert "deprecated" not in model.log.read_text().lower()


async def test_a_small_file_in_a_result_is_given_as_content(backend, user, start, tmp_path):
    worker = Worker()

    @worker.tool
    def report():
        (tmp_path / "a.txt").write_text("Tromsø")
        return File(tmp_path / "a.txt")

    token = await backend.token(user, "laptop")
    async with worker.running(backend.url, token=token, state_dir=tmp_path / "state"):
        model = await start(userId=user)
        await model.asked()
        [result] = await model.step(call("report"))
    assert [part["text"] for part in result["value"]] == [
        'File "a.txt" (text/plain, 7 bytes)',
        "Attachment (text/plain):\nTromsø",
    ]


async def test_tags_names_and_timeout_apply(phone, user, start):
    model = await start(userId=user, tags=["home"], names=["locate", "scan"], timeout=0.2)
    await model.asked()
    assert list(model.tools) == ["scan"]
    [late] = await model.step(call("scan"))
    assert late["type"] == "error-text"


@on_both_versions
async def test_aborting_cancels_the_open_call(bridge, phone, user, start):
    model = await start(userId=user)
    await model.asked()
    model.respond(call("scan"))
    scan = await phone.scan_started()
    model.send({"type": "abort"})
    assert (await ending_of(bridge, scan.call.id)).state == "cancelled"


async def test_aborting_cancels_the_call_of_a_turn_that_goes_on(person, bridge, phone, user, start):
    model = await start(name=user, ownLoop=True, names="scan")
    await person.say("Go")
    await model.asked()
    assert list(model.tools) == ["scan"]
    model.respond(call("scan"))
    scan = await phone.scan_started()
    assert scan.call.conversation_id == person.cid
    model.send({"type": "abort"})
    assert (await ending_of(bridge, scan.call.id)).state == "cancelled"


async def test_a_bridge_needs_a_user(start):
    error = await (await start()).read()
    assert error == {"threw": "SetupError", "message": "Say whose tools these are: pass `userId`."}


async def test_an_option_spelt_as_in_python_is_not_ignored(start, tmp_path):
    await start(name="misspelt", page_context=False)
    await eventually(lambda: "Write `pageContext`." in (tmp_path / "agent-0.log").read_text())
