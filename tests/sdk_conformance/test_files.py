"""Files to and from both SDKs, over links and processes that fail."""

import asyncio
import re

import pytest

from tests.browser.waiting import reaches
from tests.files.support import LARGE, backend_with, bytes_moved, digest, file_backend, stored_bytes
from tests.sdk_conformance.conftest import Install
from tests.support.backend import private_backend
from tests.support.proxy import Proxy
from tests.support.release import unpack_release
from tests.support.waiting import eventually
from toolbridge import Refused
from toolbridge.core.files.store import SEGMENT_BYTES

SLOW = 24e6  # a segment takes 1.4 s, and LARGE longer than a lease of `send_idempotent`


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backend")
    with file_backend(folder, max_file_bytes=len(LARGE)) as running:
        yield running


async def start_sending(bridge, backend, install, tool):
    """Returns once the first segment is stored."""
    (install.folder / "film.mp4").write_bytes(LARGE)
    before = stored_bytes(backend)
    call = await bridge.submit(tool, {"names": ["film.mp4"]}, user_id=install.user)
    await eventually(lambda: stored_bytes(backend) > before)
    return call


async def assert_arrives(bridge, install, call):
    call = await bridge.get(call.id, wait=60)
    assert call.state == "completed", call.error
    assert digest(await bridge.read_file(*call.files)) == digest(LARGE)
    assert install.runs_of(call) == 1
    await eventually(lambda: not list((install.folder / "state").glob("*.blob")))
    return call


@pytest.mark.parametrize("with_output", [True, False])
async def test_a_tool_returns_files(bridge, device, with_output):
    contents = {"größe 🐈.mp4": LARGE, "empty.mp4": b""}
    for name, data in contents.items():
        (device.folder / name).write_bytes(data)
    arguments = {"names": list(contents), "with_output": with_output}
    call = await bridge.call("send", arguments, user_id=device.user)
    assert call.output == ("sent" if with_output else None)
    described = [(file.name, file.mime_type, file.sha256) for file in call.files]
    assert described == [(name, "video/mp4", digest(data)) for name, data in contents.items()]


async def test_a_download_goes_on_after_a_cut(backend, bridge, install):
    for name, data in {"film.mp4": LARGE, "empty.txt": b""}.items():
        (install.folder / name).write_bytes(data)
    paths = install.folder / "film.mp4", install.folder / "empty.txt"
    files = [await bridge.upload(path, user_id=install.user) for path in paths]
    async with Proxy(backend.port) as link:
        await install.start(link.url)
        passed, cuts = 0, [5_000_000, 2_000_000]

        def cut_twice(data):
            nonlocal passed
            passed += len(data)
            if cuts and passed > cuts[-1]:
                cuts.pop()
                link.drop_connections()

        link.on_reply, link.bits_per_second = cut_twice, 4 * SLOW
        call = await bridge.call("receive", user_id=install.user, input_files=files)
    assert call.output == [["film.mp4", "video/mp4", len(LARGE)], ["empty.txt", "text/plain", 0]]
    assert digest((install.folder / files[0].id).read_bytes()) == digest(LARGE)
    assert not cuts and passed < len(LARGE) + 3_000_000


async def test_a_slow_upload_keeps_its_lease(backend, bridge, install):
    async with Proxy(backend.port) as link:
        await install.start(link.url)
        link.bits_per_second = SLOW / 2
        call = await start_sending(bridge, backend, install, "send_idempotent")
        assert (await assert_arrives(bridge, install, call)).attempt == 1


@pytest.mark.parametrize("tool", ["send", "send_idempotent"])
async def test_another_process_goes_on_with_an_upload(backend, bridge, install, tool):
    before = await bytes_moved(backend, "in")
    async with Proxy(backend.port) as link:
        first = await install.start(link.url)
        link.bits_per_second = SLOW
        call = await start_sending(bridge, backend, install, tool)
        first.kill()
    if tool == "send_idempotent":
        await reaches(bridge, call, "queued")
    await install.start()
    await assert_arrives(bridge, install, call)
    assert await bytes_moved(backend, "in") - before == len(LARGE)


async def test_an_upload_goes_on_at_another_backend(backend, bridge, install, tmp_path):
    before = await bytes_moved(backend, "in")
    with backend_with(
        backend.store, tmp_path, backend.redis_url, max_file_bytes=len(LARGE)
    ) as doomed:
        async with Proxy(doomed.port) as link:
            await install.start(link.url)
            link.bits_per_second = SLOW
            call = await start_sending(bridge, backend, install, "send")
            doomed.kill()
            link.move_to(backend.port)
            link.bits_per_second = None
            await assert_arrives(bridge, install, call)
    assert 0 < await bytes_moved(backend, "in") - before <= len(LARGE) - SEGMENT_BYTES


async def test_a_cancelled_call_gives_up_its_upload(backend, bridge, install):
    before = stored_bytes(backend)
    async with Proxy(backend.port) as link:
        await install.start(link.url)
        link.bits_per_second = SLOW / 2
        call = await start_sending(bridge, backend, install, "send_idempotent")
        await bridge.cancel(call.id)
        await eventually(lambda: stored_bytes(backend) == before)


async def test_an_upload_whose_claim_was_taken_over_reports_no_failure(backend, bridge, install):
    """Sent late, under a claim made anew, such a failure would end the call."""
    before, redis = stored_bytes(backend), backend.redis.client
    async with Proxy(backend.port) as link:
        await install.start(link.url)
        link.bits_per_second = SLOW / 2
        call = await start_sending(bridge, backend, install, "send_idempotent")
        status = redis.hget(*redis.keys(f"*:call:{call.id}"), "status")
        holder = re.search(rb"\d{16}(.+)$", status)[1].decode()
        frame = {"type": "claim", "call_id": call.id, "claim_id": "rival", "replaces": holder}
        token = await backend.token(install.user, (await bridge.get(call.id)).install_id)
        assert (await backend.request("POST", "/v1/device", frame, key=token))[0] == 200
        await eventually(lambda: stored_bytes(backend) == before)
        link.bits_per_second = None
        await bridge.get(call.id, wait=60)
    _, body = await backend.request("GET", f"/v1/calls/{call.id}/timeline")
    messages = [entry.get("message") for entry in body["timeline"]]
    # The one is the renewal's. A result would have been told the same.
    assert messages.count("This claim is not the current one.") == 1, body


@pytest.mark.parametrize("tool", ["send", "receive"])
async def test_a_call_says_that_the_store_holds_it_up(backend, bridge, device, tmp_path, tool):
    (path := device.folder / "note").write_bytes(b"x")
    options = {
        "user_id": device.user,
        "input_files": [await bridge.upload(path, user_id=device.user)],
    }
    backend.store.path.rename(tmp_path / "away")
    backend.store.path.write_text("not a folder")
    try:
        call = await bridge.submit(tool, {"names": ["note"]} if tool == "send" else {}, **options)
        while not (call.progress or call.is_final):
            call = await bridge.get(call.id, wait=60, after=call.revision)
    finally:
        backend.store.path.unlink()
        (tmp_path / "away").rename(backend.store.path)
    assert "held up: The file store is full or failing" in call.progress.message
    assert (await bridge.get(call.id, wait=60)).state == "completed"


async def test_a_file_that_is_refused_ends_the_call_with_the_cause(backend, bridge, device):
    (device.folder / "small").write_bytes(b"x")
    (device.folder / "huge").write_bytes(LARGE + b"x")
    before = stored_bytes(backend)
    call = await bridge.call("send", {"names": ["small", "huge"]}, user_id=device.user)
    assert call.error.code == "too_large" and "--max-file-bytes" in call.error.message
    assert "not uploaded: The file is over" in call.error.message
    assert stored_bytes(backend) == before


@pytest.mark.parametrize("kind", ["no store", "level 1"])
async def test_a_backend_without_files_is_named_as_the_cause(program, backend, tmp_path, kind):
    (tmp_path / "small").write_bytes(b"x")
    with private_backend(tmp_path) as lacking:
        if kind == "level 1":
            lacking.kill()
            lacking.redis.client.flushall()
            lacking.env["PYTHONPATH"] = str(unpack_release(tmp_path))
            await asyncio.to_thread(lacking.start)
        with Install(program, lacking, tmp_path) as install:
            await install.start(SDK_FROM=backend.url)
            async with lacking.bridge() as bridge:
                call = await bridge.call("send", {"names": ["small"]}, user_id=install.user)
                cause = "too old" if kind == "level 1" else "--file-store"
                assert call.error.code == "tool_error" and cause in call.error.message
                with pytest.raises(Refused, match=cause):
                    await bridge.upload(tmp_path / "small", user_id=install.user)
