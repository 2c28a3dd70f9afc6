"""What the SDK is given arrives as it is or not at all, and a bad value costs only its own call."""

import pytest

from tests.browser.tabs import Tab

ARRIVES_AS = {
    "undefined": None,
    "({ a: undefined, b: '🥪', c: 2n ** 70n })": {"b": "🥪", "c": 2**70},
    "[new Date(0), new URL('https://a.example')]": [
        "1970-01-01T00:00:00.000Z",
        "https://a.example/",
    ],
    "[{}, Object.create(null), new (class { a = 1 })()]": [{}, {}, {"a": 1}],
}
NOT_JSON = [
    *("'Lunch 🥪'.slice(0, 7)", "({ ['🥪'[1]]: 1 })", "NaN", "[-Infinity]", "new Number(NaN)"),
    *("[undefined]", "Array(1)", "Symbol()", "({ a: Symbol() })", "({ a() {} })", "new Date(NaN)"),
    *("new Map([[1, 2]])", "new Set([1])", "new WeakMap()", "[1].values()", "[function* () {}()]"),
    *("new Uint8Array(1)", "new ArrayBuffer(1)", "[1, new Blob()]", "new Headers({ a: 'b' })"),
    *("/a/", "Object.assign(Error('a'), { b: 1 })", "[Promise.resolve(1)]", "document.body"),
    "new (class { #a = 1; get a() { return this.#a } })()",
    "({ toJSON() { throw null } })",
    "new app.sdk.ToolResult(1, { attachments: [{ mimeType: 'a/b', data: new ArrayBuffer(1) }] })",
    "new app.sdk.ToolResult(1, { attachments: [{ mimeType: '🥪'[0], data: new Uint8Array(1) }] })",
]
THROWN = {
    "Error('fetch failed', { cause: Error('ECONNREFUSED') })": "fetch failed: ECONNREFUSED",
    "Error('Not saved: full', { cause: Error('full') })": "Not saved: full",
    "AggregateError([Error('a'), Error('a'), Error('b')])": "a; b",
    "new DOMException('', 'NotAllowedError')": "NotAllowedError",
    "new (document.body.appendChild(document.createElement('iframe'))"
    ".contentWindow.TypeError)('In a frame')": "In a frame",
    "({ message: 'private' })": "The tool failed.",
    "Error('No.', { cause: { private: 1 } })": "No.",
}


@pytest.fixture
async def tab(profile, backend, user):
    return await Tab.open(profile, backend, user, dynamicTools=True)


async def test_an_output_arrives_as_it_is_or_not_at_all(tab, bridge, user):
    async def outcome_of(body):
        await tab.run(f"void app.device.register('echo', () => {{ {body} }})")
        call = await bridge.call("echo", user_id=user)
        return call.error or call.output

    for value in NOT_JSON:
        assert getattr(await outcome_of(f"return {value}"), "code", None) == "invalid_output", value
    for value, output in ARRIVES_AS.items():
        assert await outcome_of(f"return {value}") == output
    for error, message in THROWN.items():
        assert (await outcome_of(f"throw {error}")).message == message
    assert await tab.run("app.tokens") == 1


async def test_a_schema_is_declared_from_any_of_its_names_and_never_dropped(tab, bridge, user):
    schema = {"type": "object", "properties": {"due-date": {"type": "string"}}}
    await tab.run(f"""(async (schema) => {{
      app.device.register({{ name: "a.mcp", inputSchema: schema, outputSchema: schema }}, () => 1);
      app.device.register({{ name: "a.claude", input_schema: schema, run() {{}} }}, () => 1);
      await null;
      await app.device.grants();
    }})({schema})""")
    tools = [tool for tool in await bridge.tools(user) if tool.name.startswith("a.")]
    assert [(t.parameters, t.output_schema) for t in tools] == [(schema, None), (schema, schema)]

    for fields, cause in (
        ("inputSchema: { type: 'object' }, parameters: {}", "one JSON Schema"),
        ("inputSchema: new (class { type = 'object'; parse() {} })()", "Convert a zod"),
        ("inputSchema: { city: new (class { parse() {} })() }", "Convert a zod"),
        ("parameters: { type: 'object', maxProperties: Infinity }", "Infinity"),
        ("description: '🥪'[0]", "surrogate"),
    ):
        with pytest.raises(AssertionError, match=cause):
            await tab.run(f"app.device.register({{ name: 'bad', {fields} }}, () => 1)")
