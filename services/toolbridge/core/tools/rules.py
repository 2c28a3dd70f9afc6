"""What a tool's definition must keep to. One that a model provider rejects fails every request."""

import re
from collections.abc import Iterator
from typing import Any

from toolbridge.core.tools.schemas import schema_from
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Tool

# The forms that OpenAI, Anthropic, Gemini and MCP all accept.
TOOL_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_PROPERTY_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,63}")
MAX_INTEGER = 2**63 - 1
_NOT_AT_THE_ROOT = ("oneOf", "anyOf", "allOf", "enum", "not")
_HOLD_VALUES = ("const", "default", "enum", "examples")
_HOLD_NAMED_SCHEMAS = ("properties", "$defs", "definitions", "patternProperties")

NAME_RULE = "`name` must be 1 to 64 letters, digits, `_` or `-`, and start with a letter or `_`"


def problem_with_tool(tool: Tool, limits: Limits) -> str | None:
    """What is wrong with a definition, naming the field, or None."""
    if not TOOL_NAME.fullmatch(tool.name):
        return NAME_RULE
    if tool.parameters.get("type") != "object":
        return '`parameters` must have "type": "object"'
    for keyword in _NOT_AT_THE_ROOT:
        if keyword in tool.parameters:
            return f"`parameters` cannot have `{keyword}` at its root; model providers reject it"
    for name in _property_names(tool.parameters):
        if not _PROPERTY_NAME.fullmatch(name):
            return (
                f"`parameters` has the property {name[:80]!r}; a name must be 1 to 64 letters, "
                "digits or `_`, and not start with a digit"
            )
    for field, schema in (("parameters", tool.parameters), ("output_schema", tool.output_schema)):
        try:
            if schema is not None:
                schema_from(encode(schema))
        except ValueError as error:
            return f"`{field}` is not a valid JSON Schema: {error}"
    for field, seconds in (("timeout", tool.timeout), ("lease", tool.lease)):
        if seconds and seconds > limits.max_timeout:
            return f"`{field}` can be at most {limits.max_timeout:g} seconds"
    if (tool.max_output_bytes or 0) > MAX_INTEGER:
        return f"`max_output_bytes` can be at most {MAX_INTEGER}"
    return None


def _property_names(schema: Any) -> Iterator[str]:
    if isinstance(schema, list):
        for part in schema:
            yield from _property_names(part)
    elif isinstance(schema, dict):
        for keyword, part in schema.items():
            if keyword in _HOLD_NAMED_SCHEMAS and isinstance(part, dict):
                yield from map(str, part) if keyword == "properties" else ()
                yield from _property_names(list(part.values()))
            elif keyword not in _HOLD_VALUES:
                yield from _property_names(part)
