"""Leaves files, an upload and a stream in mid-call, and goes on with them later."""

from tests.files.support import Client
from tests.support.devices import socket_device
from tests.support.waiting import eventually

USER, CONVERSATION = "filer", "album"
CHUNKS = ["Compiling größe", {"large": 2**63}, None]


async def leave_in_mid_call(backend, sockets, ttl):
    """Returns what the device holds, as JSON values. `sockets` keeps it connected."""
    token = await backend.token(USER, "camera", ttl=ttl)
    key, camera = Client(backend), Client(backend, token)
    device = await sockets.enter_async_context(socket_device(backend, USER, "camera", ["develop"]))
    given = await key.upload(b"a negative", name="größe.txt", user_id=USER)
    posted = await key.upload(b"a postcard", user_id=USER)
    returned = await camera.upload(b"a print", name="print.txt")
    unfinished = await camera.begin(len(b"first half"))
    await camera.patch(unfinished, 0, b"first")

    calls = {}
    async with backend.bridge() as bridge:
        for name in ("ended", "open"):
            call = await bridge.submit("develop", user_id=USER, input_files=[given["id"]])
            calls[name] = {"call_id": call.id, "claim_id": await device.claim(call.id)}
            await device.ask("chunk", **calls[name], seq=1, data=CHUNKS[0], more=CHUNKS[1:])
    await device.ask("result", **calls["ended"], files=[returned["id"]], chunk_count=len(CHUNKS))
    message = {"user_id": USER, "id": "m1", "text": "Look", "files": [posted["id"]]}
    status, answer = await backend.request(
        "POST", f"/v1/conversations/{CONVERSATION}/messages", message
    )
    assert status < 300, answer
    files = {"given": given, "posted": posted, "returned": returned}
    return {"token": token, "calls": calls, "unfinished": unfinished, **files}


async def go_on(backend, redis, token, calls, unfinished, given, posted, returned):
    camera = Client(backend, token)
    await _look_at_pins(redis, given, posted, returned)
    # The camera may read these as an open call's input, as a member and as the uploader.
    for file, data in (given, b"a negative"), (posted, b"a postcard"), (returned, b"a print"):
        assert (await camera.ask("GET", f"/v1/files/{file['id']}/info")).json == file
        assert (await camera.get(file["id"])).body == data
    assert await camera.offset(unfinished) == len(b"first")
    await camera.patch(unfinished, len(b"first"), b" half")

    async with socket_device(backend, USER, "camera", ["develop"]) as device:
        await device.ask("chunk", **calls["open"], seq=len(CHUNKS) + 1, data="Done")
        await device.ask("result", **calls["open"], files=[unfinished], chunk_count=len(CHUNKS) + 1)
    async with backend.bridge() as bridge:
        for name, chunks, data in [
            ("ended", CHUNKS, b"a print"),
            ("open", [*CHUNKS, "Done"], b"first half"),
        ]:
            call = await bridge.get(calls[name]["call_id"])
            assert (call.state, call.input_files[0].id) == ("completed", given["id"])
            assert [chunk.data async for chunk in bridge.stream(call.id)] == chunks
            assert await bridge.read_file(*call.files) == data
    assert not await camera.can_read(given["id"])


async def _look_at_pins(redis, *files):
    """Has a backend review each file now, with nothing but its stored pins to keep it."""
    for file in files:
        (record,) = redis.keys(f"*:file:{file['id']}")
        prefix = record.decode().rpartition("file:")[0]
        pins = f"{prefix}file-pins:{file['id']}"
        redis.hset(record, "keep_until", 0)
        redis.zadd(pins, dict.fromkeys(redis.zrange(pins, 0, -1), 0))
        redis.zadd(f"{prefix}files-due", {file["id"]: 0})
        await eventually(lambda pins=pins: not redis.zcount(pins, 0, 0))
