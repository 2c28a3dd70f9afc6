"""What a tool's definition must keep to. One that a model provider rejects fails every request."""

from toolbridge.core.tools.schemas import schema_from
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tool_names import NAME_RULE, TOOL_NAME
from toolbridge.protocol.tools import Tool

MAX_INTEGER = 2**63 - 1
_NOT_AT_THE_ROOT = ("oneOf", "anyOf", "allOf", "enum", "not")


def problem_with_tool(tool: Tool, limits: Limits) -> str | None:
    """What is wrong with a definition, naming the field, or None."""
    if not TOOL_NAME.fullmatch(tool.name):
        return NAME_RULE
    if tool.parameters.get("type") != "object":
        return '`parameters` must have "type": "object"'
    for keyword in _NOT_AT_THE_ROOT:
        if keyword in tool.parameters:
            return f"`parameters` cannot have `{keyword}` at its root; model providers reject it"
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
