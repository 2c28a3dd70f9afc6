"""A tool's definition in the forms that model providers take."""

from typing import Any

from toolbridge.protocol import provider_schemas as fit
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.schema_variants import with_root_in_place
from toolbridge.protocol.tool_names import alias_of
from toolbridge.protocol.tools import Tool, ToolFormat


def parameters_for_model(tool: Tool) -> dict[str, Any]:
    """For an adapter, which cannot know the provider: a schema that each of them takes."""
    return fit.for_openai(fit.for_anthropic(tool.parameters))


def description_for_model(tool: Tool) -> str:
    """Goes with `parameters_for_model`. Some providers show a model only named properties."""
    unnamed = fit.names_refused_by_anthropic(tool.parameters)
    more = encode({name: tool.parameters["properties"][name] for name in unnamed}).decode()
    return _described(tool, f"It also takes these properties: {more}" if unnamed else None)


def in_format(tool: Tool, format: ToolFormat) -> dict[str, Any]:
    named = {"name": alias_of(tool.name), "description": _described(tool)}
    match format:
        case "openai":
            parameters = fit.for_openai(tool.parameters)
            return {"type": "function", "function": {**named, "parameters": parameters}}
        case "anthropic":
            return {**named, "input_schema": fit.for_anthropic(tool.parameters)}
        case "mcp":
            listed = {**named, "name": tool.name, "inputSchema": fit.for_mcp(tool.parameters)}
            # MCP's structured output is always an object.
            if (output := with_root_in_place(tool.output_schema or {})).get("type") == "object":
                listed["outputSchema"] = fit.for_mcp_output(output)
            return {**listed, "annotations": {"idempotentHint": tool.idempotent}}
    raise Refused("bad_request", "`format` must be openai, anthropic or mcp")


def _described(tool: Tool, note: str | None = None) -> str:
    """Providers have one field for the description and the instructions."""
    return "\n\n".join(part for part in (tool.description, tool.instructions, note) if part)
