"""Random histories, played on the real ledger and on a small model, which must agree."""

import asyncio
import contextlib
import uuid
from dataclasses import dataclass, field

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec import Raw

from toolbridge.core.devices.installs import revoke_install, withdraw_grants
from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import open_hub
from toolbridge.ledger.calls import periodic
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.policy.policy import Policy
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.protocol import frames
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.tools import Consent, Tool

# The clock moves in whole ticks, and every limit lies between two, so real time plays no part.
TICK, LEASE, TIMEOUT = 1000, 1500, 9500
CATALOG = (
    Tool(name="once", lease=LEASE),
    Tool(name="again", lease=LEASE, idempotent=True),
    Tool(name="asks", lease=LEASE, consent=Consent("May I?")),
)

keys = st.sampled_from("ab")
requests = st.sampled_from(
    [("again", "phone"), ("asks", "phone"), ("once", "phone"), ("once", None), ("again", None)]
)
speakers = st.sampled_from(["phone", "phone", "phone", "laptop", "another user"])
claim_ids = st.sampled_from(["c1", "c2", "c3", "c4"])


@dataclass
class ModelCall:
    id: str
    tool: str
    install: str | None
    state: str
    deadline: int
    error: str | None = None
    output: int | None = None
    attempt: int = 0
    claim: str | None = None
    void_claims: set = field(default_factory=set)
    lease_until: int = 0
    decision: str | None = None
    answered: bool = False

    @property
    def is_open(self):
        return self.state in ("awaiting_consent", "queued", "running")

    def end(self, state, error=None):
        if self.is_open:
            self.state, self.error = state, error

    def void_claim(self):
        self.void_claims.add(self.claim)
        self.claim, self.state = None, "queued"
        if self.attempt == 3:
            self.end("failed", "interrupted")

    def answer_to_claim(self, install, claim, replaces, now, is_granted):
        if not self.is_open:
            return "call_ended"
        if claim in self.void_claims:
            return "not_claimed"
        if claim != self.claim:
            if self.state == "running":
                if self.tool != "again" or replaces != self.claim:
                    return "already_claimed"
                self.void_claim()
                if not self.is_open:
                    return "call_ended"
            if self.tool == "asks" and not (self.decision or is_granted):
                self.state = "awaiting_consent"
                return "consent_required"
            self.state, self.install, self.claim = "running", install, claim
            self.attempt += 1
        self.lease_until = now + LEASE
        return "ok"

    def answer_under(self, claim):
        if not self.is_open:
            return "call_ended"
        return "ok" if claim == self.claim else "not_claimed"


class Ledger(RuleBasedStateMachine):
    def __init__(self, run, hub, redis):
        super().__init__()
        self.run, self.hub, self.redis = run, hub, redis
        self.user = uuid.uuid4().hex
        self.calls = {}
        self.now = 0
        self.is_granted = False  # the phone's `allow_always` for `asks`

    def send(self, speaker, call, frame, **fields):
        """The ledger's answer, or None once it has rightly turned the speaker away."""
        is_stranger = speaker == "another user"
        device = Device(
            user_id=self.neighbour() if is_stranger else self.user,
            install_id="phone" if is_stranger else speaker,
        )
        reply = self.run(DeviceSession(self.hub, device).handle(frame(call_id=call.id, **fields)))
        answer = getattr(reply, "code", None) or ("duplicate" if reply.duplicate else "ok")
        if is_stranger or call.install not in (None, speaker):
            assert answer == ("unknown_call" if is_stranger else "wrong_install")
            return None
        return answer

    def neighbour(self):
        """Another user in the same shard, where the call's key can be found."""
        names = (f"{self.user}-{number}" for number in range(100_000))
        return next(name for name in names if shard_of(name) == shard_of(self.user))

    def call_of(self, key):
        return self.calls.get(key, self.calls["a"])

    @initialize(request=requests)
    def first_call(self, request):
        self.submit("a", request)

    @rule(key=keys, request=requests)
    def submit(self, key, request):
        tool, install = request
        asked = CallRequest(
            user_id=self.user, tool=tool, install_id=install, idempotency_key=key, timeout=TIMEOUT
        )
        known = self.calls.get(key)
        is_reused = known and (known.tool != tool or install not in (None, known.install))
        try:
            call, created = self.run(self.hub.calls.submit(asked))
        except Refused as refusal:
            assert refusal.code == "key_reused" and is_reused
            return
        if known:
            assert (created, call.id, is_reused) == (False, known.id, False)
        else:
            assert created
            state = "awaiting_consent" if tool == "asks" and not self.is_granted else "queued"
            self.calls[key] = ModelCall(call.id, tool, install, state, self.now + TIMEOUT)

    @rule(key=keys, speaker=speakers, claim=claim_ids, takes_over=st.booleans())
    def claim(self, key, speaker, claim, takes_over):
        call = self.call_of(key)
        replaces = call.claim if takes_over else None
        if answer := self.send(speaker, call, frames.Claim, claim_id=claim, replaces=replaces):
            expected = call.answer_to_claim(speaker, claim, replaces, self.now, self.is_granted)
            assert answer == expected

    @rule(key=keys, speaker=speakers, claim=claim_ids)
    def progress(self, key, speaker, claim):
        call = self.call_of(key)
        if answer := self.send(speaker, call, frames.ReportProgress, claim_id=claim):
            assert answer == call.answer_under(claim)
            if answer == "ok":
                call.lease_until = self.now + LEASE

    @rule(key=keys, speaker=speakers, claim=claim_ids, output=st.none() | st.integers(0, 9))
    def result(self, key, speaker, claim, output):
        call = self.call_of(key)
        outcome = {"output": Raw(b"%d" % output)} if output else {"error": frames.ReportedError()}
        if answer := self.send(speaker, call, frames.Result, claim_id=claim, **outcome):
            is_repeat = call.answered and claim == call.claim
            assert answer == ("duplicate" if is_repeat else call.answer_under(claim))
            if answer == "ok":
                call.answered, call.output = True, output or None
                call.end(*(["completed"] if output else ["failed", "tool_error"]))

    @rule(key=keys, speaker=speakers, decision=st.sampled_from(frames.Decision.__args__))
    def decide(self, key, speaker, decision):
        call = self.call_of(key)
        if not (answer := self.send(speaker, call, frames.Decide, decision=decision)):
            return
        if call.state != "awaiting_consent":
            is_moot = call.is_open or decision == call.decision
            assert answer == ("duplicate" if is_moot else "call_ended")
            return
        assert answer == "ok"
        call.decision = decision
        if decision == "deny":
            call.end("denied", "denied")
        self.is_granted = decision == "allow_always"
        for waiting in self.calls.values() if self.is_granted else [call]:
            if waiting.state == "awaiting_consent":
                waiting.state = "queued"

    @rule()
    def withdraw_grant(self):
        assert len(self.run(withdraw_grants(self.hub, self.user))) == self.is_granted
        self.is_granted = False

    @rule(key=keys, how=st.sampled_from(["cancel", "phone", "laptop"]))
    def cancel_or_revoke(self, key, how):
        if how == "cancel":
            self.run(self.hub.calls.cancel(self.call_of(key).id))
            self.call_of(key).end("cancelled", "cancelled")
            return
        bound = [call for call in self.calls.values() if call.is_open and call.install == how]
        assert self.run(revoke_install(self.hub, self.user, how)) == len(bound)
        self.is_granted &= how != "phone"
        for call in bound:
            call.end("cancelled", "install_revoked")

    @rule(ticks=st.sampled_from([2, 1, 10]))
    def let_time_pass(self, ticks):
        self.now += ticks * TICK
        self.redis.advance_clock(ticks * TICK)
        self.run(self.sweep())
        for call in self.calls.values():
            if self.now > call.deadline:
                unstarted = "no_consent" if call.state == "awaiting_consent" else "not_picked_up"
                call.end("expired", "no_result" if call.attempt else unstarted)
            elif (call.state, call.tool) == ("running", "again") and self.now > call.lease_until:
                call.void_claim()

    async def sweep(self):
        await periodic.sweep(self.hub.store, shard_of(self.user), last_checked=2.0**40)

    @invariant()
    def the_ledger_shows_what_the_model_does(self):
        for model in self.calls.values():
            call = self.run(self.hub.calls.get(model.id))
            shown = (call.state, call.error and call.error.code, call.output, call.install_id)
            assert shown == (model.state, model.error, model.output, model.install)
            assert (call.attempt, call.may_have_run) == (model.attempt, model.attempt > 0)


def test_the_ledger_agrees_with_its_model(ledger_redis):
    budget = settings(
        max_examples=150,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        stack = contextlib.AsyncExitStack()
        opening = open_hub(ledger_redis.url, policy=Policy(catalog=CATALOG))
        hub = runner.run(stack.enter_async_context(opening))
        try:
            run_state_machine_as_test(
                lambda: Ledger(runner.run, hub, ledger_redis), settings=budget
            )
        finally:
            runner.run(stack.aclose())
