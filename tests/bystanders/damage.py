"""Strategies that take good input and damage it in a place or two, so that much of it gets far."""

import copy
import json
import math
from typing import NamedTuple

from hypothesis import strategies as st

# Texts that stand for what exists only once an example runs. `Scene.fill` replaces them.
USER, CALL, CLAIM, TOKEN, THEIR_CALL = "$user", "$call", "$claim", "$token", "$their-call"


class Verbatim(NamedTuple):
    """What goes into JSON as it is, because no encoder would write it."""

    text: bytes


NUMBERS = [0, -1, 1, 0.5, 1e-9, 5e-324, 1e15, 1e308, 2**31, 2**53 + 1, 2**63, 2**64, -(2**64)]
TEXTS = ["", " ", "*", "\0", "a:b", "{0}", "}", "%s%", "\r\n", '"\\', "\ud800", "😀" * 256, "nan"]
TEXTS += ["x" * 257, "y" * 40_000, "0" * 32, "f" * 32, "1-1", "9" * 19 + "-0", "../..", "#"]
SHAPES = [None, True, [], {}, [None], [[]], {"": {}}, ["a"] * 300, {"type": "null"}]
SHAPES += [{"$ref": "#"}, {"type": "string", "pattern": "("}, {"multipleOf": 0}]
NOT_ENCODABLE = [b"1e999", b"-0", b"9" * 400, b"NaN", b'"\xff"', b"[" * 70 + b"]" * 70]
NOT_ENCODABLE += [b'{"a":' * 2000 + b"1" + b"}" * 2000, b'{"a":1,"a":2}', b'"\\u0000"']
NOT_JSON = [math.nan, math.inf, b"bytes", {1: 2}, {"set"}, ("tuple",), 1j, 10**400]

_texts = st.text(max_size=6)
_any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | _texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_texts, inner, max_size=3),
    max_leaves=4,
)
_numbers, _strings = st.sampled_from(NUMBERS), st.sampled_from(TEXTS)
_values = _numbers | _strings | st.sampled_from(SHAPES) | _any_json
json_values = _values | st.sampled_from(NOT_ENCODABLE).map(Verbatim)
python_values = _values | st.sampled_from(NOT_JSON)
# For those whom toolbridge does not trust with other users' calls.
device_values = json_values | st.just(THEIR_CALL)


def _places(value):
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, member in members:
        yield value, key
        if isinstance(member, dict | list):
            yield from _places(member)


@st.composite
def damaged(draw, good, values=json_values):
    """A copy of `good` in which up to two members are replaced or removed."""
    result = copy.deepcopy(good)
    places = list(_places(result))
    count = draw(st.sampled_from([1, 1, 1, 2, 0])) if places else 0
    for _ in range(count):
        owner, key = draw(st.sampled_from(places))
        was = owner.get(key) if isinstance(owner, dict) else owner[key]
        way = draw(st.sampled_from(["same type", "any", "same type", "any", "remove"]))
        if way == "remove" and isinstance(owner, dict):
            owner.pop(key, None)
        elif way == "same type" and type(was) in (str, int, float):  # these get past the decoder
            owner[key] = draw(_strings if isinstance(was, str) else _numbers)
        else:
            owner[key] = draw(values)
    return result


def several(samples, values=json_values):
    """Each of the samples once, damaged."""
    return st.tuples(*(damaged(sample, values) for sample in samples))


def as_json(value):
    if isinstance(value, Verbatim):
        return value.text
    if isinstance(value, dict):
        return b"{%s}" % b",".join(as_json(k) + b":" + as_json(v) for k, v in value.items())
    if isinstance(value, list):
        return b"[%s]" % b",".join(map(as_json, value))
    return json.dumps(value).encode()
