"""One install, served by processes of the Python worker or of the TypeScript SDK."""

import asyncio
import sys
import uuid
from pathlib import Path

import pytest

from tests.browser.programs import find_node
from tests.sdk_conformance.proxy import FrameProxy
from tests.support.processes import Process

HERE = Path(__file__).parent


class Install:
    def __init__(self, program, backend, folder):
        self.user = f"user-{uuid.uuid4().hex[:12]}"
        self.folder = folder
        self.processes = []
        self._program, self._backend = program, backend

    async def launch(self, url=None, **env):
        """One more process, with the same state folder as the others."""
        token = await self._backend.token(self.user, "laptop")
        command = [*self._program, url or self._backend.url, self.user, token, self.folder]
        process = Process(command, self.folder / f"{len(self.processes)}.log", env=env).start()
        self.processes.append(process)
        return process

    async def start(self, url=None, **env):
        process = await self.launch(url, **env)
        await self.until(lambda: "connected" in process.output.splitlines())
        return process

    async def until(self, condition):
        await asyncio.to_thread(self.processes[-1].wait_until, condition)

    def runs_of(self, call):
        return sum(process.output.count(f"ran {call.id}") for process in self.processes)

    def open_gate(self, call):
        (self.folder / call.id).touch()

    def has_saved(self, text):
        files = (path for path in (self.folder / "state").rglob("*") if path.suffix != ".draft")
        try:
            return any(text.encode() in path.read_bytes() for path in files if path.is_file())
        except FileNotFoundError:
            return False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()


@pytest.fixture(scope="module", params=["python", "typescript"])
def program(request):
    if request.param == "python":
        return [sys.executable, HERE / "device.py"]
    return [find_node(), HERE / "device.mjs"]


@pytest.fixture
def install(program, backend, tmp_path):
    """With no process yet, for a test that starts and kills its own."""
    with Install(program, backend, tmp_path) as install:
        yield install


@pytest.fixture
async def proxy(backend):
    async with FrameProxy(backend) as opened:
        yield opened


@pytest.fixture(scope="module")
def device(program, backend, tmp_path_factory):
    """A running install that tests share."""
    with Install(program, backend, tmp_path_factory.mktemp("device")) as install:
        asyncio.run(install.start())
        yield install
