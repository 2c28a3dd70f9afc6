"""The handshake, the numbered transcript, declarations and consent."""

import json
import re

import pytest
from redis import Redis
from websockets.exceptions import InvalidStatus

from tests.support.devices import open_socket
from tests.support.processes import PATIENCE
from tests.support.redis_server import RedisServer
from toolbridge.dialects.cut_text import CUT_OUTPUT


def outline(frames):
    return [(f["type"], f.get("data", {}).get("status")) for f in frames]


async def test_a_turn_with_a_call_follows_mekiks_sequence(page, user):
    tab = await page()
    assert tab.welcome == {
        "protocol": "mekik/1",
        "conversationId": tab.conversation,
        "userId": user,
        "connectionId": tab.welcome["connectionId"],
        "watermark": 0,
        "pending": [],
    }
    await tab.type("call battery")
    call_id = await tab.running()
    await tab.answer(call_id, {"ok": True, "result": 71})
    assert await tab.reply() == "completed 71"
    await tab.next("run", status="finished")
    assert outline(tab.frames[1:]) == [
        ("run", "started"),
        ("tool_call", "running"),
        ("interrupt", None),
        ("run", "interrupted"),
        ("interrupt_resolved", None),
        ("run", "started"),
        ("tool_call", "completed"),
        ("text", None),
        ("run", "finished"),
    ]
    assert tab.numbers == [2, 3, 4, 5, 6]  # 1 is the sender's own text
    assert tab.frames[3]["data"] == {"payload": {}, "tool": {"name": "battery", "params": {}}}


async def test_replay_starts_above_the_watermark_and_other_tabs_see_the_text(page):
    first = await page()
    second = await page(conversation=first.conversation)
    await first.type("hi")
    assert (await second.next("text", text="hi"))["from"] == "user"
    await second.reply()
    late = await page(conversation=first.conversation, watermark=1)
    assert late.welcome["watermark"] == 2
    assert await late.reply() == "You said hi"
    assert late.frames[1:] == [f for f in second.frames if f.get("seq") == 2]


async def test_a_conversation_that_is_unknown_or_anothers_is_replaced(page, user):
    theirs = await page(who=f"{user}-other")
    await theirs.catch_up()
    for asked in (theirs.conversation, "no-such", "x" * 999):
        mine = await page(conversation=asked, watermark=9)
        assert (mine.conversation != asked, mine.welcome["watermark"]) == (True, 0)


async def test_identity_may_be_in_the_url_and_mistyped_fields_count_as_absent(backend, page, user):
    first = await page()
    await first.catch_up()
    query = f"token={first.token}&conversationId={first.conversation}&watermark=1"
    async with open_socket(f"{backend.url}/mekik?{query}") as raw:
        hello = {"token": 5, "conversationId": [], "watermark": "0", "tools": {}, "userId": "eve"}
        await raw.send({"type": "hello", **hello})
        welcome = (await raw.frame(bool))["data"]
        assert (welcome["userId"], welcome["conversationId"]) == (user, first.conversation)
        assert (await raw.frame(bool))["seq"] == 2
    assert first.token not in backend.output


async def test_bad_frames_draw_errors_and_leave_the_socket_open(page):
    tab = await page()
    for ignored in ("hello", "survey", "genui_event", "client_skills"):
        await tab.send({"type": ignored})
    bad = ["{", "[]", {"type": "dance"}, {"type": "text"}, {"type": "client_tools", "tools": {}}]
    for frame in (*bad, {"type": "resume"}, {"type": "text", "data": {"text": "x" * 300_000}}):
        await tab.send(frame)
    await tab.answer("nothing-open", {"ok": True})
    await tab.catch_up()
    codes = [f["data"]["code"] for f in tab.frames if f["type"] == "error"]
    assert codes == ["bad_request"] * 7 + ["not_interrupted"]


async def test_revocation_expiry_and_origins_apply(backend, bridge, page, user):
    brief, tab = await page(install="brief", ttl=3), await page()
    await bridge.revoke(user, "laptop")
    await tab.next("error", code="unauthorized")
    assert await tab.close_code() == 4401
    assert (await tab.connect(backend)).welcome["code"] == "unauthorized"
    assert await brief.close_code() == (4408 if "protocol" in brief.welcome else 4401)
    with pytest.raises(InvalidStatus, match="403"):
        async with open_socket(f"{backend.url}/mekik", origin="https://other.example.com"):
            pass


async def test_declarations_are_cleaned_replaced_and_filtered_by_tag(bridge, page, user):
    tab = await page(
        [
            {"name": "plain", "description": "old"},
            {"name": "plain", "description": "new", "mode": "call", "tags": 3, "timeout": 1},
            {"name": "map", "tags": ["maps"], "parameters": "no"},
            {"name": "dial", "tags": ["phone"]},
            {"name": ""},
            7,
        ]
    )
    (plain,) = [tool for tool in await bridge.tools(user, "laptop") if tool.name == "plain"]
    assert (plain.description, plain.mode, plain.timeout) == ("new", "blocking", None)
    await tab.type("tools maps")
    assert json.loads(await tab.reply()) == ["map", "plain"]
    await tab.send({"type": "client_tools", "tools": []})
    await tab.type("tools")
    assert await tab.reply() == "[]"


@pytest.mark.parametrize(
    ("answer", "output", "error"),
    [
        ({"ok": True}, None, None),
        ({"ok": True, "result": "text"}, "text", None),
        ({"ok": "yes", "n": 2**63}, {"ok": "yes", "n": 2**63}, None),
        ([], [], None),
        ({"ok": True, "result": ["\ud83e"]}, None, CUT_OUTPUT.message),
        ({"ok": False, "error": "\ud83e🥪"}, None, "\ufffd🥪"),
        ({"ok": False, "error": "Flat"}, None, "Flat"),
        ({"ok": False, "error": ""}, None, "The tool failed."),
    ],
)
async def test_a_call_needs_no_turn_and_takes_each_form_of_answer(
    bridge, page, user, answer, output, error
):
    tab = await page()
    call = await bridge.submit("battery", user_id=user)
    await tab.answer(await tab.running(), answer)
    call = await bridge.get(call.id, wait=PATIENCE)
    assert (call.output, call.error and call.error.message) == (output, error)
    await tab.next("tool_call", id=call.id, status="error" if error else "completed")


async def test_abort_stops_the_turn_and_a_failed_turn_is_an_error(bridge, page):
    tab = await page()
    await tab.type("call battery")
    call_id = await tab.running()
    await tab.send({"type": "abort"})
    await tab.next("run", status="aborted")
    assert (await tab.next("interrupt_resolved"))["id"] == call_id
    assert (await bridge.get(call_id)).state == "cancelled"
    await tab.type("fail")
    await tab.next("run", status="error")
    warning = tab.frames[-2]
    assert (warning["from"], warning["data"]["text"]) == ("bot", "⚠️ The model is away.")
    reloaded = await page(conversation=tab.conversation)
    assert await reloaded.frame(lambda frame: frame.get("seq") == warning["seq"]) == warning


async def test_any_text_names_a_tool(backend, bridge, page, user):
    names = ["cart.add", "sepete ürün ekle", "sepete_ürün_ekle", "-" * 200]
    tab = await page([*names, {"name": "odd", "parameters": {"type": "dance"}}])
    tools = await bridge.tools(user)
    assert "cart.add" in [tool.name for tool in tools]
    asked = []
    for tool in tools:
        await bridge.submit(tool.name, user_id=user)
        asked.append(tab.open[await tab.running()]["tool"]["name"])
    assert sorted(asked) == sorted(names)
    assert re.search("odd.*tools_not_taken", backend.output)


async def test_a_frame_with_very_many_items_is_refused_whole(page):
    tab = await page()
    await tab.send({"type": "client_tools", "tools": [0] * 100_000})
    await tab.send({"type": "resume", "answers": {f"consent-{n}": 0 for n in range(100_000)}})
    await tab.catch_up()
    assert len([frame for frame in tab.frames if frame["type"] == "error"]) == 2


async def test_empty_conversations_count_against_the_quota(start_mekik, page, tmp_path):
    with (
        RedisServer(tmp_path / "redis") as redis,
        start_mekik(redis.url, max_device_bytes_per_user=70_000) as small,
    ):
        welcomes = [(await page([], to=small)).welcome for _ in range(36)]
        assert "--max-device-bytes-per-user" in welcomes[-1]["message"]
        assert (
            "protocol"
            in (await page([], to=small, conversation=welcomes[0]["conversationId"])).welcome
        )


async def test_consent_is_a_separate_interrupt_that_typed_text_cannot_answer(bridge, page, user):
    tab = await page()
    call = await bridge.submit("locate", user_id=user)
    approval = await tab.next("interrupt")
    assert "tool" not in approval["data"]
    assert approval["data"]["payload"]["message"] == "Share your location?"
    for typed in ("yes", "Allow once", "allow_once", '{"decision":"allow_once"}'):
        await tab.type(typed)
        assert (await tab.next("interrupt"))["id"] == approval["id"]  # the prompt comes back
    await tab.answer(call.id, {"ok": True, "result": "skipped the prompt"})
    await tab.next("error", code="not_interrupted")
    assert (await bridge.get(call.id)).state == "awaiting_consent"

    await tab.type(approval["data"]["actions"][1]["label"])
    assert await tab.running() == call.id
    assert (await tab.next("interrupt_resolved"))["id"] == approval["id"]
    assert [grant.tool for grant in await bridge.grants(user)] == ["locate"]
    again = await bridge.submit("locate", user_id=user)
    assert await tab.running() == again.id


async def test_a_denial_in_one_tab_closes_the_prompt_in_the_other(bridge, page, user):
    one, other = await page(), await page()
    call = await bridge.submit("locate", user_id=user)
    approval = await one.next("interrupt")
    await other.next("interrupt")
    await one.type(approval["data"]["actions"][2]["label"])
    assert (await other.next("interrupt_resolved"))["id"] == approval["id"]
    call = await bridge.get(call.id)
    assert (call.state, call.may_have_run, one.started) == ("denied", False, [])


async def test_members_see_no_output_and_nothing_of_an_erased_user(backend, bridge, page, user):
    tab, friend = await page(), f"{user}-friend"
    path = f"/v1/conversations/{tab.conversation}/members"
    assert (await backend.request("POST", path, {"add": [friend]}))[0] == 200
    watching = await page(who=friend, conversation=tab.conversation)
    for conversation, word in ((tab.conversation, "shared"), (None, "private")):
        call = await bridge.submit(
            "battery", {"word": word}, user_id=user, conversation_id=conversation
        )
        await watching.answer(await tab.running(), {"ok": True, "result": "forged"})
        await watching.next("error", code="not_interrupted")
        await tab.answer(call.id, {"ok": True, "result": "secret"})
        assert (await bridge.get(call.id, wait=PATIENCE)).output == "secret"
    await tab.next("tool_call", id=call.id, status="completed")
    await tab.catch_up()
    await watching.reply()
    seen = json.dumps(watching.frames)
    assert ("shared" in seen, "private" in seen, "secret" in seen) == (True, False, False)
    assert watching.numbers == list(range(1, tab.watermark + 1))
    assert not watching.started

    await bridge.erase_user(user)
    later = await page(who=friend, conversation=tab.conversation)
    await later.frame(lambda frame: frame.get("seq") == watching.watermark)
    assert later.numbers == watching.numbers
    assert {frame["type"] for frame in later.frames[1:]} == {"interrupt_resolved"}


async def test_what_is_stored_expires_and_holds_no_output(backend, page):
    tab = await page()
    await tab.type("call battery")
    call_id = await tab.running()
    with Redis.from_url(backend.redis_url, decode_responses=True) as redis:
        keys = {
            key.split(":")[3]: key for key in redis.keys(f"*:conversation:*:{tab.conversation}")
        }
        assert {"transcript", "transcript-state", "interrupts"} <= keys.keys()
        assert all(redis.ttl(key) > 0 for key in keys.values())
        await tab.answer(call_id, {"ok": True, "result": "secret"})
        await tab.reply()
        lines = redis.zrange(keys["transcript"], 0, -1)
    (quoting,) = [line for line in lines if "secret" in line]
    assert json.loads(json.loads(quoting)["frame"])["from"] == "bot"  # the agent's own words


async def test_a_member_who_is_removed_is_disconnected(backend, page, user):
    tab = await page()
    await backend.request(
        "POST", f"/v1/conversations/{tab.conversation}/members", {"remove": [user]}
    )
    await backend.request("POST", "/v1/calls", {"user_id": user, "tool": "battery"})
    await tab.next("error", code="no_session")
    assert await tab.close_code() == 1008
    await (await tab.connect(backend)).running()  # in a new conversation
