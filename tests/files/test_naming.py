"""Files on calls, results and messages: who may name and read them, and how long they last."""

import json

import pytest

from tests.files.support import (
    READ_ONLY_KEY,
    Client,
    device_client,
    file_backend,
    segments_of,
    until,
)
from tests.support.devices import DEVICES, socket_device
from tests.support.waiting import eventually, soon


@pytest.fixture(scope="module")
def forgetful(tmp_path_factory):
    times = {"call_retention": 0.5, "file_retention": 2, "conversation_retention": 5}
    with file_backend(tmp_path_factory.mktemp("forgetful"), **times) as backend:
        yield backend


async def make_call(backend, user, files, **more):
    request = {"user_id": user, "tool": "edit", "input_files": files, **more}
    return await backend.request("POST", "/v1/calls", request)


async def post_message(backend, conversation, user, files, id="m1"):
    message = {"id": id, "user_id": user, "text": "Look", "files": files}
    return await backend.request("POST", f"/v1/conversations/{conversation}/messages", message)


@pytest.mark.parametrize("transport", DEVICES)
async def test_a_call_carries_files_both_ways(backend, key, user, transport):
    given, phone = await key.upload(user_id=user), await device_client(backend, user, "phone")
    made = await phone.upload(b"edited")
    async with DEVICES[transport](backend, user, "phone", ["edit"]) as device:
        _, call = await make_call(backend, user, [given["id"]], install_id="phone")
        assert call["input_files"] == (await device.call())["input_files"] == [given]
        reply = await device.answer(call["id"], files=[made["id"], given["id"]])
        assert reply["type"] == "ok", reply
    _, ended = await backend.request("GET", f"/v1/calls/{call['id']}")
    assert (ended["input_files"], ended["files"]) == ([given], [made, given])


async def test_an_input_can_be_read_by_the_installs_that_may_still_run_the_call(backend, key, user):
    file_id = (await key.upload(user_id=user))["id"]
    phone, tablet, tv = [await device_client(backend, user, n) for n in ("phone", "tablet", "tv")]
    stranger = await device_client(backend, f"{user}-2", "phone")

    async def readers():
        return [await each.can_read(file_id) for each in (phone, tablet, tv, stranger)]

    async with (
        socket_device(backend, user, "phone", ["edit"]) as device,
        socket_device(backend, user, "tablet", ["edit"]),
        socket_device(backend, user, "tv", ["other"]),
    ):
        await make_call(backend, user, [], conversation_id=file_id)  # it only mentions the id
        assert await readers() == [False, False, False, False]
        _, call = await make_call(backend, user, [file_id])
        assert await readers() == [True, True, False, False]
        claim_id = await device.claim(call["id"])
        assert await readers() == [True, False, False, False]
        assert (await phone.ask("DELETE", f"/v1/files/{file_id}")).status == 404
        await device.ask("result", call_id=call["id"], claim_id=claim_id)
        assert await readers() == [False, False, False, False]
    assert await Client(backend, READ_ONLY_KEY).can_read(file_id)


async def test_a_file_that_the_sender_may_not_name_changes_nothing(backend, key, user):
    phone, tv = [await device_client(backend, user, name) for name in ("phone", "tv")]
    good, of_tv = (await phone.upload())["id"], (await tv.upload())["id"]
    never = ["x", await phone.begin(3), (await key.upload(user_id="somebody"))["id"]]
    async with socket_device(backend, user, "phone", ["edit"]) as device:
        for bad in never:
            status, refused = await make_call(backend, user, [good, bad])
            assert (status, refused["error"]["code"]) == (404, "unknown_file")
        assert (await backend.request("GET", "/v1/calls", user_id=user))[1]["calls"] == []

        _, call = await make_call(backend, user, [])
        claim = {"call_id": call["id"], "claim_id": await device.claim(call["id"])}
        for bad in (*never, of_tv):
            assert (await device.ask("result", **claim, files=[good, bad]))[
                "code"
            ] == "unknown_file"
            sent = await device.ask("message", conversation_id=user, id="m", text="", files=[bad])
            assert sent["code"] == "unknown_file"
        assert (await device.ask("result", **claim, files=[good] * 65))["code"] == "bad_request"
        assert (await device.ask("result", **claim, files=[good]))["type"] == "ok"
    assert (await backend.request("GET", f"/v1/conversations/{user}/members"))[0] == 404


async def test_repeats_are_answered_after_their_files_are_deleted(backend, key, user):
    phone = await device_client(backend, user, "phone")
    file, equal, other = [await phone.upload(data) for data in (b"a", b"a", b"b")]
    async with socket_device(backend, user, "phone", ["edit"]) as device:
        _, call = await make_call(backend, user, [file["id"]], idempotency_key="k")
        result = {"call_id": call["id"], "claim_id": await device.claim(call["id"])}
        message = {"conversation_id": user, "id": "m", "text": ""}
        await device.ask("result", **result, files=[file["id"]])
        await device.ask("message", **message, files=[file["id"]])
        assert (await phone.ask("DELETE", f"/v1/files/{file['id']}")).status == 204

        for same in (file, equal):
            status, again = await make_call(backend, user, [same["id"]], idempotency_key="k")
            assert (status, again["input_files"]) == (200, [file])
        assert (await device.ask("result", **result, files=[file["id"]]))["duplicate"]
        assert (await device.ask("message", **message, files=[file["id"]]))["duplicate"]
        _, refused = await make_call(backend, user, [other["id"]], idempotency_key="k")
        assert refused["error"]["code"] == "key_reused"
    assert not await key.can_read(file["id"])


async def test_members_read_a_messages_files_while_they_are_members(backend, user):
    friend_id, members = f"{user}-2", f"/v1/conversations/{user}/members"
    phone, friend = [await device_client(backend, who, "phone") for who in (user, friend_id)]
    file, secret = await phone.upload(), await phone.upload()
    await backend.request("POST", members, {"add": [friend_id]})
    assert (await post_message(backend, user, user, [file["id"]]))[0] == 403
    assert not await friend.can_read(file["id"])
    assert not backend.redis.client.keys(f"*file-pins:{file['id']}")

    await backend.request("POST", members, {"add": [user]})
    await post_message(backend, user, user, [file["id"]])
    assert (await post_message(backend, user, user, [secret["id"]]))[1]["duplicate"]
    assert await friend.can_read(file["id"]) and not await friend.can_read(secret["id"])
    _, page = await backend.request("GET", f"/v1/conversations/{user}/entries")
    assert page["entries"][0]["files"] == [file]
    assert (await post_message(backend, user, friend_id, [file["id"]], "m2"))[0] == 404
    await backend.request("POST", members, {"remove": [friend_id]})
    assert not await friend.can_read(file["id"])

    await backend.request("POST", members, {"add": [friend_id]})
    assert await friend.can_read(file["id"])
    await backend.request("DELETE", f"/v1/conversations/{user}")
    assert not await friend.can_read(file["id"])


async def test_steps_and_the_feed_name_no_files(backend, key, bridge, user):
    file = await key.upload(user_id=user, name="secret.txt")
    await backend.request("POST", f"/v1/conversations/{user}/members", {"add": [user]})
    position = await bridge.feed_position()
    async with socket_device(backend, user, "phone", ["edit"]) as device:
        _, call = await make_call(backend, user, [file["id"]], conversation_id=user)
        await device.ask("follow", conversation_id=user)
        await device.answer(call["id"], files=[file["id"]])
        await device.frame(lambda f: f["type"] == "entry" and f["entry"]["call"]["finished_at"])
    _, page = await backend.request("GET", f"/v1/conversations/{user}/entries")
    assert len(page["entries"]) == 3 and "files" not in json.dumps(page)
    async for event in bridge.feed(position):
        assert not event.call.input_files and not event.call.files
        if event.call.is_final and event.call.id == call["id"]:
            break


async def test_the_bus_takes_files_and_hides_the_new_code_from_level_1(backend, key, bridge, user):
    file = await key.upload(user_id=user)
    invocation = {"type": "custom_client_tool_invocation", "tool": {"name": "edit"}}
    invocation |= {"target_user_id": user, "id": user}
    async with socket_device(backend, user, "phone", ["edit"]) as device:
        for number, files in enumerate(([file["id"]], {"the chat service": "its own"})):
            message = {"id": f"m{number}", "user": {"id": user}, "files": files}
            await bridge.publish({"type": "message.new", "cid": user, "message": message})
        await bridge.publish({**invocation, "input_files": ["0" * 34]})
        await bridge.publish({**invocation, "id": f"{user}-2", "input_files": [file["id"]]})
        call = await device.call()
        result = {"type": "client_tool_result", "tool_call_id": call["id"], "user_id": user}
        result |= {"client_id": "phone", "claim_id": await device.claim(call["id"])}
        await bridge.publish({**result, "files": [file["id"]]})
        ended = await soon(bridge.get(call["id"], wait=60))
    assert [each.id for each in ended.input_files + ended.files] == [file["id"]] * 2
    _, page = await backend.request("GET", f"/v1/conversations/{user}/entries")
    assert [entry.get("files") for entry in page["entries"]] == [[file], None]
    assert (await bridge.dead_letters()).dead_letters[0].code == "unknown_file"
    _, at_level_1 = await backend.request("GET", "/v1/dead-letters")
    assert at_level_1["dead_letters"][0]["code"] == "not_found"


async def test_a_file_lasts_as_long_as_what_names_it(forgetful, user):
    backend, phone = forgetful, await device_client(forgetful, user, "phone")
    of_call, of_message, unnamed = [(await phone.upload())["id"] for _ in range(3)]
    async with socket_device(backend, user, "phone", ["edit"]) as device:
        _, call = await make_call(backend, user, [of_call])
        await post_message(backend, user, user, [of_message])
        abandoned = await phone.begin(2)
        await phone.patch(abandoned, 0, b"x")
        await eventually(lambda: not segments_of(backend, abandoned))
        await until(lambda: phone.is_gone(unnamed))
        await post_message(backend, user, user, [], "m2")
        assert await phone.offset(abandoned) is None
        assert await phone.can_read(of_call) and await phone.can_read(of_message)

        await device.answer(call["id"])
        await until(lambda: phone.is_gone(of_call))
        assert (await backend.request("GET", f"/v1/calls/{call['id']}"))[0] == 404
        await until(lambda: phone.is_gone(of_message))
        assert (await backend.request("GET", f"/v1/conversations/{user}/members"))[0] == 404
    await eventually(lambda: not backend.redis.client.keys("*file*"))
    assert not list(backend.store.path.glob("*/*"))
