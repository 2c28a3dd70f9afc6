"""Whatever bytes arrive, a decoder gives a frame or an event, or refuses with a reason."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import OtherEvent, parse_event
from toolbridge.protocol.frames import DEVICE_FRAMES, ref_of
from toolbridge.protocol.payloads import PIECE_BYTES, encode, nests_deeper, parse

seeded = settings(
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

ON_CALL = {"call_id": "c", "claim_id": "k"}
FRAMES = [
    {"type": "hello", "protocol": 1, "token": "t", "tools": [{"name": "look"}]},
    {"type": "claim", **ON_CALL, "replaces": "j", "ref": 1},
    {"type": "progress", **ON_CALL, "message": "Half way", "fraction": 0.5},
    {"type": "result", **ON_CALL, "attachments": [{"mime_type": "a/b", "data": "AA=="}]},
    {"type": "result", **ON_CALL, "error": {"message": "No."}, "summary": "Failed"},
    {"type": "consent", "call_id": "c", "decision": "deny"},
    {"type": "message", "conversation_id": "r", "id": "m", "text": "Hi"},
]
INVOCATION = {"type": "custom_client_tool_invocation", "cid": "r", "tool": {"name": "look"}}
RESULT = {"type": "client_tool_result", "tool_call_id": "c", "user_id": "u", "client_id": "p"}
EVENTS = [
    {"type": "message.new", "cid": "r", "message": {"id": "m", "user": {"id": "mia"}}},
    {**INVOCATION, "members": [{"user_id": "mia"}], "timeout": 5, "mode": "async"},
    {**RESULT, "claim_id": "k", "summary": "Done"},
]


def parse_frame(data):
    return parse(DEVICE_FRAMES, data)


SAMPLES = [(parse_frame, frame) for frame in FRAMES] + [(parse_event, event) for event in EVENTS]

texts = st.text(st.characters(codec="utf-8") | st.sampled_from('[]{}"\\\0'), max_size=8)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)


@seeded
@given(st.sampled_from(SAMPLES), st.integers(0, 200), st.integers(0, 4), st.binary(max_size=4))
def test_damaged_bytes_are_decoded_or_refused(sample, position, dropped, inserted):
    decode, sound = sample
    data = encode(sound)
    position %= len(data)
    damaged = data[:position] + inserted + data[position + dropped :]
    try:
        decoded = decode(damaged)
    except Refused as refusal:
        assert refusal.code == "bad_request" and refusal.message
        assert ref_of(damaged) is None or b'"ref"' in damaged
    else:
        assert decode(encode(decoded)) == decoded


@seeded
@given(st.sampled_from(SAMPLES), st.data(), values)
def test_a_field_with_any_value_is_taken_or_named_in_the_refusal(sample, data, value):
    decode, sound = sample
    name = data.draw(st.sampled_from(sorted(sound)))
    try:
        decoded = decode(json.dumps({**sound, name: value}).encode())
    except Refused as refusal:
        assert f"$.{name}" in refusal.message
    else:
        assert decode(encode(decoded)) == decoded


@seeded
@given(st.sampled_from(SAMPLES), texts, values, st.randoms(use_true_random=False))
def test_unknown_fields_and_the_order_of_fields_change_nothing(sample, name, value, random):
    decode, sound = sample
    fields = [*sound.items(), (f"new {name}", value)]
    random.shuffle(fields)
    assert decode(json.dumps(dict(fields)).encode()) == decode(json.dumps(sound).encode())


@pytest.mark.parametrize(
    ("decode", "sound", "name"),
    [
        (parse_frame, {"type": "result", **ON_CALL}, "output"),
        (parse_event, INVOCATION, "args"),
        (parse_event, EVENTS[2], "output"),
    ],
)
@seeded
@given(value=values, escaped=st.booleans())
def test_a_payload_comes_out_byte_for_byte(decode, sound, name, value, escaped):
    decoded = decode(json.dumps({**sound, name: value}, ensure_ascii=escaped).encode())
    assert bytes(getattr(decoded, name)) == json.dumps(value, ensure_ascii=escaped).encode()


@seeded
@given(texts, values)
def test_an_event_of_another_type_is_passed_over_whatever_it_holds(kind, message):
    event = {"message": message, "type": kind}
    assert parse_event(json.dumps(event).encode()) == OtherEvent(kind)


def depth_of(value):
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(depth_of, value.values() if isinstance(value, dict) else value), default=0)


@seeded
@given(values, st.integers(0, 4))
def test_nesting_is_measured_exactly_whatever_the_strings_hold(value, limit):
    assert nests_deeper(json.dumps(value).encode(), limit) == (depth_of(value) > limit)


@pytest.mark.parametrize("limit", [3, 4])
def test_nesting_is_measured_exactly_wherever_a_piece_ends(limit):
    text = json.dumps([['\\"[[', "", {"]]\\": ["\\\\", '"{']}], [], "[["]).encode()
    for length in range(len(text) + 1):
        padded = b" " * (PIECE_BYTES - length) + text
        assert nests_deeper(padded, limit) == (limit < 4), length


@pytest.mark.parametrize(("decode", "sound"), SAMPLES)
def test_bottomless_nesting_is_refused(decode, sound):
    with pytest.raises(Refused) as refusal:
        decode(encode(sound)[:-1] + b',"deep":' + b"[" * 100_000)
    assert refusal.value.code == "too_large"
