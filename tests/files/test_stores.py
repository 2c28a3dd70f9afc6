"""What depends on the kind of store, on a folder and on a real S3 server."""

import asyncio
import itertools
import json
import subprocess
from pathlib import Path

import pytest

from tests.browser.programs import find_node
from tests.files.support import (
    LARGE,
    Client,
    Folder,
    backend_with,
    bytes_moved,
    device_client,
    digest,
    file_backend,
    segments_of,
    until,
)
from tests.support.proxy import Proxy
from tests.support.s3 import S3Server
from tests.support.waiting import soon
from toolbridge.core.files.store import SEGMENT_BYTES


@pytest.fixture(scope="module", params=["folder", "s3"])
def store(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    if request.param == "folder":
        yield Folder(folder)
    else:
        with S3Server(folder) as server:
            yield server


@pytest.fixture(scope="module")
def backend(store, tmp_path_factory):
    with file_backend(tmp_path_factory.mktemp("first"), store=store) as running:
        yield running


@pytest.fixture(scope="module")
def second(backend, tmp_path_factory):
    with backend_with(backend.store, tmp_path_factory.mktemp("second"), backend.redis_url) as other:
        yield other


@pytest.mark.parametrize("size", [0, 1, SEGMENT_BYTES, SEGMENT_BYTES + 1, len(LARGE)])
@pytest.mark.parametrize("states_length", [True, False])
async def test_a_file_comes_back_as_it_went_in(key, second, user, size, states_length):
    data = LARGE[:size]
    file = await key.upload(data if states_length else [data], "a/b", name="x.bin", user_id=user)
    described = {"name": "x.bin", "mime_type": "a/b", "size": size, "sha256": digest(data)}
    assert file == {"id": file["id"], **described}
    assert (await key.ask("GET", f"/v1/files/{file['id']}/info")).json == file
    assert digest((await Client(second).get(file["id"])).body) == digest(data)


async def test_ranges_cross_segments(key, user):
    file, size = await key.upload(LARGE, user_id=user), len(LARGE)
    for asked, start, end in [
        ("0-0", 0, 1),
        (f"{SEGMENT_BYTES - 2}-{2 * SEGMENT_BYTES + 1}", SEGMENT_BYTES - 2, 2 * SEGMENT_BYTES + 2),
        (f"{size - 5}-", size - 5, size),
        (f"{size - 5}-{size + 100}", size - 5, size),
        ("-7", size - 7, size),
    ]:
        part = await key.get(file["id"], range=f"bytes={asked}")
        assert (part.status, digest(part.body)) == (206, digest(LARGE[start:end]))
        assert part.headers["content-range"] == f"bytes {start}-{end - 1}/{size}"


async def test_an_upload_goes_on_at_any_backend_in_pieces_of_any_size(backend, second, user):
    clients = Client(backend), Client(second)
    file_id = await clients[0].begin(len(LARGE), user_id=user)
    cuts = [0, 1, 2, 70_000, SEGMENT_BYTES - 1, SEGMENT_BYTES, 2 * SEGMENT_BYTES + 5, len(LARGE)]
    for number, (start, end) in enumerate(itertools.pairwise(cuts)):
        assert not await clients[0].can_read(file_id)
        answer = await clients[number % 2].patch(file_id, start, LARGE[start:end])
        assert (answer.status, answer.headers["upload-offset"]) == (204, str(end))
    assert (await clients[1].ask("GET", f"/v1/files/{file_id}/info")).json["sha256"] == digest(
        LARGE
    )
    assert digest((await clients[0].get(file_id)).body) == digest(LARGE)
    assert len(segments_of(backend, file_id)) == 3


async def test_of_two_writers_at_one_offset_one_wins_whole(backend, second, user):
    clients, versions = (Client(backend), Client(second)), (b"a" * 500_000, b"b" * 500_000)
    file_id = await clients[0].begin(500_000, user_id=user)
    answers = await asyncio.gather(*(clients[n].patch(file_id, 0, versions[n]) for n in (0, 1)))
    statuses = [answer.status for answer in answers]
    assert sorted(statuses) == [204, 409]
    stored = await clients[0].get(file_id)
    assert stored.headers["etag"].strip('"') == digest(stored.body)
    assert digest(stored.body) == digest(versions[statuses.index(204)])
    assert len(segments_of(backend, file_id)) == 1


async def test_deleting_and_erasing_remove_the_bytes(backend, key, user):
    deleted, erased = [(await key.upload(LARGE, user_id=user))["id"] for _ in range(2)]
    unfinished = await key.begin(10, user_id=user)
    await key.patch(unfinished, 0, b"12345")
    kept = (await key.upload(user_id=f"{user}-2"))["id"]
    assert all(segments_of(backend, each) for each in (deleted, erased, unfinished))

    assert (await key.ask("DELETE", f"/v1/files/{deleted}")).status == 204
    assert not segments_of(backend, deleted) and not await key.can_read(deleted)
    assert (await backend.request("POST", "/v1/users/erase", {"user_id": user}))[0] == 200
    assert not segments_of(backend, erased) and not segments_of(backend, unfinished)
    assert not await key.can_read(erased) and await key.can_read(kept)
    for name in backend.redis.client.keys("*file*"):
        assert not name.endswith(user.encode()) and erased.encode() not in name


async def tus_client(tmp_path, url, client, **options):
    (tmp_path / "large.bin").write_bytes(LARGE)
    options |= {
        "endpoint": f"{url}/v1/uploads",
        "headers": {"Authorization": f"Bearer {client.credential}"},
        "metadata": {"filename": "größe 🐈.bin", "filetype": "video/mp4", "other": ""},
    }
    script = Path(__file__).with_name("tus_client.mjs")
    command = find_node(), script, tmp_path / "large.bin", json.dumps(options)
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
    return process, (await soon(process.stdout.readline())).decode().strip().rpartition("/")[2]


@pytest.mark.parametrize("options", [{}, {"chunkSize": 3_000_000, "overridePatchMethod": True}])
async def test_tus_js_client_uploads(backend, user, tmp_path, options):
    phone = await device_client(backend, user, "phone")
    process, file_id = await tus_client(tmp_path, backend.url, phone, **options)
    assert await soon(process.wait()) == 0
    file = (await phone.ask("GET", f"/v1/files/{file_id}/info")).json
    assert (file["name"], file["mime_type"]) == ("größe 🐈.bin", "video/mp4")
    assert file["sha256"] == digest((await phone.get(file_id)).body) == digest(LARGE)


async def test_tus_js_client_goes_on_after_a_cut_and_a_killed_backend(backend, user, tmp_path):
    phone = await device_client(backend, user, "phone")

    async def offset_past(least):
        return await until(lambda: offset_if_past(least))

    async def offset_if_past(least):
        offset = await phone.offset(file_id)
        return offset if offset > least else None

    with backend_with(backend.store, tmp_path, backend.redis_url) as doomed:
        async with Proxy(doomed.port, bits_per_second=32e6) as link:
            process, file_id = await tus_client(tmp_path, link.url, phone)
            await offset_past(0)
            link.bits_per_second = 8e6
            await asyncio.sleep(0.2)  # so that part of a segment has arrived
            link.cut()
            assert await offset_past(SEGMENT_BYTES) < 2 * SEGMENT_BYTES
            link.mend()
            await asyncio.sleep(0.3)
            doomed.kill()
            reached = await phone.offset(file_id)
            moved = await bytes_moved(backend, "in")
            link.move_to(backend.port)
            link.bits_per_second = None
            assert await soon(process.wait()) == 0
    assert await bytes_moved(backend, "in") - moved == len(LARGE) - reached
    stored = await phone.get(file_id)
    assert stored.headers["etag"].strip('"') == digest(stored.body) == digest(LARGE)


async def test_a_failing_store_says_so_and_loses_nothing(backend, key, user, tmp_path):
    """A second backend reaches the same store through something that the test can break."""
    file_id = await key.begin(SEGMENT_BYTES + 4, user_id=user)
    await key.patch(file_id, 0, LARGE[:SEGMENT_BYTES])
    if isinstance(backend.store, Folder):
        folder = Path(segments_of(backend, file_id)[0]).parent
        folder.rename(tmp_path / "away")
        folder.write_text("not a folder")
        failed = await key.patch(file_id, SEGMENT_BYTES, b"tail")
        folder.unlink()
        (tmp_path / "away").rename(folder)
    else:
        async with Proxy(backend.store.port) as link:
            cut_off = backend_with(backend.store, tmp_path, backend.redis_url)
            cut_off.env["AWS_ENDPOINT_URL"] = link.url
            link.cut()
            with cut_off:
                failed = await Client(cut_off).patch(file_id, SEGMENT_BYTES, b"tail")
                assert await asyncio.to_thread(cut_off.is_ready)
                assert "file_store_failed" in cut_off.output
    assert failed.refusal == (503, "unavailable")
    assert "file store" in failed.json["error"]["message"]
    assert await key.offset(file_id) == SEGMENT_BYTES
    assert (await key.patch(file_id, SEGMENT_BYTES, b"tail")).status == 204
    assert digest((await key.get(file_id)).body) == digest(LARGE[:SEGMENT_BYTES] + b"tail")
