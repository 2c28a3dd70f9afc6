"""Fixtures for every test. A backend's policy is stored in Redis, so each policy needs its own."""

import gc
import uuid

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.backend import Backend  # noqa: E402
from tests.support.redis_server import RedisServer  # noqa: E402
from tests.support.selection import (  # noqa: E402, F401
    pytest_addoption,
    pytest_terminal_summary,
    select,
)

# Each of these keeps both cores busy. Side by side they would starve each other past a timeout.
_HEAVY = {"test_fault_run.py", "test_checker.py", "test_leaks.py", "test_upgrade.py"}
# The groups that start first, so that none of them is left running alone at the end.
_LONG = [
    "heavy",
    "browser",
    "tests/deploy/test_stack.py",
    "tests/bystanders/test_generated_input.py",
]

# Collecting imports several agent frameworks, whose objects are not worth searching for cycles.
gc.set_threshold(20_000)


def pytest_collection_finish():
    gc.freeze()


class _Folder(pytest.Package):
    """Lets a fixture of the scope `package` end with its folder, which has no `__init__.py`.

    An idle backend and its Redis take over 1% of a core, so those of past folders must not pile up.
    """

    def setup(self):
        pass


def pytest_collect_directory(path, parent):
    return _Folder.from_parent(parent, path=path)


def _group_of(item):
    """A file stays on one runner. So do the browsers' tests, which then launch each only once."""
    if item.path.name in _HEAVY:
        return "heavy"
    return "browser" if item.path.parent.name == "browser" else item.nodeid.partition("::")[0]


@pytest.hookimpl(tryfirst=True)  # xdist reads the groups in this hook too
def pytest_collection_modifyitems(config, items):
    select(config, items)
    items.sort(key=lambda item: _group_of(item) not in _LONG)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group_of(item)))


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
