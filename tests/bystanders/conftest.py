import pytest

from tests.support.in_process import in_process_backend
from toolbridge import Bridge


@pytest.fixture
async def local(tmp_path):
    async with in_process_backend(tmp_path) as running:
        yield running


@pytest.fixture
async def agent(local):
    """On Redis, so that what it is asked together shares a batch. It repeats no request."""
    async with Bridge(local.redis_url, retry_for=0) as bridge:
        yield bridge
