"""A tool's definition comes from its function."""

import dataclasses
import datetime
import functools
import subprocess
import sys
import types
from typing import Annotated, Literal, NotRequired, TypedDict, Unpack

import jsonschema_rs
import msgspec
import pydantic
import pytest

from toolbridge import Consent, Refused, SetupError
from toolbridge.worker import ToolContext, Worker


@dataclasses.dataclass
class Location:
    city: str
    seen: datetime.date


class Area(pydantic.BaseModel):
    top_left: tuple[int, int] = pydantic.Field(alias="topLeft")


def test_the_signature_and_docstring_give_the_definition():
    worker = Worker()

    @worker.tool(consent="Share your location?", idempotent=True, tags=["maps"])
    async def locate(
        context: ToolContext,
        radius: Annotated[int, pydantic.Field(ge=1, description="In metres.")],
        precision: Literal["city", "street"] = "city",
    ) -> Location:
        """Where the device is now.

        Args:
            precision: How exact to be.
        """

    (tool,) = worker.tools
    assert (tool.name, tool.description) == ("locate", "Where the device is now.")
    assert (tool.consent, tool.tags) == (Consent("Share your location?"), ("maps",))
    assert tool.parameters == {
        "type": "object",
        "additionalProperties": False,
        "required": ["radius"],
        "properties": {
            "radius": {"type": "integer", "minimum": 1, "description": "In metres."},
            "precision": {
                "type": "string",
                "enum": ["city", "street"],
                "default": "city",
                "description": "How exact to be.",
            },
        },
    }
    assert tool.output_schema["required"] == ["city", "seen"]


async def test_arguments_and_outputs_take_their_annotated_types(serve, bridge, user):
    worker = Worker()

    @worker.tool
    def place(schema: datetime.date, _id: str = "Oslo") -> Location:
        return Location(_id, schema + datetime.timedelta(days=1))

    @worker.tool
    def shift(area: Area, **more) -> Area:
        return Area(topLeft=(area.top_left[0] + more["by"], 0))

    await serve(worker)
    placed = await bridge.call("place", {"schema": "2026-12-31"}, user_id=user)
    assert placed.output == {"city": "Oslo", "seen": "2027-01-01"}
    shifted = await bridge.call("shift", {"area": {"topLeft": [1, 2]}, "by": 2}, user_id=user)
    assert shifted.output == {"topLeft": [3, 0]}


async def test_arguments_that_fit_the_schema_but_not_the_function_are_named(serve, bridge, user):
    worker = Worker()
    worker.tool(lambda path: path, name="read", parameters={"type": "object"})
    await serve(worker)
    call = await bridge.call("read", "", user_id=user)
    assert (call.error.code, "`path`" in call.error.message) == ("tool_error", True)


def unresolved(value: "Missing"): ...  # noqa: F821


class Tree(msgspec.Struct):
    branches: list["Tree"]


def climb(tree: Tree): ...


def unschematic(value: subprocess.Popen): ...


@pytest.mark.parametrize(
    ("function", "options", "named"),
    [
        (lambda: None, {}, "`name`"),
        (lambda: None, {"name": "taken"}, "registered already"),
        (lambda: None, {"name": "a", "timeout": -1}, "timeout"),
        (lambda: None, {"name": "a", "idempotant": True}, "idempotant"),
        (lambda *values: None, {"name": "a"}, "`values`"),
        (lambda: None, {"name": "a", "parameters": {"maximum": float("inf")}}, "inf"),
        (lambda: None, {"name": "a", "description": "\ud83e"}, "surrogates"),
        (lambda *values, **named: None, {"name": "a"}, "functools.wraps"),
        (climb, {}, "Tree contains itself"),
        (unresolved, {}, "Missing"),
        (unschematic, {}, "Popen"),
        ("a_name", {}, "name="),
    ],
)
def test_a_function_that_cannot_be_a_tool_is_refused_with_the_cause(function, options, named):
    worker = Worker()
    worker.tool(lambda: None, name="taken")
    with pytest.raises(SetupError, match=named):
        worker.tool(function, **options)


def test_a_schema_may_be_given_under_mcps_or_anthropics_name():
    worker, schema = Worker(), {"type": "object", "properties": {"due-date": {"type": "string"}}}
    worker.tool(lambda **given: given, name="todo.add", inputSchema=schema, outputSchema=schema)
    worker.tool(lambda **given: given, name="b", input_schema=schema, output_schema=schema)
    assert [(tool.parameters, tool.output_schema) for tool in worker.tools] == [
        (schema, schema)
    ] * 2


def send_parcel(account: "Missing", to: str, *, key: "Missing", **labels):  # noqa: F821
    """Sends it.

    Args:
        to: The address.
        key: The carrier's secret.
    """
    return [account, to, key, labels]


def logged(function):
    return functools.wraps(function)(lambda *values, **named: function(*values, **named))


class Courier:
    @logged
    def send_parcel(self, account, to: str, *, key, **labels):
        """Sends it."""
        return [account, to, key, labels]


def bound(function=send_parcel):
    return functools.partial(function, "s3cr3t-account", key="s3cr3t")


@pytest.mark.parametrize(
    "function",
    [
        bound(),
        bound(logged(send_parcel)),
        bound(Courier().send_parcel),
        logged(bound()),
        functools.update_wrapper(bound(), send_parcel),
        functools.partial(functools.update_wrapper(bound(), send_parcel)),
    ],
)
async def test_what_a_partial_binds_is_no_parameter(serve, bridge, user, function):
    worker = Worker()
    worker.tool(function)
    [tool] = worker.tools
    assert (tool.name, tool.description) == ("send_parcel", "Sends it.")
    assert list(tool.parameters["properties"]) == ["to"]
    assert "s3cr3t" not in repr(tool) and "secret" not in repr(tool)
    await serve(worker)
    sent = await bridge.call("send_parcel", {"to": "Voss", "fragile": True}, user_id=user)
    assert sent.output == ["s3cr3t-account", "Voss", "s3cr3t", {"fragile": True}]
    forged = await bridge.call("send_parcel", {"to": "Voss", "key": "mine"}, user_id=user)
    assert forged.error.message == "The tool has no parameter `key`."


GOOGLE = """Args:
    city: Where to
        look.

    days (int): How far ahead.
"""
NUMPY = """Parameters
----------
city : str
    Where to
    look.
days : int
    How far ahead.
"""
SPHINX = """:param city: Where to
    look.
:type city: str
:param int days: How far ahead.
"""


@pytest.mark.parametrize(
    ("parameters", "rest"),
    [
        (GOOGLE, "Returns:\n    Degrees.\n\nRaises:\n    OSError: Offline.\n\nNotes:\n    Slow."),
        (GOOGLE, "Examples:\n    >>> forecast('Oslo')\n    4\n\nNever call it twice."),
        (NUMPY, "Returns\n-------\nint\n    Degrees.\n\nNotes\n-----\nSlow."),
        (SPHINX, ":returns: Degrees.\n:raises OSError: Offline.\n\n.. note:: Slow."),
    ],
)
def test_every_section_of_a_docstring_reaches_the_model_once(parameters, rest):
    def forecast(city: str, days: int): ...

    forecast.__doc__ = f"The weather.\n\nFor one city.\n\n{parameters}\n{rest}\n"
    worker = Worker()
    worker.tool(forecast)
    [tool] = worker.tools
    assert tool.description == f"The weather.\n\nFor one city.\n\n{rest}"
    described = [each["description"] for each in tool.parameters["properties"].values()]
    assert described == ["Where to\nlook.", "How far ahead."]


TYPED_MODULE = """
from __future__ import annotations

import dataclasses, math, subprocess, time
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, NotRequired, Optional, TypedDict

if TYPE_CHECKING:
    from pathlib import Path

    from pandas import DataFrame
    from toolbridge import ToolContext

UNSET = object()

class Stop(TypedDict):
    town: str
    minutes: NotRequired[int]

@dataclasses.dataclass
class Report:
    table: DataFrame

def register(worker):
    @dataclasses.dataclass
    class Local:
        n: int

    @worker.tool
    def unseen(n: int, context: Optional[ToolContext] = None, **more: Path) -> DataFrame:
        return [n, context.call.tool]

    @worker.tool
    def unseen_field(context: Annotated[ToolContext, "given"]) -> Report:
        return Report(context.call.tool)

    @worker.tool
    def local(n: Local, /, stops: list[Stop] | None = None) -> Local:
        return Local(n.n + len(stops))

    @worker.tool
    def injected(now: Callable[[], float] = lambda: 5, log: Path | None = None, to: int = UNSET,
                 most: float = math.inf):
        return [now(), log, to is UNSET, most > 1e308]

    @worker.tool(parameters={"type": "object"})
    def given(path: Path, process: subprocess.Popen):
        return [path, process]
"""


async def test_an_annotation_that_the_schema_does_not_need_stops_no_tool(
    serve, bridge, user, monkeypatch
):
    worker, module = Worker(), types.ModuleType("typed")
    monkeypatch.setitem(sys.modules, "typed", module)
    exec(TYPED_MODULE, vars(module))
    module.register(worker)
    tools = {tool.name: tool for tool in worker.tools}
    assert tools["injected"].parameters["properties"] == {
        "to": {"type": "integer"},
        "most": {"type": "number"},
    }
    assert tools["local"].parameters["$defs"]["Stop"]["required"] == ["town"]
    assert [name for name, tool in tools.items() if tool.output_schema] == ["local"]
    await serve(worker)
    for name, arguments, output in (
        ("unseen", {"n": 1}, [1, "unseen"]),
        ("unseen_field", {}, {"table": "unseen_field"}),
        ("local", {"n": {"n": 1}, "stops": [{"town": "Voss"}]}, {"n": 2}),
        ("injected", {}, [5, None, True, True]),
        ("given", {"path": "a", "process": 1}, ["a", 1]),
    ):
        assert (await bridge.call(name, arguments, user_id=user)).output == output


class Leg(msgspec.Struct, rename="camel"):
    leaves_on: datetime.date


class Trip(msgspec.Struct):
    legs: list[Leg]


class Filters(TypedDict):
    since: datetime.date
    limit: NotRequired[int]


async def test_other_ways_to_declare_a_parameter_reach_the_schema(serve, bridge, user):
    worker = Worker()

    @worker.tool
    def plan(trips: list[Trip], seats: Annotated[int, "Adults only."] = 1, *others):
        return [trips[0].legs[0].leaves_on.year, seats, others]

    @worker.tool
    def find(**filters: Unpack[Filters]):
        return [list(filters), filters["since"].year]

    @worker.tool(parameters={"type": "object", "properties": {"due-date": {"type": "string"}}})
    def add(due: Annotated[datetime.date, pydantic.Field(alias="due-date")], *values, **named):
        return due.year

    planned, found, _ = (tool.parameters for tool in worker.tools)
    assert planned["properties"]["seats"]["description"] == "Adults only."
    assert (list(found["properties"]), found["required"]) == (["since", "limit"], ["since"])
    await serve(worker)
    day = "2027-03-04"
    for name, arguments, output in (
        ("plan", {"trips": [{"legs": [{"leavesOn": day}]}]}, [2027, 1, []]),
        ("find", {"since": day}, [["since"], 2027]),
        ("find", {"since": day, "limit": 1}, [["since", "limit"], 2027]),
        ("add", {"due-date": day}, 2027),
    ):
        assert (await bridge.call(name, arguments, user_id=user)).output == output
    with pytest.raises(Refused, match="leavesOn"):
        await bridge.call("plan", {"trips": [{"legs": [{}]}]}, user_id=user)
    unchecked = await bridge.call("add", {"due-date": day, "due": 1}, user_id=user)
    assert unchecked.error.message == "The tool has no parameter `due`."


def test_what_no_schema_says_of_a_parameter_stays_in_the_description():
    def paint(wall: str, coats: int, **options):
        """Paints.

        Args:
            wall: North or south.
            coats: How many.
            **options: `gloss` or `matt`.
        """

    worker = Worker()
    worker.tool(paint)
    own = {"type": "object", "properties": {"wall": {}, "coats": {"description": "Layers."}}}
    worker.tool(paint, name="own", parameters=own)
    assert [tool.description for tool in worker.tools] == [
        "Paints.\n\nArgs:\n    **options: `gloss` or `matt`.",
        "Paints.\n\nArgs:\n    wall: North or south.\n    **options: `gloss` or `matt`.",
    ]


async def test_a_time_without_a_zone_keeps_to_its_own_schemas(serve, bridge, user):
    class Meeting(pydantic.BaseModel):
        starts: datetime.datetime
        daily: datetime.time
        booked: pydantic.AwareDatetime

    worker = Worker()

    @worker.tool
    def book(starts: pydantic.NaiveDatetime, booked: datetime.datetime) -> Meeting:
        return Meeting(starts=starts, daily=starts.time(), booked=booked)

    await serve(worker)
    arguments = {"starts": "2027-03-04T09:30:00", "booked": "2027-03-01T08:00:00Z"}
    call = await bridge.call("book", arguments, user_id=user)
    [tool] = await bridge.tools(user)
    for schema, value in ((tool.parameters, arguments), (tool.output_schema, call.output)):
        jsonschema_rs.validate(schema, value, validate_formats=True)
        assert schema["properties"]["booked"]["format"] == "date-time"


def test_importing_the_worker_loads_no_transport():
    script = "import sys, toolbridge.worker; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"aiohttp", "redis", "prometheus_client", "starlette", "faststream"} & set(loaded)
