"""A Python function as a tool: its definition comes from its signature and docstring."""

import dataclasses
import functools
import inspect
import typing
from collections.abc import Awaitable, Callable
from inspect import Parameter
from typing import Any

import docstring_parser
import msgspec
import pydantic
from pydantic.json_schema import GenerateJsonSchema

from toolbridge.core.tools.rules import problem_with_tool
from toolbridge.protocol.calls import Attachment, Call
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Tool
from toolbridge.worker.context import ToolContext
from toolbridge.worker.results import ToolResult
from toolbridge.worker.threads import call_in_thread, is_async

# The deployment's own limits are applied when the tool is declared to it.
_ANY_DEPLOYMENT = Limits(max_timeout=float("inf"))


class _WithoutTitles(GenerateJsonSchema):
    """Titles only repeat the names, and a model pays for each in every request."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class ToolFunction:
    """`fields` are those of `Tool`; each one given replaces what the function implies."""

    def __init__(self, function: Callable[..., Any], fields: dict[str, Any]) -> None:
        self._function = function
        self.is_async = is_async(function)
        self.context_parameter: str | None = None
        self._names: dict[str, str] = {}  # of the parameters, by their field in the model
        described = function.func if isinstance(function, functools.partial) else function
        name = fields.get("name") or getattr(described, "__name__", "")
        try:
            signature = inspect.signature(function, eval_str=True)
            self._arguments = self._model_of(signature)
            self._validator = pydantic.TypeAdapter(self._arguments).validator
            implied = self._implied_by(signature, inspect.getdoc(described) or "")
            given = msgspec.to_builtins({**implied, **fields, "name": name})
            self.tool = msgspec.convert(given, Tool)
        except (NameError, TypeError, ValueError, pydantic.PydanticUserError) as error:
            raise SetupError(f"Tool {name!r}: {error}") from None
        if problem := problem_with_tool(self.tool, _ANY_DEPLOYMENT):
            raise SetupError(f"Tool {name!r}: {problem}")
        self.declaration = msgspec.Raw(encode(self.tool))

    def start(self, call: Call, context: ToolContext | None) -> Awaitable[Any]:
        try:
            model = self._validator.validate_json(bytes(call.raw_arguments or b"{}"))
        except pydantic.ValidationError as error:
            problems = (f"`{'.'.join(map(str, e['loc']))}`: {e['msg']}" for e in error.errors())
            raise ValueError(f"The arguments do not fit the tool: {'; '.join(problems)}") from None
        arguments = {}
        for field, value in model.__dict__.items():
            arguments[self._names[field]] = value
        if model.__pydantic_extra__:
            arguments.update(model.__pydantic_extra__)
        if self.context_parameter:
            arguments[self.context_parameter] = context
        if self.is_async:
            return self._function(**arguments)  # type: ignore[no-any-return]
        return call_in_thread(functools.partial(self._function, **arguments))

    def _model_of(self, signature: inspect.Signature) -> type[pydantic.BaseModel]:
        if inspect.isgeneratorfunction(self._function) or inspect.isasyncgenfunction(
            self._function
        ):
            raise TypeError("a generator cannot be a tool; report progress through a ToolContext")
        fields: dict[str, Any] = {}
        config = pydantic.ConfigDict(extra="forbid")
        for name, parameter in signature.parameters.items():
            kind = Any if parameter.annotation is Parameter.empty else parameter.annotation
            if parameter.kind in (Parameter.POSITIONAL_ONLY, Parameter.VAR_POSITIONAL):
                raise TypeError(f"`{name}` is positional, and arguments are passed by name")
            if parameter.kind is Parameter.VAR_KEYWORD:
                config["extra"] = "allow"
            elif kind in (ToolContext, ToolContext | None):
                self.context_parameter = name
            else:
                # Under an alias, so that `schema`, `json` or `_id` can name a parameter.
                field = f"field_{len(fields)}"
                default = ... if parameter.default is Parameter.empty else parameter.default
                fields[field] = (typing.Annotated[kind, pydantic.Field(alias=name)], default)
                self._names[field] = name
        return pydantic.create_model("Arguments", __config__=config, **fields)

    def _implied_by(self, signature: inspect.Signature, docstring: str) -> dict[str, Any]:
        parsed = docstring_parser.parse(docstring)
        parameters = self._arguments.model_json_schema(schema_generator=_WithoutTitles)
        del parameters["title"]
        for documented in parsed.params:
            if documented.description and documented.arg_name in parameters["properties"]:
                schema = parameters["properties"][documented.arg_name]
                schema.setdefault("description", documented.description)
        return {
            "description": (parsed.description or "").strip(),
            "parameters": parameters,
            "output_schema": _output_schema_of(signature.return_annotation),
        }


def _output_schema_of(kind: Any) -> dict[str, Any] | None:
    """Only a record with named fields tells a model enough to be worth checking on each call."""
    if not inspect.isclass(kind) or kind in (Attachment, ToolResult):
        return None
    if issubclass(kind, pydantic.BaseModel):
        return kind.model_json_schema(mode="serialization", schema_generator=_WithoutTitles)
    if not (
        issubclass(kind, msgspec.Struct)
        or dataclasses.is_dataclass(kind)
        or typing.is_typeddict(kind)
    ):
        return None
    # A field of a type that msgspec does not know may hold any JSON.
    schema = msgspec.json.schema(kind, schema_hook=lambda unknown: {"title": unknown.__name__})
    root: dict[str, Any] = schema["$defs"][schema["$ref"].rpartition("/")[2]]
    has_references = b'"$ref"' in encode(root)
    return {**root, "$defs": schema["$defs"]} if has_references else root
