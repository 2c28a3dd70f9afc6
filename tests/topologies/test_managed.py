"""Redis as a provider runs it: far away, behind one address, and now and then down or empty."""

import asyncio
import contextlib
import json
import signal
from time import monotonic

import pytest

from tests.cli.terminal import Command, Terminal
from tests.conformance.support import eventually as eventually_equal
from tests.support.backend import API_KEY, Backend
from tests.support.devices import socket_device
from tests.support.processes import PATIENCE
from tests.support.proxy import Proxy
from tests.support.redis_server import RedisServer
from tests.support.topologies import Cluster, SentinelGroup, Single
from tests.support.waiting import eventually
from toolbridge import Bridge, Refused, Worker
from toolbridge.core.hub import open_hub
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis import liveness
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.events import OUTCOMES_STREAM, event_stream
from toolbridge.protocol.tools import Tool
from toolbridge.worker.links import polling

CATALOG = [{"name": "look"}]
AGENT = 'async def answer(turn):\n    return "Hello"\n'


@contextlib.asynccontextmanager
async def running(process):
    """Started beside the loop, which carries its way to Redis."""
    await asyncio.to_thread(process.start)
    try:
        yield process
    finally:
        process.kill()


async def readiness(backend):
    with contextlib.suppress(OSError):
        return (await backend.request("GET", "/readyz"))[0]


def publish(redis, **event):
    redis.client.xadd(event_stream(0), {"event": json.dumps(event)})


def invoke(redis, key):
    invocation = {"type": "custom_client_tool_invocation", "tool": {"name": "look"}}
    publish(redis, **invocation, id=key, target_user_id="mia", timeout=300)


async def outcome_of(redis, key):
    def found():
        entries = redis.client.xrange(OUTCOMES_STREAM)
        return [fields[b"call"] for _, fields in entries if fields[b"key"] == key.encode()]

    return json.loads((await eventually(found))[0])


async def test_a_result_that_takes_longer_than_the_timeout_to_reach_redis_is_accepted(
    own_redis, tmp_path
):
    output = "x" * 3_500_000  # 7 s
    async with (
        Proxy(own_redis.port, bits_per_second=4_000_000) as link,
        running(Backend(tmp_path, f"redis://127.0.0.1:{link.port}", catalog=CATALOG)) as backend,
        socket_device(backend, "mia", "phone") as phone,
        Bridge(own_redis.url) as bridge,
    ):
        call = await bridge.submit("look", user_id="mia", timeout=300)
        assert (await phone.answer(call.id, output=output))["type"] == "ok"
        # It was sent once, although this Redis had yet to be given the script.
        assert own_redis.client.info("stats")["total_net_input_bytes"] < 1.5 * len(output)
        assert (await bridge.get(call.id)).output == output


@pytest.mark.parametrize(
    "calls",  # each with its user, the seconds that it works, and the size of its result
    [
        pytest.param([("mia", 0, 2_000_000), ("leo", 1, 40_000)], id="behind another user's"),
        pytest.param(
            [("mia", 6, 1), ("mia", 0, 8_000_000), *[("mia", 1, 4_500_000)] * 2],
            id="on a socket that is not read",
        ),
    ],
)
async def test_leases_last_while_results_are_on_their_way_to_redis(own_redis, tmp_path, calls):
    catalog = [{"name": "look", "idempotent": True, "lease": 3}]
    async with (
        Proxy(own_redis.port) as link,
        running(Backend(tmp_path, f"redis://127.0.0.1:{link.port}", catalog=catalog)) as backend,
        socket_device(backend, "mia", "phone") as mia,
        socket_device(backend, "leo", "phone") as leo,
        Bridge(own_redis.url) as bridge,
    ):
        link.bits_per_second = max(size for *_, size in calls) * 8 / 5

        async def answer(user, seconds, size):
            device = {"mia": mia, "leo": leo}[user]
            call = await bridge.submit("look", user_id=user, timeout=300)
            ids = {"call_id": call.id, "claim_id": await device.claim(call.id)}
            for _ in range(seconds * 2):
                await device.send({"type": "progress", **ids})
                await asyncio.sleep(0.5)
            assert (await device.ask("result", **ids, output="x" * size))["type"] == "ok"
            link.bits_per_second = None

        await asyncio.gather(*(answer(*call) for call in calls))


async def test_a_large_result_reaches_the_producer(own_redis, tmp_path):
    with Backend(tmp_path, own_redis.url, catalog=CATALOG) as backend:
        async with socket_device(backend, "mia", "phone") as phone:
            invoke(own_redis, "large")
            await phone.answer((await phone.call())["id"], output="x" * 100_000)
        assert (await outcome_of(own_redis, "large"))["output"] == "x" * 100_000


async def test_a_reply_may_be_slow_but_not_silent(own_redis, monkeypatch):
    own_redis.client.set("large", value := b"x" * 1_000_000)  # 2 s
    async with Proxy(own_redis.port, bits_per_second=4_000_000) as link:
        store = await Store.open(f"redis://127.0.0.1:{link.port}")
        monkeypatch.setattr(liveness, "TIMEOUT", 1.0)
        async with store.commands() as redis:
            assert await redis.get("large") == value

        link.on_reply = lambda data: b"xxx" in data and link.go_half_open()
        with pytest.raises(Refused, match="no answer in time"):
            async with store.commands() as redis:
                await redis.get("large")
        await store.close()


@pytest.mark.parametrize("topology", [Single, SentinelGroup, Cluster])
async def test_every_kind_of_deployment_notes_the_bytes_of_a_reply(topology, tmp_path):
    with topology(tmp_path) as deployment:
        store = await Store.open(deployment.url)
        async with liveness.while_heard(blocking_for=-liveness.TIMEOUT + 2):
            await store.topology.client.get("any")
            assert liveness._limit.get().when() > asyncio.get_running_loop().time() + 2
        await store.close()


async def test_a_failover_behind_one_address_is_followed(tmp_path):
    no_delay = "--repl-diskless-sync-delay", 0
    async with contextlib.AsyncExitStack() as stack:
        old = stack.enter_context(RedisServer(tmp_path / "old", *no_delay))
        new = stack.enter_context(
            RedisServer(tmp_path / "new", "--replicaof", "127.0.0.1", old.port)
        )
        address = await stack.enter_async_context(Proxy(old.port))
        url = f"redis://127.0.0.1:{address.port}"
        backend = await stack.enter_async_context(running(Backend(tmp_path, url, catalog=CATALOG)))
        phone = await stack.enter_async_context(socket_device(backend, "mia", "phone"))
        bridge = await stack.enter_async_context(Bridge(url))
        call = await bridge.submit("look", user_id="mia", timeout=300)
        # This process only listens from now on, and the old server will tell it nothing.
        waiting = asyncio.create_task(bridge.get(call.id, wait=300))
        await eventually(lambda: old.client.set("synced", 1) and old.client.wait(1, 100))

        new.client.replicaof("NO", "ONE")
        old.client.replicaof("127.0.0.1", new.port)
        old.client.config_set("masterauth", "keeps it from following")
        old.client.client_kill_filter(_type="master")
        assert await readiness(backend) == 503
        with pytest.raises(Refused, match="is a replica"):
            await Bridge(url).__aenter__()
        invoke(new, "during")

        address.move_to(new.port)
        await eventually_equal(lambda: readiness(backend), 200)
        await eventually(lambda: "redis_reached" in backend.output.partition("redis_lost")[2])
        assert (await phone.answer(call.id, output=1))["type"] == "ok"
        assert (await asyncio.wait_for(waiting, PATIENCE)).output == 1
        during = await phone.frame(
            lambda frame: frame.get("call", {}).get("id", call.id) != call.id
        )
        await phone.answer(during["call"]["id"], output=2)
        assert (await outcome_of(new, "during"))["output"] == 2


async def test_a_backend_and_agents_wait_for_a_redis_that_is_down_and_then_loading(tmp_path):
    slow_loading = "--key-load-delay", 1000, "--loading-process-events-interval-bytes", 1024
    redis = RedisServer(tmp_path / "redis", *slow_loading)
    with redis:
        redis.client.mset({str(number): "x" * 1024 for number in range(100_000)})
        redis.client.save()
    (tmp_path / "mine.py").write_text(AGENT)
    backend = Backend(tmp_path, redis.url)
    terminal = Terminal(tmp_path, api_key=API_KEY)
    agents = [
        Command(terminal, "agent", "mine:answer", "--url", url, ready="agent_waiting")
        for url in (redis.url, backend.url, redis.url)
    ]
    with contextlib.ExitStack() as stack:
        for process in (*agents, backend):
            process.spawn()
            stack.callback(process.kill)
        for agent in agents:
            agent.wait_until(agent.is_ready)
        assert agents.pop().stop() == 0
        await eventually_equal(lambda: readiness(backend), 503)

        redis.spawn()
        stack.callback(redis.kill)
        for process in backend, agents[0]:
            process.wait_until(lambda p=process: "loading" in p.output)
        assert await readiness(backend) == 503
        redis.client.config_set("key-load-delay", 0)
        await eventually_equal(lambda: readiness(backend), 200)
        for agent in agents:
            agent.wait_until(lambda a=agent: "answering" in a.output)


def test_a_wrong_password_ends_a_backend_and_an_agent(tmp_path):
    (tmp_path / "mine.py").write_text(AGENT)
    with RedisServer(tmp_path / "redis", "--requirepass", "right") as redis:
        backend = Backend(tmp_path, url := redis.url.replace("//", "//:wrong@"))
        backend.spawn()
        assert "password" in Terminal(tmp_path).mistake("agent", "mine:answer", "--url", url)
        assert backend.popen.wait(PATIENCE) == 1
        assert "user and password" in backend.output


def test_a_database_that_redis_lacks_is_a_mistake_and_no_outage(own_redis, tmp_path):
    backend = Backend(tmp_path, f"{own_redis.url}/99")
    backend.spawn()
    try:
        assert backend.popen.wait(PATIENCE) == 1
    finally:
        backend.kill()
    assert "no such database" in backend.output


@pytest.mark.parametrize("event", ["redis_loses_its_data", "the_policy_admits_more"])
async def test_a_polling_worker_declares_its_tools_again(own_redis, tmp_path, monkeypatch, event):
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.5)
    worker = Worker()
    for name in "first", "second":
        worker.tool(lambda: 1, name=name)

    async def tools():
        return [tool.name for tool in await bridge.tools("mia", "phone")]

    with Backend(tmp_path, own_redis.url, accept="first") as backend:
        options = {"token": await backend.token("mia", "phone"), "state_dir": tmp_path / "state"}
        async with (
            backend.bridge() as bridge,
            worker.running(backend.url, transport="http", **options),
        ):
            await bridge.call("first", user_id="mia")  # so it is polling
            if event == "redis_loses_its_data":
                own_redis.client.flushall()
                await eventually_equal(tools, ["first"])
            else:
                async with open_hub(own_redis.url, policy=Policy(accept_declarations=("all",))):
                    await eventually_equal(tools, ["first", "second"])


def policy_with(tool):
    return Policy(catalog=(Tool(name=tool),))


@pytest.mark.parametrize("newer_has_stopped", [False, True])
async def test_an_empty_redis_gets_the_newest_catalog(tmp_path, newer_has_stopped):
    async def tools_on(backend):
        return [tool["name"] for tool in (await backend.request("GET", "/v1/tools"))[1]["tools"]]

    with (
        RedisServer(tmp_path / "redis") as redis,
        Backend(tmp_path, redis.url, catalog=[{"name": "old"}]) as older,
        Backend(tmp_path, redis.url, catalog=[{"name": "new"}]) as newer,
    ):
        await eventually_equal(lambda: tools_on(older), ["new"])
        # Either the older one is all that is left, or it has missed the news and is back first.
        newer.signal(signal.SIGKILL if newer_has_stopped else signal.SIGSTOP)
        redis.kill()
        redis.start()
        if not newer_has_stopped:
            older.kill()
            async with open_hub(redis.url, policy=policy_with("old"), started_at=monotonic() - 600):
                newer.signal(signal.SIGCONT)
        await eventually(
            lambda: b'"new"' in (redis.client.get("toolbridge:{policy}:current") or b"")
        )


async def test_a_backend_that_waited_yields_to_one_that_started_later(own_redis):
    started_at = monotonic()
    async with (
        open_hub(own_redis.url, policy=policy_with("new"), started_at=started_at),
        open_hub(own_redis.url, policy=policy_with("old"), started_at=started_at - 60) as late,
    ):
        assert list(late.toolbox.catalog) == ["new"]


async def test_a_policy_dated_by_a_clock_that_was_ahead_is_replaced(own_redis):
    async with open_hub(own_redis.url):
        own_redis.client.set("toolbridge:{policy}:current", '{"since":4000000000000000}')
    async with open_hub(own_redis.url, policy=policy_with("new")) as hub:
        assert list(hub.toolbox.catalog) == ["new"]
