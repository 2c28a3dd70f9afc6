"""What a tool returns arrives as it is or not at all, and what it raises is named by its cause."""

import array
import asyncio
import collections
import dataclasses
import datetime
import enum
import io
import itertools
import math
import pathlib
import sys
import types
import uuid
from decimal import Decimal
from typing import Any

import msgspec
import numpy
import pydantic
import pytest

from toolbridge import Denied, Refused, ToolResult, Worker


@dataclasses.dataclass
class Reading:
    value: Any


class Model(pydantic.BaseModel):
    value: Any


class Packed(msgspec.Struct):
    value: Any


class Limit(enum.Enum):
    SOME = 1
    NONE = math.inf


class Celsius(float): ...


class Name(str): ...


class Count(int): ...


ARRIVES_AS = [
    ((1, 2**70, -0.5, "🥪", None), [1, 2**70, -0.5, "🥪", None]),
    ({1: {"a"}}, {"1": ["a"]}),
    (datetime.datetime(2027, 3, 4, 9, 30), "2027-03-04T09:30:00"),
    ([Decimal("0.10"), Limit.SOME, Celsius(4), pathlib.Path("/a")], ["0.10", 1, 4, "/a"]),
    ({"a": Name("b"), "c": Count(1)}, {"a": "b", "c": 1}),
    (uuid.UUID(int=0), "00000000-0000-0000-0000-000000000000"),
    (Reading(Model(value=collections.deque([1]))), {"value": {"value": [1]}}),
    (Reading(b"typed"), {"value": "dHlwZWQ="}),
    (map(abs, [-1]), [1]),
    ([range(2), {"a": 1}.keys(), {"a": 1}.items()], [[0, 1], ["a"], [["a", 1]]]),
    ([types.MappingProxyType({"a": 1}), collections.ChainMap({"b": 2})], [{"a": 1}, {"b": 2}]),
    ([numpy.int64(1), numpy.True_, numpy.eye(1), array.array("i", [2])], [1, True, [[1]], [2]]),
]
NOT_JSON = [
    *(math.nan, [math.inf], {"a": -math.inf}, {math.nan: 1}, Decimal("NaN"), Celsius("nan")),
    *(kind(value=[math.nan]) for kind in (Reading, Model, Packed)),
    *(Limit.NONE, ToolResult(math.nan), collections.deque([math.nan]), iter([math.nan])),
    *(b"private", {"data": bytearray(b"private")}, io.StringIO("private"), itertools.repeat(0)),
    *({1: "private", "1": 2}, Model(value={1: 1, "1": 2}), {(1, 2): 3}, {None: 1}),
    *(numpy.array([math.nan]), numpy.datetime64(1, "ns"), {"a": math.nan}.values()),
    *("private\ud83e", {"\ud83e": 1}, msgspec.Raw(b"{private"), object(), len),
]


async def test_an_output_arrives_as_it_is_or_not_at_all(serve, bridge, user):
    worker, values = Worker(), [value for value, _ in ARRIVES_AS] + NOT_JSON
    worker.tool(lambda n: values[n], name="give")
    await serve(worker)
    calls = [await bridge.call("give", {"n": n}, user_id=user) for n in range(len(values))]
    assert [call.output for call in calls[: len(ARRIVES_AS)]] == [sent for _, sent in ARRIVES_AS]
    for value, call in zip(NOT_JSON, calls[len(ARRIVES_AS) :], strict=True):
        assert call.error and call.error.code == "invalid_output", value
        assert "private" not in call.error.message


@pytest.mark.parametrize("value", [math.nan, [math.inf], b"a", {1: 1, "1": 2}, "\ud83e"])
async def test_an_argument_that_json_cannot_hold_is_refused(bridge, user, value):
    with pytest.raises(Refused, match="invalid_arguments: `arguments` is not JSON"):
        await bridge.call("any", {"limit": value}, user_id=user)


async def in_a_group(*errors):
    async def fail(error):
        raise error

    async with asyncio.TaskGroup() as group:
        for error in errors:
            group.create_task(fail(error))


async def in_nested_groups():
    async with asyncio.TaskGroup() as group:
        group.create_task(in_a_group(OSError("disk full"), OSError("disk full"), KeyError("id")))


def chained(error, cause):
    try:
        raise OSError("disk full")
    except OSError:
        if cause == "implicit":
            raise error  # noqa: B904
        raise error from cause


class Unprintable(Exception):
    def __str__(self):
        return self.missing


async def timing_out():
    async with asyncio.timeout(0):
        await asyncio.Future()


FULL = OSError("disk full")
NO_JSON = "The tool's output is not JSON: it holds"
RAISED = [
    (in_nested_groups, "tool_error", "disk full; KeyError: 'id'"),
    (lambda: in_a_group(Denied("Not now.")), "denied", "Not now."),
    (lambda: in_a_group(NotImplementedError("No camera.")), "not_implemented", "No camera."),
    (lambda: in_a_group(Denied("No"), FULL), "tool_error", "No; disk full"),
    (lambda: chained(RuntimeError("Not saved."), FULL), "tool_error", "Not saved: disk full"),
    (lambda: chained(RuntimeError(f"Oh, {FULL}"), FULL), "tool_error", "Oh, disk full"),
    (lambda: chained(RuntimeError(), "implicit"), "tool_error", "RuntimeError: disk full"),
    (lambda: chained(RuntimeError("Not saved."), None), "tool_error", "Not saved."),
    (lambda: chained(Unprintable(), None), "tool_error", "Unprintable"),
    (lambda: next(iter(())), "tool_error", "StopIteration"),
    (lambda: sys.exit(2), "tool_error", "SystemExit: 2"),
    (timing_out, "tool_error", "TimeoutError"),
    (lambda: ({}[key] for key in ["id"]), "tool_error", "KeyError: 'id'"),
    (lambda: {None: 1}, "invalid_output", f"{NO_JSON} a key of type NoneType"),
    (lambda: {(1, 2): 1}, "invalid_output", f"{NO_JSON} a key of type tuple"),
]


async def test_an_error_is_named_by_its_cause(serve, bridge, user):
    worker = Worker()
    worker.tool(lambda n: RAISED[n][0](), name="fail")
    await serve(worker)
    errors = [(await bridge.call("fail", {"n": n}, user_id=user)).error for n in range(len(RAISED))]
    assert [(error.code, error.message) for error in errors] == [each[1:] for each in RAISED]
