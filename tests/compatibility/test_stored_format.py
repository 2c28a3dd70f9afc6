"""What an earlier release stored opens whole, and what a later one stored is left alone."""

import asyncio
import contextlib
import json
import re
import shutil
import sqlite3
import subprocess
from typing import get_args

import msgspec
import pytest

from tests.compatibility.stored import access, chats, dialects, files, transfers
from tests.compatibility.stored.deployment import (
    AUDIT_FILE,
    CONVERSATION,
    backend_on,
    conversation_entries,
    report,
)
from tests.dialects.stream_chat.stand_in import StandIn
from tests.support.backend import API_KEY, TOKEN_SECRET
from tests.support.devices import hello_with, open_socket
from tests.support.processes import PATIENCE, TOOLBRIDGE, clean_environment
from tests.support.redis_server import RedisServer
from toolbridge import Bridge, Refused, SetupError, State, Worker, run_agent
from toolbridge.backend.migration.service import migrate
from toolbridge.cli.embedded.server_binary import conda_program, find_server
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.format import FORMAT_KEY, FORMAT_VERSION
from toolbridge.worker.journal import formats

FIXTURES = sorted(files.FOLDER.glob("redis-*"))
TODAYS = files.FOLDER / f"redis-{FORMAT_VERSION}-journal-{formats.FORMAT_VERSION}"
SERVERS = {
    "installed": find_server,
    "redis-8": lambda: conda_program("redis-server", ">=8"),
    "valkey": lambda: conda_program("valkey-server", ">=8"),
}


@pytest.fixture
def stream():
    with StandIn() as service:
        yield service


def test_todays_format_has_a_fixture_with_calls_in_every_state():
    assert TODAYS in FIXTURES, "Record the new format: python -m tests.compatibility.stored"
    calls = files.read_yaml(TODAYS / "expected.yaml")["report"]["calls"]
    assert {call["state"] for call in calls.values()} == set(get_args(State))


@pytest.mark.parametrize("server", SERVERS)
@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda fixture: fixture.name)
async def test_stored_data_opens_whole_and_its_open_calls_finish(fixture, server, stream, tmp_path):
    expected = files.read_yaml(fixture / "expected.yaml")
    ids = {name: call["id"] for name, call in expected["report"]["calls"].items()}
    files.load_journals(fixture, tmp_path / "state")
    if is_after_format_1 := "redis-1-" not in fixture.name:
        shutil.copytree(fixture / "files", tmp_path / "files")
        files.load_sqlite(fixture / f"{AUDIT_FILE}.sql", tmp_path / AUDIT_FILE)
    with RedisServer(tmp_path / "redis", binary=SERVERS[server]()) as redis:
        files.load_redis(redis, files.read_yaml(fixture / "redis.yaml"))
        # Read before a backend starts, which at once handles the bus and trims old dead letters.
        stored_policy = redis.client.get("toolbridge:{policy}:current")
        policy = msgspec.json.decode(stored_policy, type=Policy)
        await migrate(redis.url, policy, is_private=True, report=print)
        async with Bridge(redis.url) as bridge:
            assert (
                files.known_part(await report(bridge, ids), expected["report"])
                == expected["report"]
            )

        with backend_on(redis, tmp_path, stream) as backend:
            async with backend.bridge() as bridge, asyncio.timeout(PATIENCE):
                old = Reopened(backend, bridge, expected, ids)
                await old.relays_its_changes()
                await old.remembers_its_keys()
                await old.keeps_its_revocation()
                await old.resumes_the_journal(tmp_path / "state")
                async with old.connect("phone") as phone:
                    await phone.welcomed()
                    await old.finishes_its_calls(phone)
                    await old.handles_its_bus_entries(phone, redis)
                    await old.answers_its_turns(phone)
                if is_after_format_1:  # Format 1's dialects are in test_upgrade.py.
                    await dialects.go_on(backend, stream, expected["dialects"])
                    await chats.go_on(backend)
                    await transfers.go_on(backend, redis.client, **expected["transfers"])
                    await access.go_on(backend, fixture, tmp_path, **expected["access"])
                assert all(call.is_final for call in (await bridge.calls(user_id="mia")).calls)
                await old.honours_its_grant()


class Reopened:
    """What must hold of a fixture under today's backend."""

    def __init__(self, backend, bridge, expected, ids):
        self.backend, self.bridge, self.expected, self.ids = backend, bridge, expected, ids
        self.seen = set(ids.values())

    async def new_call(self, phone):
        """Frames can repeat, so calls that were seen before are passed over."""
        while (call := await phone.call(state="queued"))["id"] in self.seen:
            pass
        self.seen.add(call["id"])
        return call

    async def ended(self, name):
        return await self.bridge.get(self.ids[name], wait=PATIENCE)

    @contextlib.asynccontextmanager
    async def connect(self, install):
        """With the token of that time, and no new declaration."""
        async with open_socket(f"{self.backend.url}/v1/device") as device:
            await device.send(hello_with(None, token=self.expected["tokens"][install]))
            yield device

    async def relays_its_changes(self):
        states = []
        async with contextlib.aclosing(self.bridge.feed(self.expected["feed_position"])) as feed:
            while "cancelled" not in states:
                call = (await anext(feed)).call
                states += [call.state] if call and call.id == self.ids["unrelayed"] else []
        assert states == ["queued", "cancelled"]

    async def remembers_its_keys(self):
        then = self.expected["report"]["calls"]["completed"]
        same = {"user_id": "mia", "install_id": "phone", "idempotency_key": "completed"}
        again = await self.bridge.submit("locate", then["arguments"], **same)
        assert (again.id, again.output) == (then["id"], then["output"])
        with pytest.raises(Refused, match="key_reused"):
            await self.bridge.submit("locate", {}, **same)

    async def keeps_its_revocation(self):
        async with self.connect("tablet") as tablet:
            assert await tablet.close_code() == 4401

    async def resumes_the_journal(self, state_dir):
        worker, runs = Worker(), []

        async def work(until: str):
            runs.append(until)
            return "made today"

        worker.tool(work, name="once")
        worker.tool(work, name="again", idempotent=True)
        token = self.expected["tokens"]["laptop"]
        async with worker.running(self.backend.url, token=token, state_dir=state_dir):
            assert (await self.ended("unsent")).output == "made before the crash"
            assert (await self.ended("interrupted")).error.code == "interrupted"
            rerun = await self.ended("rerun")
        assert (rerun.output, rerun.attempt, runs) == ("made today", 2, ["rerun"])

    async def finishes_its_calls(self, phone):
        ids, claim = self.ids, self.expected["claims"]["running"]
        await phone.call(ids["running"], "running")
        await phone.ask("result", call_id=ids["running"], claim_id=claim, output="running")
        await phone.call(ids["awaiting_consent"], "awaiting_consent")
        await phone.ask("consent", call_id=ids["awaiting_consent"], decision="allow_once")
        await phone.answer(ids["awaiting_consent"], output="awaiting_consent")
        waiting = ("queued", "for_any_install", "granted")
        for name in waiting:
            await phone.call(ids[name], "queued")
            await phone.answer(ids[name], output=name)
        for name in ("running", "awaiting_consent", *waiting):
            assert (await self.ended(name)).output == name

    async def handles_its_bus_entries(self, phone, redis):
        assert (await self.ended("result_on_the_bus")).output == "sent on the bus"
        for _ in range(2):
            call = await self.new_call(phone)
            await phone.answer(call["id"], output=call["arguments"]["from"])
        outputs, after = {}, 0
        while not outputs.keys() >= {"pending", "unread"}:
            read = redis.client.xread
            for _, entries in await asyncio.to_thread(read, {"toolbridge:outcomes": after}, 9, 500):
                for id, fields in entries:
                    outputs[fields[b"key"].decode()] = json.loads(fields[b"call"]).get("output")
                    after = id
        assert (outputs["pending"], outputs["unread"]) == ("pending", "unread")

    async def answers_its_turns(self, phone):
        then = self.expected["entries"]
        assert files.known_part(await conversation_entries(self.backend), then) == then
        while not (listed := (await self.bridge.conversations("mia")).conversations):
            await asyncio.sleep(0.05)  # a list may lag, and nothing tells when it has caught up
        assert [(each.id, each.title) for each in listed] == [(CONVERSATION, "Where am I?")]
        answered = asyncio.Queue()

        async def answer(turn):
            if turn.user_id != "mia":  # a dialect's
                return "Hello."
            result = await turn.call("locate")
            answered.put_nowait((turn.conversation_id, turn.text, result.output))
            return result.text

        agent = asyncio.create_task(run_agent(answer, self.bridge))
        try:
            for text in ("Where am I?", "And now?"):
                await phone.answer((await self.new_call(phone))["id"], output="Oslo")
                assert await answered.get() == (CONVERSATION, text, "Oslo")
        finally:
            agent.cancel()
            await asyncio.gather(agent, return_exceptions=True)

    async def honours_its_grant(self):
        for tool, state in {"read_notes": "queued", "take_photo": "awaiting_consent"}.items():
            call = await self.bridge.submit(tool, user_id="mia", install_id="phone")
            assert call.state == state


@pytest.fixture
def newer_redis(tmp_path):
    """Data that says it is of the next format. The test must leave it as it is."""
    keys = files.read_yaml(TODAYS / "redis.yaml")
    keys = {key: {**stored, "ttl_ms": 10**9} for key, stored in keys.items()}
    keys[FORMAT_KEY] = {"string": FORMAT_VERSION + 1}
    with RedisServer(tmp_path / "redis") as redis:
        files.load_redis(redis, keys)
        writes = redis.client.info("persistence")["rdb_changes_since_last_save"]
        yield redis
        assert redis.client.info("persistence")["rdb_changes_since_last_save"] == writes


def refusal_of(version):
    return rf"format {version + 1}, and this release reads format {version}\. Upgrade .* untouched"


def test_a_backend_refuses_newer_redis_data(newer_redis):
    served = subprocess.run(
        [*TOOLBRIDGE, "serve", "--port", "0", "--redis-url", newer_redis.url],
        env=clean_environment(TOOLBRIDGE_API_KEY=API_KEY, TOOLBRIDGE_TOKEN_SECRET=TOKEN_SECRET),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert served.returncode == 1
    assert re.search(refusal_of(FORMAT_VERSION), served.stderr)
    assert "Traceback" not in served.stderr


async def test_a_bridge_refuses_newer_redis_data(newer_redis):
    with pytest.raises(SetupError, match=refusal_of(FORMAT_VERSION)):
        async with Bridge(newer_redis.url):
            pass


async def test_a_worker_refuses_newer_redis_data(newer_redis, tmp_path):
    with pytest.raises(SetupError, match=refusal_of(FORMAT_VERSION)):
        await Worker().run(newer_redis.url, user_id="mia", install_id="laptop", state_dir=tmp_path)


async def test_a_worker_refuses_a_newer_journal(shared_redis, tmp_path):
    (journal,) = files.load_journals(TODAYS, tmp_path)
    with contextlib.closing(sqlite3.connect(journal)) as opened:
        opened.execute(f"PRAGMA user_version = {formats.FORMAT_VERSION + 1}")
    before = {path: path.read_bytes() for path in journal.parent.iterdir()}
    with pytest.raises(SetupError, match=refusal_of(formats.FORMAT_VERSION)):
        await Worker().run(shared_redis.url, user_id="mia", install_id="laptop", state_dir=tmp_path)
    assert {path: path.read_bytes() for path in journal.parent.iterdir()} == before
