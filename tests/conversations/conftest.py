import uuid

import pytest

from tests.conversations.support import chatting
from tests.support.backend import Backend
from tests.support.redis_server import RedisServer
from toolbridge import Bridge


@pytest.fixture(scope="session")
def chat_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("chat-redis")) as server:
        yield server


@pytest.fixture(scope="session")
def chat_backend(tmp_path_factory, chat_redis):
    with Backend(tmp_path_factory.mktemp("chat-backend"), chat_redis.url) as running:
        yield running


@pytest.fixture
def backend(chat_backend, chat_redis):
    """An agent takes every turn there is, so each test starts with none."""
    for key in chat_redis.client.keys("toolbridge:*:turns"):
        chat_redis.client.delete(key)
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
