"""What one user sends through any entry meets no fault, and another user's calls complete."""

import asyncio
import contextlib
import json
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from websockets import ConnectionClosed
from yarl import URL

from tests.bus.support import EVENTS
from tests.bystanders import damage, samples
from tests.bystanders.damage import damaged, device_values, python_values, several
from tests.bystanders.scene import FAULT_CODES, Scene, assert_no_fault
from tests.dialects.stream_chat import stand_in
from tests.dialects.stream_chat.support import signed, user_token
from tests.support.backend import Backend
from tests.support.devices import open_socket, socket_device
from tests.support.redis_server import RedisServer
from toolbridge import Refused

# Examples share a backend, so a failure is reported as it was found and not shrunk.
seeded = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """A scene, and the event loop that it lives on from one example to the next."""
    folder = tmp_path_factory.mktemp("generated")
    with RedisServer(folder) as redis, stand_in.StandIn() as stream, asyncio.Runner() as runner:
        # Each example is a new user. A quick machine would use up Stream's look-ups, and then
        # `unavailable` is the right answer, whatever the input.
        stream.per_second["members"] = stream.per_second["users"] = 10_000
        options = {
            "catalog": samples.CATALOG,
            "audit_url": f"sqlite:///{folder}/audit.sqlite",
            "dialects": "ag-ui,mcp,mekik,omnia,stream-chat",
            "stream_api_key": stand_in.API_KEY,
            "stream_api_secret": stand_in.API_SECRET,
            "stream_base_url": stream.url,
        }
        with Backend(folder, redis.url, **options) as backend:
            stack = contextlib.AsyncExitStack()
            yield runner.run(stack.enter_async_context(Scene.open(backend, redis))), runner
            runner.run(stack.aclose())


@pytest.fixture
def for_all(running):
    """Plays `send(scene, example)` for each example of a strategy, then checks the scene."""
    scene, runner = running

    def play_all(examples, send):
        @seeded
        @given(examples)
        def play(example):
            runner.run(scene.play(lambda: send(scene, example)))

        play()
        runner.run(scene.check())

    return play_all


def named(pairs, values=damage.json_values):
    """For samples that each have a name, which is not damaged."""
    return st.tuples(*(st.tuples(st.just(name), damaged(good, values)) for name, good in pairs))


def in_url(value):
    text = value.encode(errors="surrogatepass") if isinstance(value, str) else damage.as_json(value)
    return quote(text[:1000], safe="")


def test_requests_over_http(for_all):
    async def send_one(scene, route, fields):
        method, path = route.split()
        fields = scene.fill(fields)
        path = path.replace("{id}", in_url(fields.get("id", "-")))
        if "{id}" in route and not route.endswith(("messages", "regenerate")):
            fields.pop("id", None)
        if method == "GET":
            path += "?" + "&".join(f"{name}={in_url(value)}" for name, value in fields.items())
        body = damage.as_json(fields) if method in ("POST", "PATCH") else None
        await scene.request(method, URL(path, encoded=True), body)

    async def send(scene, requests):
        await asyncio.gather(*(send_one(scene, *request) for request in requests))

    for_all(named(samples.ROUTES), send)


def test_a_bridge_on_redis(for_all):
    """The bystander uses the same Bridge, so their items share its batches."""

    async def send_one(scene, name, arguments):
        arguments = dict.fromkeys(required.get(name, ())) | scene.fill(arguments)
        try:
            await getattr(scene.on_redis, name)(**arguments)
        except Refused as refusal:
            assert refusal.code not in FAULT_CODES, f"{refusal} for {name}({arguments!a})"

    async def send(scene, uses):
        await asyncio.gather(*(send_one(scene, *use) for use in uses))

    # Leaving out one of these is Python's TypeError, before toolbridge sees anything.
    positional = {"tool", "user_id", "install_id", "call_id", "event", "letter_id"}
    positional |= {"conversation_id", "text"}
    required = {name: positional & good.keys() for name, good in samples.METHODS}
    for_all(named(samples.METHODS, python_values), send)


def test_declarations_and_calls_to_them(for_all):
    async def use(scene, install_id, tool, output):
        async with socket_device(scene.backend, scene.user, install_id) as device:
            await send_frames(device, [scene.as_json({"type": "tools", "tools": [tool]})])
            for offered in await scene.on_redis.tools(scene.user, install_id=install_id):
                try:
                    call = await scene.on_redis.submit(
                        offered.name, {"n": 1}, user_id=scene.user, install_id=install_id
                    )
                except Refused as refusal:
                    assert refusal.code == "invalid_arguments", f"{refusal} for {tool!a}"
                    continue
                on_call = {"call_id": call.id, "claim_id": "claim"}
                frames = [
                    {"type": "consent", "call_id": call.id, "decision": "allow_always"},
                    {"type": "claim", **on_call},
                    {"type": "result", **on_call, **output},
                ]
                await send_frames(device, map(scene.as_json, frames))
                await scene.on_http.get(call.id)

    async def send(scene, example):
        *tools, output = example
        await asyncio.gather(*(use(scene, str(n), tool, output) for n, tool in enumerate(tools)))
        await scene.on_http.tools(scene.user, format="mcp")

    for_all(several([*[samples.TOOL] * 3, samples.ASKING_TOOL, {"output": {"n": 1}}]), send)


async def send_frames(device, frames, last=b'{"type":"grants","ref":"last"}'):
    """Waits until `last` is answered or the socket is closed, and checks all that came back."""
    frames = list(frames)
    with contextlib.suppress(ConnectionClosed):
        for frame in frames:
            await device.socket.send(frame, text=frame.isascii())
        if last:
            await device.socket.send(last, text=True)
            answered = asyncio.create_task(device.frame(lambda each: each.get("ref") == "last"))
        else:
            answered = await device.socket.ping()
        closed = asyncio.create_task(device.socket.wait_closed())
        await asyncio.wait([answered, closed], return_when=asyncio.FIRST_COMPLETED)
        answered.cancel()
        closed.cancel()
    assert device.socket.close_code not in (1011, 1013), ascii(frames)[:2000]
    assert_no_fault(json.dumps([f for f in device.inbox if f["type"] != "call"]), frames)


def test_frames_on_a_websocket(for_all):
    async def send(scene, example):
        hello, *frames = map(scene.as_json, example)
        await send_frames(scene.device, frames)
        async with open_socket(f"{scene.backend.url}/v1/device") as device:
            await send_frames(device, [hello])

    for_all(several([samples.HELLO, *samples.FRAMES], device_values), send)


def test_frames_over_http(for_all):
    async def send(scene, example):
        query, *frames = example
        for frame in frames:
            await scene.request("POST", "/v1/device", scene.as_json(frame), scene.token)
        query = "&".join(f"{name}={in_url(value)}" for name, value in query.items())
        for path in ("calls", f"conversations/{scene.user}/entries"):
            url = URL(f"/v1/device/{path}?{query}", encoded=True)
            await scene.request("GET", url, key=scene.token)

    good = [{"after": 0, "wait": 0}, samples.HELLO, *samples.FRAMES]
    for_all(several(good, device_values), send)


def test_events_on_the_bus(for_all):
    async def send(scene, example):
        *events, noise, cut = example
        texts = list(map(scene.as_json, events))
        scene.producer.publish(*texts, noise, texts[cut % len(texts)][:cut])
        for envelope in (noise, b"\x89BIN\r\n\x1a\n\x00\x01" + noise, texts[0]):
            scene.producer.redis.xadd(EVENTS, {"__data__": envelope})

    events = (damaged(event, device_values) for event in samples.EVENTS * 2)
    for_all(st.tuples(*events, st.binary(max_size=40), st.integers(0, 200)), send)


def test_the_dialects_on_sockets(for_all):
    async def send_to(scene, path, frames):
        headers = {"authorization": f"Bearer {scene.token}"}
        async with open_socket(scene.backend.url + path, additional_headers=headers) as device:
            await send_frames(device, map(scene.as_json, frames), last=None)

    async def send(scene, example):
        mekik, omnia = example
        await send_to(scene, "/mekik", mekik)
        await send_to(scene, "/mekik", [samples.MEKIK_FRAMES[0], *mekik[1:]])
        await send_to(scene, "/api/agents/default/helper/ws", omnia)

    both = samples.MEKIK_FRAMES, samples.OMNIA_FRAMES
    for_all(st.tuples(*(several(frames, device_values) for frames in both)), send)


def test_the_dialects_on_http(for_all):
    async def send(scene, example):
        runs, messages, posts, webhooks = example
        _, minted = await scene.backend.request("POST", "/v1/agent-tokens", {"user_id": scene.user})
        stream_token = user_token(user_id=scene.user)
        requests = [
            *(("/ag-ui", run, scene.token) for run in runs),
            *(("/mcp", message, minted["token"]) for message in messages),
            *((f"/stream-chat/{route}", body, stream_token) for route, body in posts),
        ]
        await asyncio.gather(
            *(
                scene.request("POST", path, scene.as_json(body), key)
                for path, body, key in requests
            ),
            *(
                scene.request("POST", "/stream-chat/webhook", body, **{"x-signature": signed(body)})
                for body in map(scene.as_json, webhooks)
            ),
        )

    examples = st.tuples(
        several([samples.AG_UI_RUN] * 2, device_values),
        several(samples.MCP_MESSAGES, device_values),
        named(samples.STREAM_ROUTES, device_values),
        several(samples.STREAM_WEBHOOKS, device_values),
    )
    for_all(examples, send)
