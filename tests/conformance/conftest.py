"""One suite for every transport: a test that uses `device` runs on WebSocket, HTTP and Redis."""

import contextlib
import functools

import pytest

pytest.register_assert_rewrite("tests.conformance.support")

from tests.conformance import support  # noqa: E402
from tests.support.devices import DEVICES  # noqa: E402


@pytest.fixture(scope="package")
def backend(tmp_path_factory):
    """Has the suite's catalog and the default limits, and accepts all declarations."""
    with support.deployment(
        tmp_path_factory.mktemp("conformance"),
        read_only_api_key=support.READ_ONLY_KEY,
        previous_token_secret=support.PREVIOUS_SECRET,
        allowed_origins=support.APP_ORIGIN,
    ) as running:
        yield running


@pytest.fixture(params=DEVICES)
def transport(request):
    return request.param


@pytest.fixture
async def device(backend, transport, user):
    """Connects a device until the test ends, or until its `leave()`."""
    async with contextlib.AsyncExitStack() as everyone:

        async def connect(install_id="phone", tools=None, *, user_id=user, to=backend):
            stay = await everyone.enter_async_context(contextlib.AsyncExitStack())
            connected = await stay.enter_async_context(
                DEVICES[transport](to, user_id, install_id, tools)
            )
            connected.leave = stay.aclose
            return connected

        yield connect


@pytest.fixture
async def phone(device):
    return await device("phone")


@pytest.fixture
def submit(bridge, user):
    """Makes a call for the test's user; to their phone, unless `install_id` says otherwise."""
    return functools.partial(bridge.submit, user_id=user, install_id="phone")
