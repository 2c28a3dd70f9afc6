"""Finds the tools in a file that was saved from an MCP server or written for a model provider."""

from typing import Any

from toolbridge.cli.documents import Unreadable, check_fields
from toolbridge.protocol.schema_walk import Rewritten, Schema, rewritten

# What their tools may have that means nothing here.
_OPENAI_FIELDS = ("type", "strict", "defer_loading")
_ANTHROPIC_FIELDS = ("cache_control", "input_examples", "allowed_callers", "eager_input_streaming")
_MCP_FIELDS = ("title", "annotations", "icons", "execution", "_meta", "meta")
FOREIGN_FIELDS = (*_OPENAI_FIELDS, *_ANTHROPIC_FIELDS, *_MCP_FIELDS)
# MCP's Python SDK dumps its own names unless it is asked for the protocol's.
_BESIDE_A_LIST = (
    *("nextCursor", "_meta", "resultType", "ttlMs", "cacheScope"),
    *("next_cursor", "meta", "result_type", "ttl_ms", "cache_scope"),
    *("tool_choice", "toolChoice"),
)
_GEMINI_LISTS = ("functionDeclarations", "function_declarations")
_GEMINI_SCHEMAS = {
    "parametersJsonSchema": "inputSchema",
    "parameters_json_schema": "input_schema",
    "responseJsonSchema": "outputSchema",
    "response_json_schema": "outputSchema",
    "response": "output_schema",
}


def listed_in(document: Any) -> list[Any]:
    if isinstance(document, list):
        return [tool for entry in document for tool in _gemini_tools(entry) or [entry]]
    if not isinstance(document, dict):
        raise Unreadable("it must be a list of tools, or an object with that list under `tools`")
    if "jsonrpc" in document:
        if "result" not in document:
            raise Unreadable("it is a JSON-RPC request or error. Save the answer to `tools/list`")
        return listed_in(document["result"])
    key = "functions" if "functions" in document and "tools" not in document else "tools"
    if key not in document and document.keys() & {"name", "function", *_GEMINI_LISTS}:
        return listed_in([document])
    if "model" not in document:  # a whole request to a provider has any number of other fields
        # `x-` fields are room for YAML anchors.
        fields = [name for name in document if not name.startswith(("x-", "$"))]
        check_fields(fields, [key], also=_BESIDE_A_LIST)
    if document.get("nextCursor") or document.get("next_cursor"):
        raise Unreadable("it is one page of a longer list. Add the others, and remove `nextCursor`")
    if key not in document or not isinstance(document[key], list | None):
        raise Unreadable(f"`{key}` must be a list")
    return listed_in(document[key] or [])


def unwrapped(entry: Any) -> Any:
    """OpenAI wraps a definition in `function`, and Bedrock in `toolSpec`. Ours may be beside it."""
    if not isinstance(entry, dict):
        return entry
    if entry.get("type") not in (None, "function", "custom") or "custom" in entry:
        raise Unreadable(f"its `type` is {entry.get('type')!r}. A device can run only a `function`")
    key = "toolSpec" if "toolSpec" in entry else "function"
    if not isinstance(inner := entry.get(key), dict):
        return entry
    if twice := inner.keys() & entry.keys():
        raise Unreadable(f"`{min(twice)}` is given twice, within `{key}` and beside it")
    match key, inner.get("inputSchema"):
        case "toolSpec", {"json": schema}:
            inner = {**inner, "inputSchema": schema}
    return {name: value for name, value in (entry | inner).items() if name != key}


def _gemini_tools(entry: Any) -> list[Any]:
    for key in _GEMINI_LISTS:
        if isinstance(entry, dict) and isinstance(entry.get(key), list):
            check_fields(entry, [key])
            return [_from_gemini(each) if isinstance(each, dict) else each for each in entry[key]]
    return []


def _from_gemini(declaration: dict[str, Any]) -> dict[str, Any]:
    fields = {}
    for name, value in declaration.items():
        is_gemini_schema = name in ("parameters", "response") and isinstance(value, dict)
        fields[_GEMINI_SCHEMAS.get(name, name)] = (
            rewritten(value, _with_lower_case_type) if is_gemini_schema else value
        )
    return fields


def _with_lower_case_type(schema: Schema) -> Rewritten:
    kind = schema.get("type")
    return ({**schema, "type": kind.lower()} if isinstance(kind, str) else schema), {}
