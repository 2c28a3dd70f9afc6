"""Every action in every state, run against Redis and compared with protocol/states.py."""

import contextlib
from typing import get_args

import pytest
from msgspec import Raw
from msgspec.structs import replace

from toolbridge.core.devices.installs import revoke_install
from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import open_hub
from toolbridge.dialects.claiming import Claimant
from toolbridge.ledger.calls import periodic
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol import frames
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.states import MOVES, Action, State

LEASE, TIMEOUT = 1000, 100_000
JUST_NOW = 2.0**40  # as the last check's time: there was no outage, so leases get no grace

ROUTES = {
    "awaiting_consent": [],
    "queued": [],
    "running": ["claim"],
    "completed": ["claim", "report_output"],
    "failed": ["claim", "report_error"],
    "denied": ["deny"],
    "cancelled": ["cancel"],
    "expired": ["pass_deadline"],
}


class Subject:
    """One call, with a method for each action of the table."""

    def __init__(self, hub, redis, user):
        self.hub, self.redis, self.user = hub, redis, user
        self.session = DeviceSession(hub, Device(user_id=user, install_id="phone"))
        self.claims = 0
        self.claim_id = "never granted"

    async def reach(self, state, *, idempotent=True):
        self.tool = {"name": "look", "idempotent": idempotent, "lease": LEASE}
        asks = state in ("awaiting_consent", "denied")
        await self.declare({**self.tool, "consent": {"message": "May I?"} if asks else None})
        request = CallRequest(user_id=self.user, install_id="phone", tool="look", timeout=TIMEOUT)
        self.id = (await self.hub.calls.submit(request))[0].id
        for action in ROUTES[state]:
            await getattr(self, action)()
        call = await self.read()
        assert call.state == state
        return call

    async def read(self):
        return await self.hub.calls.get(self.id)

    async def declare(self, *tools):
        assert await self.session.declare([Raw(encode(tool)) for tool in tools]) == []

    async def send(self, frame, **fields):
        return await self.session.handle(frame(call_id=self.id, **fields))

    async def allow(self):
        await self.send(frames.Decide, decision="allow_once")

    async def deny(self):
        await self.send(frames.Decide, decision="deny")

    async def claim(self):
        self.claims += 1
        if isinstance(await self.send(frames.Claim, claim_id=f"c{self.claims}"), frames.Ok):
            self.claim_id = f"c{self.claims}"

    async def claim_without_consent(self):
        await self.declare({**self.tool, "consent": {"message": "May I, now that I ask?"}})
        await self.claim()

    async def claim_to_ask(self):
        with contextlib.suppress(Refused):
            await Claimant(self.hub, self.session.device, "test").claim(self.id, asks_person=True)

    async def progress(self):
        await self.send(frames.ReportProgress, claim_id=self.claim_id, fraction=0.5)

    async def send_chunk(self, data=b"1"):
        await self.send(frames.SendChunk, claim_id=self.claim_id, seq=1, data=Raw(data))

    async def send_excess_chunk(self):
        await self.send_chunk(b"[" * 100 + b"]" * 100)

    async def report_output(self):
        self.claims += 1
        await self.send(frames.Result, claim_id=self.claim_id, output=Raw(encode(self.claims)))

    async def report_error(self, code=None):
        error = frames.ReportedError("It broke.", code)
        await self.send(frames.Result, claim_id=self.claim_id, error=error)

    async def report_denial(self):
        await self.report_error("denied")

    async def lapse(self, last_checked=JUST_NOW):
        self.redis.advance_clock(LEASE + 1)
        await periodic.sweep(self.hub.store, shard_of(self.user), last_checked)

    async def withdraw_tool(self):
        await self.declare()

    async def cancel(self):
        await self.hub.calls.cancel(self.id)

    async def revoke(self):
        await revoke_install(self.hub, self.user, "phone")

    async def pass_deadline(self):
        self.redis.advance_clock(TIMEOUT + 1)


@pytest.fixture
async def subject(ledger_redis, user):
    async with open_hub(ledger_redis.url, policy=Policy(accept_declarations=("all",))) as hub:
        yield Subject(hub, ledger_redis, user)


@pytest.mark.parametrize("action", get_args(Action))
@pytest.mark.parametrize("state", get_args(State))
async def test_the_ledger_moves_a_call_as_the_table_says(subject, state, action):
    before = await subject.reach(state)
    await getattr(subject, action)()
    after = await subject.read()

    assert after.state == MOVES.get((state, action), state)
    assert after.may_have_run == (before.may_have_run or after.state == "running")
    if (state, action) in MOVES:
        assert after.revision > before.revision
        assert (after.finished_at is not None) == after.is_final
        assert (after.error is not None) == (after.is_final and after.state != "completed")
    elif (state, action) == ("running", "progress"):
        assert after.progress.fraction == 0.5
    elif (state, action) == ("running", "send_chunk"):
        assert after == replace(before, raw_chunk_count=1)
    else:
        assert after == before


async def test_a_lapsed_lease_leaves_a_call_that_is_not_idempotent_running(subject):
    before = await subject.reach("running", idempotent=False)
    await subject.lapse()
    assert await subject.read() == before


async def test_the_third_lapse_fails_the_call(subject):
    await subject.reach("queued")
    for _ in range(3):
        await subject.claim()
        await subject.lapse()
    call = await subject.read()
    assert (call.state, call.error.code, call.attempt) == ("failed", "interrupted", 3)


async def test_a_lease_that_ran_out_during_an_outage_is_extended_once(subject):
    await subject.reach("running")
    await subject.lapse(last_checked=0)
    assert (await subject.read()).state == "running"
    await subject.lapse()
    assert (await subject.read()).state == "queued"


@pytest.mark.parametrize("ending", ["cancel", "revoke", "pass_deadline"])
async def test_a_late_result_is_noted_and_changes_nothing_else(subject, ending):
    await subject.reach("running")
    await getattr(subject, ending)()
    ended = await subject.read()
    await subject.report_output()
    assert await subject.read() == replace(ended, late_result=True, revision=ended.revision + 1)
