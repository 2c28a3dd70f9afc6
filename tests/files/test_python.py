"""Files in Python: a Bridge, a tool's mistakes, a sandbox, and the command line."""

import asyncio
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal
from tests.conversations.support import chatting, running
from tests.files.support import LARGE, device_client, digest, segments_of
from tests.support.backend import API_KEY
from tests.support.devices import socket_device
from tests.support.processes import TOOLBRIDGE, clean_environment
from tests.support.proxy import Proxy
from tests.support.release import unpack_release
from tests.support.waiting import eventually, soon
from toolbridge import (
    Attachment,
    Bridge,
    CallEnded,
    File,
    Refused,
    SetupError,
    ToolContext,
    ToolResult,
    Worker,
    testing,
)
from toolbridge.agent.observations import observe
from toolbridge.runtime.local_files import Upload, claim_name_in


@pytest.fixture
def film(tmp_path):
    (tmp_path / "film.mp4").write_bytes(LARGE)
    return tmp_path / "film.mp4"


@pytest.fixture
def worker(tmp_path):
    worker = Worker()

    @worker.tool
    def shout(context: ToolContext, name: str = "loud.txt") -> File:
        path = context.input_files[0].save_blocking(tmp_path / "copy")
        path.write_bytes(path.read_bytes().upper())
        return File(path, name=name, temporary=True)

    return worker


@pytest.fixture
async def serving(worker, backend, user, tmp_path):
    token = await backend.token(user, "phone")
    async with worker.running(backend.url, token=token, state_dir=tmp_path / "state"):
        yield worker


async def test_a_bridge_resumes_both_ways(backend, user, film, tmp_path):
    async with Proxy(backend.port) as link, Bridge(link.url, api_key=API_KEY) as bridge:

        def cutting(reached):
            def note(moved):
                reached.append(moved)
                if moved > 6_000_000 and not any(each > 6_000_000 for each in reached[:-1]):
                    link.drop_connections()

            return note

        link.bits_per_second, sent, received = 200e6, [], []
        file = await bridge.upload(film, user_id=user, on_progress=cutting(sent))
        path = await bridge.download(file.id, tmp_path / "copy", on_progress=cutting(received))
    assert (file.name, file.mime_type, file.sha256) == ("film.mp4", "video/mp4", digest(LARGE))
    assert digest(path.read_bytes()) == digest(LARGE)
    assert sent[-1] == received[-1] == len(LARGE) and received == sorted(received)


async def test_a_download_that_fails_leaves_the_path_as_it_was(backend, bridge, user, tmp_path):
    (path := tmp_path / "notes.txt").write_text("hello")
    file = await bridge.upload(path, user_id=user)
    Path(*segments_of(backend, file.id)).write_text("jello")
    with pytest.raises(Refused, match="SHA-256"):
        await bridge.download(file, path)
    await bridge.delete_file(file)
    for gone in (file, file.id, "../calls"):
        with pytest.raises(Refused, match="unknown_file"):
            await bridge.download(gone, path)
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "hello"


async def test_a_file_that_changes_on_the_way_is_not_stored(bridge, user, film):
    with pytest.raises(OSError, match="changed"):
        await bridge.upload(film, user_id=user, on_progress=lambda _: os.utime(film, (1, 1)))
    with pytest.raises(OSError, match="regular"):
        await bridge.upload(film.parent, user_id=user)


async def test_an_upload_that_is_given_up_frees_its_room(backend, bridge, user, film):
    def cancel_once(_):
        if not uploading.cancelling():
            assert backend.redis.client.keys(f"*:files:{user}")
            uploading.cancel()

    uploading = asyncio.create_task(bridge.upload(film, user_id=user, on_progress=cancel_once))
    with pytest.raises(asyncio.CancelledError):
        await uploading
    await eventually(lambda: not backend.redis.client.keys(f"*:files:{user}"))


async def test_a_download_names_a_place_that_it_cannot_use(bridge, user, film, tmp_path):
    file = await bridge.upload(film, user_id=user)
    os.mkfifo(pipe := tmp_path / "pipe")
    for place in (f"{tmp_path}/missing/", f"{tmp_path}/missing/film", f"{film}/", str(pipe)):
        with pytest.raises(OSError, match=r"No such file|Not a") as raised:
            await bridge.download(file, place)
        assert raised.value.filename == place
    assert sorted(tmp_path.iterdir()) == [film, pipe] and pipe.is_fifo()


async def test_a_path_is_not_taken_for_an_uploaded_file(serving, bridge, user, film):
    causes = {film: "Upload a path first", File(film): "Upload a path first", str(film): "a path"}
    for given, cause in causes.items():
        with pytest.raises(Refused, match=cause):
            await bridge.call("shout", user_id=user, input_files=[given])


@pytest.mark.parametrize(
    ("name", "mime_type"),
    [
        ("BUILD.LOG", "text/plain"),
        ("compose.yml", "application/yaml"),
        ("x" * 300 + ".png", "image/png"),
        ("notes.txt.gz", "application/octet-stream"),
    ],
)
def test_a_type_is_guessed_from_the_name(film, name, mime_type):
    assert Upload.of(film, name).mime_type == mime_type


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("../../.bashrc", "bashrc"),
        ("C:\\Windows\\evil.exe", "evil.exe"),
        ("..", "file"),
        ("-rf", "rf"),
        ("a\x1b[2J\n.txt", "a_[2J_.txt"),
        ("NUL.txt", "_NUL.txt"),
        ("taken.txt", "taken-2.txt"),
        ("link.txt", "link-2.txt"),
        ("ü" * 125 + ".txt", "ü" * 100 + ".txt"),
    ],
)
def test_a_name_is_never_trusted_as_a_path(tmp_path, name, saved):
    (tmp_path / "taken.txt").touch()
    (tmp_path / "link.txt").symlink_to(tmp_path / "elsewhere")
    assert claim_name_in(tmp_path, name) == tmp_path / saved


async def test_a_tool_is_tested_with_files_in_a_sandbox(worker, film, tmp_path):
    @worker.tool
    async def pass_on(context: ToolContext):
        assert await context.input_files[0].read() == b"hello"
        return [*context.input_files, Attachment("a/b", b"x")]

    (tmp_path / "note.txt").write_text("hello")
    async with testing.device(worker) as device:
        note = await device.bridge.upload(tmp_path / "note.txt", user_id=device.user_id)
        call = await device.call("shout", input_files=[note])
        assert await device.bridge.read_file(*call.files) == b"HELLO"
        assert (call.files[0].mime_type, call.output) == ("text/plain", None)
        assert not (tmp_path / "copy").exists()
        call = await device.call("pass_on", input_files=[note.id])
        assert (call.files, len(call.attachments)) == ((note,), 1)


async def test_a_tools_mistakes_name_their_cause_and_no_path(serving, bridge, user, film):
    mistakes = {
        "No such file": File(film.with_name("secret")),
        "Not a regular file": File(film.parent),
        "does not state its size": File("/proc/version"),
        "Return that by itself": {"photo": File(film)},
        "not a File": ToolResult(files=[str(film)]),
        "list of at most 64": ToolResult(files=File(film)),
        "image/png": File(film, mime_type="picture"),
    }
    serving.tool(lambda cause: mistakes[cause], name="slip")
    await serving.wait_connected()
    for cause in mistakes:
        error = (await bridge.call("slip", {"cause": cause}, user_id=user)).error
        assert error.code == "invalid_output" and cause in error.message, error
        assert str(film.parent) not in error.message


async def test_a_download_ends_with_its_call(backend, bridge, user, film, tmp_path):
    worker, endings = Worker(), asyncio.Queue()

    @worker.tool
    async def fetch(context: ToolContext):
        try:
            await context.input_files[0].save(tmp_path)
        except CallEnded as ending:
            endings.put_nowait(ending)

    file, token = await bridge.upload(film, user_id=user), await backend.token(user, "phone")
    async with (
        Proxy(backend.port, bits_per_second=1e6) as link,
        worker.running(link.url, token=token, state_dir=tmp_path / "state"),
    ):
        call = await bridge.submit("fetch", user_id=user, input_files=[file])
        await eventually(lambda: list(tmp_path.glob(".*.part")))
        await bridge.cancel(call.id)
        await soon(endings.get())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["film.mp4", "state"]


async def test_a_cancel_stops_an_upload_long_before_the_next_renewal(
    backend, bridge, user, film, tmp_path
):
    worker = Worker()
    worker.tool(lambda: File(film, temporary=True), name="send", lease=3600, timeout=3600)
    token = await backend.token(user, "phone")
    async with (
        Proxy(backend.port, bits_per_second=2e5) as link,
        worker.running(link.url, token=token, state_dir=tmp_path / "state"),
    ):
        call = await bridge.submit("send", user_id=user)
        await eventually(lambda: backend.redis.client.keys(f"*:files:{user}"))
        await bridge.cancel(call.id)
        await eventually(lambda: not film.exists())


async def test_an_expired_call_shows_its_last_report(backend, bridge, user, tmp_path):
    async with socket_device(backend, user, "phone", ["send"]) as phone:
        call = await bridge.submit("send", user_id=user, timeout=3)
        claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
        await phone.ask("progress", **claim, message="The store is full.")
        await phone.ask("progress", **claim)
        call = await bridge.get(call.id, wait=60)
    assert "in time. Its last report: The store is full. The tool may" in observe(call).text
    shown = await asyncio.to_thread(Terminal.of(backend, tmp_path).output, "show", call.id)
    assert "The store is full." in shown


async def test_on_a_redis_url_files_are_refused(worker, backend, bridge, user, film, tmp_path):
    worker.tool(lambda: File(film), name="send")
    file, install = await bridge.upload(film, user_id=user), {"user_id": user, "install_id": "pc"}
    async with (
        worker.running(backend.redis_url, **install, state_dir=tmp_path / "state"),
        Bridge(backend.redis_url) as on_redis,
    ):
        for tool in ("send", "shout"):
            call = await on_redis.call(tool, **install, input_files=[file])
            assert "Files go through a backend" in call.error.message
        for transfer in (on_redis.upload(film, user_id=user), on_redis.download(file, tmp_path)):
            with pytest.raises(SetupError, match="Files go through a backend"):
                await transfer


async def test_a_turn_hands_a_persons_file_to_a_tool(serving, backend, bridge, user):
    histories = []

    async def agent(turn):
        histories.append(turn.history)
        if turn.files:
            result = await turn.call("shout", input_files=turn.files)
            return (await turn.bridge.read_file(*result.call.files)).decode()
        return "Nothing"

    file = await (await device_client(backend, user, "phone")).upload(b"hello")
    await backend.request("POST", f"/v1/conversations/{user}/members", {"add": [user, "friend"]})
    async with running(agent, bridge), chatting(backend, user, user) as person:
        await person.ask("message", id="m1", text="", files=[file["id"]])
        assert await person.answer() == "HELLO"
        await person.say("Again")
        await person.answer()
        async with chatting(backend, "friend", user, follows=False) as friend:
            await friend.say("And me")
            await person.answer()
    own, of_friend = (next(m for m in history if m.result) for history in histories[1:])
    assert own.text == 'File "loud.txt" (text/plain, 5 bytes)'
    assert not of_friend.result.call.files and not of_friend.result.call.input_files
    assert histories[2][0].files[0].id == file["id"]


RELEASED_PROGRAM = """
import asyncio, sys, toolbridge

async def main(url, key, user, state_dir, with_input, with_result):
    worker = toolbridge.Worker()
    worker.tool(lambda: "ran", name="old")
    async with toolbridge.Bridge(url, api_key=key) as bridge:
        async with worker.running(url, token=await bridge.token(user, "pc"), state_dir=state_dir):
            calls = [await bridge.get(each, wait=60) for each in (with_input, with_result)]
    print(hasattr(toolbridge, "File"), *(call.state for call in calls))

asyncio.run(main(*sys.argv[1:]))
"""


async def test_the_first_release_takes_calls_that_have_files(serving, backend, bridge, user, film):
    file = await bridge.upload(film, user_id=user)
    with_result = await bridge.call("shout", user_id=user, input_files=[file])
    async with socket_device(backend, user, "pc", ["old"]):
        with_input = await bridge.submit("old", user_id=user, input_files=[file])
    arguments = backend.url, API_KEY, user, film.parent / "old", with_input.id, with_result.id
    printed = await asyncio.to_thread(
        subprocess.check_output,
        [sys.executable, "-c", RELEASED_PROGRAM, *arguments],
        env=clean_environment(PYTHONPATH=unpack_release(film.parent)),
        text=True,
    )
    assert printed.splitlines()[-1] == "False completed completed"


async def test_the_command_line_sends_and_saves_files(serving, backend, user, tmp_path):
    (tmp_path / "note.txt").write_text("hello")
    terminal = Terminal.of(backend, tmp_path)
    command = ["call", "shout", '{"name": "../[red]\\u001b.txt"}', "--user-id", user]
    command += ["--file", "note.txt", "--save-to", "out"]
    call = await asyncio.to_thread(terminal.json, *command)
    shown = await asyncio.to_thread(terminal.output, "show", call["id"], "--save-to", "out")
    assert "../[red]\\u001b.txt (text/plain, 5 bytes" in shown
    saved = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
    assert saved == {"[red]_.txt": "HELLO", "[red]_-2.txt": "HELLO"}
    assert "nothing" in await asyncio.to_thread(terminal.mistake, *command, "--file", "nothing")

    screen, its_end = pty.openpty()
    env = clean_environment(**terminal.env, TERM="xterm")
    options = {"env": env, "cwd": tmp_path, "stderr": its_end, "stdout": subprocess.DEVNULL}
    await asyncio.to_thread(subprocess.run, [*TOOLBRIDGE, *command], check=True, **options)
    bars = os.read(screen, 65536).decode()
    os.close(screen), os.close(its_end)
    assert "note.txt" in bars and "[red]\\u001b.txt" in bars and "5/5 bytes" in bars
