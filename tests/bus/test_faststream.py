"""`toolbridge.faststream` in a real FastStream app, and under FastStream's test broker."""

import asyncio
import contextlib
import json
import re
from typing import Annotated, Any

import pytest
from faststream import AsyncAPI, Depends, FastStream, TestApp
from faststream.redis import RedisBroker, TestRedisBroker

from tests.bus.support import DEAD_LETTERS, OUTCOMES, fresh
from tests.conversations.support import recording, running
from tests.support.backend import private_backend
from tests.support.processes import ROOT
from tests.support.waiting import eventually, soon
from toolbridge import CallError, Refusal, Refused, SetupError
from toolbridge.faststream import Bus, Invocation, Message, Outcome

STREAMS = 4


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    with private_backend(tmp_path_factory.mktemp("faststream"), event_streams=STREAMS) as backend:
        yield backend


class Service:
    """One replica. Its handler notes its user's outcomes, and then does `then`."""

    def __init__(self, backend, user, then=None, **options):
        self.broker = RedisBroker(backend.redis_url, graceful_timeout=0.01, logger=None)
        self.bus = Bus(self.broker, event_streams=STREAMS)
        self._outcomes = asyncio.Queue()

        @self.bus.outcomes(user, **options)
        async def handle(outcome: Outcome):
            if outcome.key.startswith(user):
                self._outcomes.put_nowait(outcome)
                if then:
                    await then()

    async def outcome(self):
        return await soon(self._outcomes.get())


@contextlib.asynccontextmanager
async def serving(*arguments, **options):
    service = Service(*arguments, **options)
    async with TestApp(FastStream(service.broker, logger=None)):
        yield service


async def acknowledged(backend, group):
    def pending():
        return sum(
            backend.redis.client.xpending(s, group)["pending"] for s in (OUTCOMES, DEAD_LETTERS)
        )

    await eventually(lambda: not pending())


async def test_a_message_starts_a_turn_and_routes_its_invocation(
    backend, bridge, user, cid, phone, laptop
):
    agent, turns = recording()
    async with serving(backend, user) as service, running(agent, bridge):
        sender = {"conversation_id": cid, "user_id": user, "install_id": "laptop"}
        message_id = await service.bus.publish(Message("Where?", **sender, context={"zoom": 3}))
        asked = Invocation("locate", {"precision": "é"}, conversation_id=cid, key=fresh(user))
        assert await service.bus.publish(asked) == asked.key
        call = await laptop.call()
        await laptop.answer(call["id"], output={"data": "Tromsø", "near": []})
        outcome, turn = await service.outcome(), await soon(turns.get())
        assert (turn.message_id, turn.text, turn.context) == (message_id, "Where?", {"zoom": 3})
        assert (outcome.key, outcome.refusal, outcome.call.id) == (asked.key, None, call["id"])
        assert outcome.call.arguments == {"precision": "é"}
        assert outcome.call.output == {"data": "Tromsø", "near": []}

        await service.bus.publish(asked)
        assert await service.outcome() == outcome


async def test_a_refusal_is_an_outcome_and_other_dead_letters_are_passed_over(backend, user, phone):
    redis = backend.redis.client
    async with serving(backend, user) as service:
        redis.xadd("toolbridge:events:0", {"event": b"\xff not JSON"})
        await eventually(lambda: redis.xlen(DEAD_LETTERS))
        key = await service.bus.publish(Invocation("fly", user_id=user, key=fresh(user)))
        outcome = await service.outcome()
        assert (outcome.key, outcome.call, outcome.refusal.code) == (key, None, "unknown_tool")
        await acknowledged(backend, user)
    assert redis.ttl(DEAD_LETTERS) == -1  # the group would expire with its stream


async def test_outcomes_wait_for_a_first_start_and_survive_a_restart(backend, bridge, user, phone):
    async def ended(key):
        before = backend.redis.client.xlen(OUTCOMES)
        event = {"type": "custom_client_tool_invocation", "tool": {"name": "locate"}}
        await bridge.publish(event | {"id": key, "target_user_id": user})
        await phone.answer((await phone.call(state="queued"))["id"])
        await eventually(lambda: backend.redis.client.xlen(OUTCOMES) > before)
        return key

    interrupted = await ended(fresh(user))
    async with serving(backend, user, then=asyncio.Event().wait) as first:
        assert (await first.outcome()).key == interrupted
    meanwhile = await ended(fresh(user))
    async with serving(backend, user, retry_after=0.2) as second:
        assert {(await second.outcome()).key for _ in range(2)} == {interrupted, meanwhile}
        await acknowledged(backend, user)


async def test_an_outcome_comes_again_after_its_handler_raised(backend, user):
    errors = [OSError("The database is down")]

    async def fail_once():
        if errors:
            raise errors.pop()

    async with serving(backend, user, then=fail_once, retry_after=0.2) as service:
        await service.bus.publish(Invocation("fly", key=fresh(user)))
        assert await service.outcome() == await service.outcome()
        await acknowledged(backend, user)


async def test_replicas_share_the_outcomes(backend, user):
    busy = asyncio.Event()
    async with (
        serving(backend, user, then=busy.wait) as one,
        serving(backend, user, then=busy.wait) as other,
    ):
        keys = {await one.bus.publish(Invocation("fly", key=fresh(user))) for _ in range(2)}
        assert {(await one.outcome()).key, (await other.outcome()).key} == keys
        busy.set()


async def test_a_conversation_goes_to_the_stream_that_the_backend_picks(bridge):
    bus = Bus(broker := RedisBroker(), event_streams=STREAMS)
    async with TestRedisBroker(broker):
        for cid in ("a", "b", "d", "é"):
            event = {"type": "custom_client_tool_invocation", "cid": cid, "id": cid, "args": {}}
            event["tool"] = {"name": "fly"}
            await bus.publish(Invocation("fly", conversation_id=cid, key=cid))
            bus.publishers[(await bridge.publish(event)).stream].mock.assert_called_with(event)


async def test_the_test_broker_hands_a_handler_each_kind_of_outcome_once():
    async def own_parser(message):
        raise AssertionError("This one is for the service's other messages")

    bus, seen = Bus(broker := RedisBroker(parser=own_parser)), []

    @bus.outcomes("orders")
    async def handle(outcome: Outcome, into: Annotated[Any, Depends(lambda: seen)]):
        into.append(outcome)

    async with TestRedisBroker(broker):
        await bus.fake_outcome("a", {"level": 80})
        await bus.fake_outcome("b", error=CallError("tool_error", "Broken"))
        await bus.fake_outcome("c", refusal=Refusal("no_target", "Nobody"))
        handle.mock.assert_called_with(Outcome("c", refusal=Refusal("no_target", "Nobody")))
    completed, failed, _ = seen
    assert (completed.call.state, completed.call.output) == ("completed", {"level": 80})
    assert (failed.call.state, failed.call.error.message) == ("failed", "Broken")


def test_the_asyncapi_document_has_each_stream_once_with_its_shapes():
    bus = Bus(broker := RedisBroker())

    @bus.outcomes("orders")
    async def handle(outcome: Outcome): ...

    document = AsyncAPI(broker).to_specification().to_jsonable()
    streams = sorted(channel.rpartition(":")[0] for channel in document["channels"])
    assert streams == [DEAD_LETTERS, "toolbridge:events:0", OUTCOMES]
    schemas = document["components"]["schemas"]
    assert set(schemas["Handle:Message:Payload"]["properties"]) == {"key", "call", "refusal"}
    assert '"may_have_run"' in json.dumps(schemas) and '"target_user_id"' in json.dumps(schemas)


@pytest.mark.parametrize(
    "fields", [{"mode": "soon"}, {"arguments": {"at": object()}}, {"members": "mia"}, {"key": ""}]
)
async def test_a_malformed_event_is_refused_where_it_is_published(fields):
    bus = Bus(broker := RedisBroker())
    async with TestRedisBroker(broker):
        with pytest.raises(Refused, match="bad_request"):
            await bus.publish(Invocation("locate", **fields))
        with pytest.raises(Refused, match="bad_request"):
            await bus.publish(fields)


async def test_mistakes_in_setting_up_are_reported(backend, user):
    async with serving(backend, user) as service:
        with pytest.raises(SetupError, match="group name of its own"):
            service.bus.outcomes(user)
        with pytest.raises(SetupError, match="TestRedisBroker"):
            await service.bus.fake_outcome("key")


def test_nothing_private_of_faststream_is_used():
    files = list((ROOT / "services/toolbridge/faststream").glob("*.py"))
    private = re.compile(r"(?<!self)\._[a-z]\w*|import .*\b_[a-z]\w*")
    assert files and [used for file in files for used in private.findall(file.read_text())] == []
