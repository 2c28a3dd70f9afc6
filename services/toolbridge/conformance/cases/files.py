"""Files to and from a device, over links and processes that fail."""

import hashlib
import random
from functools import cache
from pathlib import Path

from toolbridge.conformance.backend import MAX_FILE_BYTES
from toolbridge.conformance.calls import TracedCall
from toolbridge.conformance.case import case
from toolbridge.conformance.checks import expect, require
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import Upload
from toolbridge.core.files.store import SEGMENT_BYTES
from toolbridge.protocol.calls import Call

_SLOW = 24e6  # bits a second: a segment takes 1.4 s, and the film about as long as a short lease


@cache
def _film() -> bytes:
    return random.Random(1).randbytes(MAX_FILE_BYTES)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _write(device: Device, contents: dict[str, bytes]) -> list[str]:
    for name, data in contents.items():
        (device.folder / name).write_bytes(data)
    return [str(device.folder / name) for name in contents]


async def _offset_of(device: Device, upload: Upload) -> int | None:
    """None if the upload has been deleted."""
    answer = await device.request("HEAD", upload.path)
    return int(answer["upload-offset"]) if answer["status"] != 404 else None


async def _start_sending(device: Device, tool: str, speed: float) -> tuple[TracedCall, Upload]:
    """Returns once the upload's first segment is stored."""
    device.frames.uploads.clear()
    device.link.bits_per_second = speed
    call = await device.submit(tool, {"paths": _write(device, {"film.mp4": _film()})})
    expected = "the device sends a large file through /v1/uploads, so that it can be resumed"
    upload = (await device.until(expected, lambda: device.frames.uploads))[0]

    async def has_begun() -> bool:
        return bool(await _offset_of(device, upload))

    await device.until_async("the upload's first 4 MiB arrive", has_begun)
    return call, upload


async def _arrives(device: Device, call: TracedCall, attempt: int | None = None) -> None:
    (file,) = (await call.completes(attempt=attempt)).files or [None]
    stored = _digest(await device.bridge.read_file(file)) if file else None
    expect("the SHA-256 of the call's file", stored, _digest(_film()))
    await device.until(
        "the device removes any copy of a file that it has sent from TOOLBRIDGE_STATE_DIR",
        lambda: not any(_size_of(path) == len(_film()) for path in device.state_dir.rglob("*")),
    )


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _expect_resumed(device: Device, upload: Upload, requests_before: int) -> None:
    expect("the number of uploads begun for one file", len(device.frames.uploads), 1)
    offsets = upload.offsets[requests_before:]
    expected = "the upload goes on from the offset that `HEAD` gives"
    require(offsets and offsets[0] >= SEGMENT_BYTES, expected, f"its next offsets were {offsets}")


async def _is_deleted(device: Device, upload: Upload, why: str) -> None:
    async def is_gone() -> bool:
        return await _offset_of(device, upload) is None

    await device.until_async(f"the device deletes its upload, because {why}", is_gone)


@case("P5", "send", seconds=1)
async def sent(device: Device) -> None:
    """A tool's files arrive with their names and types, with or without an output."""
    contents = {"größe 🐈.mp4": _film(), "empty.mp4": b""}
    wanted = [(name, "video/mp4", _digest(data)) for name, data in contents.items()]
    for output in ({"value": "sent"}, {}):
        call = await device.submit("send", {"paths": _write(device, contents), **output})
        files = (await call.completes(output.get("value"))).files
        described = [(file.name, file.mime_type, file.sha256) for file in files]
        expect("each file's name, type and SHA-256", described, wanted)


@case("P5", "receive", direct=True, seconds=2)
async def download_cut(device: Device) -> None:
    """A download goes on from where it was cut."""
    paths = _write(device, {"film.mp4": _film(), "empty.txt": b""})
    files = [await device.bridge.upload(path, user_id=device.user) for path in paths]
    passed, cuts = 0, [5_000_000, 2_000_000]

    def cut_twice(data: bytes) -> None:
        nonlocal passed
        passed += len(data)
        if cuts and passed > cuts[-1]:
            cuts.pop()
            device.link.drop_connections()

    device.link.on_reply, device.link.bits_per_second = cut_twice, 4 * _SLOW
    call = await device.submit("receive", {"folder": str(device.folder)}, input_files=files)
    await call.completes([["film.mp4", "video/mp4", len(_film())], ["empty.txt", "text/plain", 0]])
    saved = device.folder / files[0].id
    expect(
        f"the SHA-256 of {saved}", saved.exists() and _digest(saved.read_bytes()), files[0].sha256
    )
    expected = (
        f"after each cut the device asks only for the rest of {len(_film())} bytes, by `Range`"
    )
    require(not cuts and passed < len(_film()) + 3_000_000, expected, f"{passed} bytes came")


@case("P2", "send_idempotent", direct=True, seconds=6)
async def slow_upload(device: Device) -> None:
    """A slow upload keeps its call's lease."""
    device.link.bits_per_second = _SLOW / 2
    call = await device.submit("send_idempotent", {"paths": _write(device, {"film.mp4": _film()})})
    await _arrives(device, call, attempt=1)


async def _goes_on_after_a_crash(device: Device, tool: str) -> None:
    call, upload = await _start_sending(device, tool, _SLOW)
    await device.kill()
    device.link.drop_connections()
    device.link.bits_per_second = None
    if call.latest.idempotent:
        await call.lapses()
    requests_before = len(upload.offsets)
    await device.start()
    await _arrives(device, call)
    _expect_resumed(device, upload, requests_before)


@case("P5", "send", seconds=4)
async def crash(device: Device) -> None:
    """After a crash the next process goes on with an upload."""
    await _goes_on_after_a_crash(device, "send")


@case("P2", "send_idempotent", seconds=7)
async def crash_past_the_lease(device: Device) -> None:
    """An upload whose lease lapsed in a crash goes on under a new claim, with no other run."""
    await _goes_on_after_a_crash(device, "send_idempotent")


@case("P5", "send", seconds=3)
async def other_backend(device: Device) -> None:
    """An upload that was cut goes on at another backend."""
    async with device.on_own_deployment():
        survivor = device.backend
        async with survivor.deployment.backend() as doomed:
            await device.move_to(doomed)
            call, upload = await _start_sending(device, "send", _SLOW)
            device.link.cut()
            requests_before = len(upload.offsets)
        await device.move_to(survivor)
        device.link.bits_per_second = None
        device.link.mend()
        await _arrives(device, call)
        _expect_resumed(device, upload, requests_before)


@case("P3", "send_idempotent", seconds=3)
async def cancelled(device: Device) -> None:
    """A cancelled call gives up its upload."""
    call, upload = await _start_sending(device, "send_idempotent", _SLOW / 2)
    await call.cancel()
    await _is_deleted(device, upload, "its call was cancelled")


@case("P3", "send_idempotent", seconds=7)
async def taken_over(device: Device) -> None:
    """An upload whose claim was taken over reports no failure, which could end the call."""
    call, upload = await _start_sending(device, "send_idempotent", _SLOW / 2)
    holder = (await call.sends("progress"))["claim_id"]
    rival = {"type": "claim", "call_id": call.id, "claim_id": "rival", "replaces": holder}
    expect(
        "a rival claim's status", (await device.request("POST", "/v1/device", rival))["status"], 200
    )
    await _is_deleted(device, upload, "another claim holds its call")
    device.link.bits_per_second = None
    await call.until(f"{call} completes after the rival's lease", lambda c: c.state == "completed")
    stale = [frame for frame in call.sent_of("result") if frame["claim_id"] == holder]
    expect("the results sent under the claim that was taken over", stale, [])


@case("P5", "send", "receive", seconds=3)
async def store_outage(device: Device) -> list[Call]:
    """While the file store fails, a call waits, and gives the cause as its progress."""
    async with device.on_own_deployment():
        paths = _write(device, {"note": b"x"})
        note = await device.bridge.upload(paths[0], user_id=device.user)
        store = device.backend.deployment.file_store
        away = store.rename(store.with_name("away"))
        store.write_text("not a folder")
        calls = [
            await device.submit("send", {"paths": paths}),
            await device.submit("receive", {"folder": str(device.folder)}, input_files=[note]),
        ]
        cause = "The file store is full or failing"
        held_up = [
            await call.until(
                f"the progress of {call} has the refusal's message, {cause!r}",
                lambda call: call.progress and cause in (call.progress.message or ""),
            )
            for call in calls
        ]
        store.unlink()
        away.rename(store)
        for call in calls:
            await call.completes()
    return held_up


@case("P3", "send")
async def too_large(device: Device) -> str:
    """A file that is refused ends its call with the cause, and its other files are deleted."""
    paths = _write(device, {"small": b"x", "huge": _film() + b"x"})
    call = await device.submit("send", {"paths": paths})
    message = await call.fails("too_large", "--max-file-bytes")
    for upload in device.frames.uploads:
        await _is_deleted(device, upload, "its call has failed")
    return message


@case("P3", "send", seconds=1)
async def no_store(device: Device) -> None:
    """A backend without a file store is named as the cause."""
    async with device.on_own_deployment(has_files=False):
        call = await device.submit("send", {"paths": _write(device, {"small": b"x"})})
        await call.fails("tool_error", "--file-store")
