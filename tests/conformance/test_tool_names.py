"""A tool may have any name that MCP allows. Whoever takes fewer gets an alias, and may call it."""

from hashlib import sha256

import pytest

from tests.conformance.support import refused, tool_names, with_connections

LONG = "crm." + "x" * 70


def digest(name):
    return sha256(name.encode()).hexdigest()[:8]


ALIASES = {
    "3d.view": "_3d__view",
    LONG: f"crm__{'x' * 50}_{digest(LONG)}",
    "files.read": "files__read",
    "plain-name": "plain-name",
}


async def exported_names(bridge, user, **filters):
    return [tool["name"] for tool in await bridge.tools(user, format="anthropic", **filters)]


@with_connections
async def test_providers_and_level_1_get_aliases_and_others_real_names(
    backend, bridge, device, user
):
    await device("phone", list(ALIASES))
    aliases = list(ALIASES.values())
    assert await tool_names(bridge, user) == list(ALIASES)
    assert [tool["name"] for tool in await bridge.tools(user, format="mcp")] == list(ALIASES)
    assert await exported_names(bridge, user) == aliases
    _, openai = await backend.request("GET", "/v1/tools", user_id=user, format="openai")
    assert [tool["function"]["name"] for tool in openai["tools"]] == aliases
    _, level_1 = await backend.request("GET", "/v1/tools", user_id=user)
    assert [tool["name"] for tool in level_1["tools"]] == aliases


@pytest.mark.parametrize("install_id", ["phone", None])
async def test_a_call_by_alias_is_the_call_by_name(submit, device, install_id):
    phone = await device("phone", list(ALIASES))
    for name, alias in ALIASES.items():
        call = await submit(alias, idempotency_key=name, install_id=install_id)
        assert call.tool == (await phone.call(call.id, "queued"))["tool"] == name
        for again in (name, alias):
            assert (await submit(again, idempotency_key=name, install_id=install_id)).id == call.id


@with_connections
async def test_a_repeat_by_alias_finds_its_call_after_the_tool_has_gone(submit, device):
    phone = await device("phone", ["files.read"])
    call = await submit("files__read", idempotency_key="k")
    await phone.ask("tools", tools=[])
    for _ in ("cached", "not cached"):
        assert (await submit("files__read", idempotency_key="k")).id == call.id


@with_connections
async def test_a_real_name_wins_and_the_other_tool_gets_another_alias(bridge, submit, device, user):
    phone = await device("phone", ["a.b"])
    assert (await submit("a__b")).tool == "a.b"
    await phone.ask("tools", tools=[{"name": "a.b"}, {"name": "a__b", "tags": ["other"]}])
    assert (await submit("a__b")).tool == "a__b"
    second = f"a__b_{digest('a.b')}"
    assert await exported_names(bridge, user) == [second, "a__b"]
    assert await exported_names(bridge, user, tags=["some"]) == [second]
    assert (await submit(second)).tool == "a.b"


@with_connections
async def test_an_alias_that_could_mean_two_tools_calls_neither(bridge, submit, device, user):
    await device("phone", ["a.b__c", "a__b.c"])
    with refused("unknown_tool", "a.b__c, a__b.c"):
        await submit("a__b__c")
    called = [(await submit(alias)).tool for alias in await exported_names(bridge, user)]
    assert called == ["a.b__c", "a__b.c"]


async def test_a_property_may_have_any_name(submit, device):
    properties = {name: {"type": "integer"} for name in ("due-date", "$top", "größe", "a b")}
    await device(
        "phone", [{"name": "plan", "parameters": {"type": "object", "properties": properties}}]
    )
    assert (await submit("plan", dict.fromkeys(properties, 1))).state == "queued"
    with refused("invalid_arguments", "due-date"):
        await submit("plan", {"due-date": "soon"})
