import asyncio
import contextlib
import shutil
import uuid
from pathlib import Path

import pytest

from tests.adapters.support import OfficialClient, Phone
from tests.conversations.support import Person, running
from tests.support.backend import Backend, forget_turns, private_backend
from tests.support.devices import socket_device
from tests.support.missing import node_for

READ_ONLY_KEY = "read-only-key-0123456789abcdef0123456789"


@pytest.fixture(scope="package")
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


@pytest.fixture(scope="package")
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


@pytest.fixture(scope="package")
def node_project(tmp_path_factory):
    """A folder where the TypeScript clients are installed."""
    node_for("tests/adapters/front_end")
    source, folder = Path(__file__).parent / "front_end", tmp_path_factory.mktemp("node")
    for script in source.glob("*.mjs"):
        shutil.copy(script, folder)
    (folder / "node_modules").symlink_to(source / "node_modules")
    return folder


@pytest.fixture
async def start_node(node_project):
    pipe, started = asyncio.subprocess.PIPE, []

    async def start(script, *arguments):
        started.append(
            await asyncio.create_subprocess_exec(
                "node", script, *arguments, cwd=node_project, stdin=pipe, stdout=pipe, limit=2**24
            )
        )
        return started[-1]

    yield start
    for node in started:
        with contextlib.suppress(ProcessLookupError):
            node.kill()
        await node.communicate()


@pytest.fixture
async def official_client(start_node):
    return OfficialClient(await start_node("driver.mjs"))


@pytest.fixture
def events_of(bridge, person):
    async def run(runner):
        runs = asyncio.Queue()

        async def agent(turn):
            runs.put_nowait([event async for event in runner.run(turn)])

        async with running(agent, bridge):
            await person.say("Go")
            await person.until(kind="turn", status="finished")
        return runs.get_nowait()

    return run
