"""The servers that toolbridge is tested on. conda-forge's are installed once, in the cache."""

import pytest

from tests.support.redis_server import server_binary
from toolbridge.cli.embedded.server_binary import conda_program

BUILDS = {
    "system": server_binary,  # Redis 7.0 on Debian 12
    "redis-8": lambda: conda_program("redis-server", ">=8"),
    "valkey": lambda: conda_program("valkey-server"),
}


@pytest.fixture(scope="module", params=BUILDS)
def binary(request):
    return BUILDS[request.param]()
