"""`toolbridge connect`, through what happens to a laptop."""

import asyncio
import json
import signal
import stat

import pytest
import structlog

from tests.cli.terminal import Command, Terminal
from tests.companion import mcp_servers
from tests.companion.small_install import small_install
from tests.pairing.support import code_in, pairing_backend
from tests.support.backend import Backend
from tests.support.processes import PATIENCE
from tests.support.proxy import Proxy
from tests.support.waiting import eventually, soon
from toolbridge import Credentials, Refused, SetupError
from toolbridge.runtime.tasks import cancel_tasks

TOOLS = """
from toolbridge import Worker

worker = Worker()

@worker.tool
def double(n: int) -> int:
    return 2 * n
"""
DIALOG = """#!/bin/sh
cat > asked.json
echo allow_once
"""


async def shows(process, text, times=1):
    await eventually(lambda: process.output.count(text) >= times or process.popen.poll())
    assert process.output.count(text) >= times, process.output


async def ends(process):
    return await asyncio.to_thread(process.popen.wait, PATIENCE)


async def test_from_empty_folders_to_a_file_that_is_read_and_a_revocation(
    tmp_path, tmp_path_factory
):
    home, documents = tmp_path / "home", tmp_path / "documents"
    home.mkdir()
    documents.mkdir()
    (documents / "note.txt").write_text("Buy milk.")
    mcp_servers.write_config(home, files=mcp_servers.entry(mcp_servers.filesystem(documents)))
    (home / "dialog").write_text(DIALOG)
    (home / "dialog").chmod(0o700)
    environment = small_install(tmp_path_factory)

    with pairing_backend(tmp_path / "server", pairing_token_ttl=3) as backend:
        flags = "--mcp-config", "mcp.json", "--consent-command", "./dialog", "--name", "Laptop"
        variables = {"XDG_STATE_HOME": home / "state"}
        companion = environment.process(
            "connect", backend.url, *flags, log=tmp_path / "log", cwd=home, env=variables
        )
        async with backend.bridge() as bridge:
            with companion:
                await shows(companion, "Waiting")
                code = code_in(companion.output).lower()
                pairing = Terminal.of(backend, tmp_path).json("pair", code, "--user-id", "mia")
                await shows(companion, f"as mia, install {pairing['install_id']}")
                await shows(companion, "files.read_text_file")
                (stored,) = home.rglob("credentials.json")
                assert stat.S_IMODE(stored.stat().st_mode) == 0o600
                first_token = stored.read_text()

                await shows(companion, "Connected again")
                arguments = {"path": str(documents / "note.txt")}
                call = await bridge.call("files.read_text_file", arguments, user_id="mia")
                assert "Buy milk." in json.dumps(call.output), call
                assert json.loads((home / "asked.json").read_text())["arguments"] == arguments
                assert stored.read_text() != first_token
                await shows(companion, "files.read_text_file completed")
                assert "note.txt" not in companion.output  # which is a log here, not a terminal

                (install,) = await bridge.installs("mia")
                assert install.name == "Laptop"
                await bridge.revoke("mia", install.install_id)
                assert await ends(companion) == 3
    assert "revoked" in companion.output
    assert [path.name for path in stored.parent.iterdir()] == ["credentials.lock"]
    assert "warning" not in companion.output


async def test_it_needs_nobody_after_sleep_a_new_network_and_restarts(tmp_path, own_redis):
    (tmp_path / "tools.py").write_text(TOOLS)
    terminal = Terminal(tmp_path, state_dir=tmp_path / "state")

    async def works():
        async with backend.bridge() as bridge:
            assert (await bridge.call("double", {"n": 2}, user_id="mia", timeout=60)).output == 4

    with Backend(tmp_path, own_redis.url, "--pairing", pairing_token_ttl=2) as backend:
        async with Proxy(backend.port) as network, backend.bridge() as bridge:
            with Command(terminal, "connect", network.url, "tools:worker") as companion:
                await shows(companion, "Waiting")
                await bridge.approve_pairing(code_in(companion.output), user_id="mia")
                await shows(companion, "double")

                companion.signal(signal.SIGSTOP)  # until its token has expired
                await eventually(lambda: not own_redis.client.keys("*:online"))
                network.drop_connections()
                companion.signal(signal.SIGCONT)
                await works()

                backend.kill()
                backend.env["TOOLBRIDGE_TOKEN_SECRET"] = "another-secret-0123456789abcdef01234567"
                await asyncio.to_thread(backend.start)
                await works()
                assert await asyncio.to_thread(companion.stop) == 0

                network.cut()  # as at boot, before the network is up
                companion.start()
                await shows(companion, "trying again")
                network.mend()
                await works()
                assert "code" not in companion.output

                flags = "connect", network.url, "--sign-out"
                assert "Signed out" in await asyncio.to_thread(terminal.output, *flags)
                assert await ends(companion) == 3
            assert await bridge.installs("mia") == []


async def test_processes_that_share_credentials_pair_once_and_renew_in_turn(
    backend, bridge, user, tmp_path
):
    codes = []

    async def approve(code):
        codes.append(await bridge.approve_pairing(code.user_code, user_id=user))

    several = [Credentials(backend.url, state_dir=tmp_path) for _ in range(4)]
    await soon(asyncio.gather(*(each.pair(approve) for each in several)))
    for _ in range(3):
        for each in several:
            each.forget_token()
        await soon(asyncio.gather(*(each.token() for each in several)))

    assert len(codes) == len(await bridge.installs(user)) == 1
    with pytest.raises(SetupError, match=f"is paired with {backend.url}"):
        await Credentials("http://127.0.0.1:1", state_dir=tmp_path).token()

    (tmp_path / "credentials.json.new").mkdir()  # so nothing can be stored, as on a full disk
    for _ in range(3):
        several[0].forget_token()
        assert await several[0].token()


async def test_a_denied_code_leaves_no_credentials(backend, bridge, tmp_path):
    credentials = Credentials(backend.url, state_dir=tmp_path)
    with pytest.raises(Refused, match="denied"):
        await soon(credentials.pair(lambda code: bridge.deny_pairing(code.user_code)))
    assert not credentials.is_paired


async def test_a_wrong_address_is_named(backend, tmp_path):
    with pytest.raises(SetupError, match="not the root of a toolbridge backend"):
        await Credentials(f"{backend.url}/console", state_dir=tmp_path).pair(print)
    with pytest.raises(SetupError, match="must start with https://"):
        Credentials("tools.example.com")


async def test_a_second_process_says_that_it_waits_for_the_first_to_pair(backend, tmp_path, caplog):
    structlog.reset_defaults()
    shown = asyncio.Event()

    async def show(code):
        shown.set()

    first = asyncio.create_task(Credentials(backend.url, state_dir=tmp_path).pair(show))
    await soon(shown.wait())
    second = asyncio.create_task(Credentials(backend.url, state_dir=tmp_path).pair(print))
    await eventually(lambda: "another process" in caplog.text)
    terminal = Terminal(tmp_path, state_dir=tmp_path)
    assert "is not paired" in terminal.mistake("connect", backend.url, "--sign-out")
    await cancel_tasks([first, second])
