"""The bound on a schema's cost decides what is checked in place, so it may never be too low."""

import math

import pytest

from toolbridge.core.tools.schema_cost import cost_of

TEXT = {"type": "string"}
FANNED = {"anyOf": [TEXT] * 100}


def steps(schema):
    return cost_of(schema).steps


@pytest.mark.parametrize(
    "wrapped",
    [
        *({keyword: FANNED} for keyword in ("not", "if", "then", "else", "items", "contains")),
        *({keyword: FANNED} for keyword in ("additionalProperties", "additionalItems")),
        *({keyword: [FANNED]} for keyword in ("allOf", "oneOf", "items", "prefixItems")),
        *({keyword: {"a": FANNED}} for keyword in ("properties", "patternProperties")),
        *({keyword: {"a": FANNED}} for keyword in ("dependentSchemas", "dependencies")),
        {"propertyNames": FANNED},
        {"$ref": "#/default/0/a~1b%20c", "default": [{"a/b c": FANNED}]},
        {"enum": [[n] for n in range(200)]},
        {"pattern": "(a{20}){20}"},
        {"pattern": "a{20}{20}"},
    ],
    ids=lambda schema: next(iter(schema)),
)
def test_work_counts_wherever_it_is(wrapped):
    assert 100 < steps(wrapped) < math.inf


@pytest.mark.parametrize(
    "schema",
    [
        {"items": {"$ref": "#"}},
        {"$ref": "#anchor", "$defs": {"a": {"$anchor": "anchor"}}},
        {"$ref": "https://json-schema.org/draft/2020-12/schema"},
        {
            "items": {"$id": "other", "$ref": "#/$defs/a", "$defs": {"a": FANNED}},
            "$defs": {"a": {}},
        },
        {"items": {"$dynamicRef": "#a"}},
        {"unevaluatedProperties": False},
        *({"pattern": each} for each in ("(?=a)", r"(a)\1", r"\p{L}", "(?i)a", "a++", "a{99999}")),
        {"$defs": {f"unused{n}": {"pattern": "a"} for n in range(100)}},
        {"properties": 5},
    ],
)
def test_what_cannot_be_bounded_is_infinite(schema):
    assert steps(schema) == math.inf


def test_an_ordinary_tool_is_cheap_even_for_a_long_text():
    properties = {f"p{n}": {"anyOf": [TEXT, {"type": "null"}]} for n in range(12)}
    cost = cost_of({"type": "object", "properties": properties, "required": ["p1"]})
    assert cost.of(b'{"p1":"%b"}' % (b"a" * 250_000)) < 20_000
