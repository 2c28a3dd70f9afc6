"""Each case runs on the Python and the TypeScript agent SDK, against a device that it drives."""

import functools
import subprocess
import sys
from pathlib import Path

import pytest

from tests.agent_conformance.chat import Chat
from tests.browser.programs import find_node
from tests.support.backend import private_backend
from tests.support.devices import socket_device
from tests.support.proxy import Proxy

pytest.register_assert_rewrite("tests.agent_conformance.driver")

from tests.agent_conformance.driver import Sdk  # noqa: E402

HERE = Path(__file__).parent
TOOLS = [
    "echo",
    "notes.read",
    {"name": "admin", "tags": ["admin"]},
    {"name": "scan", "mode": "async"},
    {"name": "ping", "mode": "notify"},
    {"name": "private", "consent": {"message": "May it run?"}},
]


@pytest.fixture(scope="package")
def backend(tmp_path_factory):
    """In place of the shared one, which keeps no files and no audit trail."""
    folder = tmp_path_factory.mktemp("agents")
    stores = {"file_store": (folder / "files").as_uri(), "audit_url": f"sqlite:///{folder}/audit"}
    with private_backend(folder, **stores) as running:
        yield running


@pytest.fixture(scope="package")
def launch(tmp_path_factory):
    """Gives a function that starts a process in a language."""

    @functools.cache
    def node_command():
        node, built = find_node(), tmp_path_factory.mktemp("agent-sdk")
        subprocess.run([node, HERE / "build.mjs", built], check=True)
        return [node, HERE / "agent.mjs", built]

    def start(language, **env):
        command = [sys.executable, HERE / "agent.py"] if language == "python" else node_command()
        return Sdk(language, command, tmp_path_factory.mktemp(language) / "log", **env)

    return start


@pytest.fixture(scope="module", params=["python", "typescript"])
def sdk(request, launch):
    with launch(request.param) as running:
        yield running


@pytest.fixture
async def remote(sdk, backend):
    """The SDK's Bridge. `bridge` is the test's own."""
    return await sdk.bridge(backend.url)


@pytest.fixture
async def proxy(backend):
    async with Proxy(backend.port) as opened:
        yield opened


@pytest.fixture
async def device(backend, user):
    async with socket_device(backend, user, "laptop", TOOLS, api=2) as connected:
        yield connected


@pytest.fixture
def chat(backend, bridge, user):
    return Chat(backend, bridge, user)
