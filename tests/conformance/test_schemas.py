"""What a schema takes, what is repaired so that it does, and what a costly schema can hold up."""

import asyncio
import json

import psutil
import pytest

from tests.conformance.support import (
    CITY,
    ending,
    final,
    outside_server,
    refused,
    tool_names,
    verdict,
)
from tests.support.waiting import soon

pytestmark = pytest.mark.parametrize("transport", ["websocket"])

DRAFTS = [
    "http://json-schema.org/draft-04/schema#",
    "http://json-schema.org/draft-07/schema#",
    "https://json-schema.org/draft/2019-09/schema",
    "https://json-schema.org/draft/2020-12/schema",
]


def record(*required, **properties):
    return {"type": "object", "properties": properties} | (
        {"required": required} if required else {}
    )


def problems(phone):
    return {each["name"]: each["message"] for each in phone.welcome["rejected"]}


async def test_a_schema_is_read_under_each_name_and_never_dropped(bridge, device, user):
    taken = [
        {"name": "anthropic", "input_schema": CITY, "output_schema": CITY},
        {"name": "mcp", "inputSchema": CITY, "outputSchema": CITY, "title": "Ignored"},
        {"name": "twice", "inputSchema": CITY, "parameters": CITY, "outputSchema": CITY},
    ]
    lost = [
        {"name": "inputSchema", "inputSchema": CITY, "parameters": record()},
        {"name": "paramters", "paramters": CITY},
        {"name": "outputschema", "parameters": CITY, "outputschema": CITY},
    ]
    phone = await device("phone", taken + lost)
    assert [(t.parameters, t.output_schema) for t in await bridge.tools(user)] == [(CITY, CITY)] * 3
    assert [name for name, why in problems(phone).items() if f"`{name}`" in why] == [
        tool["name"] for tool in lost
    ]


@pytest.mark.parametrize("draft", DRAFTS)
async def test_format_is_not_checked_under_any_draft(bridge, submit, device, draft):
    schema = {"$schema": draft, **record(at={"type": "string", "format": "date-time"})}
    phone = await device("phone", [{"name": "book", "parameters": schema, "output_schema": schema}])
    call = await submit("book", {"at": "2027-03-04T09:30:00"})
    await phone.answer(call.id, output=call.arguments)
    assert (await final(bridge, call)).state == "completed"
    with refused("invalid_arguments", "`at`"):
        await submit("book", {"at": 5})


async def test_a_draft_7_tuple_needs_no_schema_keyword(submit, device):
    pair = {"type": "array", "items": [{"type": "number"}, {"type": "string"}]}
    await device("phone", [{"name": "put", "parameters": record(pair=pair)}])
    await submit("put", {"pair": [1, "a"]})
    with refused("invalid_arguments", "`pair.1`"):
        await submit("put", {"pair": [1, 2]})


async def test_a_misspelt_consent_keeps_its_tool_from_running_unasked(bridge, device, user):
    asks = {"message": "Sure?"}
    tools = [{"name": field, field: asks} for field in ("consnet", "Consent", "content", "other")]
    tools += [{"name": "asking", "needsApproval": True}, {"name": "plain", "needsApproval": False}]
    phone = await device("phone", tools)
    assert [n for n, why in problems(phone).items() if "Write `consent`" in why] == [
        "consnet",
        "Consent",
        "asking",
    ]
    assert await tool_names(bridge, user) == ["content", "other", "plain"]


# A property's schema as libraries write it, a value that it takes, and one that it refuses.
VARIANTS = [
    ({"type": "number", "minimum": 0, "exclusiveMinimum": True}, 1, 0),
    ({"type": "number", "maximum": 0, "exclusiveMaximum": False}, 0, 1),
    ({"type": "string", "nullable": True}, None, 1),
    ({"pattern": r"^[\w-\.]+@[+-\d]$"}, "a-.b@-", "a@,"),
    ({"pattern": r"^{[^]}\<\p{L}{2}\Z"}, "{\n}<øl", "{\n}<ø1"),
    ({"pattern": r"^[\\w-z]$"}, "x", "-"),
]


async def test_what_schema_libraries_write_is_checked_as_they_mean_it(submit, device):
    schemas = [record("a", a=schema) for schema, _, _ in VARIANTS]
    await device("phone", [{"name": f"t{n}", "parameters": s} for n, s in enumerate(schemas)])
    for number, (_, taken, wrong) in enumerate(VARIANTS):
        assert (await submit(f"t{number}", {"a": taken})).arguments == {"a": taken}
        with refused("invalid_arguments", "`a`"):
            await submit(f"t{number}", {"a": wrong})


async def test_a_root_may_be_a_reference_to_an_object(bridge, submit, device, user):
    node = record("name", name={"type": "string"}, next={"$ref": "#/definitions/node"})
    named = {"$schema": DRAFTS[1], "$ref": "#/definitions/node", "definitions": {"node": node}}
    await device("phone", [{"name": "link", "parameters": named, "output_schema": named}])
    [listed] = await bridge.tools(user, format="mcp")
    assert listed["inputSchema"]["required"] == listed["outputSchema"]["required"] == ["name"]
    await submit("link", {"name": "a", "next": {"name": "b"}})
    with refused("invalid_arguments", "`next.name`"):
        await submit("link", {"name": "a", "next": {"name": 1}})


async def test_a_mistake_within_a_union_is_named(submit, device):
    shapes = [record(kind={"const": kind}, **{kind: WHOLE}) for kind in ("side", "radius")]
    optional = {"anyOf": [{"oneOf": shapes}, {"type": "null"}]}
    await device("phone", [{"name": "draw", "parameters": record(shape=optional)}])
    with refused("invalid_arguments", "`shape.radius`"):
        await submit("draw", {"shape": {"kind": "radius", "radius": "wide"}})
    with refused("invalid_arguments", "`shape`"):
        await submit("draw", {"shape": {"kind": "star"}})


TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
NULLABLE = {"type": ["string", "null"]}
TRIP = record(
    "stops",
    stops={"type": "array", "items": TEXT},
    limit=WHOLE,
    note=TEXT,
    label=NULLABLE,
    via={"anyOf": [{"$ref": "#/$defs/leg"}, {"type": "null"}]},
    legs={"type": "array", "items": {"$ref": "#/$defs/leg"}},
    env={"type": "object", "additionalProperties": TEXT},
    fare={"oneOf": [record("code", code=TEXT, seat=TEXT), record("age", age=WHOLE, seat=NULLABLE)]},
) | {"$defs": {"leg": record("to", to=TEXT, minutes=WHOLE)}, "additionalProperties": False}
REPAIRED = [
    ({"stops": '["Bergen", "Voss"]'}, {"stops": ["Bergen", "Voss"]}),
    ({"limit": None, "label": None, "note": "[1]"}, {"label": None, "note": "[1]"}),
    ({"via": ' {"to": "Voss", "minutes": null} '}, {"via": {"to": "Voss"}}),
    ({"via": {"to": "Voss", "minutes": None}}, {"via": {"to": "Voss"}}),
    ({"legs": json.dumps(['{"to": "Voss"}'])}, {"legs": [{"to": "Voss"}]}),
    ({"fare": {"age": 7, "seat": None}, "limit": None}, {"fare": {"age": 7, "seat": None}}),
]
NOT_REPAIRED = [
    {"stops": None},
    {"stops": "Bergen"},
    {"stops": "[1]"},
    {"stops": '["Bergen"'},
    {"stops": ["Bergen", None]},
    {"stops": "[]", "limit": "5"},
    {"env": {"HOME": None}},
    {"unknown": None},
]


async def test_two_slips_are_repaired_and_nothing_else(bridge, submit, device):
    phone = await device("phone", [{"name": "trip", "parameters": TRIP}])
    for sent, repaired in REPAIRED:
        call = await submit("trip", {"stops": [], **sent})
        seen = [call.arguments, (await bridge.get(call.id)).arguments]
        seen.append((await phone.call(call.id, "queued"))["arguments"])
        assert seen == [{"stops": [], **repaired}] * 3
    for sent in NOT_REPAIRED:
        with refused("invalid_arguments"):
            await submit("trip", {"stops": [], **sent})


async def test_a_repair_rounds_no_number_and_keeps_to_the_limits(submit, device):
    await device("phone", [{"name": "put", "parameters": record(list={"type": "array"})}])
    call = await submit("put", '{"list": "[0.10000000000000000001]", "n": 1.10}')
    assert bytes(call.raw_arguments) == b'{"list":[0.10000000000000000001],"n":1.10}'
    with refused("too_large", "nests"):
        await submit("put", {"list": "[" * 70 + "]" * 70})


async def test_a_key_finds_its_repaired_call_with_or_without_the_tool(submit, device):
    phone = await device("phone", [{"name": "trip", "parameters": TRIP}])
    slip = {"stops": '["Voss"]', "limit": None}
    call = await submit("trip", slip, idempotency_key="k")
    for _ in ("with", "without"):
        for arguments in (slip, call.arguments):
            assert (await submit("trip", arguments, idempotency_key="k")).id == call.id
        with refused("key_reused"):
            await submit("trip", {"stops": '["Oslo"]'}, idempotency_key="k")
        await phone.ask("tools", tools=[])


async def test_an_output_is_never_repaired(bridge, submit, device):
    phone = await device("phone", [{"name": "trip", "output_schema": TRIP}])
    call = await submit("trip")
    await phone.answer(call.id, output={"stops": "[]"})
    assert ending(await final(bridge, call)) == ("failed", "invalid_output")


async def test_no_reference_is_fetched(device, tmp_path):
    requests = []
    (tmp_path / "schema.json").write_text("{}")
    with outside_server(lambda headers, _: requests.append(headers) or (200, b"{}")) as url:
        schemas = {
            "reference": record(a={"$ref": url}),
            "relative": {"$id": url, **record(a={"$ref": "other.json"})},
            "dynamic": record(a={"$dynamicRef": f"{url}#a"}),
            "draft": {"$schema": url, **record()},
            "file": record(a={"$ref": (tmp_path / "schema.json").as_uri()}),
        }
        tools = [{"name": name, "parameters": schema} for name, schema in schemas.items()]
        assert list(problems(await device("phone", tools))) == list(schemas)
    assert requests == []


def doubling(levels):
    ways = {f"d{n}": {"anyOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(levels)}
    return record(a={"$ref": "#/$defs/d0"}) | {"$defs": {**ways, f"d{levels}": TEXT}}


COSTLY = {
    "references": (doubling(60), 1),
    "repeats": (record(a={"pattern": "(a{100}){100}b"}), "a" * 200_000),
    "lookahead": (record(a={"pattern": "(?=.*x)y"}), "a" * 200_000),
    "enum": (record(a={"items": {"enum": [[n] for n in range(3000)]}}), [[2999]] * 35_000),
}


@pytest.mark.parametrize("kind", COSTLY)
async def test_a_costly_check_is_given_up(bridge, submit, device, kind):
    schema, value = COSTLY[kind]
    await device("phone", [{"name": "slow", "parameters": schema}])
    with refused("invalid_arguments", "takes too long"):
        await submit("slow", {"a": value})
    assert (await submit("slow", {})).state == "queued"


async def test_another_users_calls_pass_costly_checks_of_outputs(
    backend, bridge, submit, device, user
):
    schema, value = COSTLY["lookahead"]
    tree = record(branches={"type": "array", "items": {"$ref": "#"}})  # checked in a process too
    phone = await device("phone", [{"name": "slow", "output_schema": schema}])
    await device("phone", [{"name": "grow", "parameters": tree}], user_id=f"{user}-2")
    calls = [await submit("slow") for _ in range(3)]

    async def answer(call):
        result = {
            "call_id": call.id,
            "claim_id": await phone.claim(call.id),
            "output": {"a": value},
        }
        while verdict(await phone.ask("result", **result)) == "rate_limited":
            pass

    answers = [asyncio.create_task(answer(call)) for call in calls]
    await soon(asyncio.wait(answers, return_when=asyncio.FIRST_COMPLETED))

    await submit("grow", {"branches": [{"branches": []}]}, user_id=f"{user}-2")
    assert not all(answer.done() for answer in answers)
    assert len(psutil.Process(backend.popen.pid).children()) <= 2
    await asyncio.gather(*answers)
    assert {ending(await final(bridge, call)) for call in calls} == {("failed", "invalid_output")}


async def test_a_schema_that_is_costly_to_compile_is_not_taken(bridge, device, user):
    slow = record(**{f"p{n}": {"pattern": "(?i)" + r"\p{Any}" * 20 + str(n)} for n in range(150)})
    email = record(to={"pattern": r"^(?!\.)[a-z.]+@[a-z]+$"})
    tools = [{"name": "slow", "parameters": slow}, {"name": "mail", "parameters": email}]
    assert "takes too long" in problems(await device("phone", tools))["slow"]
    assert await tool_names(bridge, user) == ["mail"]
