import contextlib
from pathlib import Path

import pytest

from tests.dialects.omnia.dashboard import dashboard
from tests.dialects.socket_agent import agent_process
from tests.support.backend import private_backend

FLAGS = ("--dialects", "omnia", "--tools", Path(__file__).with_name("registry.yaml"))


@contextlib.contextmanager
def serving(folder, **settings):
    with private_backend(folder, *FLAGS, **settings) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture(scope="package")
def omnia_backend(tmp_path_factory):
    """Its ack timer is long, so that a loaded machine does not set it off."""
    folder = tmp_path_factory.mktemp("omnia")
    settings = {"omnia_ack_timeout": 60, "allowed_origins": "https://app.example.com"}
    settings["device_agents"] = "guide"
    with serving(folder, **settings) as running, agent_process(folder, running):
        yield running


@pytest.fixture(scope="package")
def hasty_backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("omnia-hasty")
    with serving(
        folder, omnia_ack_timeout=2, omnia_result_timeout=2.5, max_frames_per_second=40
    ) as running:
        yield running


@pytest.fixture
def backend(omnia_backend):
    return omnia_backend


@pytest.fixture
async def client(backend, user):
    async with dashboard(backend, user) as connected:
        yield connected
