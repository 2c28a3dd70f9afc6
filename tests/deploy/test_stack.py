"""The compose files' services, run as local processes from the Dockerfile's own install."""

import asyncio
import contextlib
import itertools
import json
import re
import sys

import aiohttp
import pytest
import redis
import yaml

from tests.deploy import image
from tests.deploy.programs import CLUSTER, SINGLE
from tests.deploy.stack import Stack
from tests.support.missing import program
from tests.support.processes import PATIENCE, ROOT
from toolbridge import Bridge, Worker

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8 as loopback"),
    pytest.mark.timeout(400),
]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    for name in ("haproxy", "prometheus", "wget"):
        program(name)
    return image.build(tmp_path_factory.mktemp("image"))


@pytest.fixture(scope="module")
def stack(tmp_path_factory, installed):
    with Stack(tmp_path_factory.mktemp("stack"), installed, SINGLE) as running:
        running.up("proxy", "worker", "agent", "prometheus")
        running.up("traffic")
        yield running


async def eventually(check):
    """Repeats a check until it passes. Prometheus and the proxy give no signal when they learn."""
    give_up_at = asyncio.get_running_loop().time() + PATIENCE
    while True:
        try:
            return await check()
        except AssertionError:
            if asyncio.get_running_loop().time() > give_up_at:
                raise
        await asyncio.sleep(0.25)


async def query(stack, expression):
    """Values by instance. A series whose value is not a number is no data."""
    url = f"http://{stack.address_of('prometheus')}:9090/api/v1/query"
    expression = expression.replace("$__rate_interval", "2m")
    async with aiohttp.request("GET", url, params={"query": expression}) as response:
        answer = await response.json()
    if answer["status"] != "success":
        pytest.fail(f"{expression}: {answer}")
    return {
        each["metric"].get("instance", "").partition(":")[0]: float(each["value"][1])
        for each in answer["data"]["result"]
        if each["value"][1] != "NaN"
    }


async def get(url):
    async with aiohttp.request("GET", url) as response:
        return response.status, await response.text()


@contextlib.asynccontextmanager
async def steady_calls(stack, tmp_path):
    """Keeps calls flowing through the proxy, to the workers and to a device on a WebSocket.

    Gives a function that waits for some more of each. Every call must complete in one run.
    """
    laptop, runs, ended, stopping = Worker(), [], [], False

    @laptop.tool
    def render_report(pages: int) -> dict[str, int]:
        """Lay out a report."""
        runs.append(pages)
        return {"pages": pages}

    async def keep_calling(install_id):
        while not stopping:
            ended.append(
                await bridge.call(
                    "render_report", {"pages": 3}, user_id="mia", install_id=install_id
                )
            )
            await asyncio.sleep(0.05)

    async def some_more():
        before = len(ended)

        async def both_have_answered():
            for install_id in ("server", "laptop"):
                assert sum(call.install_id == install_id for call in ended[before:]) >= 10

        await eventually(both_have_answered)

    async with Bridge(stack.url, api_key=stack.api_key) as bridge:
        token = await bridge.token("mia", "laptop")
        async with laptop.running(stack.url, token=token, state_dir=tmp_path):
            callers = asyncio.gather(*map(keep_calling, ["server"] * 6 + ["laptop"] * 2))
            try:
                await some_more()
                yield some_more
                await some_more()
            finally:
                stopping = True
                await callers
    assert {(call.state, call.attempt) for call in ended} == {("completed", 1)}
    assert len(runs) == sum(call.install_id == "laptop" for call in ended)


async def proxy_reaches(stack, backend):
    """Waits until the proxy sends requests to this backend, by the refusals that it counts."""

    async def refusals():
        _, text = await get(f"http://{backend.address}:8700/metrics")
        return re.search(r'toolbridge_refusals_total\{code="unauthorized"\} (\S+)', text)[1]

    before = await refusals()

    async def has_refused():
        await asyncio.gather(*(get(f"{stack.url}/v1/tools") for _ in range(30)))
        assert await refusals() != before

    await eventually(has_refused)


def assert_check_passes(stack):
    checked = stack.containers["backend"][0].execute("toolbridge", "check")
    assert checked.returncode == 0, checked.stdout + checked.stderr


# First, so that it does not share the machine with the stack that the others use.
async def test_the_override_runs_the_same_on_a_redis_cluster(tmp_path, installed):
    password = "p@ss:/#?\"'\\ 0123456789abcdefghijklmnop"
    with Stack(tmp_path, installed, CLUSTER, REDIS_PASSWORD=password) as cluster:
        cluster.up("proxy", "worker")
        async with steady_calls(cluster, tmp_path / "laptop"):
            pass
        assert_check_passes(cluster)
        _, metrics = await get(f"http://{cluster.address_of('backend')}:8700/metrics")
        assert "\ntoolbridge_redis_up 1" in metrics
        erased = cluster.containers["backend"][0].execute(
            "toolbridge", "erase", "mia", "--yes", "--json", f"--url={cluster.url}"
        )
        assert erased.returncode == 0, erased.stderr
        assert json.loads(erased.stdout)["installs"] == 2
        node = redis.Redis(cluster.address_of("redis"), password=password)
        info = node.execute_command("CLUSTER INFO")
        assert (int(info["cluster_known_nodes"]), int(info["cluster_size"])) == (6, 3)
        # A second `up` runs the script again, and must find nothing to do.
        assert cluster.containers["form-cluster"][0].start().popen.wait(PATIENCE) == 0


def test_redis_wants_its_password_and_the_deployment_check_passes(stack):
    with pytest.raises(redis.AuthenticationError):
        redis.Redis.from_url(f"redis://{stack.address_of('redis')}").ping()
    assert_check_passes(stack)


async def test_the_proxy_carries_the_feed_and_the_console_and_hides_the_metrics(stack):
    async with (
        asyncio.timeout(PATIENCE),
        Bridge(stack.url, api_key=stack.api_key) as bridge,
        contextlib.aclosing(bridge.feed()) as feed,
    ):
        async for event in feed:
            # Only the agent calls this tool, when the sample phone chats with it over the bus.
            if event.type == "call.completed" and event.call.tool == "read_battery":
                break
    assert event.call.install_id == "phone"
    assert (await get(f"{stack.url}/console"))[0] == 200
    assert (await get(f"{stack.url}/metrics"))[0] == 404


async def test_no_call_fails_when_a_backend_is_killed(stack, tmp_path):
    victim, survivor = stack.containers["backend"]
    await proxy_reaches(stack, survivor)
    async with steady_calls(stack, tmp_path) as some_more:
        victim.kill()
        await some_more()
        await asyncio.to_thread(victim.start)
    await proxy_reaches(stack, victim)


async def test_four_workers_share_one_install_and_prometheus_finds_every_replica(stack, tmp_path):
    assert len(stack.addresses_of("worker")) == 1

    async def each_has_run_calls():
        runs = await query(stack, "sum by (instance) (toolbridge_worker_runs_total) > 0")
        assert sorted(runs) == stack.addresses_of("worker")
        assert sorted(await query(stack, 'up{job="backend"} == 1')) == stack.addresses_of("backend")

    await asyncio.to_thread(stack.scale, worker=4)
    assert len(stack.addresses_of("worker")) == 4
    async with steady_calls(stack, tmp_path):
        await eventually(each_has_run_calls)


async def test_a_rolling_restart_of_backends_and_workers_fails_no_call(stack, tmp_path):
    await asyncio.to_thread(stack.scale, worker=4)
    async with steady_calls(stack, tmp_path) as some_more:
        for container in stack.containers["backend"] + stack.containers["worker"]:
            assert await asyncio.to_thread(container.stop) == 0, container.output
            await asyncio.to_thread(container.start)
            if container in stack.containers["backend"]:
                await proxy_reaches(stack, container)
            await some_more()


async def test_every_panel_has_data(stack):
    dashboard = json.loads((ROOT / "deploy/grafana/dashboards/toolbridge.json").read_text())
    # Without its fallback, so that a wrong name cannot hide behind one.
    queries = [
        (panel["title"], target["expr"].removesuffix(" or vector(0)"))
        for panel in dashboard["panels"]
        if panel["type"] != "row"
        for target in panel["targets"]
    ]

    async def none_is_empty():
        assert [each for each in queries if not await query(stack, each[1])] == []

    await eventually(none_is_empty)


async def test_every_alert_runs_on_series_that_exist(stack):
    (group,) = yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())["groups"]
    _, loaded = await get(f"http://{stack.address_of('prometheus')}:9090/api/v1/rules")
    assert len(json.loads(loaded)["data"]["groups"][0]["rules"]) == len(group["rules"])

    async def all_are_well():
        for rule in group["rules"]:
            selectors = re.findall(r"\b(?:toolbridge_\w+|up\b)(?:\{.*?\})?", rule["expr"])
            assert selectors, rule
            for selector in selectors:
                assert await query(stack, selector), selector
            fires = await query(stack, rule["expr"])
            assert not (fires and rule["labels"]["severity"] == "page"), rule

    await eventually(all_are_well)


def test_the_services_log_json_and_no_secret(stack):
    secrets = [path.read_text() for path in stack.folder.glob("volumes/*-secrets/*")]
    for container in itertools.chain(*map(stack.containers.get, ("backend", "worker", "agent"))):
        for line in container.output.splitlines():
            assert {"event", "level", "time"} <= json.loads(line).keys()
            assert not any(secret in line for secret in [*secrets, "How is my battery"])


async def test_calls_reach_the_audit_trail_in_postgresql(stack):
    async def has_records():
        assert (await bridge.audit(user_id="mia", type="call")).records

    async with Bridge(stack.url, api_key=stack.api_key) as bridge:
        await eventually(has_records)


async def test_the_backends_share_their_files(stack, tmp_path):
    first, second = (f"http://{address}:8700" for address in stack.addresses_of("backend")[:2])
    (tmp_path / "note.txt").write_text("hello")
    async with Bridge(stack.url, api_key=stack.api_key) as bridge:
        file = await bridge.upload(tmp_path / "note.txt", user_id="mia")
    for url in (first, second):
        async with Bridge(url, api_key=stack.api_key) as bridge:
            assert await bridge.read_file(file) == b"hello"
