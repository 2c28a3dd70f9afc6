import asyncio
import contextlib
import os
import shutil
import subprocess
import uuid
from pathlib import Path

import pytest

from tests.adapters.support import OfficialClient, Phone
from tests.conversations.support import Person
from tests.support.backend import Backend, forget_turns, private_backend
from tests.support.devices import socket_device

READ_ONLY_KEY = "read-only-key-0123456789abcdef0123456789"


@pytest.fixture(scope="session")
def adapters_backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapters")
    with private_backend(
        folder, "--dialects", "ag-ui,mcp", read_only_api_key=READ_ONLY_KEY
    ) as backend:
        yield backend


@pytest.fixture
def backend(adapters_backend):
    forget_turns(adapters_backend.redis)
    return adapters_backend


@pytest.fixture(scope="session")
def second_backend(adapters_backend, tmp_path_factory):
    folder, redis_url = tmp_path_factory.mktemp("second"), adapters_backend.redis_url
    with Backend(folder, redis_url, "--dialects", "ag-ui,mcp") as backend:
        yield backend


@pytest.fixture
async def phone(backend, user, tmp_path):
    phone = Phone()
    token = await backend.token(user, "phone")
    async with phone.worker.running(backend.url, token=token, state_dir=tmp_path, drain_timeout=0):
        yield phone


@pytest.fixture
async def person(backend, user, phone):
    """Chats from the install that `phone` serves."""
    async with socket_device(backend, user, "phone") as device:
        person = Person(device, uuid.uuid4().hex)
        await person.ask("follow")
        yield person


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A folder where `@ag-ui/client` is installed."""
    if not shutil.which("npm"):
        report = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        report("Node.js is not installed, and the official AG-UI client needs it")
    folder = tmp_path_factory.mktemp("node")
    shutil.copytree(Path(__file__).parent / "front_end", folder, dirs_exist_ok=True)
    command = ["npm", "ci", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"]
    subprocess.run(command, cwd=folder, check=True)
    return folder


@pytest.fixture
async def official_client(node_project):
    pipe = asyncio.subprocess.PIPE
    node = await asyncio.create_subprocess_exec(
        "node", "driver.mjs", cwd=node_project, stdin=pipe, stdout=pipe, limit=2**24
    )
    yield OfficialClient(node)
    with contextlib.suppress(ProcessLookupError):
        node.kill()
    await node.communicate()
