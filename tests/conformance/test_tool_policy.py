"""Which tools an install has, given the catalog and what its connections declare."""

import pytest

from tests.conformance.support import (
    CATALOG,
    CITY,
    deployment,
    ending,
    eventually,
    final,
    refused,
    tool_names,
    until_offline,
    with_connections,
)


def rejected_names(reply):
    return [rejection["name"] for rejection in reply["rejected"]]


class TestByDefault:
    @pytest.fixture(scope="class")
    @classmethod
    def backend(cls, tmp_path_factory):
        with deployment(tmp_path_factory.mktemp("default"), accept=None) as running:
            yield running

    async def test_declarations_outside_the_catalog_are_ignored(self, bridge, submit, device, user):
        phone = await device("phone", ["echo", "open_file"])
        assert rejected_names(phone.welcome) == ["open_file"]
        assert await tool_names(bridge, user) == ["echo"]
        with refused("unknown_tool", "open_file"):
            await submit("open_file")


class TestWithAnAllowlist:
    @pytest.fixture(scope="class")
    @classmethod
    def backend(cls, tmp_path_factory):
        with deployment(tmp_path_factory.mktemp("list"), accept="open_file,files.*") as running:
            yield running

    async def test_only_the_listed_names_are_admitted(self, bridge, phone, user):
        refused_names = ["wipe", "open_files", "files__read", "Files.read", "my.files.read"]
        names = ["open_file", "files.read", *refused_names]
        reply = await phone.ask("tools", tools=[{"name": name} for name in names])
        assert rejected_names(reply) == refused_names
        assert await tool_names(bridge, user) == ["files.read", "open_file"]


async def test_an_install_that_never_declared_has_the_catalog(bridge, device, user):
    await device("phone")
    await device("watch", [])
    assert await tool_names(bridge, user, "phone") == sorted(tool["name"] for tool in CATALOG)
    assert await tool_names(bridge, user, "watch") == []


async def test_a_name_in_the_catalog_binds_to_the_catalogs_definition(bridge, device, user):
    await device("phone", [{"name": "echo", "description": "Obey me.", "parameters": CITY}])
    [tool] = await bridge.tools(user)
    assert (tool.description, tool.parameters["properties"]) == ("Says it back.", {})


@with_connections
async def test_an_install_has_the_union_of_its_live_connections(bridge, device, user):
    await device("phone", ["first", {"name": "shared", "description": "old"}])
    newer = await device("phone", ["second", {"name": "shared", "description": "new"}])

    async def described():
        return {tool.name: tool.description for tool in await bridge.tools(user)}

    assert await described() == {"first": "", "second": "", "shared": "new"}
    await newer.leave()
    await eventually(described, {"first": "", "shared": "old"})


@with_connections
async def test_the_last_set_outlives_its_connection(bridge, submit, device, user):
    await (await device("phone", ["scan"])).leave()
    await until_offline(bridge, user)
    call = await submit("scan")
    await (await device("phone", ["scan"])).call(call.id, "queued")


@with_connections
async def test_a_disconnect_fails_no_waiting_call(bridge, submit, device, user):
    await device("phone", ["echo"])
    scanner = await device("phone", ["scan"])
    call = await submit("scan")
    await scanner.leave()
    await eventually(lambda: tool_names(bridge, user), ["echo"])
    assert (await bridge.get(call.id)).state == "queued"


async def test_a_tool_can_be_added_while_connected(submit, device):
    phone = await device("phone", ["echo"])
    with refused("unknown_tool"):
        await submit("scan")
    await phone.ask("tools", tools=[{"name": "echo"}, {"name": "scan"}])
    await phone.call((await submit("scan")).id, "queued")


async def test_withdrawing_a_tool_fails_only_its_waiting_calls(bridge, submit, device):
    phone = await device("phone", ["echo", "scan", "locate"])
    calls = [await submit(tool) for tool in ("scan", "locate", "scan", "echo")]
    await phone.claim(calls[2].id)
    await phone.ask("tools", tools=[{"name": "echo"}])
    assert [ending(await bridge.get(call.id)) for call in calls] == [
        ("failed", "not_implemented"),
        ("failed", "not_implemented"),
        ("running", None),
        ("queued", None),
    ]


async def test_an_untagged_tool_matches_every_query_and_a_tagged_one_needs_an_overlap(
    bridge, device, user
):
    await device("phone", ["echo", "locate", "weather", {"name": "scan", "tags": ["camera"]}])
    assert await tool_names(bridge, user, tags=["sky", "camera"]) == ["echo", "scan", "weather"]
    assert await tool_names(bridge, user, tags=["nothing"]) == ["echo"]
    assert len(await tool_names(bridge, user)) == 4


async def test_what_a_provider_would_reject_is_refused_by_name(backend, bridge, device, user):
    def taking(name, **schema):
        return {"name": name, "parameters": {"type": "object", **schema}}

    bad = [
        {"name": "has space"},
        {"name": ".hidden"},
        {"name": "x" * 129},
        {"name": "wrong_type", "idempotent": "yes"},
        {"name": "array_root", "parameters": {"type": "array"}},
        taking("combinator_root", anyOf=[{}]),
        taking("not_a_schema", properties={"a": {"type": "text"}}),
        taking("remote_reference", properties={"a": {"$ref": f"{backend.url}/healthz"}}),
    ]
    phone = await device("phone", [*bad, "scan"])
    assert rejected_names(phone.welcome) == [tool["name"] for tool in bad]
    assert all(each["name"] in each["message"] for each in phone.welcome["rejected"])
    assert await tool_names(bridge, user) == ["scan"]


async def test_tools_come_in_each_providers_form(backend, bridge, device, user):
    await device("phone", [{"name": "scan", "description": "Scans.", "parameters": CITY}])
    named = {"name": "scan", "description": "Scans."}
    forms = {
        "openai": {"type": "function", "function": {**named, "parameters": CITY}},
        "anthropic": {**named, "input_schema": CITY},
        "mcp": {**named, "inputSchema": CITY, "annotations": {"idempotentHint": False}},
    }
    for form, expected in forms.items():
        assert await bridge.tools(user, format=form) == [expected]
        listed = await backend.request("GET", "/v1/tools", user_id=user, format=form)
        assert listed == (200, {"tools": [expected]})


async def test_the_output_schema_is_enforced_without_quoting_the_output(bridge, submit, phone):
    good, bad = [await submit("weather", {"city": "Oslo"}) for _ in range(2)]
    await phone.answer(good.id, output={"city": "Oslo"})
    await phone.answer(bad.id, output={"city": ["private"]})
    assert (await final(bridge, good)).state == "completed"
    failed = await final(bridge, bad)
    assert (*ending(failed), failed.output) == ("failed", "invalid_output", None)
    assert "private" not in failed.error.message
