"""The routes for files, spoken to by hand."""

import asyncio
import base64
import contextlib
import hashlib
import json
import os
import random
from typing import NamedTuple

import aiohttp

from tests.support.backend import API_KEY, Backend
from tests.support.processes import PATIENCE
from tests.support.redis_server import RedisServer
from toolbridge.core.files.store import SEGMENT_BYTES

READ_ONLY_KEY = "read-only-key-0123456789abcdef0123456789"
TUS = {"Tus-Resumable": "1.0.0"}
LARGE = random.Random(1).randbytes(2 * SEGMENT_BYTES + 12_345)


def digest(data):
    return hashlib.sha256(data).hexdigest()


class Folder:
    """As `S3Server`, for the default kind of store."""

    def __init__(self, path):
        self.path, self.url, self.environment = path, path.as_uri(), {}

    def objects(self):
        return [f"{root}/{name}" for root, _, names in os.walk(self.path) for name in names]


def backend_with(store, folder, redis_url, *flags, **settings):
    settings = {"file_store": store.url, "read_only_api_key": READ_ONLY_KEY, **settings}
    backend = Backend(folder, redis_url, *flags, **settings)
    backend.env.update(store.environment)
    backend.store = store
    return backend


@contextlib.contextmanager
def file_backend(folder, *flags, store=None, **settings):
    """A backend with a Redis of its own, and unless one is given a folder as its store."""
    with RedisServer(folder / "redis") as redis:
        store = store or Folder(folder / "the files")
        with backend_with(store, folder, redis.url, *flags, **settings) as backend:
            backend.redis = redis
            yield backend


def segments_of(backend, file_id):
    return [path for path in backend.store.objects() if file_id in path]


def stored_bytes(backend):
    redis = backend.redis.client
    return sum(int(redis.get(key) or 0) for key in redis.keys("*:file-bytes"))


async def bytes_moved(backend, direction):
    _, text = await backend.request("GET", "/metrics")
    series = f'toolbridge_file_bytes_total{{direction="{direction}"}} '
    return float(text.partition(series)[2].split()[0])


async def until(look):
    """As `eventually`, for an async `look`."""
    async with asyncio.timeout(PATIENCE):
        while not (found := await look()):
            await asyncio.sleep(0.02)
    return found


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json["error"]["code"]


class Client:
    """With the API key, or with another credential."""

    def __init__(self, backend, credential=API_KEY):
        self.backend, self.credential = backend, credential

    async def ask(self, method, path, data=None, headers=None, **query):
        headers = {"authorization": f"Bearer {self.credential}", **(headers or {})}
        url = self.backend.url + path
        async with aiohttp.request(method, url, data=data, headers=headers, params=query) as got:
            return Answer(got.status, got.headers, await got.read())

    async def post(self, data, mime_type="text/plain", **query):
        return await self.ask(
            "POST", "/v1/files", pieces(data), _describing(data, mime_type), **query
        )

    async def upload(self, data=b"hello", mime_type="text/plain", **query):
        answer = await self.post(data, mime_type, **query)
        assert answer.status == 201, answer
        return answer.json

    async def get(self, file_id, **headers):
        return await self.ask("GET", f"/v1/files/{file_id}", headers=headers)

    async def can_read(self, file_id):
        content, info = await self.get(file_id), await self.ask("GET", f"/v1/files/{file_id}/info")
        if content.status != 200:
            assert content.refusal == info.refusal == (404, "unknown_file")
        assert content.status == info.status
        return content.status == 200

    async def is_gone(self, file_id):
        return (await self.ask("GET", f"/v1/files/{file_id}/info")).status == 404

    async def create(self, length, **metadata):
        pairs = (f"{k} {base64.b64encode(v.encode()).decode()}" for k, v in metadata.items())
        headers = {**TUS, "Upload-Length": str(length), "Upload-Metadata": ",".join(pairs)}
        return await self.ask("POST", "/v1/uploads", headers=headers)

    async def begin(self, length, **metadata):
        answer = await self.create(length, **metadata)
        assert answer.status == 201, answer
        return answer.headers["location"].rpartition("/")[2]

    async def patch(self, file_id, offset, data):
        headers = _describing(data, "application/offset+octet-stream")
        headers |= {**TUS, "Upload-Offset": str(offset)}
        return await self.ask("PATCH", f"/v1/uploads/{file_id}", pieces(data), headers)

    async def offset(self, file_id):
        """None if there is no such upload."""
        answer = await self.ask("HEAD", f"/v1/uploads/{file_id}", headers=TUS)
        return None if answer.status == 404 else int(answer.headers["upload-offset"])


async def device_client(backend, user_id, install_id):
    return Client(backend, await backend.token(user_id, install_id))


def _describing(data, mime_type):
    length = {"content-length": str(len(data))} if isinstance(data, bytes) else {}
    return {"content-type": mime_type, **length}


async def pieces(data):
    """A list of bytes is sent without its length."""
    for piece in [data] if isinstance(data, bytes) else data:
        yield piece
