"""A tool's definition comes from its function."""

import dataclasses
import datetime
import subprocess
import sys
from typing import Annotated, Literal

import pydantic
import pytest

from toolbridge import Consent, SetupError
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


def generator():
    yield


def unresolved(value: "Missing"): ...  # noqa: F821


def unschematic(value: subprocess.Popen): ...


@pytest.mark.parametrize(
    ("function", "options", "named"),
    [
        (lambda: None, {}, "`name`"),
        (lambda: None, {"name": "taken"}, "registered already"),
        (lambda: None, {"name": "a", "timeout": -1}, "timeout"),
        (lambda: None, {"name": "a", "idempotant": True}, "idempotant"),
        (lambda *values: None, {"name": "a"}, "`values`"),
        (generator, {}, "generator"),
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


def test_importing_the_worker_loads_no_transport():
    script = "import sys, toolbridge.worker; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"aiohttp", "redis", "prometheus_client", "starlette", "faststream"} & set(loaded)
