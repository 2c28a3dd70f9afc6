"""`toolbridge serve` as a real process, and plain HTTP to it."""

import contextlib
import json
import urllib.request
from pathlib import Path

import aiohttp

from tests.support.processes import TOOLBRIDGE, Process, free_port
from tests.support.redis_server import RedisServer
from toolbridge import Bridge

API_KEY = "test-api-key-0123456789abcdef0123456789"
TOKEN_SECRET = "test-token-secret-0123456789abcdef0123456789"


class Backend(Process):
    """`flags` go to `toolbridge serve`; each of `settings` becomes a TOOLBRIDGE_* variable."""

    def __init__(self, folder, redis_url, *flags, catalog=None, accept="all", **settings):
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.redis_url = redis_url
        command = [*TOOLBRIDGE, "serve", "--port", self.port, "--redis-url", redis_url, *flags]
        if accept:
            command += ["--accept-declarations", accept]
        if catalog is not None:
            catalog_file = folder / f"tools-{self.port}.json"
            catalog_file.write_text(json.dumps({"tools": catalog}))
            command += ["--tools", catalog_file]
        settings = {"api_key": API_KEY, "token_secret": TOKEN_SECRET, **settings}
        env = {f"TOOLBRIDGE_{name.upper()}": value for name, value in settings.items()}
        super().__init__(command, folder / f"backend-{self.port}.log", env=env)

    def is_ready(self):
        try:
            urllib.request.urlopen(f"{self.url}/readyz", timeout=10).close()
        except OSError:
            return False
        return True

    def bridge(self, **options):
        return Bridge(self.url, api_key=API_KEY, **options)

    async def request(self, method, path, body=None, *, key=API_KEY, headers=None, **query):
        """The status and the decoded body. A `body` of bytes is sent as it is."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {**({"authorization": f"Bearer {key}"} if key else {}), **(headers or {})}
        async with aiohttp.request(
            method, self.url + path, data=data, params=query, headers=headers
        ) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.text())

    async def token(self, user_id, install_id, **more):
        body = {"user_id": user_id, "install_id": install_id, **more}
        status, minted = await self.request("POST", "/v1/tokens", body)
        assert status == 200, minted
        return minted["token"]


@contextlib.contextmanager
def private_backend(folder, *flags, **options):
    """A backend on a Redis of its own, which is its `redis`. The arguments are `Backend`'s."""
    with (
        RedisServer(folder / "redis") as redis,
        Backend(folder, redis.url, *flags, **options) as backend,
    ):
        backend.redis = redis
        yield backend


def forget_turns(redis):
    """An agent takes every turn there is, so each test that runs one starts with none."""
    for queue in ("turns", "turns:*", "follow-ups:*"):
        for key in redis.client.keys("toolbridge:{[0-9]*}:" + queue):
            redis.client.delete(key)
