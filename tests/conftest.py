"""Fixtures for every test. A backend's policy is stored in Redis, so each policy needs its own."""

import uuid

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.backend import Backend  # noqa: E402
from tests.support.redis_server import RedisServer  # noqa: E402

# Each of these keeps both cores busy. Side by side they would starve each other past a timeout.
_HEAVY = {"test_fault_run.py", "test_checker.py", "test_leaks.py", "test_upgrade.py"}
_LONG = {"test_stack.py", "test_generated_input.py"}


@pytest.hookimpl(tryfirst=True)  # xdist reads the groups in this hook too
def pytest_collection_modifyitems(items):
    """A file stays on one runner, and the heavy ones share one. The longest start first."""
    items.sort(key=lambda item: item.path.name not in _HEAVY | _LONG)
    for item in items:
        file = item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group("heavy" if item.path.name in _HEAVY else file))


@pytest.fixture
def user():
    """A user id that no other test has, so that tests can share a backend."""
    return f"user-{uuid.uuid4().hex[:12]}"


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def backend(tmp_path_factory, shared_redis):
    """A backend with no catalog that accepts all declarations. Never stop it."""
    with Backend(tmp_path_factory.mktemp("backend"), shared_redis.url) as running:
        yield running


@pytest.fixture
async def bridge(backend):
    async with backend.bridge() as opened:
        yield opened


@pytest.fixture
def own_redis(tmp_path):
    """A Redis for one test, which may kill it and start it again with its data."""
    with RedisServer(tmp_path / "redis", durable=True) as server:
        yield server
