"""Schemas as providers and MCP clients take them. Calls are checked against the originals."""

import re
from typing import Any

from toolbridge.protocol.schema_variants import with_numeric_bounds, with_portable_pattern
from toolbridge.protocol.schema_walk import Moves, Rewritten, Schema, rewritten

_ANTHROPIC_PROPERTY = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
# OpenAI compiles patterns with Python's `re`, which lacks these parts of JavaScript's syntax.
_NOT_IN_PYTHON = re.compile(r"\\[pPkcz]|\\u\{|\(\?<[^=!]")
# Characters, escapes, classes, groups and quantifiers that JavaScript takes under its `u` flag.
_SURELY_IN_JAVASCRIPT = re.compile(
    r"""(?: [^\\\[\]{}()*+?] | \\[dDwWsSbBnrt^$\\.*+?()\[\]{}|/] | \((?:\?[:=!])?(?![?*+]) | \)
          | (?:[*+?]|\{\d+,?\d*+\})\??(?![*+?{])
          | \[ (?: [^\\\[\]] | \\[-nrt^$\\.*+?()\[\]{}|/] | (?<!-)\\[dDwWsS](?!-[^\]]) )++ \]
        )*+""",
    re.VERBOSE,
)
_NEGATIONS = frozenset(
    {
        "not",
        "oneOf",
        "if",
        "then",
        "else",
        "maxContains",
        "unevaluatedItems",
        "unevaluatedProperties",
    }
)
_SPECIAL_IN_PATTERNS = re.compile(r"[\\^$.*+?()\[\]{}|]")


def for_openai(schema: Schema) -> Schema:
    return rewritten(_as_2020_12(schema), _fit_openai)


def for_anthropic(schema: Schema) -> Schema:
    """A property whose name Anthropic refuses becomes a pattern that matches only that name."""
    schema = _as_2020_12(schema)
    patterns = {
        name: "^" + _SPECIAL_IN_PATTERNS.sub(r"\\\g<0>", name) + "$"
        for name in names_refused_by_anthropic(schema)
    }

    def fit(part: Schema) -> Rewritten:
        if part is not schema or not patterns:
            return part, {}
        named, matched = dict(part["properties"]), dict(part.get("patternProperties", {}))
        moves = Moves()
        for name, pattern in patterns.items():
            matched[pattern] = named.pop(name)
            moves["properties", name] = "patternProperties", pattern
        return {**part, "properties": named, "patternProperties": matched}, moves

    return rewritten(schema, fit)


def names_refused_by_anthropic(schema: Schema) -> list[str]:
    return [
        name for name in schema.get("properties", ()) if not _ANTHROPIC_PROPERTY.fullmatch(name)
    ]


def for_mcp(schema: Schema) -> Schema:
    """The TypeScript client fails a whole listing for a property that is `true` or `false`."""
    return _without_booleans(schema)


def for_mcp_output(schema: Schema) -> Schema:
    """MCP's TypeScript clients check outputs with Ajv, and throw after the tool has run.

    One schema that Ajv cannot compile fails a whole listing. So what it reads otherwise goes.
    """
    draft = str(schema.get("$schema"))
    if "draft-07" not in draft:
        schema = rewritten(schema, _modernise)
        if "2020-12" not in draft:
            schema.pop("$schema", None)
    if rewritten(schema, _fit_ajv) != schema:
        schema = rewritten(rewritten(schema, _without_negations), _fit_ajv)
    return for_mcp(schema)


def _fit_ajv(given: Schema) -> Rewritten:
    schema = {key: part for key, part in given.items() if key not in ("format", "id", "$async")}
    schema = with_numeric_bounds(schema)
    if "type" not in schema or schema.get("nullable") is not True:
        schema.pop("nullable", None)
    if isinstance(schema.get("multipleOf"), float):  # 0.07 is no multiple of 0.01 there
        del schema["multipleOf"]
    if "prefixItems" in schema:  # the older client applies `items` to those too
        schema.pop("items", None)
    if not _SURELY_IN_JAVASCRIPT.fullmatch(str(schema.get("pattern", ""))):
        del schema["pattern"]
    keyed = schema.get("patternProperties")
    if isinstance(keyed, dict) and not all(map(_SURELY_IN_JAVASCRIPT.fullmatch, keyed)):
        del schema["patternProperties"]
        schema.pop("additionalProperties", None)
    return schema, {}


def _without_negations(given: Schema) -> Rewritten:
    """Drop the keywords under which a looser subschema would refuse more values."""
    schema = {key: part for key, part in given.items() if key not in _NEGATIONS}
    if given.get("not") == {}:
        schema["not"] = {}
    if "oneOf" in given and "anyOf" not in given:
        return {**schema, "anyOf": given["oneOf"]}, {("oneOf",): ("anyOf",)}
    return schema, {}


def _as_2020_12(schema: Schema) -> Schema:
    root = {keyword: part for keyword, part in schema.items() if keyword != "$schema"}
    return rewritten({**root, "properties": root.get("properties", {})}, _modernise)


def _modernise(given: Schema) -> Rewritten:
    schema, moves = with_portable_pattern(with_numeric_bounds(given)), Moves()
    if isinstance(schema.get("items"), list):
        schema["prefixItems"], moves["items",] = schema.pop("items"), ("prefixItems",)
        if "additionalItems" in schema:
            schema["items"], moves["additionalItems",] = schema.pop("additionalItems"), ("items",)
    return schema, moves


def _fit_openai(given: Schema) -> Rewritten:
    schema, kind = _without_booleans(given), given.get("type")
    kinds = kind if isinstance(kind, list) else [kind]
    if "object" in kinds:
        schema.setdefault("properties", {})
    if "array" in kinds:
        schema["items"] = _as_object(schema.get("items", schema.get("unevaluatedItems", True)))
    if _is_not_python(schema.get("pattern")):
        _describe(schema, f"Must match /{schema.pop('pattern')}/u.")
    keyed = schema.get("patternProperties")
    if isinstance(keyed, dict) and (refused := list(filter(_is_not_python, keyed))):
        schema["patternProperties"] = {
            k: part for k, part in keyed.items() if not _is_not_python(k)
        }
        schema.pop("additionalProperties", None)  # it would now refuse those keys
        _describe(schema, f"Takes keys that match /{'|'.join(refused)}/u.")
    return schema, {}


def _is_not_python(pattern: object) -> bool:
    return isinstance(pattern, str) and bool(_NOT_IN_PYTHON.search(pattern.replace("\\\\", "")))


def _describe(schema: Schema, sentence: str) -> None:
    schema["description"] = f"{schema.get('description', '')} {sentence}".strip()


def _without_booleans(schema: Schema) -> Schema:
    if not isinstance(properties := schema.get("properties"), dict):
        return dict(schema)
    return {**schema, "properties": {name: _as_object(part) for name, part in properties.items()}}


def _as_object(schema: Any) -> Any:
    return {} if schema is True else {"not": {}} if schema is False else schema
