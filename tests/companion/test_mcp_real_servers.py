"""The modelcontextprotocol project's own servers, behind a real backend."""

import asyncio
import contextlib
import json
import random
import socket
import tempfile

import pytest

from tests.companion.mcp_device import mcp_device
from tests.companion.mcp_servers import entry, everything, filesystem
from tests.files.support import file_backend
from tests.support.processes import Process, free_port
from tests.support.waiting import eventually, soon

PATHS = {"streamableHttp": "mcp", "sse": "sse"}


class HttpServer(Process):
    def __init__(self, transport, folder):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/{PATHS[transport]}"
        super().__init__(everything(transport), folder / "everything.log", env={"PORT": self.port})

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


async def progress_of(device, call):
    while not (call := await device.bridge.get(call.id)).progress:
        assert not call.is_final, call.error
        await asyncio.sleep(0.02)
    return call.progress


@pytest.mark.parametrize("transport", ["stdio", "streamableHttp", "sse"])
async def test_every_kind_of_result_arrives(backend, user, tmp_path, transport, caplog):
    with contextlib.ExitStack() as stack:
        server = entry(everything())
        if transport != "stdio":  # with no `type`, as Cursor writes it for either
            server = {"url": stack.enter_context(HttpServer(transport, tmp_path)).url}
        async with mcp_device(backend, user, tmp_path, all={**server, "allow": ["*"]}) as device:
            assert not device.worker.rejected
            assert await device.output("all.echo", message="grüß") == "Echo: grüß"

            image = await device.call("all.get-tiny-image")
            assert "image" in image.output
            assert [(a.mime_type, a.data[1:4]) for a in image.attachments] == [
                ("image/png", b"PNG")
            ]

            weather = await device.call("all.get-structured-content", location="Chicago")
            assert weather.output.keys() == {"temperature", "conditions", "humidity"}
            assert not weather.attachments

            assert " at demo://" in await device.output("all.get-resource-links", count=1)
            blob = await device.call("all.get-resource-reference", resourceType="Blob")
            assert blob.attachments[0].data.startswith(b"Resource 1")

            failed = await device.call("all.get-resource-reference", resourceId=-1)
            assert failed.error.code == "tool_error"
            assert "Invalid resourceId" in failed.error.message

            slow = await device.submit("all.trigger-long-running-operation", duration=50, steps=500)
            assert 0 < (await soon(progress_of(device, slow))).fraction < 1
            await device.bridge.cancel(slow.id)
            await eventually(lambda: not device.worker._lifecycle.runner.counts.running)
            assert await device.output("all.get-sum", a=1, b=2) == "The sum of 1 and 2 is 3."

            assert "all.simulate-research-query" not in device.names
            assert "only as an MCP task" in caplog.text
            assert "restarting" not in caplog.text


@pytest.mark.parametrize("kind", ["http", "sse"])
async def test_an_http_server_that_restarts_is_reached_again(backend, user, tmp_path, kind, caplog):
    with HttpServer("sse" if kind == "sse" else "streamableHttp", tmp_path) as server:
        config = {"type": kind, "url": server.url, "allow": ["*"]}
        async with mcp_device(backend, user, tmp_path, all=config) as device:
            slow = await device.submit("all.trigger-long-running-operation", duration=50, steps=500)
            await soon(progress_of(device, slow))
            server.kill()
            await asyncio.to_thread(server.start)
            assert (await device.bridge.get(slow.id, wait=30)).error.code == "tool_error"
            await eventually(lambda: "restarting" in caplog.text)
            await device.offers("all.echo")
            assert await device.output("all.echo", message="again") == "Echo: again"


async def test_a_server_gets_no_credentials(backend, user, tmp_path, monkeypatch):
    monkeypatch.setenv("TOOLBRIDGE_TOKEN", "secret")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "secret")
    (tmp_path / ".env").write_text("TOOLBRIDGE_API_KEY=secret\nFROM_FILE=yes\n")
    server = entry(everything(), env={"GIVEN": 1}, envFile=".env")
    async with mcp_device(backend, user, tmp_path, all=server) as device:
        text = await device.output("all.get-env")
    assert "secret" not in text
    assert json.loads(text).items() >= {"GIVEN": "1", "FROM_FILE": "yes"}.items()


async def test_consent_covers_equal_arguments_and_hints_remove_none(backend, user, tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(name)
    files = entry(filesystem(tmp_path), allow=["list_*"])
    async with mcp_device(backend, user, tmp_path, files=files) as device:
        assert not any(tool.idempotent for tool in device.worker.tools)
        await device.output("files.list_directory", path=str(tmp_path))
        assert not device.asked

        device.decision = "allow_always"  # the server calls this tool read-only
        for name in "aab":
            read = await device.call("files.read_text_file", path=str(tmp_path / name))
            assert (read.output, read.attachments) == ({"content": name}, ())
        assert [call.arguments["path"][-1] for call in device.asked] == ["a", "b"]
        assert device.asked[0].consent.message.startswith("Run read_text_file on the MCP server")

        device.decision = "deny"
        written = await device.call("files.write_file", path=str(tmp_path / "a"), content="lost")
        assert (written.state, (tmp_path / "a").read_text()) == ("denied", "a")

        device.decision = "allow_once"
        outside = await device.call("files.read_text_file", path=str(tmp_path.parent / "other"))
        assert "outside allowed directories" in outside.error.message

        (tmp_path / "large").write_text("x" * 9_000_000)
        large = await device.call("files.read_text_file", path=str(tmp_path / "large"))
        assert large.error.code == "too_large"
        assert "the limit is 8388608" in large.error.message
        assert "--file-store" in large.error.message


async def test_a_large_result_becomes_a_file(user, tmp_path, monkeypatch):
    (drafts := tmp_path / "drafts").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(drafts))
    text, picture = "größe\n" * 20_000, random.Random(1).randbytes(90_000)
    (tmp_path / "a.txt").write_text(text)
    (tmp_path / "a.png").write_bytes(picture)
    (tmp_path / "small.png").write_bytes(picture[:100])
    files = entry(filesystem(tmp_path), allow=["read_*"])
    flags = "--max-result-bytes", 100_000, "--max-tools-per-install", 5
    with file_backend(tmp_path / "backend", *flags) as backend:
        async with mcp_device(backend, user, tmp_path, files=files) as device:
            assert len(device.names) == 5  # of more, which this backend refuses in `hello`
            read = await device.call("files.read_text_file", path=str(tmp_path / "a.txt"))
            assert "in the file output.json" in read.output and "größe" in read.output
            assert json.loads(await device.bridge.read_file(read.files[0])) == {"content": text}

            read = await device.call("files.read_media_file", path=str(tmp_path / "a.png"))
            assert [(f.name, f.mime_type) for f in read.files] == [
                ("attachment-1.png", "image/png")
            ]
            assert await device.bridge.read_file(read.files[0]) == picture

            read = await device.call("files.read_media_file", path=str(tmp_path / "small.png"))
            assert (read.output, read.files, read.attachments[0].data) == (None, (), picture[:100])
            assert not list(drafts.iterdir())
