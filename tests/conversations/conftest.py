import uuid

import pytest

from tests.conversations.support import chatting
from tests.support.backend import forget_turns, private_backend
from tests.support.redis_server import RedisServer
from toolbridge import Bridge
from toolbridge.core.hub import open_hub
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.limits import Limits


@pytest.fixture(scope="package")
def chat_backend(tmp_path_factory):
    with private_backend(
        tmp_path_factory.mktemp("chat"), "--device-agents", "sales,help-*"
    ) as running:
        yield running


@pytest.fixture
def chat_redis(chat_backend):
    return chat_backend.redis


@pytest.fixture
def backend(chat_backend, chat_redis):
    forget_turns(chat_redis)
    return chat_backend


@pytest.fixture(params=["http", "redis"])
async def any_bridge(request, backend):
    async with backend.bridge() if request.param == "http" else Bridge(backend.redis_url) as bridge:
        yield bridge


@pytest.fixture
def cid():
    return f"room/{uuid.uuid4().hex[:12]}"


@pytest.fixture
async def mia(backend, user, cid):
    async with chatting(backend, user, cid) as person:
        yield person


@pytest.fixture(scope="module")
def bare_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("bare")) as server:
        yield server


@pytest.fixture
def bare_redis(bare_server):
    """The client of an empty Redis that no backend uses."""
    bare_server.client.config_set("maxmemory", 0)
    bare_server.client.flushall()
    return bare_server.client


@pytest.fixture
def open_bare_hub(bare_server, bare_redis):
    return lambda **limits: open_hub(bare_server.url, policy=Policy(limits=Limits(**limits)))


@pytest.fixture
async def bare_hub(open_bare_hub):
    async with open_bare_hub() as hub:
        yield hub
