"""The rules for a tool's definition. A single tool that a provider rejects fails every request."""

import difflib
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from typing import Any

from msgspec import json

from toolbridge.protocol.limits import Limits
from toolbridge.protocol.schema_variants import with_root_in_place
from toolbridge.protocol.tool_names import NAME_RULE, TOOL_NAME
from toolbridge.protocol.tools import Consent, Tool

MAX_INTEGER = 2**63 - 1
# What MCP and Anthropic call our fields.
SYNONYMS = {
    "inputSchema": "parameters",
    "input_schema": "parameters",
    "outputSchema": "output_schema",
}
_NOT_AT_THE_ROOT = ("oneOf", "anyOf", "allOf", "enum", "not")
# The compiler alone would be two fifths of the small install. There a schema's faults are found by
# the backend, which rejects the tool when it is declared.
_HAS_COMPILER = find_spec("jsonschema_rs") is not None


def under_our_names(given: Mapping[str, Any]) -> dict[str, Any]:
    """A definition's fields without synonyms. Raises ValueError rather than lose a schema."""
    fields = {name: value for name, value in given.items() if name not in SYNONYMS}
    for synonym, name in SYNONYMS.items():
        if (schema := given.get(synonym)) is None:
            continue
        if fields.get(name) not in (None, schema):
            raise ValueError(f"`{synonym}` means `{name}`, and it has two that differ. Keep one")
        fields[name] = schema
    for name in fields.keys() - Tool.__struct_fields__:
        meant = "output_schema" if "out" in name.lower() else "parameters"
        if _is_object_schema(fields[name]) and fields.get(meant) is None:
            raise ValueError(f"there is no field `{name[:80]}`. For a schema, write `{meant}`")
    if problem := misspelt_scope(fields.get("consent")):
        raise ValueError(problem)
    if fields.get("parameters") in (None, {}):  # as providers let a tool say that it has none
        fields.pop("parameters", None)
    elif isinstance(fields["parameters"], dict):
        fields["parameters"] = with_root_in_place(fields["parameters"])
    return fields


def misspelt_scope(consent: Any) -> str | None:
    """Unknown fields are ignored, but to ignore one of these would widen what "always" covers."""
    unknown = consent.keys() - Consent.__struct_fields__ if isinstance(consent, dict) else set()
    for name in sorted(map(str, unknown)):
        if meant := difflib.get_close_matches(name[:80].lower(), ("remember", "remember_for"), 1):
            return f"there is no field `consent.{name[:80]}`. Write `{meant[0]}`"
    return None


def _is_object_schema(value: Any) -> bool:
    return isinstance(value, dict) and (value.get("type") == "object" or "properties" in value)


def problem_with_tool(tool: Tool, limits: Limits) -> str | None:
    """What is wrong with a definition of the operator's or the program's own, or None."""
    if problem := problem_with_fields(tool, limits):
        return problem
    if not _HAS_COMPILER:
        return None
    from toolbridge.protocol.schema_compiler import compile_schema

    for field, schema in schemas_of(tool):
        try:
            compile_schema(json.decode(json.encode(schema)))
        except ValueError as error:
            return unusable(field, str(error))
    return None


def problem_with_fields(tool: Tool, limits: Limits) -> str | None:
    """As `problem_with_tool`, without compiling the schemas, which may take long."""
    if not TOOL_NAME.fullmatch(tool.name):
        return NAME_RULE
    if tool.parameters.get("type") != "object":
        is_union = "anyOf" in tool.parameters or "oneOf" in tool.parameters
        advice = "; put the union in one of its properties" if is_union else ""
        return f'`parameters` must have "type": "object"{advice}'
    for keyword in _NOT_AT_THE_ROOT:
        if keyword in tool.parameters:
            return f"`parameters` cannot have `{keyword}` at its root; model providers reject it"
    for field, seconds in (("timeout", tool.timeout), ("lease", tool.lease)):
        if seconds and seconds > limits.max_timeout:
            return f"`{field}` can be at most {limits.max_timeout:g} seconds"
    if tool.attempts and not tool.idempotent:
        return "`attempts` is for an idempotent tool; any other runs at most once"
    if (tool.max_output_bytes or 0) > MAX_INTEGER:
        return f"`max_output_bytes` can be at most {MAX_INTEGER}"
    return None


def schemas_of(tool: Tool) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "parameters", tool.parameters
    if tool.output_schema is not None:
        yield "output_schema", tool.output_schema


def unusable(field: str, cause: str) -> str:
    return f"`{field}` cannot be used as a JSON Schema: {cause}"
