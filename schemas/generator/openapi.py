"""The HTTP API, from the endpoints that a backend serves."""

import re
from collections import defaultdict
from importlib.metadata import version
from typing import Any

from starlette.responses import Response

from schemas.generator.shapes import COMPONENTS, Schema, schemas_of, summary_of
from toolbridge.dialects.mcp.callers import endpoints as mcp_endpoints
from toolbridge.gateway import uploads
from toolbridge.gateway.app import ENDPOINTS
from toolbridge.protocol import events, frames
from toolbridge.protocol.errors import HTTP_STATUS, ErrorBody, RefusalCode
from toolbridge.protocol.files import TUS_CONTENT_TYPE
from toolbridge.runtime.locating import DEFAULT_URL
from toolbridge.web.endpoints import Endpoint

_SECURITY = {
    "apiKey": "An API key. Each route lists the scopes of which it needs one; `admin` has all.",
    "deviceToken": "A device token, from POST /v1/tokens.",
}
_API_LEVEL = {
    "name": "Toolbridge-Api",
    "in": "header",
    "description": "The client's API level. At 1, `internal` is sent as `unavailable` "
    "and `quota_exceeded` as `too_large`.",
    "schema": {"type": "integer", "minimum": 1, "default": 1},
}
_SCHEMES_OF = {
    "none": [],
    "read": ["apiKey"],
    "write": ["apiKey"],
    "device": ["deviceToken"],
    "read_or_device": ["apiKey", "deviceToken"],
    "write_or_device": ["apiKey", "deviceToken"],
}

# What a handler's signature does not tell.
_RAW_BODIES = {"/v1/device": frames.DeviceFrame, "/v1/events": events.Event}
_FRAME_ROUTE, _FEED_ROUTE, _CALL_ROUTE = "/v1/device", "/v1/feed", "/v1/calls"
_STREAMED_ROUTES = (_FEED_ROUTE, "/v1/calls/batch")
_BINARY_BODIES = {"upload_file": "*/*", "continue_upload": TUS_CONTENT_TYPE}
_TUS_HEADERS = {
    "begin_upload": {"Upload-Length": True, "Upload-Metadata": False},
    "continue_upload": {"Upload-Offset": True},
    "override_method": {"X-HTTP-Method-Override": True},
}
_PATH_PARAMETER = re.compile(r"\{(\w+)(?::\w+)?\}")


class _Components(dict[str, Schema]):
    def schema(self, shape: Any) -> Schema:
        (schema,), definitions = schemas_of([shape], COMPONENTS)
        for name, definition in definitions.items():
            assert self.setdefault(name, definition) == definition, f"two shapes are named {name}"
        return schema

    def content(self, shape: Any, media_type: str = "application/json") -> Schema:
        return {"text/plain" if shape is str else media_type: {"schema": self.schema(shape)}}


def openapi() -> Schema:
    components = _Components()
    paths: dict[str, Schema] = defaultdict(dict)
    for endpoint in [*ENDPOINTS, *mcp_endpoints]:
        if endpoint.returns is not Response:  # a page or a file is no part of the API
            path = _PATH_PARAMETER.sub(r"{\1}", endpoint.path)
            paths[path][endpoint.method.lower()] = _operation(endpoint, components)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "toolbridge",
            "version": version("toolbridge"),
            "description": "The agent API, and the device protocol over plain HTTP.",
        },
        "servers": [{"url": DEFAULT_URL}],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(components.items())),
            "parameters": {"ApiLevel": _API_LEVEL},
            "securitySchemes": {
                name: {"type": "http", "scheme": "bearer", "description": description}
                for name, description in _SECURITY.items()
            },
        },
    }


def _operation(endpoint: Endpoint, components: _Components) -> Schema:
    summary, description = summary_of(endpoint.handler)
    if endpoint in mcp_endpoints:
        description = f"Served with `--dialects mcp`. {description}".strip()
    schemes = _SCHEMES_OF[
        "device" if endpoint.path == _FRAME_ROUTE else endpoint.permission.credential
    ]
    body = _RAW_BODIES.get(endpoint.path) or endpoint.needs.get("body")
    operation: Schema = {
        "operationId": endpoint.handler.__name__,
        "tags": [endpoint.handler.__module__.rpartition(".")[2]],
        "summary": summary,
        "description": description,
        "security": [{scheme: []} for scheme in schemes],
        "x-scopes": list(endpoint.permission.scopes),
        "parameters": _parameters(endpoint),
        "requestBody": body and {"required": True, "content": components.content(body)},
        "responses": _responses(endpoint, components, has_body=bool(body)),
    }
    if media_type := _BINARY_BODIES.get(endpoint.handler.__name__):
        operation["requestBody"] = {"required": True, "content": {media_type: {}}}
    return {name: value for name, value in operation.items() if value}


def _parameters(endpoint: Endpoint) -> list[Schema]:
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in _PATH_PARAMETER.findall(endpoint.path)
    ]
    if endpoint.permission.credential != "none" or endpoint.path == _FRAME_ROUTE:
        parameters.append({"$ref": "#/components/parameters/ApiLevel"})
    if endpoint.path == _FEED_ROUTE:
        parameters.append({"name": "Last-Event-ID", "in": "header", "schema": {"type": "string"}})
    if endpoint in uploads.endpoints and endpoint.method != "OPTIONS":
        headers = {"Tus-Resumable": True, **_TUS_HEADERS.get(endpoint.handler.__name__, {})}
        parameters += [
            {"name": name, "in": "header", "required": is_required, "schema": {"type": "string"}}
            for name, is_required in headers.items()
        ]
    if shape := endpoint.needs.get("query"):
        query = schemas_of([shape], COMPONENTS)[1][shape.__name__]
        for name, schema in query["properties"].items():
            is_required = name in query.get("required", ())
            parameters.append(
                {"name": name, "in": "query", "required": is_required, "schema": _not_null(schema)}
            )
    return parameters


def _not_null(schema: Schema) -> Schema:
    """A query has no null: a parameter is left out instead."""
    kinds = [kind for kind in schema.get("anyOf", ()) if kind != {"type": "null"}]
    return kinds[0] if len(kinds) == 1 else schema


def _responses(endpoint: Endpoint, components: _Components, *, has_body: bool) -> Schema:
    media_type = "text/event-stream" if endpoint.path in _STREAMED_ROUTES else "application/json"
    if endpoint.returns is bytes:  # a file's, or none at all
        content = {"*/*": {}} if endpoint.method == "GET" else {}
    else:
        content = components.content(endpoint.returns, media_type)
    responses = {str(endpoint.status): {"description": "Done.", "content": content}}
    if (endpoint.method, endpoint.path) == ("POST", _CALL_ROUTE):
        responses["200"] = {"description": "The call that this key made.", "content": content}
    if endpoint.path == _FRAME_ROUTE:
        refused = {"description": "Refused.", "content": components.content(frames.RefusedFrame)}
        return {**responses, "4XX": refused, "500": refused, "503": refused}

    codes_of: dict[int, list[str]] = defaultdict(list)
    for code in sorted(_refusals(endpoint, has_body=has_body)):
        codes_of[HTTP_STATUS[code]].append(f"`{code}`")
    for status, codes in codes_of.items():
        description = f"Refused: {', '.join(codes)}."
        responses[str(status)] = {
            "description": description,
            "content": components.content(ErrorBody),
        }
    return dict(sorted(responses.items()))


def _refusals(endpoint: Endpoint, *, has_body: bool) -> set[RefusalCode]:
    codes = set(endpoint.refuses)
    if endpoint.permission.credential != "none":
        codes |= {"unauthorized", "unavailable", "internal"}
    if endpoint.permission.scopes:
        codes.add("forbidden")
    if has_body:
        codes.add("too_large")
    if has_body or "query" in endpoint.needs or "{" in endpoint.path:
        codes.add("bad_request")
    return codes
