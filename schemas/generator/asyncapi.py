"""The device socket and the bus, as a backend sees them."""

from importlib.metadata import version
from typing import Any, get_args

from schemas.generator.shapes import COMPONENTS, Schema, examples, schemas_of, summary_of
from toolbridge.protocol import events, frames
from toolbridge.protocol.calls import Call

_TEXT = {"type": "string"}

# A stream entry is a flat set of text fields, so no struct describes these two.
_ENTRIES: dict[str, Schema] = {
    "Outcome": {
        "summary": "A finished bus invocation, written at least once.",
        "payload": {
            "type": "object",
            "properties": {
                "key": {**_TEXT, "description": "The invocation's `id`, else its entry's id."},
                "call": {
                    "description": "The final call, as JSON text.",
                    "allOf": [{"$ref": COMPONENTS.format(name="Call")}],
                },
            },
            "required": ["key", "call"],
        },
        "examples": [{"payload": {"key": "toolu_01", "call": examples()["Call"][0]}}],
    },
    "DeadLetterEntry": {
        "summary": "An entry that was malformed or refused. A result has lost its output.",
        "payload": {
            "type": "object",
            "properties": {"code": _TEXT, "message": _TEXT, "event": _TEXT, "key": _TEXT},
            "required": ["code", "message", "event"],
        },
        "examples": [
            {"payload": {"code": "bad_request", "message": "JSON is malformed", "event": "{oops"}}
        ],
    },
}

_CHANNELS: dict[str, Schema] = {
    "device": {
        "address": "/v1/device",
        "servers": [{"$ref": "#/servers/backend"}],
        "description": "One JSON frame to a message. The first must be `hello`. The close code "
        f"{frames.CLOSE_UNAUTHORIZED} means a bad or revoked token, and "
        f"{frames.CLOSE_TOKEN_EXPIRED} one that has expired.",
    },
    "events": {
        "address": events.event_stream(0).replace("0", "{stream}"),
        "servers": [{"$ref": "#/servers/redis"}],
        "description": "Publish with XADD, with the event as JSON text in the field `event`.",
        "parameters": {
            "stream": {"default": "0", "description": "CRC32 of `cid`, modulo --event-streams."}
        },
    },
    "outcomes": {"address": events.OUTCOMES_STREAM, "servers": [{"$ref": "#/servers/redis"}]},
    "deadLetters": {
        "address": events.DEAD_LETTERS_STREAM,
        "servers": [{"$ref": "#/servers/redis"}],
    },
}


def _names(union: Any) -> list[str]:
    return [shape.__name__ for shape in get_args(union)]


_OPERATIONS = {
    "receiveFrame": ("receive", "device", _names(frames.DeviceFrame)),
    "sendFrame": ("send", "device", _names(frames.BackendFrame)),
    "receiveEvent": ("receive", "events", _names(events.Event)),
    "sendOutcome": ("send", "outcomes", ["Outcome"]),
    "sendDeadLetter": ("send", "deadLetters", ["DeadLetterEntry"]),
}


def asyncapi() -> Schema:
    shapes = get_args(frames.DeviceFrame | frames.BackendFrame | events.Event)
    _, definitions = schemas_of([*shapes, Call], COMPONENTS)
    channels = {name: {**channel, "messages": {}} for name, channel in _CHANNELS.items()}
    operations = {}
    for operation, (action, channel, names) in _OPERATIONS.items():
        channels[channel]["messages"] |= {
            name: {"$ref": f"#/components/messages/{name}"} for name in names
        }
        operations[operation] = {
            "action": action,
            "channel": {"$ref": f"#/channels/{channel}"},
            "messages": [{"$ref": f"#/channels/{channel}/messages/{name}"} for name in names],
        }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "toolbridge", "version": version("toolbridge"), "description": __doc__},
        "defaultContentType": "application/json",
        "servers": {
            "backend": {"host": "127.0.0.1:8700", "protocol": "ws"},
            "redis": {"host": "127.0.0.1:6379", "protocol": "redis"},
        },
        "channels": channels,
        "operations": operations,
        "components": {
            "messages": {shape.__name__: _message(shape) for shape in shapes} | _ENTRIES,
            "schemas": _for_asyncapi(definitions),
        },
    }


def _message(shape: Any) -> Schema:
    return {
        "name": shape.__struct_config__.tag,
        "summary": summary_of(shape)[0],
        "payload": {"$ref": COMPONENTS.format(name=shape.__name__)},
        "examples": [{"payload": each} for each in examples().get(shape.__name__, ())],
    }


def _for_asyncapi(schema: Any) -> Any:
    """msgspec writes OpenAPI's `discriminator`, an object. AsyncAPI's is only a field's name."""
    if isinstance(schema, dict):
        return {key: _for_asyncapi(part) for key, part in schema.items() if key != "discriminator"}
    return list(map(_for_asyncapi, schema)) if isinstance(schema, list) else schema
