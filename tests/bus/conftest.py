import pytest

from tests.bus.support import Producer, fresh
from tests.support.devices import socket_device

LOCATE = {
    "name": "locate",
    "parameters": {"type": "object", "properties": {"precision": {"type": "string"}}},
}


@pytest.fixture
def producer(backend, shared_redis):
    return Producer(shared_redis)


@pytest.fixture
def cid():
    return fresh("messaging:room")


@pytest.fixture
async def phone(backend, user):
    async with socket_device(backend, user, "phone", [LOCATE]) as device:
        yield device


@pytest.fixture
async def laptop(backend, user):
    async with socket_device(backend, user, "laptop", [LOCATE]) as device:
        yield device
