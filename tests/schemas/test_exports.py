"""An export has nothing that its provider refuses, and takes the values that the original takes."""

import copy
import re

import jsonschema
import pytest

from toolbridge import Tool
from toolbridge.protocol.tool_formats import description_for_model, in_format, parameters_for_model

NUMBER = {"type": "number"}
# As zod-to-json-schema writes them: tuples as lists, and references to where a part first stood.
DRAFT_7 = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "type": "object",
    "properties": {
        "$top": {"type": "array", "items": [NUMBER, {"type": "string"}], "additionalItems": False},
        "again": {"$ref": "#/properties/$top/items/1"},
        "a/b (c)": {"type": ["array", "null"]},
        "copy": {"$ref": "#/properties/a~1b%20(c)"},
        "free": {"type": "object", "default": {"type": "array"}},
        "items": True,
        "never": False,
    },
    "required": ["$top"],
    "additionalProperties": False,
}
DRAFT_4 = {
    "$schema": "http://json-schema.org/draft-04/schema#",
    "type": "object",
    "properties": {"again": {"type": "number", "minimum": 1, "exclusiveMinimum": True}},
}
TUPLE = {"type": "array", "prefixItems": [NUMBER, NUMBER]}
DRAFT_2020 = {"type": "object", "properties": {"copy": {"anyOf": [TUPLE, {"type": "null"}]}}}
MEMBERS = [{"$top": each} for each in ([1, "a"], [1, 2], [1, "a", 3], "a")] + [
    {"$top": [], name: value}
    for name in ("again", "a/b (c)", "copy", "free", "items", "never", "atop")
    for value in (1, 2, "a", None, [1, 2], ["a"], {})
]
EXPORTS = {
    "openai": lambda tool: in_format(tool, "openai")["function"]["parameters"],
    "anthropic": lambda tool: in_format(tool, "anthropic")["input_schema"],
    "adapters": parameters_for_model,
}


def taken_by(schema):
    validator = jsonschema.validators.validator_for(schema)(schema)
    return [value for value in [{}, *MEMBERS] if validator.is_valid(value)]


def schemas_in(schema):
    yield schema
    parts = [*schema.get("properties", {}).values(), *schema.get("patternProperties", {}).values()]
    for part in parts + schema.get("anyOf", []):
        yield from schemas_in(part)


@pytest.mark.parametrize("schema", [DRAFT_7, DRAFT_4, DRAFT_2020, {"type": "object"}])
@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_fits_its_provider_and_means_the_same(export, schema):
    tool = Tool(name="a", parameters=copy.deepcopy(schema))
    exported = EXPORTS[export](tool)
    assert tool.parameters == schema
    assert taken_by(exported) == taken_by(schema)
    jsonschema.Draft202012Validator.check_schema(exported)
    if export != "openai":
        assert all(re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", name) for name in exported["properties"])
    if export != "anthropic":
        for part in schemas_in(exported):
            assert "array" not in part.get("type", ()) or isinstance(part["items"], dict)
            assert "object" not in part.get("type", ()) or "properties" in part


def test_values_in_a_schema_are_left_alone():
    exported = EXPORTS["openai"](Tool(name="a", parameters=DRAFT_7))
    assert exported["properties"]["free"]["default"] == {"type": "array"}


def test_an_adapter_describes_the_properties_that_it_cannot_name():
    tool = Tool(name="a", description="Lists.", parameters=DRAFT_7)
    assert re.fullmatch(r'Lists\.\n\n.*"\$top":.*"a/b \(c\)":.*', description_for_model(tool))
    assert in_format(tool, "anthropic")["description"] == "Lists."


def test_a_pattern_that_openai_cannot_compile_is_described_instead():
    properties = {
        "name": {"type": "string", "pattern": r"^\p{L}+$", "description": "A name."},
        "path": {"type": "string", "pattern": r"^C:\\program(?<!x)"},
    }
    exported = EXPORTS["openai"](
        Tool(name="a", parameters={"type": "object", "properties": properties})
    )
    assert exported["properties"] == {
        "name": {"type": "string", "description": r"A name. Must match /^\p{L}+$/u."},
        "path": properties["path"],
    }


def test_a_pattern_of_javascripts_is_exported_in_a_form_that_python_compiles():
    schema = {"type": "object", "properties": {"a": {"pattern": r"^[\w-.]+[^]$"}}}
    exported = EXPORTS["openai"](Tool(name="a", parameters=schema))
    assert re.match(exported["properties"]["a"]["pattern"], "a-.\n")


def test_mcp_lists_no_boolean_property_and_no_format_of_an_output():
    dated = {"type": "string", "format": "date-time"}
    schema = {"type": "object", "properties": {"format": dated, "any": True, "none": False}}
    listed = in_format(Tool(name="a", parameters=schema, output_schema=schema), "mcp")
    properties = {"format": dated, "any": {}, "none": {"not": {}}}
    assert listed["inputSchema"]["properties"] == properties
    assert listed["outputSchema"]["properties"] == {**properties, "format": {"type": "string"}}
