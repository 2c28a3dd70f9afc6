"""The catalog reads as people save it, and a mistake names the file, the tool and the field."""

import json

import pytest
from mcp.types import ListToolsResult

from toolbridge import Consent, SetupError, Tool
from toolbridge.cli.catalog import load_catalog
from toolbridge.protocol.api import ToolList
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tool_formats import in_format

YAML = """\
# The kitchen's tools
tools:
  - name: set_light  # the one over the sink
    description: Slå på lyset 💡
    parameters:
      type: object
      properties:
        on: {enum: [on, off, no, 12:30, 2026-12-25, 007], maxLength: 1e3}
    idempotent: yes
    timeout: 1m30s
    instructions:
    consent: Switch the light?
"""
CHOICES = ["on", "off", "no", "12:30", "2026-12-25", "007"]
FIELDS = {
    "name": "set_light",
    "description": "Slå på lyset 💡",
    "parameters": {"type": "object", "properties": {"on": {"enum": CHOICES, "maxLength": 1000}}},
    "idempotent": True,
    "timeout": 90,
}
TOOL = Tool(**FIELDS, consent=Consent("Switch the light?"))
JSON = json.dumps({"tools": [{**FIELDS, "consent": {"message": "Switch the light?"}}]}, indent="\t")

REGISTRY = """\
apiVersion: v1
kind: Namespace
---
apiVersion: omnia.altairalabs.ai/v1alpha1
kind: ToolRegistry
metadata: {name: tools}
spec:
  handlers:
    - {name: weather, type: http, httpConfig: {endpoint: "http://weather"}}
    - name: location
      type: client
      timeout: 45s
      tool: {name: get_location, description: Where it is., inputSchema: {type: object}}
      clientConfig: {consentMessage: "Share it?", categories: [location]}
"""


@pytest.fixture
def load(tmp_path):
    def load(content, name="tools.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_catalog(tmp_path / name, Limits())

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "text"),
    [("a.yaml", YAML), ("a.JSON", JSON), ("a", JSON)],
    ids=["yaml", "json", "unnamed"],
)
def test_a_catalog_reads_alike_however_it_was_saved(load, name, text, newline, encoding):
    assert load(text.replace("\n", newline).encode(encoding), name) == (TOOL,)


SCHEMA = {"type": "object", "properties": {"due-date": {"type": "string"}}}
IN_CAPITALS = {"type": "OBJECT", "properties": {"due-date": {"type": "STRING"}}}
NAMED = {"name": "add", "description": "Adds."}
MCP_TOOL = {**NAMED, "title": "Add", "inputSchema": SCHEMA, "icons": [], "_meta": {"a": 1}}
FUNCTION = {**NAMED, "parameters": SCHEMA, "strict": False}
TOOL_FILES = {
    "mcp": {"tools": [{**MCP_TOOL, "annotations": {"readOnlyHint": True}}], "nextCursor": None},
    "json-rpc": {"jsonrpc": "2.0", "id": 1, "result": {"tools": [MCP_TOOL]}},
    "chat completions": [{"type": "function", "function": FUNCTION}],
    "responses": {"tools": [{"type": "function", **FUNCTION}]},
    "functions": {"functions": [FUNCTION]},
    "mcp's python sdk": ListToolsResult(tools=[MCP_TOOL]).model_dump(mode="json"),
    "a request": {"model": "a", "messages": [], "tools": [{"function": FUNCTION}], "top_p": 1},
    "one tool": {"type": "function", "function": FUNCTION},
    "bedrock": {"tools": [{"toolSpec": {**NAMED, "inputSchema": {"json": SCHEMA}}}]},
    "gemini": {"tools": [{"functionDeclarations": [{**NAMED, "parameters": IN_CAPITALS}]}]},
    "gemini's json schema": {"function_declarations": [{**NAMED, "parametersJsonSchema": SCHEMA}]},
    "anthropic": [{**NAMED, "input_schema": SCHEMA, "cache_control": {"type": "ephemeral"}}],
}


@pytest.mark.parametrize("name", ["tools.json", "tools.yaml"])
@pytest.mark.parametrize("kind", TOOL_FILES)
def test_a_providers_tool_file_is_a_catalog(load, kind, name):
    assert load(json.dumps(TOOL_FILES[kind], indent="\t"), name) == (
        Tool(**NAMED, parameters=SCHEMA),
    )


def test_our_fields_can_be_added_to_a_providers(load):
    text = "[{type: function, function: {name: a, parameters: {}, lease: 5}, consent: Sure?}]"
    assert load(text) == (Tool(name="a", lease=5, consent=Consent("Sure?")),)


@pytest.mark.parametrize("format", ["openai", "anthropic", "mcp"])
def test_each_export_is_a_catalog_that_exports_alike(load, format):
    tool = Tool(name="todo.add", parameters=SCHEMA, output_schema=SCHEMA, idempotent=True)
    exported = in_format(tool, format)
    [loaded] = load(json.dumps({"tools": [exported]}))
    assert in_format(loaded, format) == exported
    assert (loaded == tool) is (format == "mcp")


def test_our_own_listing_is_a_catalog(load):
    assert load(encode(ToolList([TOOL]))) == (TOOL,)


def test_json_may_have_comments_and_trailing_commas(load):
    text = '// ours\n{"tools": [ /* one */ {"name": "a", "description": "http://x/*,]#",},]}'
    assert load(text, "tools.json") == (Tool(name="a", description="http://x/*,]#"),)


def test_yaml_anchors_share_fields(load):
    text = "x-slow: &slow {timeout: 600, lease: 60}\ntools:\n- {<<: *slow, name: a, lease: 30}"
    assert load(text) == (Tool(name="a", timeout=600, lease=30),)


def test_an_omnia_registry_gives_its_client_handlers(load):
    assert load(REGISTRY) == (
        Tool(
            name="get_location",
            description="Where it is.",
            parameters={"type": "object"},
            timeout=45,
            consent=Consent("Share it?", ("location",)),
        ),
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tools: [{name: a, concent: Sure?}]", ["'a'", "`concent`", "Write `consent`"]),
        ("tools: [{name: a, inputSchma: {}}]", ["'a'", "Write `input_schema`"]),
        ("[{name: a, parameters: {type: object}, inputSchema: {}}]", ["'a'", "two that differ"]),
        ("[{type: function, function: {name: a, consnet: x}}]", ["'a'", "Write `consent`"]),
        ("[{type: function, function: {name: a}, consnet: x}]", ["'a'", "`consnet`"]),
        ("[{name: a, title: A, inputSchema: {}, idempotnet: true}]", ["'a'", "`idempotnet`"]),
        ("[{function: {name: a, mode: async}, mode: notify}]", ["`mode` is given twice"]),
        ("[{type: bash_20250124, name: bash}]", ["'bash'", "only a `function`"]),
        ("{tools: [], next_cursor: abc}", ["one page"]),
        ("{jsonrpc: '2.0', error: {code: 1}}", ["JSON-RPC request or error"]),
        ("{name: a, consnet: x}", ["'a'", "`consnet`"]),
        ("{model: a, tools: [{toolSpec: {name: a, consnet: x}}]}", ["'a'", "`consnet`"]),
        ("[{functionDeclarations: [{name: a}], consent: x}]", ["`consent`"]),
        ("[{name: a, parameters: {oneOf: [{}]}}]", ["'a'", "put the union in"]),
        ("{tools: [], nextCursor: abc}", ["one page"]),
        ("tools: [{name: a, consent: {mesage: x}}]", ["'a'", "`consent.mesage`"]),
        ("tools: [{name: a, consent: true}]", ["'a'", "`consent`"]),
        ("tools: [{name: a}, {name: a}]", ["'a'", "same `name`"]),
        ("tools: [{name: a}, {description: b}]", ["number 2", "`name`"]),
        ("tools: [{name: a b}]", ["'a b'", "`name`"]),
        ("tools: [{name: a, timeout: soon}]", ["'a'", "`timeout`"]),
        ("tools: [{name: a, timeout: 0}]", ["'a'", "`timeout`"]),
        ("tools: [{name: a, mode: later}]", ["'a'", "`mode`", "later"]),
        ("tools: [{name: a, parameters: {type: object, required: x}}]", ["'a'", "`parameters`"]),
        ("tools: [{name: a, parameters: &p {type: object, items: *p}}]", ["'a'", "itself"]),
        ("tools:\n- name: a\n  mode: async\n  name: b", ["line 4", "`name` is given twice"]),
        ("tools:\n\t- name: a", ["line 2"]),
        ("tools: [a]", ["number 1", "`name`"]),
        ("tool: []", ["Write `tools`"]),
        ("just words", ["`tools`"]),
        ("# nothing yet", ["`tools: []`"]),
        (b"tools: [{name: a, description: caf\xe9}]", ["UTF-8"]),
        (REGISTRY.replace("consentMessage", "consentMesage"), ["'location'", "consentMesage"]),
        (REGISTRY.replace("clientConfig", "clientconfig"), ["'location'", "`clientConfig`"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_mistake_names_its_place(load, text, words):
    with pytest.raises(SetupError) as raised:
        load(text)
    message = str(raised.value)
    assert [word for word in ["tools.yaml", *words] if word not in message] == [], message
    assert "\n" not in message


def test_broken_json_names_its_line(load):
    with pytest.raises(SetupError, match=r"tools\.json: line 3, column 1"):
        load('/* a\nb */ {"tools": [{"name": "a"}\n{"name": "b"}]}', "tools.json")
