import pytest

from tests.dialects.mekik.connector import Connector
from tests.dialects.socket_agent import agent_process
from tests.support.backend import Backend
from tests.support.redis_server import RedisServer

CATALOG = [{"name": "locate", "consent": {"message": "Share your location?"}}]
TOOLS = ["battery", "locate", {"name": "buzz", "mode": "notify"}]


@pytest.fixture(scope="package")
def start_mekik(tmp_path_factory):
    def start(redis_url, **settings):
        folder = tmp_path_factory.mktemp("mekik")
        settings = {"device_agents": "guide", **settings}
        return Backend(folder, redis_url, "--dialects", "mekik", catalog=CATALOG, **settings)

    return start


@pytest.fixture(scope="package")
def mekik_backend(tmp_path_factory, start_mekik):
    folder = tmp_path_factory.mktemp("mekik-agent")
    with (
        RedisServer(folder / "redis") as redis,
        start_mekik(redis.url, allowed_origins="https://app.example.com") as running,
        agent_process(folder, running),
    ):
        yield running
        assert "Traceback" not in running.output


@pytest.fixture
def backend(mekik_backend):
    return mekik_backend


@pytest.fixture
async def page(backend, user):
    """Loads a page: a new connector instance, connected unless `to` is None."""
    made = []

    async def load(
        tools=TOOLS, *, who=user, install="laptop", to=backend, ttl=3600, query="", **options
    ):
        token = await (to or backend).token(who, install, ttl=ttl)
        made.append(connector := Connector(token, tools, **options))
        return await connector.connect(to, query) if to else connector

    yield load
    for connector in made:
        await connector.disconnect()
