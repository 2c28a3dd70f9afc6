"""JSON Schemas of Python's types, as a model should be shown them."""

import dataclasses
import inspect
import sys
import types
import typing
from typing import Annotated, Any

import msgspec
import pydantic
import typing_extensions
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.exact_json import check_exact
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.schema_walk import Rewritten, Schema, rewritten, target_of
from toolbridge.worker.results import ToolResult

# What pydantic and msgspec raise for a type that they cannot describe.
NO_SCHEMA = (NameError, TypeError, pydantic.PydanticUserError)


class _ForModels(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        """Titles only repeat the names, and a model pays for each in every request."""
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        try:
            check_exact(schema.get("default"), in_record=True)
        except ValueError:  # infinity would be shown as null
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)

    def datetime_schema(self, schema: core_schema.DatetimeSchema) -> JsonSchemaValue:
        return self._zoned(super().datetime_schema(schema), schema, "2027-03-04T09:30:00")

    def time_schema(self, schema: core_schema.TimeSchema) -> JsonSchemaValue:
        return self._zoned(super().time_schema(schema), schema, "09:30:00")

    def _zoned(self, described: JsonSchemaValue, schema: Any, example: str) -> JsonSchemaValue:
        """The formats `date-time` and `time` promise a zone, which Python's values may lack."""
        zone = schema.get("tz_constraint")
        if zone == "naive" or (zone is None and self.mode == "serialization"):
            return {"type": "string", "examples": [example]}
        return described


class _ReadAsStruct:
    def __init__(self, kind: type[msgspec.Struct]) -> None:
        self._kind = kind

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> JsonSchemaValue:
        """Pydantic follows no references but its own, so each is replaced by what it names."""
        root = msgspec.json.schema(self._kind)

        def in_place(part: Schema) -> Rewritten:
            target = target_of(part["$ref"], root) if "$ref" in part else {}
            kept = (name for name in part if name not in ("$ref", "$defs", "discriminator"))
            return {**target, **{name: part[name] for name in kept}}, {}

        try:
            return rewritten(root, in_place)
        except RecursionError:
            raise TypeError(f"the Struct {self._kind.__name__} contains itself") from None

    def _read(self, value: Any) -> Any:
        return msgspec.json.decode(encode(value), type=self._kind)


def parameters_of(arguments: type[pydantic.BaseModel]) -> dict[str, Any]:
    schema = arguments.model_json_schema(schema_generator=_ForModels)
    del schema["title"]
    return schema


def check(kind: Any, *, needs_schema: bool) -> None:
    """Raises one of `NO_SCHEMA` unless an argument can be read as this type."""
    model = pydantic.create_model("Argument", value=(kind, ...))
    if needs_schema or not model.__pydantic_complete__:
        parameters_of(model)


def output_schema_of(kind: Any) -> dict[str, Any] | None:
    """The output schema for a return type, if it gets one.

    Only a record with named fields tells a model enough to be worth checking on each call.
    """
    if not inspect.isclass(kind) or kind in (Attachment, ToolResult):
        return None
    if issubclass(kind, pydantic.BaseModel):
        return kind.model_json_schema(mode="serialization", schema_generator=_ForModels)
    if not (
        issubclass(kind, msgspec.Struct)
        or dataclasses.is_dataclass(kind)
        or typing_extensions.is_typeddict(kind)
    ):
        return None
    # A field of a type that msgspec does not know may hold any JSON.
    schema = msgspec.json.schema(kind, schema_hook=lambda unknown: {"title": unknown.__name__})
    root: dict[str, Any] = schema["$defs"][schema["$ref"].rpartition("/")[2]]
    has_references = b'"$ref"' in encode(root)
    return {**root, "$defs": schema["$defs"]} if has_references else root


def for_pydantic(kind: Any, within: tuple[Any, ...] = ()) -> Any:
    """Pydantic takes no msgspec `Struct`, nor before Python 3.12 the `TypedDict` of `typing`."""
    if kind in within:
        return kind
    if inspect.isclass(kind) and issubclass(kind, msgspec.Struct):
        return Annotated[Any, _ReadAsStruct(kind)]
    if sys.version_info < (3, 12) and typing.is_typeddict(kind):
        fields = {
            name: for_pydantic(field, (*within, kind))
            if typing.get_origin(field) in (typing.Required, typing.NotRequired)
            or name in kind.__required_keys__
            else typing.NotRequired[for_pydantic(field, (*within, kind))]
            for name, field in typing.get_type_hints(kind, include_extras=True).items()
        }
        twin = typing.cast(Any, typing_extensions.TypedDict)(kind.__name__, fields)
        twin.__doc__ = kind.__doc__
        return twin
    parts = getattr(kind, "__args__", ())
    changed = tuple(for_pydantic(part, within) for part in parts)
    if changed == parts:
        return kind
    if isinstance(kind, types.UnionType):
        return typing.Union[changed]  # noqa: UP007
    return kind.copy_with(changed) if hasattr(kind, "copy_with") else kind.__origin__[changed]
