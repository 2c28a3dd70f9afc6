"""The routes for files and uploads: their headers, limits and refusals."""

import asyncio
import os

import pytest

from tests.files.support import (
    READ_ONLY_KEY,
    TUS,
    Client,
    device_client,
    file_backend,
    segments_of,
    until,
)
from tests.support.backend import Backend
from tests.support.topologies import Cluster
from toolbridge import SetupError
from toolbridge.core.files.store import FileStore


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    limits = {"max_file_bytes": 1000, "max_device_file_bytes_per_user": 1500}
    with file_backend(tmp_path_factory.mktemp("tight"), **limits) as backend:
        yield backend


async def test_a_browser_neither_shows_nor_runs_a_file(key, user):
    name = '../"x"\r\nSet-Cookie: a=b; ü.html'
    file = await key.upload(b"<script>", "text/html", name=name, user_id=user)
    assert file["name"] == name
    headers = (await key.get(file["id"])).headers
    assert headers["content-disposition"] == (
        "attachment; filename*=UTF-8''..%2F%22x%22%0D%0ASet-Cookie%3A%20a%3Db%3B%20%C3%BC.html"
    )
    assert (headers["content-type"], headers["x-content-type-options"]) == ("text/html", "nosniff")
    assert "sandbox" in headers["content-security-policy"]


async def test_odd_ranges(key, user):
    file_id = (await key.upload(b"hello", user_id=user))["id"]
    for ignored in ("bytes=3-1", "bytes=0-1,3-4", "lines=1-2", "bytes=-", "bytes=" + "9" * 99):
        assert (await key.get(file_id, range=ignored))[::2] == (200, b"hello")
    assert (await key.get(file_id, range="bytes=1-2", **{"if-range": '"x"'})).body == b"hello"
    for outside in ("bytes=5-", "bytes=-0"):
        answer = await key.get(file_id, range=outside)
        assert (answer.status, answer.headers["content-range"]) == (416, "bytes */5")
    assert (await key.ask("HEAD", f"/v1/files/{file_id}")).headers["content-length"] == "5"


async def test_bad_uploads_are_refused_with_their_cause(backend, key, user):
    phone = await device_client(backend, user, "phone")
    for answer, refusal, cause in [
        (await key.post(b"x"), (422, "bad_request"), "user_id"),
        (await key.post(b"x", user_id="u" * 300), (422, "bad_request"), "user_id"),
        (await phone.post(b"x", name="ü" * 200), (422, "bad_request"), "name"),
        (await phone.post(b"x", "image"), (422, "bad_request"), "type"),
        (await phone.create(1, filetype="a/b\r\nx: y"), (422, "bad_request"), "type"),
        (await phone.create(-1), (422, "bad_request"), "Upload-Length"),
        (await phone.ask("POST", "/v1/uploads", headers=TUS), (422, "bad_request"), "Length"),
        (await phone.ask("POST", "/v1/uploads"), (412, "bad_request"), "Tus-Resumable"),
        (await phone.post(b"x", user_id="other"), (403, "forbidden"), "own user"),
        (await Client(backend, READ_ONLY_KEY).post(b"x"), (403, "forbidden"), "read-only"),
        (await Client(backend, "wrong").post(b"x"), (401, "unauthorized"), "key"),
        (await Client(backend, "a.b.c").post(b"x"), (401, "unauthorized"), "token"),
        (await key.get("nonsense"), (404, "unknown_file"), "no such file"),
        (await key.get("f" * 34), (404, "unknown_file"), "no such file"),
    ]:
        assert answer.refusal == refusal and cause in answer.json["error"]["message"], answer
    headers = {**TUS, "Upload-Length": "1", "Upload-Metadata": "filename /w=="}
    assert (await phone.ask("POST", "/v1/uploads", headers=headers)).refusal[1] == "bad_request"


async def test_a_wrong_patch_changes_nothing(key, user):
    file_id = await key.begin(5, user_id=user)
    await key.patch(file_id, 0, b"he")
    assert (await key.patch(file_id, 0, b"he")).refusal == (409, "wrong_offset")
    assert (await key.patch(file_id, 2, b"llo!")).refusal == (413, "too_large")
    assert (await key.patch(file_id, 2, [b"llo", b"!"])).refusal == (413, "too_large")
    plain = await key.ask("PATCH", f"/v1/uploads/{file_id}", b"llo", {**TUS, "Upload-Offset": "2"})
    assert (plain.status, plain.headers["tus-resumable"]) == (415, "1.0.0")
    assert await key.offset(file_id) == 2
    await key.patch(file_id, 2, b"llo")
    assert (await key.patch(file_id, 5, b"")).status == 204
    assert (await key.get(file_id)).body == b"hello"


async def test_only_its_creator_goes_on_with_an_upload(backend, key, user):
    phone = await device_client(backend, user, "phone")
    others = [await device_client(backend, *who) for who in [(user, "tv"), ("other", "phone")]]
    file_id = await phone.begin(1)
    for other in (*others, key):
        assert await other.offset(file_id) is None
        assert (await other.patch(file_id, 0, b"x")).refusal == (404, "unknown_file")
    for other in others:
        assert (await other.ask("DELETE", f"/v1/files/{file_id}")).status == 404
    await backend.request("POST", "/v1/installs/revoke", {"user_id": user, "install_id": "phone"})
    assert (await phone.patch(file_id, 0, b"x")).refusal == (401, "unauthorized")


async def test_a_page_on_another_origin_can_upload(key, user):
    origin = {"origin": "https://app.example"}
    for method in ("HEAD", "PATCH", "DELETE"):
        asking = {"access-control-request-method": method, **origin}
        asking["access-control-request-headers"] = "authorization,upload-offset,tus-resumable"
        assert (await key.ask("OPTIONS", "/v1/uploads/x", headers=asking)).status == 200
    described = await key.ask("OPTIONS", "/v1/uploads", headers=origin)
    assert described.headers["tus-max-size"] == str(2**30)
    assert "creation" in described.headers["tus-extension"]
    exposed = described.headers["access-control-expose-headers"]
    assert all(name in exposed for name in ("location", "upload-offset", "upload-length"))


async def test_a_file_past_the_limit_leaves_nothing(tight, user):
    phone, before = await device_client(tight, user, "phone"), tight.store.objects()
    for answer in (
        await phone.post(b"x" * 1001),
        await phone.post([b"x" * 1000, b"x"]),
        await phone.create(1001),
    ):
        assert answer.refusal == (413, "too_large")
    assert tight.store.objects() == before
    await phone.upload(b"x" * 1000)
    await phone.upload([b"x" * 500])


async def test_a_users_devices_share_a_quota_that_deleting_frees(tight, user):
    phone, tv = [await device_client(tight, user, name) for name in ("phone", "tv")]
    reserved = await phone.begin(1000)
    for answer in (await tv.post(b"x" * 501), await tv.post([b"x" * 501]), await tv.create(501)):
        assert answer.refusal == (429, "quota_exceeded")
    await tv.upload(b"x" * 500)
    await Client(tight).upload(b"x" * 1000, user_id=user)
    await (await device_client(tight, f"{user}-2", "tv")).upload(b"x" * 1000)
    assert (await phone.ask("DELETE", f"/v1/uploads/{reserved}", headers=TUS)).status == 204
    await tv.upload(b"x" * 1000)


async def test_a_user_cannot_hold_a_backends_memory_with_many_transfers(backend, user):
    phone, release = await device_client(backend, user, "phone"), asyncio.Event()

    async def slowly():
        yield b"x"
        await release.wait()

    held = [asyncio.create_task(phone.ask("POST", "/v1/files", slowly())) for _ in range(33)]
    refused = await next(asyncio.as_completed(held))
    assert refused.refusal == (429, "rate_limited")
    await (await device_client(backend, f"{user}-2", "phone")).upload(b"x" * 300_000)
    release.set()
    assert [each.status for each in await asyncio.gather(*held)].count(201) == 32


async def test_an_upload_whose_bytes_were_lost_ends_instead_of_sticking(backend, key, user):
    file_id = await key.begin(4, user_id=user)
    await key.patch(file_id, 0, b"ab")
    os.unlink(*segments_of(backend, file_id))
    assert (await key.patch(file_id, 2, b"cd")).refusal == (404, "unknown_file")
    assert await key.offset(file_id) is None


async def test_deleting_takes_what_a_dead_backend_was_writing(backend, key, user):
    file_id = (await key.upload(user_id=user))["id"]
    (segment,) = segments_of(backend, file_id)
    os.link(segment, f"{segment}0#1")  # as obstore names a file until it is whole
    await key.ask("DELETE", f"/v1/files/{file_id}")
    assert not segments_of(backend, file_id)


async def test_without_a_store_the_routes_say_so(shared_redis, tmp_path):
    with Backend(tmp_path, shared_redis.url) as backend:
        key = Client(backend)
        for answer in (await key.post(b"x"), await key.create(1), await key.get("0" * 34)):
            assert answer.refusal == (501, "not_configured")


@pytest.mark.parametrize("url", ["/var/files", "file://relative/x", "gs://b", "file:///dev/null/x"])
def test_a_store_that_cannot_be_used_is_a_setup_error(url):
    with pytest.raises(SetupError, match="--file-store"):
        FileStore(url)


async def test_files_work_on_a_cluster(tmp_path, user):
    settings = {"file_store": (tmp_path / "files").as_uri(), "conversation_retention": 3}
    with Cluster(tmp_path) as cluster, Backend(tmp_path, cluster.url, **settings) as backend:
        phone, friend = [await device_client(backend, who, "phone") for who in (user, "friend")]
        file_id = (await phone.upload())["id"]
        await backend.request("POST", "/v1/conversations/c/members", {"add": [user, "friend"]})
        message = {"id": "m1", "user_id": user, "text": "", "files": [file_id]}
        assert (await backend.request("POST", "/v1/conversations/c/messages", message))[0] == 200
        assert (await friend.get(file_id)).body == b"hello"
        await until(lambda: phone.is_gone(file_id))


@pytest.mark.parametrize(
    "header", [{"content-type": "multipart/form-data; boundary=a"}, {"content-encoding": "gzip"}]
)
async def test_a_wrapped_body_is_not_stored_as_the_file(key, user, header):
    answer = await key.ask("POST", "/v1/files", b"wrapped", header, user_id=user)
    assert answer.refusal == (422, "bad_request")
