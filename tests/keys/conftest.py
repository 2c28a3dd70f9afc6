import contextlib
import uuid

import pytest

from tests.files.support import file_backend
from toolbridge import Bridge
from toolbridge.dialects import DIALECTS

# Nothing here gives the dialect a message to send, and nothing listens at this address.
STREAM = {"stream_api_key": "k", "stream_api_secret": "s", "stream_base_url": "http://127.0.0.1:1"}


@pytest.fixture(scope="package")
def backend_with_everything(tmp_path_factory):
    flags = "--pairing", "--dialects", ",".join(DIALECTS)
    with file_backend(tmp_path_factory.mktemp("keys"), *flags, **STREAM) as running:
        yield running


@pytest.fixture
def backend(backend_with_everything):
    return backend_with_everything


@pytest.fixture
async def holder(backend, bridge):
    """Makes a key, and gives a Bridge that holds it as `key`."""
    async with contextlib.AsyncExitStack() as stack:

        async def make(*scopes, name=None, **narrowing):
            key = await bridge.create_key(name or uuid.uuid4().hex, scopes, **narrowing)
            opened = await stack.enter_async_context(Bridge(backend.url, api_key=key.key))
            opened.key = key
            return opened

        yield make
