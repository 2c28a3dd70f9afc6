"""The documents in schemas/ are current and valid, and so are their examples."""

import json
import re

import jsonschema
import msgspec
import pytest
from openapi_spec_validator import validate as validate_openapi

from schemas.generator import documents
from schemas.generator.shapes import FOLDER, examples, wire_shapes
from tests.browser.programs import find_node
from tests.support.devices import socket_device
from tests.support.processes import ROOT
from toolbridge.gateway.app import ENDPOINTS

ASYNCAPI_SPEC = (
    ROOT / "services/browser/node_modules/@asyncapi/specs/schemas/3.0.0-without-$id.json"
)


def load(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def check_shape(value, name):
    jsonschema.validate(value, {**load("toolbridge.schema.json"), "$ref": f"#/$defs/{name}"})


def references_in(part):
    if isinstance(part, dict) and isinstance(part.get("$ref"), str):
        yield part["$ref"]
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from references_in(inner)


def test_the_documents_are_current():
    stale = [
        name for name, text in documents().items() if (FOLDER / name).read_text("utf-8") != text
    ]
    assert not stale, "Run `uv run python -m schemas.generator`."


def test_the_json_schema_is_valid():
    jsonschema.Draft202012Validator.check_schema(load("toolbridge.schema.json"))


def test_the_openapi_document_is_valid_and_has_every_api_route():
    document = load("openapi.json")
    validate_openapi(document)
    documented = {(method, path) for path, item in document["paths"].items() for method in item}
    served = {(each.method.lower(), re.sub(r":\w+}", "}", each.path)) for each in ENDPOINTS}
    assert {route for route in served if route[1].startswith("/v1/")} <= documented


def test_the_asyncapi_document_keeps_to_the_published_specification():
    find_node()  # skips, except in CI, until `npm ci` has brought the specification
    jsonschema.Draft7Validator(json.loads(ASYNCAPI_SPEC.read_bytes())).validate(
        load("asyncapi.json")
    )


@pytest.mark.parametrize("name", ["toolbridge.schema.json", "openapi.json", "asyncapi.json"])
def test_every_reference_leads_somewhere(name):
    document = load(name)
    references = set(references_in(document))
    assert references
    for reference in references:
        part = document
        for key in reference.removeprefix("#/").split("/"):
            assert key in part, reference
            part = part[key]


def test_every_frame_and_event_has_an_example():
    messages = load("asyncapi.json")["components"]["messages"]
    assert [name for name, message in messages.items() if not message["examples"]] == []


def test_examples_fit_their_schemas_and_decode():
    schema, shapes = load("toolbridge.schema.json"), wire_shapes()
    for name, listed in examples().items():
        validator = jsonschema.Draft202012Validator({**schema, "$ref": f"#/$defs/{name}"})
        for example in listed:
            validator.validate(example)
            decoded = msgspec.json.decode(json.dumps(example), type=shapes[name])
            fields = {each.encode_name for each in msgspec.structs.fields(decoded)}
            assert example.keys() <= fields | {"type"}, name


def test_the_schema_refuses_what_the_backend_refuses():
    with pytest.raises(jsonschema.ValidationError):
        check_shape({"user_id": "mia", "tool": "ping", "instal_id": "phone"}, "CallRequest")


async def test_what_a_real_backend_sends_fits_the_schema(backend, user):
    async with socket_device(backend, user, "phone", ["ping"]) as device:
        _, made = await backend.request("POST", "/v1/calls", {"user_id": user, "tool": "ping"})
        frame = await device.frame(lambda frame: frame["type"] == "call")
        reply = await device.answer(made["id"], output=[1, {"a": None}])
    _, finished = await backend.request("GET", f"/v1/calls/{made['id']}")
    _, refusal = await backend.request("POST", "/v1/calls", {"user_id": user, "tool": "pong"})
    for sent in (device.welcome, frame, reply):
        check_shape(sent, "BackendFrame")
    check_shape(finished, "Call")
    check_shape(refusal, "ErrorBody")
