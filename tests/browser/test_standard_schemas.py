"""Tools whose schemas come from zod or ArkType."""

import subprocess

import pytest

from tests.browser.programs import PACKAGE, find_node
from tests.browser.react_bundles import FOLDER, bundled
from tests.browser.tabs import Tab

ZOD = """z.object({
  n: z.number().default(7),
  id: z.string().refine(async (id) => id !== "0", "No such id").transform(Number),
})"""
ARKTYPE = "type({ n: 'number = 7', id: 'string.numeric.parse' })"


@pytest.fixture
async def tab(profile, backend, user):
    opened = await Tab.open(profile, backend, user, dynamicTools=True)
    await opened.page.add_script_tag(content=bundled("schemas.js"))
    return opened


async def register_echo(tab, name, fields):
    await tab.run(f"""(async () => {{
      app.device.register({{ name: "{name}", {fields} }}, (input) => input);
      await null;
      await app.device.grants();
    }})()""")


async def test_a_librarys_schema_is_declared_and_parses_the_arguments(tab, bridge, user):
    output = "outputSchema: z.object({ id: z.number() })"
    await register_echo(tab, "zod", f"parameters: {ZOD}, {output}")
    await register_echo(tab, "ark", f"inputSchema: {ARKTYPE}")
    await register_echo(tab, "converted", f"parameters: z.toJSONSchema({ZOD}, {{ io: 'input' }})")

    tools = {tool.name: tool for tool in await bridge.tools(user)}
    assert tools["zod"].output_schema["properties"] == {"id": {"type": "number"}}
    parsed = {"n": 7, "id": 12}
    for name, wanted in {"zod": parsed, "ark": parsed, "converted": {"id": "12"}}.items():
        assert tools[name].parameters["required"] == ["id"]
        assert (await bridge.call(name, {"id": "12"}, user_id=user)).output == wanted

    refused = await bridge.call("zod", {"id": "0"}, user_id=user)
    assert (refused.error.code, refused.error.message) == ("tool_error", "No such id")


async def test_a_schema_that_gives_no_json_schema_is_refused(tab):
    for schema, cause in (
        ("zod3.object({})", "without Standard JSON Schema"),
        ("{ type: 'object', '~standard': { validate() {} } }", "without Standard JSON Schema"),
        ("{ city: z.string() }", "shape with z.object"),
        ("{ city: type('string') }", "shape with z.object"),
        ("z.object({ day: z.date() })", "Date cannot be represented"),
    ):
        with pytest.raises(AssertionError, match=cause):
            await register_echo(tab, "bad", f"parameters: {schema}")


def test_handlers_get_their_types_from_the_schemas():
    command = [find_node(), PACKAGE / "node_modules/typescript/bin/tsc", "--project", FOLDER]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (checked.returncode, checked.stdout) == (0, "")
