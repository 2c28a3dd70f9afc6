"""A tool's definition in the forms that model providers take."""

from typing import Any

from toolbridge.protocol.errors import Refused
from toolbridge.protocol.tools import Tool, ToolFormat


def description_for_model(tool: Tool) -> str:
    """The description with the instructions, for providers that have one field for both."""
    return "\n\n".join(part for part in (tool.description, tool.instructions) if part)


def in_format(tool: Tool, format: ToolFormat) -> dict[str, Any]:
    named = {"name": tool.name, "description": description_for_model(tool)}
    match format:
        case "openai":
            return {"type": "function", "function": {**named, "parameters": tool.parameters}}
        case "anthropic":
            return {**named, "input_schema": tool.parameters}
        case "mcp":
            # MCP's structured output is always an object.
            is_object = tool.output_schema and tool.output_schema.get("type") == "object"
            output = {"outputSchema": tool.output_schema} if is_object else {}
            hints = {"idempotentHint": tool.idempotent}
            return {**named, "inputSchema": tool.parameters, **output, "annotations": hints}
    raise Refused("bad_request", "`format` must be openai, anthropic or mcp")
