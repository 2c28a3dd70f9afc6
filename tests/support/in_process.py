"""A real backend inside the test's own process, so that a test can plant a fault in its code."""

import contextlib

from tests.support.backend import API_KEY, TOKEN_SECRET, Backend
from tests.support.redis_server import RedisServer
from toolbridge.gateway.server import listen_on, serving
from toolbridge.ledger.policy.policy import Policy
from toolbridge.web.access import Access
from toolbridge.web.tokens import Tokens


class InProcessBackend:
    bridge, request, token = Backend.bridge, Backend.request, Backend.token

    def __init__(self, port, redis, services):
        self.url = f"http://127.0.0.1:{port}"
        self.redis, self.redis_url = redis, redis.url
        self.services = services
        self.hub = services.hub


@contextlib.asynccontextmanager
async def in_process_backend(folder, **options):
    """On a Redis of its own. `options` are those of `serving`."""
    policy, access = Policy(accept_declarations=("all",)), Access(API_KEY, Tokens([TOKEN_SECRET]))
    with RedisServer(folder / "redis") as redis, listen_on("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        async with serving(listener, redis.url, policy, access, **options) as services:
            yield InProcessBackend(port, redis, services)


def raising(error):
    """A stand-in for an async function."""

    async def fail(*arguments, **options):
        raise error

    return fail
