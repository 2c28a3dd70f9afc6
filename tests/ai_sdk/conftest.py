import asyncio
import contextlib
import functools
import json
import subprocess
import uuid
from pathlib import Path

import pytest

from tests.adapters.support import Phone
from tests.ai_sdk.model import Model
from tests.browser.programs import PACKAGE, find_node
from tests.conversations.support import Person
from tests.files.support import file_backend
from tests.support.backend import API_KEY
from tests.support.devices import socket_device
from tests.support.processes import clean_environment


@pytest.fixture(scope="package")
def ai_sdk_backend(tmp_path_factory):
    find_node()
    with file_backend(tmp_path_factory.mktemp("ai-sdk"), device_agents="all") as running:
        yield running


@pytest.fixture
def backend(ai_sdk_backend):
    return ai_sdk_backend


@pytest.fixture(scope="package")
def bundle(tmp_path_factory):
    """The test's agent in one file, with the adapter's source and the given package as `ai`."""

    @functools.cache
    def bundled(ai):
        script = tmp_path_factory.mktemp(ai) / "agent.mjs"
        command = [
            PACKAGE / "node_modules/.bin/esbuild",
            Path(__file__).with_name("agent.mjs"),
            *("--bundle", "--platform=node", "--format=esm", f"--outfile={script}"),
            "--banner:js=const require = (await import('module')).createRequire(import.meta.url);",
            f"--alias:ai={ai}",
            "--alias:toolbridge-agent=./agent/src/index.ts",
            "--alias:toolbridge-agent/ai-sdk=./agent/src/ai-sdk/index.ts",
        ]
        subprocess.run(command, cwd=PACKAGE, check=True)
        return script

    return bundled


@pytest.fixture
def ai():
    """A test that `on_both_versions` marks runs with `ai-7` too."""
    return "ai"


@pytest.fixture
async def start(backend, bundle, ai, tmp_path):
    """With a `name` the options are those of `answerWith`, and without one of `deviceTools`."""
    started = []

    async def start(**options):
        log = tmp_path / f"agent-{len(started)}.log"
        with log.open("wb") as errors:
            node = await asyncio.create_subprocess_exec(
                *(find_node(), bundle(ai), json.dumps(options)),
                env=clean_environment(URL=backend.url, API_KEY=API_KEY),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                limit=2**24,
            )
        started.append(node)
        return Model(node, log)

    yield start
    for node in started:
        with contextlib.suppress(ProcessLookupError):
            node.kill()
        await node.communicate()


@pytest.fixture
async def phone(backend, user, tmp_path):
    phone = Phone()
    token = await backend.token(user, "phone")
    async with phone.worker.running(backend.url, token=token, state_dir=tmp_path, drain_timeout=0):
        yield phone
        phone.finish_scan.set()  # the worker would wait for a cancelled scan


@pytest.fixture
async def person(backend, bridge, user, phone):
    """Chats from the install that `phone` serves, with the agent that has the user's name."""
    async with socket_device(backend, user, "phone") as device:
        person = Person(device, uuid.uuid4().hex)
        await bridge.change_members(person.cid, add=[user])
        await bridge.change_conversation(person.cid, agent=user)
        await person.ask("follow")
        yield person
