"""Wrong types, lone surrogates, long ids and numbers past their bound are the sender's mistake."""

import enum
import math
import sys
import time
import uuid

import jwt
import pytest

from tests.support.backend import API_KEY, TOKEN_SECRET
from tests.support.devices import DEVICES
from toolbridge import Bridge, Refused

CALL_ID = "0" * 32
NOT_TEXT = [1.5, ["a"], b"\xff", object(), "\ud800"]
NOT_IDS = [*NOT_TEXT, "x" * 257, "x" * 100_000]
NOT_FIELDS = [7, ["a"], object(), "\ud800", "x" * 257]  # of a call's request
NOT_NUMBERS = [math.nan, "one", [1]]
NOT_COUNTS = [*NOT_NUMBERS, math.inf, 1.5, 2**64, -(2**64)]

# Each method with arguments that are good, and for each argument the values that are not.
METHODS = {
    "get": {
        "call_id": (CALL_ID, [*NOT_TEXT, None]),
        "wait": (0, [*NOT_NUMBERS, None, 10**400]),
        "after": (0, NOT_NUMBERS),
    },
    "submit": {
        "tool": ("ping", [*NOT_FIELDS, None]),
        "user_id": ("mia", [*NOT_FIELDS, None]),
        "install_id": (None, NOT_FIELDS),
        "conversation_id": (None, NOT_FIELDS),
        "mode": (None, [*NOT_TEXT, "sync"]),
        "if_offline": ("wait", [*NOT_TEXT, "queue"]),
        "timeout": (None, ["1", [1], 0, 2**64]),
    },
    "cancel": {"call_id": (CALL_ID, [*NOT_TEXT, None])},
    "calls": {
        "user_id": ("mia", NOT_IDS),
        "state": ("queued", [*NOT_TEXT, "asleep"]),
        "tool": ("ping", NOT_IDS),
        "cursor": (None, [*NOT_IDS, "9" * 30]),
        "limit": (1, [*NOT_COUNTS, 0]),
    },
    "tools": {
        "user_id": ("mia", NOT_IDS),
        "install_id": ("phone", NOT_IDS),
        "tags": ((), [7, [7], ["\ud800"]]),
        "format": ("mcp", [7, "other"]),
    },
    "installs": {"user_id": ("mia", [*NOT_IDS, None])},
    "erase_user": {"user_id": ("mia", [*NOT_TEXT, "x" * 257, None])},
    "revoke": {"user_id": ("mia", [*NOT_TEXT, None]), "install_id": ("a", [*NOT_TEXT, "x" * 257])},
    "grants": {"user_id": ("mia", [*NOT_IDS, None]), "install_id": (None, NOT_IDS)},
    "withdraw_grants": {
        "user_id": ("mia", [*NOT_TEXT, None]),
        "install_id": (None, NOT_TEXT),
        "tool": (None, [*NOT_TEXT, "x" * 257]),
    },
    "token": {
        "user_id": ("mia", [*NOT_TEXT, None]),
        "install_id": ("phone", NOT_TEXT),
        "ttl": (60, [*NOT_NUMBERS, -1, 0]),
    },
    "publish": {"event": ({"type": "x"}, [7, None, b"{", {"type": "\ud800"}, {"type": object()}])},
    "dead_letters": {"cursor": (None, NOT_IDS), "limit": (1, [*NOT_COUNTS, 0])},
    "replay": {"letter_id": ("1-1", [*NOT_TEXT, None])},
}


@pytest.fixture(params=["url", "redis_url"])
async def any_bridge(request, backend):
    async with Bridge(getattr(backend, request.param), api_key=API_KEY, retry_for=0) as opened:
        yield opened


async def test_every_method_of_a_bridge_refuses_each_bad_argument(any_bridge):
    wrong = []
    for method, parameters in METHODS.items():
        good = {name: value for name, (value, _) in parameters.items()}
        for name, (_, bad_values) in parameters.items():
            for value in bad_values:
                try:
                    answer = await getattr(any_bridge, method)(**good | {name: value})
                except Refused as refusal:
                    answer = refusal.code
                if answer != "bad_request":
                    wrong.append(f"{method}({name}={ascii(value)[:20]}): {answer}")
    assert wrong == []
    for after in NOT_TEXT:
        with pytest.raises(Refused, match=r"^bad_request: .*`after`"):
            await anext(any_bridge.feed(after))


async def test_a_bridge_takes_the_unusual_values_that_programs_pass(any_bridge, backend, user):
    class Name(str):
        __slots__ = ()

    async with DEVICES["websocket"](backend, user, "phone", ["ping"]) as phone:
        call = await any_bridge.submit("ping", user_id=user)
        await phone.answer(call.id, output=1)
    for wait in (math.inf, sys.maxsize, 1e308, -0.5):
        assert (await any_bridge.get(call.id, wait=wait, after=sys.maxsize)).output == 1
    state = enum.StrEnum("State", ["completed"]).completed
    assert len((await any_bridge.calls(user_id=Name(user), state=state)).calls) == 1
    assert len(await any_bridge.tools(user, tags={"any": 1}.keys())) == 1
    assert await any_bridge.installs(uuid.uuid4()) == []


async def test_routes_refuse_numbers_past_their_bounds(backend, user):
    token = await backend.token(user, "phone")
    numbers = {
        (f"/v1/calls/{CALL_ID}", API_KEY): ("wait", "after"),
        ("/v1/calls", API_KEY): ("limit", "cursor"),
        ("/v1/dead-letters", API_KEY): ("limit", "cursor"),
        ("/v1/conversations/c/entries", API_KEY): ("wait", "after"),
        ("/v1/device/conversations/c/entries", token): ("wait", "after"),
        ("/v1/device/calls", token): ("wait", "after"),
    }
    for (path, key), names in numbers.items():
        for name in names:
            past_bounds = [] if name == "wait" else ["inf"]
            # A position may be past the end, and a revision also before the start.
            if name in ("limit", "cursor") or (path, name) == ("/v1/device/calls", "after"):
                past_bounds.append(str(2**64))
            if name != "after" or CALL_ID not in path:
                past_bounds.append(str(-(2**64)))
            for value in ("nan", "-inf", "x", *past_bounds):
                _, body = await backend.request("GET", path, key=key, **{name: value})
                assert body["error"]["code"] == "bad_request", (path, name, value)


async def test_bodies_are_refused_before_they_reach_the_ledger(backend):
    claim = {"conversation_id": "c", "reply_id": "r", "claim_id": "k"}
    more = {
        "hold": {},
        "history": {},
        "write": {"part": 1, "text": "a"},
        "call": {"tool": "ping", "idempotency_key": "k"},
        "end": {"status": "finished"},
    }
    bodies = [
        ("/v1/tokens", {"user_id": "mia", "install_id": "phone", "ttl": 0}),
        ("/v1/turns/write", {"claim": claim, "part": 2**64, "text": "a"}),
        ("/v1/turns/write", {"claim": claim, "part": -1, "text": "a"}),
        *(("/v1/turns/take", {name: 2**64}) for name in ("limit", "lease", "wait")),
        *(
            (f"/v1/turns/{route}", {"claim": claim | {name: value}, **fields})
            for route, fields in more.items()
            for name in claim
            for value in ("", "x" * 257, "\ud800")
        ),
    ]
    for path, body in bodies:
        assert (await backend.request("POST", path, body))[1]["error"]["code"] == "bad_request"


@pytest.mark.parametrize("transport", ["websocket", "http"])
async def test_frames_refuse_long_ids_and_numbers_past_their_bounds(backend, user, transport):
    frames = {
        "claim": {"call_id": CALL_ID, "claim_id": "k", "replaces": "j"},
        "progress": {"call_id": CALL_ID, "claim_id": "k", "fraction": 1},
        "result": {"call_id": CALL_ID, "claim_id": "k"},
        "consent": {"call_id": CALL_ID, "decision": "deny"},
        "ready": {"slots": 1},
        "withdraw_grant": {"tool": "ping"},
        "message": {"conversation_id": user, "id": "m"},
        "follow": {"conversation_id": user, "after": 0},
        "unfollow": {"conversation_id": user},
        "stop": {"conversation_id": user},
    }
    async with DEVICES[transport](backend, user, "phone") as device:
        for kind, fields in frames.items():
            text = {"text": "Hello"} if kind == "message" else {}
            for name in fields:
                for value in ("", "x" * 257, -1, {}, 1.5 if name == "after" else 2**64):
                    reply = await device.ask(kind, **fields | text | {name: value})
                    assert reply.get("code") == "bad_request", (kind, name, value, reply)
        assert (await device.ask("follow", conversation_id=user, after=sys.maxsize))["type"] == "ok"


@pytest.mark.parametrize(
    "odd",
    [
        {"iat": math.nan},
        {"iat": -math.inf},
        {"exp": math.inf},
        {"exp": 10**400},
        {"sub": "\ud800"},
        {"install_id": "\ud800"},
    ],
    ids=lambda odd: ascii(odd)[:24],
)
async def test_a_token_with_claims_that_json_cannot_hold_is_not_valid(backend, odd):
    claims = {"sub": "mia", "install_id": "phone", "iat": time.time(), "exp": time.time() + 600}
    token = jwt.encode(claims | odd, TOKEN_SECRET, "HS256")
    assert (await backend.request("GET", "/v1/device/calls", key=token))[0] == 401
