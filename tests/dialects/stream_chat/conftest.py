import pytest

from tests.dialects.stream_chat.stand_in import StandIn
from tests.dialects.stream_chat.support import App, Channel, stream_backend
from tests.support.backend import forget_turns
from tests.support.redis_server import RedisServer


@pytest.fixture(scope="package")
def stand_in():
    with StandIn() as running:
        yield running


@pytest.fixture
def stream(stand_in):
    """No test may break one of Stream's limits."""
    stand_in.violations.clear()
    yield stand_in
    stand_in.latency = 0
    assert stand_in.violations == []


@pytest.fixture(scope="package")
def stream_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("stream-redis")) as server:
        yield server


@pytest.fixture(scope="package")
def stream_chat_backend(tmp_path_factory, stream_redis, stand_in):
    folder = tmp_path_factory.mktemp("stream-backend")
    settings = {"stream_notify_as": "event", "device_agents": "guide"}
    with stream_backend(folder, stream_redis, stand_in, **settings) as running:
        yield running


@pytest.fixture
def backend(stream_chat_backend, stream_redis):
    forget_turns(stream_redis)
    return stream_chat_backend


@pytest.fixture
def channel(backend, stream, user):
    return Channel(backend, stream, user)


@pytest.fixture
def app(channel, user):
    return App(channel, user)
