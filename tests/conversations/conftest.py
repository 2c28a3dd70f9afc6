import uuid

import pytest

from tests.conversations.support import chatting
from tests.support.backend import forget_turns, private_backend
from toolbridge import Bridge


@pytest.fixture(scope="session")
def chat_backend(tmp_path_factory):
    with private_backend(tmp_path_factory.mktemp("chat")) as running:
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
