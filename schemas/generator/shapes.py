"""Every wire shape in toolbridge.protocol, as JSON Schema."""

import inspect
import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import Any, Literal, get_args, get_origin
from unittest import mock

import msgspec

from toolbridge import protocol

Schema = dict[str, Any]

FOLDER = Path(__file__).parents[1]
COMPONENTS = "#/components/schemas/{name}"


@cache
def examples() -> dict[str, list[Any]]:
    """Examples by the name of their shape."""
    return msgspec.yaml.decode((FOLDER / "examples.yaml").read_bytes(), type=dict[str, list[Any]])


def wire_shapes() -> dict[str, Any]:
    """The protocol's public structs, unions of structs and sets of names."""
    shapes: dict[str, Any] = {}
    for module in pkgutil.walk_packages(protocol.__path__, f"{protocol.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if not name.startswith("_") and _is_shape(value):
                assert shapes.setdefault(name, value) == value, f"two shapes are named {name}"
    return dict(sorted(shapes.items()))


def _is_shape(value: Any) -> bool:
    if isinstance(value, UnionType):
        return all(map(_is_shape, get_args(value)))
    if inspect.isclass(value) and issubclass(value, msgspec.Struct):
        tag = value.__struct_config__.tag
        is_base_of_union = tag and any(
            each.__struct_config__.tag != tag for each in value.__subclasses__()
        )
        return value is not msgspec.Struct and not is_base_of_union
    return get_origin(value) is Literal


def schemas_of(types: Iterable[Any], ref_template: str) -> tuple[list[Schema], dict[str, Schema]]:
    """A schema for each type, and the definitions that those refer to, with their examples."""
    # msgspec cannot write out a default that is raw JSON, and has no hook for it.
    with mock.patch("msgspec._json_schema.to_builtins", _as_json_value):
        schemas, definitions = msgspec.json.schema_components(types, ref_template=ref_template)
    for name in definitions.keys() & examples().keys():
        definitions[name]["examples"] = examples()[name]
    return list(schemas), dict(sorted(definitions.items()))


def _as_json_value(default: Any, **_: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(default))


def json_schema() -> Schema:
    shapes = wire_shapes()
    schemas, definitions = schemas_of(shapes.values(), "#/$defs/{name}")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "toolbridge",
        "description": "Every shape that toolbridge sends or reads. Refer to one as #/$defs/NAME.",
        "$defs": dict(sorted((dict(zip(shapes, schemas, strict=True)) | definitions).items())),
    }


def summary_of(documented: Any) -> tuple[str, str]:
    """A docstring's first paragraph, and the rest."""
    first, _, rest = inspect.cleandoc(documented.__doc__ or "").partition("\n\n")
    return first.replace("\n", " "), rest
