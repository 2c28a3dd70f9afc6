"""Each kind of deployment on each server, with TLS, passwords and a restricted ACL user."""

import asyncio
import contextlib

import pytest

from tests.support.backend import Backend
from tests.support.processes import PATIENCE, ROOT
from tests.support.topologies import ACL_RULES, TOPOLOGIES, eventually
from toolbridge import Bridge, Worker
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.events import DEAD_LETTERS_STREAM, OUTCOMES_STREAM, event_stream
from toolbridge.protocol.payloads import encode

USERS = ["mia", "noah", "lena", "omar"]


@pytest.fixture(scope="module", params=TOPOLOGIES)
def deployment(request, binary, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with TOPOLOGIES[request.param](folder, binary=binary, secured=True) as running:
        yield running


def worker_of(user):
    worker = Worker(on_consent=lambda call: "allow_always")
    worker.tool(lambda: user, name="whoami", consent="Say who you are?")
    return worker


async def entries_of(deployment, stream):
    client = deployment.primary_of(stream).client
    return await asyncio.to_thread(eventually, lambda: client.xrange(stream))


async def test_a_backend_workers_and_a_bridge_work_within_the_documented_acl(deployment, tmp_path):
    url, has_replicas = deployment.url, len(deployment.servers) > 1
    async with contextlib.AsyncExitStack() as stack, asyncio.timeout(PATIENCE):
        backend = stack.enter_context(Backend(tmp_path, url, wait_for_replicas=int(has_replicas)))
        on_http = await stack.enter_async_context(backend.bridge())
        on_redis = await stack.enter_async_context(Bridge(url))
        start = await on_redis.feed_position()
        for user in USERS:
            running = worker_of(user).running(
                url, user_id=user, install_id="pc", state_dir=tmp_path
            )
            await stack.enter_async_context(running)
            for bridge in (on_http, on_redis):
                assert (await bridge.call("whoami", user_id=user)).output == user
        assert len((await on_redis.calls(state="completed")).calls) == 2 * len(USERS)
        async with contextlib.aclosing(on_redis.feed(start)) as feed:
            assert (await anext(feed)).type == "call.awaiting_consent"

        target = {"target_user_id": "mia", "target_client_id": "pc"}
        invocation = {"type": "custom_client_tool_invocation", "tool": {"name": "whoami"}, **target}
        for event in ("not JSON", encode(invocation)):
            deployment.primary_of(event_stream(0)).client.xadd(event_stream(0), {"event": event})
        [(_, letter)] = await entries_of(deployment, DEAD_LETTERS_STREAM)
        [(_, outcome), *_] = await entries_of(deployment, OUTCOMES_STREAM)
        assert letter[b"code"] == b"bad_request"
        assert b'"output":"mia"' in outcome[b"call"]

    for server in deployment.primaries():
        assert server.client.dbsize(), "a Cluster's every node should have had a part"
        assert [denial for denial in server.client.acl_log() if denial["reason"] != "auth"] == []


async def test_a_wrong_password_or_an_unknown_authority_is_named(deployment):
    mistakes = [
        (deployment.url_with("hunter2"), "user and password"),
        (deployment.url_with(ssl_ca_certs=None), "certificate that cannot be trusted"),
    ]
    if deployment.sentinels:
        mistakes.append((deployment.url_with(sentinel_password="hunter2"), "sentinel_password"))
        mistakes.append((deployment.url_with(sentinel_password=None), "sentinel_password"))
    for url, cause in mistakes:
        with pytest.raises(SetupError, match=cause) as error:
            await Bridge(url).__aenter__()
        assert "hunter2" not in str(error.value)


def test_the_docs_give_the_acl_that_is_tested():
    assert ACL_RULES in (ROOT / "docs/promises.md").read_text()
